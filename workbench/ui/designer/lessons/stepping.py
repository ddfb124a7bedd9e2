"""The step that a student is on, and the main button that it gives them."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import steps
from workbench.classroom.steps import Place
from workbench.lessons import DESTINATIONS
from workbench.ui.designer.lessons import questions
from workbench.ui.kit import session
from workbench.ui.kit.text import say, tag

HELD = "Your teacher will move the class on."
MOVED_ON = "Your teacher has moved the class on. Your earlier work is saved."
TOO_LATE = "too-late"  # The place for a refusal whose form has gone with its lesson.
_PAGES = {"playtest": "class", "hand_in": "save", "answer": ""}  # The others are named after their pages.


def page_for(place: Place | None) -> str:
    """Where the step's work is done. Empty if it does not say."""
    leads_to = place.step.leads_to if place else ""
    if leads_to == "playtest" and session.who().role != "student":
        return "play"
    return _PAGES.get(leads_to, leads_to)


def has_main_button(place: Place | None, page: str) -> bool:
    """Whether the step has the main button on this page. Where its work is done, the page keeps its own."""
    return bool(place and place.step.leads_to) and page_for(place) != page


def show_strip(place: Place, page: str, open_questions: Callable[[], None]) -> None:
    """One line at the top of a page, with at most two buttons."""
    number = tag("span.wb-question", f"Step {place.at + 1} of {len(place.lesson.steps)}")
    text = tag("span.wb-roomy" if page == "play" else "span", place.step.text)
    with st.container(key="step-strip", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(tag("p.wb-step", number, tag("strong", place.step.title), " ", text, role="status"))
        _lead_on(place, page, "strip")
        if questions.are_waiting(place):
            st.button(
                DESTINATIONS["answer"],
                key="step-questions",
                type="primary" if place.step.leads_to == "answer" else "secondary",
                on_click=open_questions,
            )
        else:
            _offer_next(place, "strip")


def show_actions(place: Place, page: str, where: str) -> None:
    """Under the step's text: its questions, and the ways on and back."""
    if place.step.questions:
        questions.ask(place, where)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _lead_on(place, page, where)
        _offer_next(place, where)
        if place.at:
            st.button("Step back", key=f"step-back-{where}", type="tertiary", on_click=_go, args=[place, -1])
        if place.at == place.held_at and place.at + 1 < len(place.lesson.steps):
            say(HELD, "note")


def _lead_on(place: Place, page: str, where: str) -> None:
    if (target := page_for(place)) not in ("", page):
        is_alone = place.step.leads_to == "playtest" and target == "play"
        label = DESTINATIONS["play" if is_alone else place.step.leads_to]
        if st.button(label, key=f"step-main-{where}", type="secondary" if page == "save" else "primary"):
            st.switch_page(session.page(target))


def _offer_next(place: Place, where: str) -> None:
    if place.at < place.furthest:
        st.button(
            "Next step",
            key=f"step-next-{where}",
            type="primary" if place.step.leads_to == "answer" else "secondary",
            on_click=_go,
            args=[place, 1],
        )


def is_on(lesson_id: int) -> bool:
    """A page stays as it is while its student types, so a button on it can belong to the lesson before."""
    place = steps.own_place(session.who())
    return place is not None and place.lesson_id == lesson_id


def _go(place: Place, by: int) -> None:
    if not is_on(place.lesson_id):
        if session.who().role == "student":
            session.tell(MOVED_ON)
        return
    with session.trying():
        steps.go_to(session.who(), place.lesson_id, place.at + by)
