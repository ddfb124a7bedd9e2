"""The library: the teacher's own lessons, then the ready-made ones."""

from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from workbench.classroom import library
from workbench.classroom.library import Entry
from workbench.design import bundled_designs
from workbench.lessons import Draft, Lesson, bundled_lessons
from workbench.ui.designer.lessons import overview
from workbench.ui.kit import session
from workbench.ui.kit.text import heading, subheading, tag
from workbench.ui.teaching.planning import address, teach, uploads
from workbench.words import counted, listed

_CARD_WIDTH = 270


def show_library() -> None:
    with st.container(key="lesson-heading", horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading("Lessons", "All your classes share them.")
        if st.button("Upload", icon=":material/upload:"):
            _upload()
        st.button("New lesson", type="primary", icon=":material/add:", on_click=_write_new)
    if entries := library.list_entries(session.who()):
        subheading("Your lessons")
        grid = st.grid(3, min_column_width=_CARD_WIDTH)
        for entry in entries:
            with grid.container(key=f"card-shelf-{entry.id}", gap="xsmall", height="stretch"):
                st.html(_summary(entry))
                _show_buttons(entry.id, entry.draft.lesson, entry.id)
    subheading("Ready-made lessons")
    grid = st.grid(3, min_column_width=_CARD_WIDTH)
    for name, lesson in bundled_lessons().items():
        with grid.container(key=f"card-shelf-{name}", gap="xsmall", height="stretch"):
            st.html(overview.summary(lesson))
            _show_buttons(name, lesson, None)


def _summary(entry: Entry) -> Markup:
    draft = entry.draft
    taught = tag("p.wb-note", f"Taught in {listed(entry.taught_in)}.") if entry.taught_in else ""
    if draft.lesson:
        described = replace(draft.lesson, summary=draft.lesson.summary or draft.lesson.goal.text)
        return tag("div.wb-shelved", overview.summary(described), taught)
    first, *others = draft.needs
    to_do = f"Still to do: {first.text}" + f" And {counted(len(others), 'more thing')}." * bool(others)
    card = tag("div.wb-design", tag("h3", draft.title), tag("p", to_do), tag("span.wb-chip.changed", "Draft"))
    return tag("div.wb-shelved", card, taught)


def _show_buttons(name: int | str, lesson: Lesson | None, entry_id: int | None) -> None:
    st.space("stretch")
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        label = "Open" if entry_id is None else "Edit"
        st.button(label, f"open-lesson-{name}", width="stretch", on_click=address.go_to, args=[name])
        if lesson and st.button(teach.LABEL, f"teach-lesson-{name}", width="stretch"):
            teach.ask_for_class(lesson, entry_id)


def _write_new() -> None:
    with session.trying():
        _add(Draft.blank(bundled_designs()["pig"]))


@st.dialog("Upload", on_dismiss="rerun")
def _upload() -> None:
    uploads.ask_for_file("A lesson file, or a design to start a new lesson from", _add)


def _add(draft: Draft) -> None:
    address.go_to(library.add_entry(session.who(), draft))
