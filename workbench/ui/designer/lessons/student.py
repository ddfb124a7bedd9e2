"""The lesson as its student meets it: the steps, the goal, and what stands before the figures."""

import streamlit as st
from markupsafe import Markup

from workbench.analysis.goals import Checked
from workbench.classroom import keeping, lessons, predictions, steps
from workbench.classroom.predictions import LessonWork
from workbench.classroom.steps import Place
from workbench.games.settings import Settings
from workbench.lessons import check_aim
from workbench.ui.designer.lessons import overview, questions, stepping
from workbench.ui.designer.lessons.predicting import ask_for_prediction, show_newest, show_prediction
from workbench.ui.evidence.gate import ask, usual_run, work_on
from workbench.ui.kit import session
from workbench.ui.kit.text import say, tag
from workbench.ui.kit.waiting import result_of

OPEN_LESSON = "open-lesson"  # A session key: the next page opens the lesson's dialog.
_BORROWED = tag("p.wb-note", "This is a ready-made design. Only your own changes can reach the goal.")


def show_button(page: str) -> None:
    """In the bar of every page, where it takes no height."""
    pressed = st.button("Lesson", key="lesson-button", icon=":material/flag:", size="small")
    if st.session_state.pop(OPEN_LESSON, False) or pressed:
        _show_whole(page)


def open_lesson() -> None:
    st.session_state[OPEN_LESSON] = True


def show_step(place: Place | None) -> None:
    """On the Class page."""
    if place and (work := predictions.current_work(session.who())):
        with st.container(key="card-lesson", gap="xsmall"):
            _show_step(work, place, "class", "page")


def _show_step(work: LessonWork, place: Place, page: str, where: str) -> None:
    chip = tag("span.wb-chip", "✓ You have reached it") if work.reached else ""
    st.html(overview.at_step(place.lesson, place.at, _judgement(work) if work.lesson.goal.judged else chip))
    stepping.show_actions(place, page, where)
    questions.show_reworded(place)


@st.dialog("Your lesson", width="large", on_dismiss="rerun")
def _show_whole(page: str) -> None:
    work, place = predictions.current_work(session.who()), steps.own_place(session.who())
    if work is None or place is None:
        st.rerun()
    with st.container(key="whole-lesson", gap="xsmall"):
        _show_step(work, place, page, "dialog")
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
    aim, is_borrowed = work.lesson.goal, work.is_borrowed(settings)
    with st.container(key="card-goal", gap="xsmall"):
        if is_borrowed or not aim.has_checks:
            chip = _judgement(work) if aim.judged else _chip(False, "", "Not yet")
            st.html(tag("div", overview.goal_line(work.lesson, chip), _BORROWED if is_borrowed else ""))
        elif checked := _check(work, settings):
            chip = _judgement(work) if aim.judged else _chip(checked.met, "✓ Reached", "Not yet")
            st.html(tag("div", overview.goal_line(work.lesson, chip), "" if brief else _verdicts(checked)))
    show_newest(work)


def _check(work: LessonWork, settings: Settings) -> Checked | None:
    if (played := result_of(usual_run("goal", settings), key="goal")) is None:
        return None
    job = ask("goal check", check_aim, work.lesson.goal, played)
    if not (work.reached or work.lesson.goal.judged):
        keeping.as_goal_reached(session.who(), work.id, job)
    return result_of(job)


def _judgement(work: LessonWork) -> Markup:
    if work.verdict is not None:
        return _chip(work.verdict, "✓ Your teacher says: reached", "Your teacher says: not yet")
    return _chip(
        False, "", "Your teacher judges this" if session.who().role == "student" else "You judge this"
    )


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
