"""A student draws a board of their own, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import sit_down
from tests.browser.driving import (
    PHONE,
    go,
    open_bundled,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    type_into,
)
from workbench.classroom import classes, designs
from workbench.design import Design
from workbench.games.race.settings import RaceSettings


def new_game(page, who):
    go(sit_down(page, who), "Designs")
    press(page, "New game")
    expect(square(page, 30)).to_be_visible()
    settle(page)
    return page


def square(page, number):
    return page.locator(f"button[data-square='{number}']")


def cell(page, column, row):
    return page.locator(f"[data-cell='{column},{row}']")


def tool(page, name):
    return page.locator("[data-tool]", has_text=name)


def drag(page, first, *others):
    first.hover()
    page.mouse.down()
    for place in others:
        place.hover()
    page.mouse.up()


def furnish_the_drawn_path(page):
    press(page, "Use 24 squares")
    expect(page.get_by_label("Length", exact=True)).to_have_value("24")
    drag(page, square(page, 3), square(page, 15))
    for name, number in (("Trap", 9), ("Treasure", 12)):
        tool(page, name).click()
        square(page, number).click()
        expect(page.locator(".sentence").last).to_contain_text(f"square {number}")


def stored(who):
    return designs.current_design(who).design


def test_a_path_with_a_ladder_a_trap_and_treasure_survives_undo_and_reload(school, who, visit):
    page = new_game(visit(school.url), who)
    press(page, "Draw")
    drag(page, cell(page, 0, 0), cell(page, 7, 0), cell(page, 7, 2), cell(page, 0, 2))
    page.reload()  # A drawing that is not finished is kept too.
    cell(page, 0, 4).click()
    cell(page, 5, 4).click()
    furnish_the_drawn_path(page)
    page.get_by_role("radiogroup", name="Players").get_by_role("radio", name="3").click()
    settle(page)
    made = stored(who)
    assert (made.settings.players, made.settings.length, made.settings.jumps) == (3, 24, ((3, 15),))
    assert [(card.name, card.squares) for card in made.settings.cards] == [
        ("Trap", (9,)),
        ("Treasure", (12,)),
    ]
    assert (made.look.shape, made.look.cells[8], made.look.cells[-1]) == ("drawn", (7, 1), (5, 4))

    type_into(page, "Length", 13)
    expect(page.locator(".question li")).to_have_text(["the ladder from 3 to 15"])
    assert stored(who) == made
    press(page, "Do it anyway")
    expect(square(page, 14)).to_have_count(0)
    press(page, "Undo")
    page.reload()
    expect(square(page, 15)).to_have_attribute("aria-label", "Square 15: ladder from 3 to 15")
    assert stored(who) == made


def test_a_snake_and_a_head_start_by_touch_and_by_keys(school, who, visit):
    page = new_game(visit(school.url, PHONE, has_touch=True), who)
    square(page, 30).tap()
    square(page, 2).tap()
    expect(page.locator(".hint")).to_contain_text("Square 30 is the goal")
    square(page, 12).press("Enter")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    tool(page, "Head start").tap()
    square(page, 4).tap()
    expect(square(page, 4)).to_have_attribute("aria-label", "Square 4: start of Player 2")
    page.get_by_label("Players run").select_option("From different starts")
    expect(page.get_by_label("Shape")).to_have_value("ring")
    assert (stored(who).settings.jumps, stored(who).settings.start_steps) == (((12, 1),), ((0,), (4,)))
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []
    page.locator("[data-do=undo]").tap()
    expect(page.get_by_label("Shape")).to_have_value("snake")
    assert stored(who).settings.routes == ()


def test_lanes_stand_upright_on_a_phone_with_room_for_a_finger(server, visit):
    page = visit(server.url, PHONE, has_touch=True)
    open_bundled(page, "Quick Ur")
    first, second = (square(page, number).bounding_box() for number in (5, 6))
    ground = page.locator(".board .ground").bounding_box()
    assert first["width"] >= 44
    assert (second["x"], second["y"]) == pytest.approx((first["x"], first["y"] + first["height"]), abs=1)
    assert ground == pytest.approx(page.locator(".board").bounding_box(), abs=1)
    square(page, 6).tap()
    square(page, 10).tap()
    expect(square(page, 10)).to_have_attribute("aria-label", "Square 10: ladder from 6 to 10")
    assert not scrolls_sideways(page)


def test_what_the_teacher_froze_stays(school, class_, visit):
    race = Design.of(RaceSettings.parse({"length": 6, "jumps": [[2, 4]]}))
    classes.set_design(school.teacher, class_.id, race, ["length", "jumps"])
    who = school.enrol(class_)
    page = sit_down(visit(school.url), who)
    go(page, "Tweak")
    expect(page.get_by_label("Length")).to_be_disabled()
    square(page, 2).click()  # With the eraser, since ladders are fixed.
    expect(page.locator(".hint")).to_contain_text("is fixed")
    page.get_by_role("button", name="Draw").press("Enter")
    for key in ["Enter", *["ArrowRight"] * 4, "Enter"]:
        page.keyboard.press(key)
    press(page, "Use 5 squares")
    expect(page.locator(".hint")).to_contain_text("fixed: the length")
    cell(page, 4, 1).click()
    press(page, "Use 6 squares")
    expect(page.get_by_label("Shape")).to_have_value("own")
    assert (stored(who).settings, stored(who).look.cells[-1]) == (race.settings, (4, 1))
