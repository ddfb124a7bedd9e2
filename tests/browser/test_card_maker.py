"""A new student invents rules on a phone, plays them, reads what they did, and shares them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import save_version, sit_down
from tests.browser.driving import (
    PHONE,
    download,
    go,
    open_bundled,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    type_into,
    upload,
)
from tests.browser.table import act, has_ended, step_shown
from workbench.classroom import classes, designs, matches
from workbench.design import bundled_designs
from workbench.games.match import Player


@pytest.fixture
def phone(school, who, visit):
    return sit_down(visit(school.url, PHONE, has_touch=True), who)


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(option)
    settle(page)


def start_a_rule(page, starter, name=None):
    press(page, "Add a rule")
    press(page, starter)
    if name:
        page.get_by_label("Name of the rule").fill(name)  # And no Enter.
        page.locator(".result").tap()
        settle(page)


def stored_cards(who):
    return [card.plain() for card in designs.current_design(who).design.settings.cards]


def play_read_share_and_reopen(page, who, names):
    """Gives the cards in the downloaded JSON."""
    matches.start_match(who, (Player("You"), Player("Expert bot", "expert")), seed=1)
    go(page, "Play")
    while step_shown(page) and not all(name in page.locator(".log").text_content() for name in names):
        assert not has_ended(page)
        act(page, lambda: page.locator(".scene button[data-action]").first.press("Enter"))
    go(page, "Tweak")
    expect(page.locator(".wb-card-line")).to_contain_text(["Acts "] * len(names))
    sentences = page.locator(".sentence").all_text_contents()
    assert not scrolls_sideways(page)
    save_version(page, "My own rules")
    press(page, "Share with the class")
    expect(page.locator(".wb-version").first).to_contain_text("Shared")
    name, content = download(page, "Download JSON")
    open_bundled(page, "Pig to 100")
    upload(page, name, content)
    expect(page.locator(".sentence")).to_have_text(sentences)
    return json.loads(content)["tests"]["workbench"]["settings"]["cards"]


@pytest.mark.journey
def test_two_rules_for_pig_from_scratch(phone, who):
    go(phone, "Tweak")
    expect(phone.get_by_role("button", name="Add a rule")).to_be_in_viewport()
    start_a_rule(phone, "Make my own", "Sixes")
    press(phone, "Add an “if”")
    type_into(phone, "“If” 1: number", 6)
    choose(phone, "“Then” 1: what happens", "I double")
    assert serious_faults(phone) == []
    start_a_rule(phone, "Make my own", "Shield")
    choose(phone, "When", "I bust")
    choose(phone, "“Then” 1: what happens", "I ignore the bust")
    choose(phone, "Who decides", "I may choose it")
    choose(phone, "How often", "once a game")
    assert play_read_share_and_reopen(phone, who, ["Sixes", "Shield"]) == [
        {"name": "Sixes", "icon": "⭐", "when": "roll", "if": ["roll = 6"], "then": ["turn_total *= 2"]},
        {"name": "Shield", "icon": "🎲", "when": "bust", "then": ["save"], "may": True, "uses": 1},
    ]


def test_mud_and_a_portal_are_painted_by_touch_and_by_keys(phone, who):
    open_bundled(phone, "Dogs & Pigs")
    phone.locator("[data-tool]", has_text="Mud").tap()
    for square in (5, 7, 23):  # A boulder is on 7.
        phone.locator(f"[data-square='{square}']").tap()
    phone.locator("[data-tool]", has_text="Portal").press("Enter")
    phone.locator("[data-square='23']").press("ArrowUp")
    phone.keyboard.press("Enter")
    phone.locator("[data-square='6']").press("Space")
    expect(phone.locator(".sentence").last).to_contain_text("6 or 22")
    cards = play_read_share_and_reopen(phone, who, ["Mud", "Portal"])
    assert [(card["name"], card["squares"]) for card in cards] == [("Mud", [5, 23]), ("Portal", [6, 22])]


def test_nothing_is_lost_and_each_action_is_one_undo(phone, who):
    go(phone, "Tweak")
    start_a_rule(phone, "Pay to stay")
    expect(phone.get_by_label("Starting coins")).to_have_value("3")
    phone.locator("[data-slot=undo]").tap()
    expect(phone.locator(".wb-open")).to_contain_text("Original")

    start_a_rule(phone, "Shield")
    start_a_rule(phone, "Lucky 6")
    phone.get_by_label("Name of the rule").fill("<b>Mine</b>")
    phone.reload()
    expect(phone.get_by_role("switch", name="Play with <b>Mine</b>")).to_be_checked()
    type_into(phone, "“If” 1: number", "2.5")
    expect(phone.locator(".refusal:not(:empty)")).to_contain_text("2.5")
    phone.get_by_label("“If” 1: number").fill("5")
    phone.keyboard.press("Escape")
    expect(phone.locator(".result")).to_contain_text("roll a 5")
    press(phone, "Move it up")
    phone.get_by_role("switch", name="Play with Shield").tap()
    expect(phone.locator(".sentence").last).to_contain_text("Switched off")
    before = stored_cards(who)
    assert [(card["name"], "off" in card) for card in before] == [("<b>Mine</b>", False), ("Shield", True)]
    phone.get_by_role("button", name="Delete").dblclick()
    expect(phone.locator(".sentence")).to_have_count(1)
    press(phone, "Bring it back")
    assert stored_cards(who) == before


def test_what_is_typed_in_an_editor_is_saved_by_a_tap_on_another_page(phone, who):
    go(phone, "Designs")
    press(phone, "New game")
    start_a_rule(phone, "Make my own")
    for label, text in (("Name of the rule", "Mine"), ("Length", "44")):
        phone.get_by_label(label, exact=True).fill(text)
        phone.locator(".st-key-navigation").get_by_role("link", name="Play").tap()
        expect(phone.locator(".st-key-this-page")).to_contain_text("Play")
        settle(phone)
        go(phone, "Tweak")
    settings = designs.current_design(who).design.settings
    assert (settings.cards[0].name, settings.length) == ("Mine", 44)


def test_a_boxs_arrow_and_a_rows_cross_are_touch_sized_and_fit_on_one_line(phone):
    go(phone, "Tweak")
    start_a_rule(phone, "Lucky 6")
    box, arrow, cross = (
        phone.locator(f".if {part}").bounding_box() for part in (".typed", ".aside", ".remove")
    )
    assert min(arrow["x"] - box["x"], arrow["width"], cross["width"]) >= 44
    assert phone.locator(".row.if").bounding_box()["height"] < 2 * 44


def test_an_older_card_answers_the_first_tap_after_a_rule_is_added(phone, who):
    go(phone, "Tweak")
    start_a_rule(phone, "Shield")
    start_a_rule(phone, "Lucky 6")
    phone.get_by_role("switch", name="Play with Shield").tap()
    settle(phone)
    assert ["off" in card for card in stored_cards(who)] == [True, False]


def test_the_teachers_next_design_waits_for_a_name_that_is_being_typed(school, class_, phone, who):
    go(phone, "Tweak")
    start_a_rule(phone, "Shield")
    phone.get_by_label("Name of the rule").fill("Half")
    classes.set_design(school.teacher, class_.id, bundled_designs()["pig-to-100"])
    phone.wait_for_function("workbenchTab.behind")
    phone.keyboard.type(" typed")
    phone.locator(".result").tap()
    expect(phone.get_by_text("moved the class on")).to_be_visible()
    new, earlier = (saved.design.settings for saved in designs.list_designs(who))
    assert (new.cards, earlier.cards[0].name) == ((), "Half typed")
