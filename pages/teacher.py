from collections.abc import Callable

import streamlit as st

from workbench.classroom.classes import Class
from workbench.classroom.lessons import class_lesson
from workbench.ui.kit import session
from workbench.ui.teaching import (
    assignment,
    class_chart,
    classes,
    invitation,
    live_table,
    moderation,
    projector,
    student_work,
)
from workbench.ui.teaching.class_game.teacher import show_class_game
from workbench.ui.teaching.class_papers import show_class_papers
from workbench.ui.teaching.lesson_choice import show_notes
from workbench.ui.teaching.places import show_places


def show_class(class_: Class) -> None:
    current = class_lesson(session.who(), class_.id)
    classes.show_heading(class_)
    first, second, third = st.columns([4, 3, 3])
    with first.container(key="card-invitation", gap="xsmall", height="stretch"):
        invitation.show_invitation(class_.id)
    with second.container(key="card-set-design", gap="xsmall", height="stretch"):
        assignment.show_set_design(class_, current)
    with third.container(key="card-projector", gap="xsmall", height="stretch"):
        projector.show_controls(class_.id)

    views: dict[str, Callable[[], None]] = {
        "Students": lambda: live_table.show_live_table(class_.id),
        "Whole-class Pig": lambda: show_class_game(class_),
        **({"Lesson notes": lambda: show_notes(class_.id, current.lesson)} if current else {}),
        "Class chart": lambda: class_chart.show_for_teacher(class_.id),
        "Shared text": lambda: moderation.show_shared_text(class_.id),
        "Print and download": lambda: show_class_papers(class_),
        "Students can’t get in?": invitation.show_connection_check,
        "Settings": lambda: classes.show_settings(class_),
    }
    view = st.segmented_control(
        "Show",
        views,
        default="Students",
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key="teacher-view",
        persist_state="session",
    )
    with st.container(key="card-view"):
        views[view]()


# No st.stop() here: it would leave the last view's live fragments running.
if (chosen := show_places("teacher")) is None:
    classes.ask_for_first_class()
elif student := student_work.chosen_student(chosen.id):
    student_work.show_student(student)
else:
    show_class(chosen)
