"""A new student draws a board game, makes it fair, has it playtested, prints it and opens its file."""

import re

from playwright.sync_api import expect

from tests.browser.classroom import enter_code, save_version, sit_down
from tests.browser.driving import (
    PHONE,
    download,
    go,
    open_bundled,
    press,
    scrolls_sideways,
    settle,
    type_into,
    upload,
)
from tests.browser.table import has_ended, play_to_the_end
from tests.browser.test_class_lesson import give_feedback
from tests.browser.test_paper import printed
from tests.browser.test_track_editor import cell, drag, furnish_the_drawn_path, square, stored

SIDES = {"Ninjas": "👤", "Pirates": "⚓", "Robots": "🚀"}


def test_from_a_blank_track_to_a_fair_game_that_a_classmate_has_played(school, class_, who, visit):
    page = sit_down(visit(school.url), who)
    draw_the_board(page)
    give_it_a_theme(page)
    make_it_fair(page)
    made = stored(who)
    assert (made.settings.players, made.settings.length, made.settings.jumps) == (3, 24, ((3, 15),))
    assert {card.name: card.squares for card in made.settings.cards} == {"Trap": (9,), "Treasure": (12,)}
    assert (made.look.shape, len(made.look.cells), made.look.coins) == ("drawn", 24, "rubies")
    assert {side.name: side.token for side in made.look.sides} == SIDES

    save_version(page, "Head starts make it fair")
    press(page, "Share with the class")
    expect(page.locator(".wb-version").first).to_contain_text("Shared")
    playtest(visit(school.url, PHONE, has_touch=True), class_.code, of=who.nickname)
    go(page, "Class")
    expect(page.get_by_text("One more ladder")).to_be_visible()

    go(page, "Save")
    paper = printed(page, "Print the rules")
    assert [word for word in (*SIDES, "Trap", "Treasure", "ruby", "ladder") if word not in paper] == []

    file = download(page, "Download JSON")
    open_bundled(page, "Pig to 100")
    upload(page, *file)
    expect(square(page, 15)).to_have_attribute("aria-label", "Square 15: ladder from 3 to 15")
    assert (stored(who).settings, stored(who).look) == (made.settings, made.look)


def draw_the_board(page):
    go(page, "Designs")
    press(page, "New game")
    expect(square(page, 30)).to_be_visible()
    settle(page)
    press(page, "Draw")
    drag(page, *(cell(page, *corner) for corner in ((0, 0), (7, 0), (7, 2), (0, 2), (0, 4), (5, 4))))
    furnish_the_drawn_path(page)
    expect(page.get_by_role("button", name="Let the most coins win")).to_be_visible()
    page.get_by_role("radiogroup", name="Players").get_by_role("radio", name="3").click()
    settle(page)


def give_it_a_theme(page):
    page.get_by_text("Make it mine").click()
    settle(page)
    for seat, (name, token) in enumerate(SIDES.items()):
        type_into(page, f"Name for Player {seat + 1}", name)
        page.locator(f".st-key-look-side-{seat} button:visible").click()
        page.get_by_test_id("stPopoverBody").locator("button", has_text=token).click()
        settle(page)
        page.keyboard.press("Escape")
        expect(page.get_by_test_id("stPopoverBody")).to_have_count(0)
    type_into(page, "Coins are called", "rubies")
    type_into(page, "One is called", "ruby")


def gap_between_seats(page):
    """In percentage points, from the bar of who wins on the Tweak page."""
    go(page, "Tweak")
    parts = page.locator(".st-key-card-figures .wb-bar").first.locator("i")
    expect(parts).to_have_count(3)
    shares = [float(re.search(r"width: ?([\d.]+)%", part.get_attribute("style"))[1]) for part in parts.all()]
    return max(shares) - min(shares)


def make_it_fair(page):
    before = gap_between_seats(page)
    go(page, "Simulate")
    unfair = page.locator(".st-key-card-finding-unfair-seat")
    expect(unfair).to_contain_text("Ninjas")
    expect(page.locator(".st-key-card-summary")).to_contain_text("Not fair.")
    unfair.get_by_role("button", name="Try this idea").click()
    expect(page.locator(".st-key-card-summary")).to_contain_text("Fair. Each player")
    settle(page)
    assert gap_between_seats(page) < before / 2


def playtest(phone, code, of):
    enter_code(phone, code)
    go(phone, "Class")
    press(phone, "Playtest someone’s game")
    press(phone, "Start the match")
    expect(phone.locator("li.side")).to_contain_text(list(SIDES), use_inner_text=True)
    expect(phone.locator("li.side")).to_contain_text(list(SIDES.values()))
    assert not scrolls_sideways(phone)
    play_to_the_end(phone)
    assert has_ended(phone)
    give_feedback(phone, of, "lucky", "Mostly luck", "One more ladder")
