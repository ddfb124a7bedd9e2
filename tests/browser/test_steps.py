"""A class that is held at a step, and answers that are never lost on the way."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import NASTY, pick, sit_down
from tests.browser.driving import go, press, serious_faults, settle
from tests.classroom.helpers import pig
from workbench.classroom import answers, designs, lessons, steps, versions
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


def set_another_lesson(school, class_, student):
    """Returns once the student's tab has heard of it."""
    lesson = replace(bundled_lessons()["make-pig-fair"], title="Another", steps=STEPS, design=pig(target=50))
    lessons.set_lesson(school.teacher, class_.id, lesson)
    student.wait_for_function("workbenchTab.behind")


def test_a_step_of_the_lesson_before_keeps_its_answer_and_moves_nobody(school, class_, who, student):
    earlier = lessons.class_lesson(school.teacher, class_.id).id
    steps.hold(school.teacher, class_.id, earlier, None)
    expect(student.get_by_role("button", name="Next step")).to_be_visible()
    settle(student)
    student.get_by_label("Why?").press_sequentially("Before ")
    set_another_lesson(school, class_, student)
    student.keyboard.type("and after")
    press(student, "Next step")
    expect(student.get_by_role("heading", name="Another")).to_be_visible()
    expect(student.get_by_text("no longer there")).to_have_count(0)
    assert answers.own_answers(who, earlier)[0].text == "Before and after"
    assert steps.own_place(who).at == 0


def test_a_prediction_for_the_lesson_before_is_not_dropped_in_silence(school, class_, student):
    go(student, "Tweak")
    student.get_by_label("wins how many").fill("55")
    student.get_by_label("Minutes for one game?").fill("9")
    student.get_by_label("Why do you think so?").fill("Going ")
    set_another_lesson(school, class_, student)
    student.keyboard.type("first")
    press(student, "Lock in my prediction")
    student.wait_for_function("!workbenchTab.behind")
    settle(student)
    expect(student.locator(".st-key-optional-message")).to_contain_text("“55”, “9” and “Going first”")
    expect(student.get_by_label("Why do you think so?")).to_have_value("")


def test_a_slow_press_saves_the_design_that_was_on_the_screen(school, class_, who, student):
    earlier = designs.current_design(who).id
    go(student, "Save")
    student.get_by_label("Why this version?").fill("Slowly")
    set_another_lesson(school, class_, student)
    student.get_by_role("button", name="Save version").click(delay=2500)
    settle(student)
    assert [(one.design_id, one.why) for one in versions.list_versions(who)] == [(earlier, "Slowly")]


def test_a_number_and_the_tap_after_it_stay_with_the_design_on_the_screen(school, class_, who, student):
    go(student, "Tweak")
    student.get_by_label("Target", exact=True).fill("3")
    set_another_lesson(school, class_, student)
    student.keyboard.type("3")
    student.get_by_text("Finish the round").first.click(delay=100)
    expect(student.get_by_text("moved the class on")).to_be_visible()
    settle(student)
    new, earlier = (saved.design.settings for saved in designs.list_designs(who))
    assert (new, earlier.target, earlier.ending) == (pig(target=50).settings, 33, "equal-turns")
