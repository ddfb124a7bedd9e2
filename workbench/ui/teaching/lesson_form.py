"""A form for the teacher's copy of a lesson. It goes through the same checks as a file."""

from typing import Any

import streamlit as st

from workbench.classroom import designs, lessons
from workbench.classroom.restrictions import CARDS
from workbench.design import Design
from workbench.games import game_of
from workbench.games.bots import EXPERT
from workbench.lessons import MOST_STEPS, Lesson, LessonStep, design_table, lesson_from_table, lesson_table
from workbench.ui.kit import session
from workbench.ui.kit.boxes import number_box
from workbench.ui.kit.text import plain, say
from workbench.ui.teaching.card_limit import ask_about_cards
from workbench.words import listed

_PLACE = "edit-lesson"


@st.dialog("Edit your copy of the lesson", width="large")
def edit_lesson(class_id: int, lesson: Lesson) -> None:
    table = lesson_table(lesson)
    with st.container(key=f"lesson-of-{class_id}").form("edit-lesson", border=False, enter_to_submit=False):
        game, goal, steps, notes = st.tabs(["Game", "Goal", "Steps", "Notes"])
        with game:
            table |= _game(lesson)
        with goal:
            table["goal"] = _goal(lesson)
        with steps:
            table["steps"] = _steps(lesson)
        with notes:
            table |= _notes(lesson)
        if st.form_submit_button("Save for this class", type="primary"):
            with session.trying(_PLACE):
                lessons.revise_lesson(session.who(), class_id, lesson_from_table(table))
                st.rerun()
    session.explain(_PLACE)


def _game(lesson: Lesson) -> dict[str, Any]:
    fields = {name: field for name, field in lesson.start.fields().items() if name != CARDS}
    offered = _designs_for(lesson)
    title = st.text_input("Title of the lesson", lesson.title)
    design = offered[st.selectbox("Students start from", offered)]
    opened = st.pills(
        "Settings that students may change",
        fields,
        default=[name for name in lesson.open if name in fields],
        format_func=lambda name: fields[name].label,
        selection_mode="multi",
        wrap=True,
    )
    has_cards, extra_cards = ask_about_cards(lesson.start, CARDS in lesson.open, lesson.extra_cards)
    return {
        "title": title,
        "design": design_table(design),
        "open": [*opened, CARDS] if has_cards else opened,
        "extra_cards": extra_cards,
        "predict": st.checkbox("Students predict before they see figures", lesson.predict),
    }


def _designs_for(lesson: Lesson) -> dict[str, Design]:
    own = [saved.design for saved in designs.list_designs(session.who())]
    same_game = [design for design in own if design.game is lesson.design.game and design != lesson.design]
    return {lesson.design.title: lesson.design} | {
        f"Your design {number}: {design.title}": design for number, design in enumerate(same_game, 1)
    }


def _goal(lesson: Lesson) -> dict[str, Any]:
    aim = lesson.goal
    goal: dict[str, Any] = {"text": st.text_input("The goal, as students read it", aim.text)}
    say("The workbench checks what you fill in below. Leave a number at 0 to skip it.", "note")
    say(f"Bots have names such as {listed([*game_of(lesson.start).simple_bots, EXPERT])}.", "note")
    with st.grid(2, min_column_width=280):
        return goal | {
            "fair": st.checkbox("The game is fair", aim.fair),
            "both_endings": st.checkbox("Both ways to win matter", aim.both_endings),
            "minutes": st.text_input("It takes about this many minutes", f"{aim.minutes:g}") or 0,
            "real_choices": st.text_input("Real choices in this % of turns", f"{aim.real_choices:g}") or 0,
            "champion": st.text_input("This bot wins", aim.champion, placeholder="expert"),
            "rivals": st.text_input("Against each of these", ", ".join(aim.rivals), placeholder="random"),
        }


def _steps(lesson: Lesson) -> list[dict[str, Any]]:
    say("To remove a step, empty its title and its text.", "note")
    typed = []
    for number, step in enumerate([*lesson.steps, LessonStep("", "")][:MOST_STEPS], 1):
        with st.expander(plain(f"Step {number}: {step.title}") if step.title else "Add a step"):
            typed.append(
                {
                    "title": st.text_input(f"Title of step {number}", step.title),
                    "minutes": number_box(f"Minutes for step {number}", step.minutes, width=220) or 0,
                    "text": st.text_area(f"What students read in step {number}", step.text),
                    "teacher": st.text_area(f"What you do in step {number}", step.teacher),
                }
            )
    return [step for step in typed if f"{step['title']}{step['text']}".strip()]


def _notes(lesson: Lesson) -> dict[str, list[str]]:
    say("Each point has its own line. If you change the game, check the figures in them.", "note")
    labels = {"answers": "Answers", "misconceptions": "What students may think"}
    texts = {
        key: st.text_area(label, "\n".join(getattr(lesson, key)), height=200) for key, label in labels.items()
    }
    return {key: [line for line in text.splitlines() if line.strip()] for key, text in texts.items()}
