"""The teacher's one table of the class."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import lessons, roster
from workbench.classroom.roster import Student
from workbench.ui.evidence.summaries import changes_in_words, when
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.teaching import student_work
from workbench.ui.teaching.lesson_choice import progress_cell

_COLUMNS = ("Student", "Their change", "Versions", "Playtests", "Handed in")


@st.fragment(run_every=3)
def show_live_table(class_id: int) -> None:
    student_work.follow_choice()
    students = roster.live_table(session.who(), class_id)
    with st.container(gap="xsmall"):
        if not students:
            subheading("Nobody has joined yet")
            say("Put the join screen on the projector. Students appear here as they arrive.", "note")
            return
        here = sum(student.here for student in students)
        handed_in = sum(student.handed_in_at is not None for student in students)
        subheading(f"{here} of {len(students)} here, {handed_in} handed in")
        say("Pick a nickname for that student’s work and seat code.", "note")
        header, rows = [*_COLUMNS], {student.id: _row(student) for student in students}
        if progress := lessons.class_progress(session.who(), class_id):
            header.insert(2, "Lesson")
            for student_id in rows.keys() & progress.keys():
                rows[student_id].insert(2, progress_cell(progress[student_id]))
        show_choices(table(header, rows.values(), "Students"), "live-table", student_work.choose)


def _row(student: Student) -> list[Markup]:
    presence = tag("span.wb-here", "here") if student.here else tag("span.wb-away", "away")
    handed_in = student.handed_in_at
    return [
        tag("div", choice(student.nickname, student.id), presence, tag("small", student.note)),
        tag(
            "div",
            changes_in_words(student.changes),
            tag("small", student.design.title if student.design else ""),
        ),
        tag("span", f"{student.versions} saved, {student.shared} shared"),
        tag(
            "span", f"{student.playtests_given} given, {student.playtests_got} got", data_label="Playtests: "
        ),
        tag("span.wb-chip", f"Handed in {when(handed_in)}")
        if handed_in
        else tag("span.wb-note", "Not yet", data_label="Handed in: "),
    ]
