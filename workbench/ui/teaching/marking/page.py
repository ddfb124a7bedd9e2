"""The Marking page: which view, and of which assignment."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from workbench.classroom.classes import Class
from workbench.classroom.gradebook import gradebook
from workbench.ui.kit import session
from workbench.ui.kit.assets import apply_styles
from workbench.ui.teaching.marking import place, saving
from workbench.ui.teaching.marking.downloads import show_downloads
from workbench.ui.teaching.marking.gradebook import show_gradebook
from workbench.ui.teaching.marking.queue import show_queue
from workbench.ui.teaching.marking.taking_a_file import ask_for_file


def show_marking(class_: Class) -> None:
    saving.save_changes()
    apply_styles("designer/marks.css", "teaching/marking/marking.css")
    book = gradebook(session.who(), class_.id)
    view, assignment = place.chosen_view(), place.chosen_assignment(book)
    with st.container(key="marking-bar", horizontal=True, vertical_alignment="center"):
        _choose(st.segmented_control, "Show", place.VIEW, {one: one for one in place.VIEWS}, required=True)
        if view != place.GRADEBOOK:
            names = {str(one.id): one.name for one in book.assignments}
            _choose(st.selectbox, "Assignment", place.ASSIGNMENT, names, width=340)
        can_take_file = view == place.QUEUE and book.names
        if can_take_file and st.button("Hand in a student’s file", type="tertiary", icon=":material/upload:"):
            ask_for_file(book, assignment)
    if view == place.QUEUE:
        show_queue(book, assignment)
    elif view == place.GRADEBOOK:
        show_gradebook(class_, book)
    else:
        show_downloads(class_, assignment, len(book.assignments) > 1)


def _choose(
    control: Callable[..., object], label: str, name: str, options: Mapping[str, str], **look: Any
) -> None:
    key = session.hold(f"marking-{name}", place.remembered(name))
    control(
        label,
        options,
        format_func=options.__getitem__,
        key=key,
        on_change=lambda: saving.after_saving(place.remember, name, st.session_state[key]),
        label_visibility="collapsed",
        **look,
    )
