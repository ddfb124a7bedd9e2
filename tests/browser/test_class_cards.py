"""A teacher limits rule cards, and reads and hides their names."""

from playwright.sync_api import expect

from tests.browser.classroom import pick, share_variant, sit_down
from tests.browser.driving import PHONE, press, settle
from workbench.classroom import designs

NAME = "<img src=x onerror=alert(1)> **b**"


def test_the_teacher_limits_cards_and_hides_a_name(school, class_, who, visit):
    teacher = visit(school.teacher_link)
    press(teacher, "Set a design")
    teacher.get_by_role("combobox", name="Rule cards").click()
    teacher.get_by_role("option", name="Students may add 2 rule cards").click()
    settle(teacher)
    press(teacher, "Set it for the class")
    expect(teacher.locator(".st-key-card-set-design")).to_contain_text("Students may add 2 rule cards.")
    saved = designs.current_design(who)
    assert saved.restrictions.room_for_cards(saved.design.settings).more == 2

    card = {"name": NAME, "icon": "🎲", "when": "roll", "if": "roll = 6", "then": "turn_total *= 2"}
    share_variant(who, "Sixes", cards=[card])
    classmate = sit_down(visit(school.url, PHONE), school.enrol(class_))
    expect(classmate.locator(".wb-gallery")).to_contain_text(f"🎲 {NAME}")
    pick(teacher, "Shared text")
    expect(teacher.get_by_role("row").filter(has_text=who.nickname)).to_contain_text(f"🎲 {NAME}")
    teacher.get_by_role("button", name="Hide", exact=True).click()
    expect(classmate.get_by_text(NAME)).to_have_count(0, timeout=15_000)
