"""The teacher's side of a lesson's steps: holding the class, where everyone is, and what they wrote."""

from collections.abc import Mapping

import streamlit as st
from markupsafe import Markup

from workbench.classroom import answers, lessons, steps
from workbench.classroom.answers import Answer, Question
from workbench.classroom.lessons import Progress
from workbench.classroom.steps import Pace
from workbench.classroom.tuner_use import tuner_users
from workbench.lessons import Lesson
from workbench.ui.designer.lessons import questions
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, say, tag
from workbench.words import counted


def show_pace(class_id: int) -> None:
    pace = steps.class_pace(session.who(), class_id)
    if pace is None:
        return

    def move(step: int | None) -> None:
        with session.trying():
            steps.hold(session.who(), class_id, pace.lesson_id, step)

    def hold_where_most_are() -> None:
        now = steps.class_pace(session.who(), class_id) or pace  # They have moved since this was drawn.
        move(_usual_step(now))

    at = pace.held_at
    with st.container(key="card-pace", horizontal=True, vertical_alignment="center", gap="xsmall"):
        if at is None:
            say("Students move through the steps by themselves.")
            st.button("Hold the class at a step", key="pace-hold", on_click=hold_where_most_are)
            return
        st.html(_held_step(pace.lesson, at))
        st.button("Let them go on", key="pace-free", type="tertiary", on_click=move, args=[None])
        st.button("Step back", key="pace-back", disabled=at == 0, on_click=move, args=[at - 1])
        is_last = at + 1 == len(pace.lesson.steps)
        st.button(
            "Next step", key="pace-next", type="primary", disabled=is_last, on_click=move, args=[at + 1]
        )


def _usual_step(pace: Pace) -> int:
    places = sorted(pace.students.values())
    return max(places, key=places.count, default=0)


def _held_step(lesson: Lesson, at: int) -> Markup:
    step = lesson.steps[at]
    length = f", {counted(step.minutes, 'minute')}" if step.minutes else ""
    number = tag("span.wb-question", f"Held at step {at + 1} of {len(lesson.steps)}{length}")
    note = tag("details.wb-numbers", tag("summary", "Your note"), step.teacher) if step.teacher else ""
    return tag("div", tag("p.wb-step", number, tag("strong", step.title), " ", step.text), note)


def lesson_cells(class_id: int) -> dict[int, Markup]:
    """For the live table, by student. Without a lesson, only those who used the tuner have one."""
    who = session.who()
    tuned = dict.fromkeys(tuner_users(who, class_id), tag("span.wb-chip.changed", "Used Tune for me"))
    if (pace := steps.class_pace(who, class_id)) is None:
        return tuned
    written = answers.class_answers(who, class_id)
    return {
        student: tag(
            "div",
            _goal(pace.lesson, progress),
            " ",
            tuned.get(student, ""),
            tag("small", _so_far(pace.lesson, pace.students[student], progress, written.get(student, []))),
        )
        for student, progress in lessons.class_progress(who, class_id).items()
        if student in pace.students
    }


def _goal(lesson: Lesson, progress: Progress) -> str:
    if progress.reached:
        return tag("span.wb-chip", "✓ Goal reached")
    return "" if lesson.goal.judged else "Goal not reached"


def _so_far(lesson: Lesson, at: int, progress: Progress, written: list[Answer]) -> str:
    parts = [f"Step {at + 1}"]
    if asked := [one for one in written if one.step is not None and one.step <= at]:
        parts.append(f"{sum(bool(one.text) for one in asked)} of {len(asked)} answered")
    if lesson.predict:
        made = f"{counted(progress.predictions, 'prediction')}, {progress.explained} explained"
        parts.append(made if progress.predictions else "No prediction")
    return " · ".join(parts)


@st.fragment(run_every=3)
def show_class_answers(class_id: int, names: Mapping[int, str]) -> None:
    """Question by question, for a discussion. `names` are the students as the teacher knows them."""
    said: dict[tuple[Question, int | None], list[Markup]] = {}
    everyone = answers.class_answers(session.who(), class_id)
    for student, written in everyone.items():
        for question, text, step in written:
            lines = said.setdefault((question, step), [])
            if text:
                lines.append(tag("p.wb-text", tag("strong", names.get(student, "A newcomer")), " ", text))
    if not said:
        say("Students’ answers appear here as they write.", "note")
        return
    parts = (
        tag(
            "section",
            questions.wording(*question, "h3"),
            tag("p.wb-note", f"{len(lines)} of {len(everyone)} answered"),
            bullets(lines, "ul.wb-list"),
        )
        for question, lines in said.items()
    )
    st.html(tag("div.wb-class-answers", *parts))
