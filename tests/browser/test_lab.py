"""The Simulate page and its tools. Expected figures are the known values in docs/rules.md."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    PHONE,
    download,
    go,
    open_bundled,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    tool,
    type_into,
)
from tests.browser.table import deal, play_to_the_end


def lab(page, design, name=None):
    open_bundled(page, design)
    go(page, "Simulate")
    if name:
        tool(page, name)


def select(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).first.click()
    settle(page)


def click_dot(page, number):
    dot = page.locator(".wb-point > i, .wb-cell").nth(number)
    dot.scroll_into_view_if_needed()
    box = dot.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=50)


def test_pig_to_20_is_told_that_it_is_unfair_and_has_no_choice_and_an_idea_cures_that(page):
    lab(page, "Pig")
    expect(page.locator(".st-key-card-finding-unfair-seat")).to_contain_text("Player 1 wins 62 games in 100")
    no_choice = page.locator(".st-key-card-finding-no-real-choice")
    expect(no_choice).to_contain_text("Banking early is never right")
    no_choice.get_by_role("button", name="Try this idea").click()
    expect(page.locator(".wb-open .wb-chip")).to_contain_text("change")
    expect(no_choice).to_have_count(0)


def test_chosen_bots_and_games_are_simulated_and_download_as_csv(page):
    lab(page, "Dogs & Pigs")
    press(page, "Bots and games")
    select(page, "Pigs", "Random")
    select(page, "Dogs", "Random")
    select(page, "How many games", "100,000")
    page.keyboard.press("Escape")
    expect(page.locator(".st-key-card-summary")).to_contain_text("100,000 games between Random bots")
    settle(page)
    rows = {row[2]: row[3] for row in csv.reader(download(page, "Download CSV")[1].decode().splitlines())}
    assert float(rows["Rolls"]) == pytest.approx(125, abs=1)
    assert float(rows["Captures"]) == pytest.approx(13.5, abs=0.2)


@pytest.mark.serial
def test_a_long_run_shows_its_progress_and_figures_so_far(page):
    lab(page, "Dogs & Pigs with stakes")
    expect(page.get_by_role("heading", name="Payouts")).to_be_visible()
    press(page, "Bots and games")
    page.get_by_role("combobox", name="How many games").click()
    page.get_by_role("option", name="1,000,000").click()
    expect(page.get_by_role("progressbar").first).to_be_visible()
    expect(page.locator(".wb-figures")).to_contain_text("Who wins")
    page.keyboard.press("Escape")
    go(page, "Save")


def test_compare_names_a_real_difference_and_one_that_could_be_chance(page):
    lab(page, "Pig to 100", "Compare")
    select(page, "Before", "Ready-made: Pig")
    expect(page.locator(".st-key-card-comparison")).to_contain_text(
        "Player 1 wins: down from 62 games in 100 to 53 games in 100."
    )
    go(page, "Tweak")
    type_into(page, "Target", 101)
    go(page, "Simulate")
    tool(page, "Compare")
    select(page, "Before", "Its original")
    expect(page.locator(".wb-measures").get_by_text("Could be luck", exact=True).first).to_be_visible()


def test_a_finger_reaches_the_bots_and_the_other_tools(server, visit):
    page = visit(server.url, PHONE, has_touch=True)
    lab(page, "Pig")
    assert page.get_by_role("button", name="More tools").bounding_box()["height"] >= 44
    page.get_by_role("button", name="Bots and games").tap()
    expect(page.get_by_label("Dice number")).to_be_visible()


def test_clicking_a_point_of_a_sweep_adopts_it(page):
    lab(page, "Pig", "Sweep")
    press(page, "Own values")
    type_into(page, "Values for target", "20, 60, 100")
    page.keyboard.press("Escape")
    press(page, "Run the sweep")
    expect(
        page.get_by_text("lowest 53 games in 100 (target 100), highest 62 games in 100").first
    ).to_be_visible()
    click_dot(page, 2)
    expect(page.locator(".wb-open .wb-chip")).to_have_text("1 change")
    go(page, "Tweak")
    expect(page.get_by_label("Target", exact=True)).to_have_value("100")


def test_two_settings_make_a_heat_map_whose_cells_can_be_adopted(page):
    lab(page, "Dogs & Pigs", "Sweep")
    select(page, "Setting", "Stones needed")
    press(page, "Own values")
    type_into(page, "Values for stones needed", "1 2")
    select(page, "A second setting", "Boulder slot")
    page.keyboard.press("Escape")
    press(page, "Run the sweep")
    expect(page.locator(".wb-point > i, .wb-cell")).to_have_count(8)
    click_dot(page, 0)
    expect(page.locator(".wb-open .wb-chip")).to_have_text("2 changes")
    go(page, "Tweak")
    expect(page.locator(".st-key-card-changes")).to_contain_text("Boulders: 5, 14 and 23")


def test_the_tuner_offers_three_variants_to_adopt(page):
    lab(page, "Pig", "Tune for me")
    press(page, "Tune for me")
    variants = page.locator("[class*=st-key-card-variant]")
    expect(variants).to_have_count(3)
    expect(variants.first).to_contain_text("✓ Reached")
    variants.first.get_by_role("button").click()
    expect(variants.first.get_by_role("button")).to_have_text("In use")


def test_a_students_own_bot_joins_the_tournament(page):
    lab(page, "Pig to 100", "Tournament")
    press(page, "Add your own bot")
    page.get_by_label("N", exact=True).fill("33")
    press(page, "Enter it")
    expect(page.locator(".st-key-card-duels tbody th")).to_have_count(5)
    expect(page.locator(".st-key-card-duels")).to_contain_text("Hold at 33")
    expect(page.get_by_text("Expert comes first").first).to_be_visible()


def test_the_exact_turn_of_hold_20_is_laid_over_the_simulated_one(page):
    lab(page, "Pig to 100", "When to bank")
    page.get_by_text("The numbers").first.click()
    exact = page.locator(".wb-numbers").first.locator("td:nth-child(2)")
    expect(exact).to_have_text(["62.5", "10", "9.5", "7.4", "5.4", "3.5", "1.7"])
    page.get_by_text("The numbers").last.click()
    expect(page.get_by_text("Player 1 wins 53 games in 100")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "settings", "basis"),
    [("pig", {"target": 30}, "Exact"), ("dogs-and-pigs", {"tokens": 2, "columns": 6}, "Estimated")],
)
def test_a_played_game_can_be_reviewed_on_a_replay(server, visit, game, settings, basis):
    page = visit(deal(server, game, **settings))
    play_to_the_end(page)
    page.get_by_role("link", name="Review this game").click()
    expect(page.locator("[class*=st-key-card-chart] .wb-note")).to_contain_text(basis)
    press(page, "Luckiest roll")
    expect(page.get_by_text("Luckiest roll. After move")).to_be_visible()
    marked = page.locator(".detail").inner_text()
    press(page, "Back")
    expect(page.locator(".detail")).not_to_have_text(marked)
    go(page, "Play")
    page.get_by_role("link", name="Simulate it").click()
    expect(page.get_by_role("radio", name="Results")).to_be_checked()


@pytest.mark.parametrize(
    ("viewport", "design"), [(PHONE, "Dogs & Pigs with stakes"), (PHONE, "Pig"), (LAPTOP, "Pig")]
)
def test_every_page_fits_the_screen_and_passes_axe(server, visit, viewport, design):
    page = visit(server.url, viewport)

    def check(where):
        assert (where, scrolls_sideways(page), serious_faults(page)) == (where, False, [])

    check("Designs")
    open_bundled(page, design)
    for fold in ("More settings", "Story and blocks"):
        page.get_by_text(fold).click()
        settle(page)
        check(fold)
    go(page, "Simulate")
    page.get_by_role("button", name="More tools").click()
    expect(page.get_by_role("menuitem").first).to_be_visible()
    more = [text.partition(":")[0] for text in page.get_by_role("menuitem").all_inner_texts()]
    page.keyboard.press("Escape")
    for name in ("Results", "Compare", *more):
        tool(page, name)
        check(name)
