"""The lesson as its student meets it: the steps, the goal, and what stands before the figures."""

import streamlit as st
from markupsafe import Markup

from workbench.analysis.goals import Checked
from workbench.classroom import keeping, lessons, predictions
from workbench.classroom.predictions import LessonWork
from workbench.games.settings import Settings
from workbench.lessons import check_aim
from workbench.ui.designer.lessons import overview
from workbench.ui.designer.lessons.predicting import ask_for_prediction, show_newest, show_prediction
from workbench.ui.evidence.gate import ask, usual_run, work_on
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.ui.kit.waiting import result_of

JUST_STARTED = "lesson-just-started"


def show_button() -> None:
    """In the bar of every page, where it takes no height."""
    if predictions.current_work(session.who()):
        pressed = st.button("Lesson", key="lesson-button", icon=":material/flag:", size="small")
        if st.session_state.pop(JUST_STARTED, False) or pressed:
            _show_whole()


def show_steps() -> None:
    if work := predictions.current_work(session.who()):
        with st.container(key="card-lesson", gap="xsmall"):
            _show_steps(work)


def _show_steps(work: LessonWork) -> None:
    subheading(work.lesson.title)
    chip = tag("span.wb-chip", "✓ You have reached it") if work.reached else ""
    st.html(tag("div", overview.goal_line(work.lesson, chip), overview.steps(work.lesson)))


@st.dialog("Your lesson", width="large", on_dismiss="rerun")
def _show_whole() -> None:
    if (work := predictions.current_work(session.who())) is None:
        st.rerun()
    _show_steps(work)
    grid = st.grid(2, min_column_width=380) if work.predictions else st
    for prediction in work.predictions:
        with grid.container():
            show_prediction(prediction, "lesson")
    if session.who().role != "student":
        st.html(overview.folded_notes(work.lesson))
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button("Leave the lesson"):
                with session.trying():
                    lessons.leave_lesson(session.who(), work.id)
                st.rerun()
            say("Your design stays, with every setting open.", "note")


def ask_first(settings: Settings) -> bool:
    """Whether a prediction is due before any figure. If so, this has asked for it."""
    work = work_on(settings)
    if work is None or work.reveals(settings):
        return False
    with st.container(key="card-goal-ahead"):
        st.html(overview.goal_line(work.lesson))
    ask_for_prediction(work, settings)
    return True


def show_goal(settings: Settings, brief: bool = False) -> None:
    """Whether these settings meet the goal, and the newest prediction until it has been explained."""
    work = work_on(settings)
    if work is None or not work.reveals(settings):
        return
    with st.container(key="card-goal", gap="xsmall"):
        if checked := _check(work, settings):
            chip = _chip(checked.met, "✓ Reached", "Not yet")
            st.html(tag("div", overview.goal_line(work.lesson, chip), "" if brief else _verdicts(checked)))
    show_newest(work)


def _check(work: LessonWork, settings: Settings) -> Checked | None:
    if (played := result_of(usual_run("goal", settings), key="goal")) is None:
        return None
    job = ask("goal check", check_aim, work.lesson.goal, played)
    if not work.reached:
        keeping.as_goal_reached(session.who(), work.id, job)
    return result_of(job)


def _chip(met: bool, yes: str, no: str) -> Markup:
    return tag("span.wb-chip", yes) if met else tag("span.wb-chip.changed", no)


def _verdicts(checked: Checked) -> Markup:
    lines = (
        tag(
            "li",
            _chip(verdict.met, "✓ Met", "Needed"),
            tag("span", tag("b", f"{verdict.goal}. "), verdict.text),
        )
        for verdict in checked.verdicts
    )
    return tag("ul.wb-checks", *lines)
