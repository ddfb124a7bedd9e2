"""Where the teacher is in their marking: in the address for a reload, and in the session for a detour."""

import streamlit as st

from workbench.classroom.class_work import Assignment
from workbench.classroom.gradebook import Gradebook

QUEUE, GRADEBOOK, DOWNLOADS = VIEWS = ("Hand-ins", "Gradebook", "Reports and ZIP")
VIEW, ASSIGNMENT, HAND_IN = "view", "assignment", "hand_in"


def remembered(name: str) -> str:
    return str(st.query_params.get(name) or st.session_state.get(f"marking-at-{name}", ""))


def remember(name: str, value: object) -> None:
    st.session_state[f"marking-at-{name}"] = str(value)
    if st.query_params.get(name) != str(value):
        st.query_params[name] = str(value)


def chosen_view() -> str:
    view = remembered(VIEW) if remembered(VIEW) in VIEWS else QUEUE
    remember(VIEW, view)
    return view


def chosen_assignment(book: Gradebook) -> Assignment:
    """At first, the latest that has work to mark, or else any hand-in, or else the one that is on."""
    chosen = max(
        book.assignments,
        key=lambda one: (
            str(one.id) == remembered(ASSIGNMENT),
            bool(book.to_mark(one.id)),
            bool(book.queue(one.id)),
            one.id == book.current_id,
            one.number,
        ),
    )
    remember(ASSIGNMENT, chosen.id)
    return chosen


def open_hand_in(book: Gradebook, hand_in_id: int) -> None:
    for assignment_id, standings in book.standings.items():
        if any(go.id == hand_in_id for standing in standings.values() for go in standing.goes):
            remember(VIEW, QUEUE)
            remember(ASSIGNMENT, assignment_id)
            remember(HAND_IN, hand_in_id)
