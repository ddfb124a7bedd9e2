"""What is around every page: the style, the navigation, and the name of the open design."""

from collections.abc import Sequence

import streamlit as st

from workbench.classroom import steps
from workbench.errors import WorkbenchError
from workbench.ui.designer import in_hand
from workbench.ui.designer.lessons import stepping, student
from workbench.ui.kit import session
from workbench.ui.kit.assets import apply_styles
from workbench.ui.kit.text import plain
from workbench.ui.teaching import joining


def style() -> None:
    st.set_page_config(page_icon="🎲", layout="wide")
    apply_styles("kit/theme.css", "kit/plot.css", "teaching/classroom.css", "designer/lessons/lessons.css")


def top_bar(pages: Sequence[st.Page], current: st.Page) -> None:
    place, name = steps.own_place(session.who()), current.title.lower()
    with st.container(key="top-bar", horizontal=True, vertical_alignment="center", wrap=False):
        with st.container(key="navigation", horizontal=True, gap="xxsmall", width="content", wrap=False):
            for page in pages:
                st.container(key="this-page" if page is current else None, width="content").page_link(page)
        st.html(in_hand.label(name))
        if place:
            student.show_button(name)
        if session.who().role == "student":
            joining.show_nickname()
    # Always there, so that a message does not shift the page's elements and rebuild them.
    with st.container(key="optional-message"):
        session.explain()
        session.show_news()
    with st.container(key="optional-step"):
        if place and name not in ("class", "teacher"):  # The Class page has the whole step.
            stepping.show_strip(place, name, student.open_lesson)


def show_failure(error: Exception) -> bool:
    """Stands in for a traceback, which goes to the console."""
    unexpected = "Something went wrong on this page. Your work is saved. Reload the page to carry on."
    st.error(plain(error) if isinstance(error, WorkbenchError) else unexpected, icon=":material/error:")
    return True
