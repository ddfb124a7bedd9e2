"""The teacher's side of lessons: picking one for a class, and its notes."""

import streamlit as st

from workbench.classroom import lessons, library
from workbench.lessons import Lesson, bundled_lessons
from workbench.ui.designer.lessons import overview
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.ui.teaching.planning import address, teach


@st.dialog("Pick a lesson", width="large")
def pick_lesson(class_id: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        say(teach.WHAT_HAPPENS, "note")
        st.page_link(session.page("lessons"), label="Read, write or upload lessons", icon=":material/edit:")
    offered: dict[str, tuple[Lesson, int | None, str]] = {
        str(entry.id): (entry.draft.lesson, entry.id, "Your own lesson.")
        for entry in library.list_entries(session.who())
        if entry.draft.lesson
    }
    offered |= {name: (lesson, None, "") for name, lesson in bundled_lessons().items()}
    known = [lesson for lesson, *_ in offered.values()]
    for number, copy in enumerate(lessons.class_copies(session.who(), class_id)):
        if copy not in known:
            offered[f"had-{number}"] = copy, None, "As this class last had it."
    grid = st.grid(3, min_column_width=250)
    for name, (lesson, entry_id, remark) in offered.items():
        with grid.container(key=f"card-pick-{name}", gap="xsmall", height="stretch"):
            st.html(tag("div", overview.summary(lesson), tag("p.wb-note", remark)))
            st.space("stretch")
            if teach.offer(class_id, lesson, entry_id, name):
                st.rerun()


def show_notes(class_id: int, lesson: Lesson) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        subheading(lesson.title)
        if st.button("Edit the lesson", icon=":material/edit:"):
            with session.trying("edit-lesson"):
                address.switch_to(library.entry_for_class(session.who(), class_id))
        overview.offer_file(lesson)
        if st.button("End the lesson"):
            _confirm_end(class_id)
    session.explain("edit-lesson")
    st.html(overview.notes(lesson))


@st.dialog("End the lesson?")
def _confirm_end(class_id: int) -> None:
    say("Students keep their work and predictions, and every setting and figure opens.")
    if st.button("End it", type="primary"):
        with session.trying():
            lessons.end_lesson(session.who(), class_id)
        st.rerun()
