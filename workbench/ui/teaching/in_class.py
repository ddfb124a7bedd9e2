"""The teacher's page during a lesson. What is needed only now and then has a side page, behind one menu."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import class_game
from workbench.classroom.classes import Class, get_class, pause_class
from workbench.classroom.lessons import SetLesson, class_lesson
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.kit import session
from workbench.ui.kit.text import heading, say
from workbench.ui.teaching import (
    assignment,
    class_chart,
    classes,
    invitation,
    live_table,
    moderation,
    pacing,
    projector,
)
from workbench.ui.teaching.class_game.teacher import show_class_game
from workbench.ui.teaching.class_list import show_class_list
from workbench.ui.teaching.lesson_choice import show_notes

_SIDE = "show"  # In the address, so that a reload stays on a side page.
_LIST, _GAME = "class-list", "whole-class-pig"


def _show_rules(class_: Class) -> None:
    def make() -> str:
        restrictions = get_class(session.who(), class_.id).restrictions
        return rule_sheet(restrictions.fitted(restrictions.start))

    say("The class’s game with its board and a score sheet, in case the Wi-Fi fails.")
    print_button("rules", class_.name, make)


_MORE: dict[str, tuple[str, Callable[[Class], None]]] = {
    _GAME: ("Whole-class Pig", show_class_game),
    "rules": ("Rules on paper", _show_rules),
    "connection": ("Students can’t get in?", lambda _: invitation.show_connection_check()),
    "settings": ("Settings", classes.show_settings),
}


def show_class(class_: Class) -> None:
    side = st.query_params.get(_SIDE)
    if side == _LIST:
        _show_heading(class_, "Class list")
        show_class_list(class_)
    elif side in _MORE:
        title, show = _MORE[side]
        _show_heading(class_, title)
        with st.container(key="card-view"):
            show(class_)
    else:
        _show_heading(class_)
        _show_main_view(class_)


def _turn_to(side: str | None) -> None:
    if side:
        st.query_params[_SIDE] = side
    else:
        st.query_params.pop(_SIDE, None)


def _show_heading(class_: Class, side_title: str = "") -> None:
    is_playing = bool(class_game.watch_game(session.who(), class_.id))
    game = _MORE[_GAME][0]
    reminder = f"{'It' if side_title == game else game} is on every screen until you close it." * is_playing
    if class_.paused:
        reminder = "Paused: students can change nothing."
    with st.container(key="class-heading", horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading(side_title or class_.name, reminder)
        st.button(
            "Let them carry on" if class_.paused else "Pause all screens",
            icon=":material/play_arrow:" if class_.paused else ":material/pause:",
            type="primary" if class_.paused else "secondary",
            on_click=classes.change,
            args=[pause_class, class_.id, not class_.paused],
        )
        if side_title:
            st.button("Back to the class", icon=":material/arrow_back:", on_click=_turn_to, args=[None])
            return
        if is_playing:
            st.button("Back to the game", type="primary", on_click=_turn_to, args=[_GAME])
        st.button("Class list", on_click=_turn_to, args=[_LIST])
        st.menu_button(
            "More",
            list(_MORE),
            key="more",
            format_func=lambda side: _MORE[side][0],
            on_click=lambda: _turn_to(st.session_state["more"]),
        )


def _show_main_view(class_: Class) -> None:
    current = class_lesson(session.who(), class_.id)
    with st.container(key="in-class", horizontal=True):
        with st.container(key="the-class"):
            with st.container(key="optional-pace"):
                pacing.show_pace(class_.id)
            _show_views(class_, current)
        with st.container(key="the-room", gap="xsmall"):
            with st.container(key="card-set-design", gap="xsmall"):
                assignment.show_set_design(class_, current)
            with st.container(key="card-projector", gap="xsmall"):
                projector.show_controls(class_.id)
            with st.container(key="card-invitation", gap="xsmall"):
                invitation.show_invitation(class_.id)


def _show_views(class_: Class, current: SetLesson | None) -> None:
    views: dict[str, Callable[[], None]] = {
        "Students": lambda: live_table.show_live_table(class_),
        "Class chart": lambda: class_chart.show_for_teacher(class_.id),
        "Shared text": lambda: moderation.show_shared_text(class_.id),
    }
    if current:
        if any(step.questions for step in current.lesson.steps):
            views["Answers"] = lambda: pacing.show_class_answers(class_.id)
        views["Lesson notes"] = lambda: show_notes(class_.id, current.lesson)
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
