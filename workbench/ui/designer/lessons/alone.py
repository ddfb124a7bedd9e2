"""Lessons without a class, on the Designs page."""

import streamlit as st

from workbench.classroom import designs, lessons
from workbench.design import Opened
from workbench.lessons import Lesson, bundled_lessons, read_lesson
from workbench.ui.designer.lessons import overview
from workbench.ui.designer.lessons.student import open_lesson
from workbench.ui.kit import session
from workbench.ui.kit.text import subheading

_ONLY_ITS_GAME = (
    "That file is a lesson. In a class your teacher chooses the lesson, so we opened only its game."
)


def show_lessons() -> None:
    if session.who().role == "student":
        return
    subheading("Lessons to try on your own")
    grid = st.grid(3, min_column_width=250)
    for name, lesson in bundled_lessons().items():
        with grid.container(key=f"card-lesson-{name}", gap="xsmall", height="stretch"):
            st.html(overview.summary(lesson))
            st.space("stretch")
            if st.button("Start the lesson", key=f"start-{name}", width="stretch"):
                with session.trying(name):
                    start(lesson)
                    st.switch_page(session.page("tweak"))
                session.explain(name)


def open_file(content: bytes | str) -> None:
    """For a lesson file that was given where a design was asked for."""
    lesson = read_lesson(content)
    if session.who().role == "student":
        designs.open_design(session.who(), Opened(lesson.design, (_ONLY_ITS_GAME,)))
    else:
        start(lesson)


def start(lesson: Lesson) -> None:
    lessons.start_lesson(session.who(), lesson)
    open_lesson()
