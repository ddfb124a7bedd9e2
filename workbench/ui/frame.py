"""What is around every page: the styles, the navigation, and the name of the open design."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import StopException

from workbench.classroom import steps
from workbench.classroom.steps import Place
from workbench.errors import WorkbenchError
from workbench.ui.designer import in_hand
from workbench.ui.designer.lessons import stepping, student
from workbench.ui.kit import session
from workbench.ui.kit.text import plain
from workbench.ui.teaching import joining

STYLES = ("kit/theme.css", "kit/plot.css", "teaching/classroom.css", "designer/lessons/lessons.css")
PAGE_FRAGMENT = "page"
_BY_ITSELF = "tweak"  # The page that calls `show_by_itself`.
_BAR = "top-bar-drawn"


class _Bar(NamedTuple):
    place_for_label: DeltaGenerator
    place_in_lesson: Place | None


def top_bar(pages: Sequence[st.Page], current: st.Page) -> None:
    place, page = steps.own_place(session.who()), current.title.lower()
    with st.container(key="top-bar", horizontal=True, vertical_alignment="center", wrap=False):
        with st.container(key="navigation", horizontal=True, gap="xxsmall", width="content", wrap=False):
            for other in pages:
                (st.container(key="this-page", width="content") if other is current else st).page_link(other)
        bar = st.session_state[_BAR] = _Bar(st.container(), place)
        if place:
            student.show_button(page)
        if session.who().role == "student":
            joining.show_nickname()
    if page != _BY_ITSELF:
        _show_what_changes(bar, page)


def show_by_itself(show_page: Callable[[], None]) -> None:
    """A click on the page then redraws only the page, and the parts of the frame that it can change."""
    bar: _Bar = st.session_state[_BAR]
    is_whole_run = True

    @st.fragment(key=PAGE_FRAGMENT)
    def fragment() -> None:
        nonlocal is_whole_run
        was_whole_run, is_whole_run = is_whole_run, False
        if not was_whole_run:
            session.site().wait_to_draw_page(0)
        _show_what_changes(bar if was_whole_run else _caught_up(bar), _BY_ITSELF)
        show_page()

    fragment()


def _caught_up(bar: _Bar) -> _Bar:
    """Reads what the teacher or another tab has changed. Only a whole run can draw the lesson's button."""
    before = session.shown()
    session.begin(session.site(), session.who())
    if session.shown().id != before.id and session.who().role == "student":
        st.session_state["shown"] = before  # The next tap is on this page. pulse.js brings the new design.
    place = steps.own_place(session.who())
    if (place is None) != (bar.place_in_lesson is None) or student.OPEN_LESSON in st.session_state:
        st.rerun()
    return bar._replace(place_in_lesson=place)


def _show_what_changes(bar: _Bar, page: str) -> None:
    bar.place_for_label.html(in_hand.label(page))
    # Always there, so that a message does not shift the page's elements and rebuild them.
    with st.container(key="optional-message"):
        session.explain()
        session.show_news()
    with st.container(key="optional-step"):
        if bar.place_in_lesson and page not in ("class", "teacher"):  # The Class page has the whole step.
            stepping.show_strip(bar.place_in_lesson, page, student.open_lesson)


def show_failure(error: Exception) -> bool:
    """Stands in for a traceback, which goes to the console."""
    unexpected = "Something went wrong on this page. Your work is saved. Reload the page to carry on."
    with suppress(StopException):  # The tab has gone or moved on, which Streamlit would log as a fault.
        st.error(plain(error) if isinstance(error, WorkbenchError) else unexpected, icon=":material/error:")
    return True
