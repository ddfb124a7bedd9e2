"""The teacher's three places: the lesson that is on, planning, and marking."""

import streamlit as st

from workbench.ui.kit import session

# By page. They share one entry in the top bar, which is the first's.
PLACES = {"teacher": "In class", "lessons": "Lessons", "marking": "Marking"}


def show_places(current: str) -> None:
    with st.container(key="places", horizontal=True, gap="xxsmall", wrap=False):
        for name, label in PLACES.items():
            place = st.container(key="this-place" if name == current else None, width="content")
            place.page_link(session.page(name), label=label)
