"""The teacher's side of a lesson's steps: holding the class at one, and reading the class's answers."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import answers, names, steps
from workbench.classroom.answers import Question
from workbench.classroom.steps import Pace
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


@st.fragment(run_every=3)
def show_class_answers(class_id: int) -> None:
    """Question by question, for a discussion."""
    said: dict[tuple[Question, int | None], list[Markup]] = {}
    everyone = answers.class_answers(session.who(), class_id)
    called = names.student_names(session.who(), class_id)
    for student, written in everyone.items():
        for question, text, step in written:
            lines = said.setdefault((question, step), [])
            if text:
                lines.append(tag("p.wb-text", tag("strong", called.get(student, "")), " ", text))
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
