"""A class that is held at a step, and answers that are never lost on the way."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import NASTY, pick, sit_down
from tests.browser.driving import go, press, serious_faults
from workbench.classroom import answers, lessons
from workbench.lessons import LessonStep, bundled_lessons

STEPS = (
    LessonStep("Think", "First words", questions=("Why?",), leads_to="answer"),
    LessonStep("Try", "Second words", questions=("How?",), leads_to="play"),
    LessonStep("End", "Third words", leads_to="hand_in"),
)


@pytest.fixture
def student(school, class_, who, visit):
    lesson = replace(bundled_lessons()["make-pig-fair"], steps=STEPS, held=True)
    lessons.set_lesson(school.teacher, class_.id, lesson)
    return sit_down(visit(school.url), who)


def test_screens_follow_the_teacher_and_what_is_being_typed_is_kept(school, who, student, visit):
    teacher = visit(school.teacher_link)
    expect(student.get_by_role("button", name="Next step")).to_have_count(0)
    box = student.get_by_label("Why?")
    box.press_sequentially("It starts ")
    expect(student.get_by_text("1 of 1 saved")).to_be_visible()
    student.keyboard.type(f"first {NASTY}")
    press(teacher, "Next step")
    expect(student.locator(".wb-steps")).to_contain_text("Second words")
    pick(teacher, "Answers")
    expect(teacher.locator(".wb-class-answers")).to_contain_text(f"It starts first {NASTY}")

    press(student, "Play the game")
    expect(student.locator(".st-key-this-page")).to_contain_text("Play")
    press(student, "Answer the questions")
    student.get_by_label("How?").press_sequentially("By luck")
    student.keyboard.press("Escape")
    closed = student.locator(".st-key-step-strip:not(:has(button))")  # If a pause had already sent it.
    expect(student.get_by_text("1 of 1 saved").or_(closed).first).to_be_visible()
    student.keyboard.press("Escape")
    expect(student.get_by_role("button", name="Answer the questions")).to_have_count(0)
    assert answers.answers_of(school.teacher, who.id)[1].text == "By luck"

    press(teacher, "Let them go on")
    press(student, "Next step")
    expect(student.locator(".st-key-step-strip button")).to_have_text("Hand in")
    go(student, "Class")
    assert serious_faults(student) == []
