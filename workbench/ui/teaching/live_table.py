"""The teacher's one table of the class."""

from collections.abc import Iterator, Mapping

import streamlit as st
from markupsafe import Markup

from workbench.classroom import answers, lessons, roster, steps
from workbench.classroom.answers import Answer
from workbench.classroom.classes import Class
from workbench.classroom.lessons import Progress
from workbench.classroom.roster import Student
from workbench.classroom.tuner_use import tuner_users
from workbench.design.retold import retold_lines
from workbench.lessons import Lesson
from workbench.ui.evidence.summaries import changes_in_words, when
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.teaching import student_work
from workbench.words import counted

_COLUMNS = ("Student", "Their change", "Versions", "Handed in")
_LESSON_COLUMN = 2


@st.fragment(run_every=3)
def show_live_table(class_: Class) -> None:
    student_work.follow_choice()
    students = roster.live_table(session.who(), class_.id)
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
        set_title = class_.restrictions.start.title
        header, lesson_cells = [*_COLUMNS], _lesson_cells(class_.id)
        rows = [_row(student, called, set_title) for student in students]
        if lesson_cells:
            header.insert(_LESSON_COLUMN, "Lesson")
            for student, row in zip(students, rows, strict=True):
                row.insert(_LESSON_COLUMN, lesson_cells.get(student.id, "") if student.has_joined else "")
        show_choices(table(header, rows, "Students"), "live-table", student_work.choose)


def _row(student: Student, called: Mapping[int, str], set_title: str) -> list[str]:
    presence = tag("span.wb-here" if student.here else "span.wb-away", student_work.presence(student))
    nickname = student.nickname if student.name != student.nickname else ""
    details = (f" · {detail}" for detail in (nickname, student.note) if detail)
    title = student.design.title if student.design else set_title
    partner = tag("small", f"With {called[student.partner_id]}") if student.partner_id else ""
    playtests = f"Playtests: {student.playtests_given} given, {student.playtests_got} got"
    handed_in = student.handed_in_at
    return [
        tag("div", choice(student.name, student.id, dir="auto"), tag("small", presence, *details)),
        tag(
            "div",
            changes_in_words(retold_lines(student.design, student.changes)) if student.has_joined else "",
            tag("small", title) if title != set_title else "",
        ),
        tag(
            "div",
            f"{student.versions} saved, {student.shared} shared" if student.versions else "",
            tag("small", playtests) if student.playtests_given or student.playtests_got else "",
        ),
        tag("div", tag("span.wb-chip", f"Handed in {when(handed_in)}"), partner)
        if handed_in
        else tag("span.wb-note", "Not yet", data_label="Handed in: "),
    ]


def _lesson_cells(class_id: int) -> dict[int, Markup]:
    """By student. Without a lesson, only those who used the tuner have one."""
    who = session.who()
    tuned = dict.fromkeys(tuner_users(who, class_id), tag("span.wb-chip.changed", "Used Tune for me"))
    if (pace := steps.class_pace(who, class_id)) is None:
        return tuned
    written = answers.class_answers(who, class_id)
    return {
        student: tag(
            "div",
            f"Step {pace.students[student] + 1} ",
            tag("span.wb-chip", "✓ Goal reached") if progress.reached else "",
            " ",
            tuned.get(student, ""),
            *_work_so_far(pace.lesson, pace.students[student], progress, written.get(student, [])),
        )
        for student, progress in lessons.class_progress(who, class_id).items()
        if student in pace.students
    }


def _work_so_far(lesson: Lesson, at: int, progress: Progress, written: list[Answer]) -> Iterator[Markup]:
    if asked := [one for one in written if one.step is not None and one.step <= at]:
        yield tag("small", f"{sum(bool(one.text) for one in asked)} of {len(asked)} answered")
    if lesson.predict:
        made = f"{counted(progress.predictions, 'prediction')}, {progress.explained} explained"
        yield tag("small", made if progress.predictions else "No prediction")
