"""The teacher's three places: the lesson that is on, planning, and marking. They share the chosen class."""

import streamlit as st

from workbench.classroom.classes import Class
from workbench.ui.kit import session
from workbench.ui.kit.assets import component
from workbench.ui.teaching import classes

# Each page's label. In the top bar, the entry of the first stands for all three.
PLACES = {"teacher": "In class", "lessons": "Lessons", "marking": "Marking"}


def show_places(current: str) -> Class | None:
    """Gives the class that the teacher is looking at, unless there is none yet."""
    chosen = classes.chosen_class()
    with st.container(key="places", horizontal=True, gap="xxsmall", vertical_alignment="center"):
        for name, label in PLACES.items():
            place = st.container(key="this-place" if name == current else None, width="content")
            place.page_link(session.page(name), label=label)
        if chosen:
            classes.show_chooser(chosen)
    return chosen


def start_at_the_top() -> None:
    """Scrolls up when the address has changed. Call it last, since drawing a page can change the address."""
    with st.container(key="to-top"):
        component("teaching/top.js")(data=sorted(st.query_params.items()), key="to-top-script")
