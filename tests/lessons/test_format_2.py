"""What a lesson file gained in format 2, and that the rest is still format 1."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.lessons.test_files import TEXT as FORMAT_1
from tests.lessons.test_files import refusal
from workbench.lessons import Aim, LessonStep, read_lesson, write_lesson

TEXT = (Path(__file__).parents[1] / "fixtures" / "format-2" / "lesson.toml").read_text(encoding="utf-8")
OLD = read_lesson(FORMAT_1)


def test_a_format_2_lesson_opens_and_is_written_whole():
    lesson = read_lesson(TEXT)
    assert (lesson.held, lesson.off, lesson.extra_cards) == (True, ("tuner", "remedies"), 2)
    assert lesson.goal == Aim("Testers call it “tense”.", judged=True)
    assert lesson.steps == (
        LessonStep("Play", "Play a game.", 10, "Count the wins.", leads_to="play"),
        LessonStep(
            "Think",
            "Look back at your game.",
            0,
            "",
            ("When was it close?", "What would you change?"),
            "answer",
        ),
    )
    assert (lesson.start.length, lesson.design.look.plain()) == (24, {"shape": "spiral", "coins": "gems"})
    assert read_lesson(write_lesson(lesson)) == lesson


def test_a_lesson_with_nothing_new_has_only_the_keys_of_format_1():
    written, released = tomllib.loads(write_lesson(OLD)), tomllib.loads(FORMAT_1)
    assert written["format"] == 1
    assert written.keys() == released.keys()
    assert (written["goal"], written["steps"][0]) == (released["goal"], released["steps"][0])


@pytest.mark.parametrize(
    "change",
    [
        {"held": True},
        {"off": ("sweep",)},
        {"goal": replace(OLD.goal, judged=True)},
        {"steps": (LessonStep("a", "b", questions=("Why?",)),)},
        {"steps": (LessonStep("a", "b", leads_to="save"),)},
    ],
    ids=str,
)
def test_each_new_thing_makes_it_format_2(change):
    text = write_lesson(replace(OLD, **change))
    assert (tomllib.loads(text)["format"], read_lesson(text)) == (2, replace(OLD, **change))


def test_the_new_names_may_be_typed_loosely():
    loose = TEXT.replace('["tuner", "remedies"]', '"Remedies, Tuner"').replace('"play"', '"Play"')
    assert read_lesson(loose) == read_lesson(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"tuner"', '"tunr"', "“off” cannot be “tunr”. Choose from tuner"),
        ('"play"', '"lunch"', "In step 1, “leads_to” cannot be “lunch”"),
        ('"play"', '"answer"', "the step has none"),
        ('"When was it close?"', '"a", "b", "c", "d"', "up to 4 entries, not 5"),
        ("judged = true", "judged = false", "nothing to check"),
    ],
)
def test_a_bad_new_value_is_refused_by_cause(old, new, cause):
    assert cause in refusal(TEXT.replace(old, new))
