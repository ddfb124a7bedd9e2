"""Whole-class Pig, with a teacher, a projector and students on their own devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import open_more, sit_down
from tests.browser.driving import PHONE, go, press, scrolls_sideways, serious_faults, settle
from workbench.classroom import class_game

NOTE_POLL = """() => {
    const repeat = setInterval;
    window.setInterval = (act, every) => repeat(every === 1000 ? (window.poll = act) : act, every);
}"""
CLICK_AND_POLL = """button => {
    button.click();
    poll();
    for (const end = performance.now() + 60; performance.now() < end; ); // So that they arrive apart.
}"""


def throw(teacher, face, then):
    teacher.get_by_label("Or type what a real die shows").fill(str(face))
    teacher.keyboard.press("Enter")
    expect(
        teacher.locator(".wb-stage, [role=alert], .wb-subheading").filter(has_text=then).first
    ).to_be_visible()


def test_a_class_plays_two_rounds_and_sees_its_scores_beside_fixed_plans(school, visit):
    class_ = school.new_class()
    careful, bold = school.enrol(class_), school.enrol(class_)
    phone, laptop = sit_down(visit(school.url, PHONE), careful), sit_down(visit(school.url), bold)
    go(laptop, "Tweak")
    teacher = visit(school.teacher_link)
    wall = teacher.context.new_page()
    wall.goto(f"{school.url}/projector")
    open_more(teacher, "Whole-class Pig")
    teacher.get_by_label("Rounds").fill("2.5")
    press(teacher, "Start the game")
    expect(teacher.get_by_text("must be a whole number from 1 to 20")).to_be_visible()
    teacher.get_by_label("Rounds").fill("2")
    press(teacher, "Start the game")
    expect(wall.locator(".wb-stage")).to_contain_text("2 players are ready")
    teacher.get_by_text("Bank for someone without a device").click()
    press(teacher, "Add a guest")

    throw(teacher, 9, then="out of 1, 2, 3, 4, 5 and 6")
    throw(teacher, 6, then="6 at risk")
    phone.get_by_role("button", name="Bank 6").click()
    expect(phone.get_by_text("You have banked, so you are safe. Your score is 6.")).to_be_visible()
    throw(teacher, 5, then="11 at risk")
    teacher.get_by_role("button", name="Guest 1").click()
    expect(wall.locator(".wb-stage")).to_contain_text("1 of 3 still in")
    for page in (phone, teacher, wall):
        assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
    throw(teacher, 1, then="Bust!")
    expect(laptop.get_by_text("You were still in. Your score is 0.")).to_be_visible()

    throw(teacher, 4, then="Round 2 of 2")
    laptop.reload()
    expect(laptop.get_by_role("button", name="Not you?")).to_be_visible()
    expect(teacher.get_by_text("on every screen until you close it")).to_be_visible()
    expect(laptop.get_by_role("button", name="Bank 4")).to_be_enabled()
    laptop.keyboard.press("b")
    expect(wall.locator(".wb-stage")).to_contain_text("2 of 3 still in")
    throw(teacher, 1, then="How everyone did")

    expect(wall.get_by_text("Scores ran from 4 to 11. The best fixed plan, Hold at 10").first).to_be_visible()
    expect(laptop.get_by_text("You scored 4 points")).to_be_visible()
    for page in (teacher, wall):
        expect(page.get_by_text("Guest 1 scored 11 points.")).to_be_visible()
    assert not any(student.nickname in wall.content() for student in (careful, bold))
    press(teacher, "Close the game")
    press(teacher, "Close it")
    expect(laptop.get_by_role("heading", name="Change a rule")).to_be_visible()


@pytest.mark.serial
def test_a_double_click_on_the_projector_rolls_once(school, visit):
    class_ = school.new_class()
    teacher = visit(school.teacher_link)
    open_more(teacher, "Whole-class Pig")
    press(teacher, "Start the game")
    teacher.goto(f"{school.url}/projector")
    teacher.get_by_role("button", name="Roll").dblclick(delay=100)
    expect(teacher.locator(".wb-rolled")).to_be_visible()
    settle(teacher)
    assert len(class_game.watch_game(school.teacher, class_.id).game.rolls) == 1


@pytest.mark.serial
def test_a_click_at_the_moment_of_a_poll_counts_once(school, visit):
    class_ = school.new_class()
    teacher = visit(school.teacher_link)
    teacher.evaluate(NOTE_POLL)
    open_more(teacher, "Whole-class Pig")
    press(teacher, "Start the game")
    throw(teacher, 6, then="6 at risk")
    throw(teacher, 5, then="11 at risk")
    teacher.get_by_text("Bank for someone without a device").click()
    for name in ("Add a guest", "Take back the last roll"):
        teacher.get_by_role("button", name=name).evaluate(CLICK_AND_POLL)
        settle(teacher)
    expect(teacher.locator(".wb-stage")).to_contain_text("6 at risk")
    playing = class_game.watch_game(school.teacher, class_.id)
    assert (len(playing.players), len(playing.game.rolls)) == (1, 1)
