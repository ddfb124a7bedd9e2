"""Keeps a tab up with its class. The browser asks over plain HTTP, which costs far less than a rerun."""

import streamlit as st

from workbench.classroom import Who, class_game, gradebook, people, playtests, steps
from workbench.ui.designer.lessons.stepping import MOVED_ON, TOO_LATE
from workbench.ui.kit import session
from workbench.ui.kit.assets import component

PATH = "/pulse"
_ASSIGNMENT = "assignment-last-drawn"


def reading(who: Who | None, with_news: bool) -> dict[str, object]:
    """Who is at this device, what has taken over their screen, and a mark that changes with their page."""
    if who is None or who.role == "designer":  # Nobody else changes their page, so they do not ask.
        return {"person": None, "paused": False, "playing": False, "mark": 0}
    now = people.pulse(who)
    hold = steps.own_hold(who)
    # Not the revision: another tab's edit is explained when it clashes, and never swaps a page under a hand.
    facts = (
        now.design and now.design[0],
        now.task,
        hold,
        gradebook.marks_news(who),
        with_news and playtests.news(who),
    )
    return {
        "person": who.id,
        "paused": now.paused,
        "assignment": now.assignment_id if who.role == "student" else None,
        "playing": class_game.is_on(who),
        "hold": hold and {"lesson": hold[0], "step": hold[1]},
        "mark": str(hash(repr(facts))),
    }


def keep_up(who: Who | None, page: str, with_news: bool) -> None:
    """`with_news` also redraws the page for what classmates share and say."""
    data = {"page": page, "path": f"{PATH}?news" if with_news else PATH, **reading(who, with_news)}
    assignment = data.get("assignment")
    if session.was_refused(TOO_LATE):  # Shown any sooner, it would be wiped by this redraw.
        with session.trying():
            session.raise_refusal(TOO_LATE)
    elif st.session_state.get(_ASSIGNMENT) not in (None, assignment) and page != "Class":
        session.tell(MOVED_ON)
    st.session_state[_ASSIGNMENT] = assignment
    component("teaching/pulse.js")(data=data, key="pulse-script", on_changed_change=lambda: None)
