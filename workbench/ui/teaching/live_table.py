"""The teacher's one table of the class."""

from collections.abc import Mapping

import streamlit as st
from markupsafe import Markup

from workbench.classroom import roster
from workbench.classroom.roster import Student
from workbench.design.retold import retold_lines
from workbench.ui.evidence.summaries import changes_in_words, when
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.teaching import pacing, student_work

_COLUMNS = ("Student", "Their change", "Versions", "Handed in")


@st.fragment(run_every=3)
def show_live_table(class_id: int) -> None:
    student_work.follow_choice()
    students = roster.live_table(session.who(), class_id)
    with st.container(gap="xsmall"):
        if not students:
            subheading("Nobody has joined yet")
            say(
                "Put the join screen on the projector, and students appear here as they arrive. "
                "To see their real names, paste them under Class list.",
                "note",
            )
            return
        here = sum(student.here for student in students)
        handed_in = sum(student.handed_in_at is not None for student in students)
        count = tag("h2.wb-subheading", f"{here} of {len(students)} here, {handed_in} handed in")
        st.html(
            tag("div.wb-headcount", count, tag("p.wb-note", "Pick a student for their work and seat code."))
        )
        called = {student.id: student.name for student in students}
        header, rows = [*_COLUMNS], {student.id: _row(student, called) for student in students}
        if cells := pacing.lesson_cells(class_id):
            header.insert(2, "Lesson")
            for student in students:
                rows[student.id].insert(
                    2, cells.get(student.id, Markup()) if student.has_joined else Markup()
                )
        show_choices(table(header, rows.values(), "Students"), "live-table", student_work.choose)


def _row(student: Student, called: Mapping[int, str]) -> list[Markup]:
    presence = tag("span.wb-here" if student.here else "span.wb-away", student_work.presence(student))
    details = filter(None, [student.nickname * (student.name != student.nickname), student.note])
    partner = tag("small", f"With {called[student.partner_id]}") if student.partner_id else ""
    handed_in = student.handed_in_at
    return [
        tag("div", choice(student.name, student.id, dir="auto"), presence, tag("small", " · ".join(details))),
        tag(
            "div",
            changes_in_words(retold_lines(student.design, student.changes)) if student.has_joined else "",
            tag("small", student.design.title if student.design else ""),
        ),
        tag(
            "div",
            f"{student.versions} saved, {student.shared} shared",
            tag("small", f"Playtests: {student.playtests_given} given, {student.playtests_got} got"),
        ),
        tag("div", tag("span.wb-chip", f"Handed in {when(handed_in)}"), partner)
        if handed_in
        else tag("span.wb-note", "Not yet", data_label="Handed in: "),
    ]
