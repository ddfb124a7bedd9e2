"""Open a design, change a rule, play it, see what changed and save it, as a new user would."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, PHONE, download, go, open_bundled, press, settle, type_into, upload
from tests.browser.table import play_to_the_end
from tests.design.examples import bundled, sample
from workbench.design import write_design


def pick(page, setting, value):
    page.locator(f"[class*=st-key-setting][class*=-{setting}]").first.get_by_text(
        str(value), exact=True
    ).click()
    settle(page)


def changes(page):
    return page.locator(".st-key-card-changes li")


def without_saved_state(name):
    return write_design(bundled(name), "md").partition("## Saved state")[0]


def play_chart_and_reopen(page, charts):
    """Gives the settings in the downloaded JSON, once that file has been opened again."""
    go(page, "Play")
    if page.get_by_role("button", name="new rules").count():
        press(page, "new rules")
    if page.get_by_role("button", name="Start the match").count():
        press(page, "Start the match")
    play_to_the_end(page)
    expect(page.locator(".headline")).to_contain_text("won!")
    go(page, "Simulate")
    expect(page.locator("[class*=st-key-card-chart] h2, .wb-picture h2")).to_have_text(charts)
    expect(page.locator(".wb-legend").first.locator("bdi")).to_contain_text(["Yours", "Original"])
    go(page, "Save")
    as_saved = page.locator(".wb-open").text_content()
    assert "changes" in as_saved
    name, content = download(page, "Download JSON")
    open_bundled(page, "Pig to 100")
    upload(page, name, content)
    expect(page.locator(".wb-open")).to_have_text(as_saved)
    return json.loads(content)["tests"]["workbench"]["settings"]


@pytest.mark.parametrize("published", [True, False])
def test_pig_goes_round_the_whole_loop(page, published):
    text = sample("pig-boardgamebuilder.md") if published else without_saved_state("pig")
    upload(page, "pig.md", text.encode())
    if published:
        expect(page.locator(".st-key-card-notices")).to_contain_text("Target: 20, from")
    else:
        expect(page.get_by_test_id("stMain")).to_contain_text("Target: 20, from")
        press(page, "Play it as Pig")
    expect(page.locator(".st-key-card-figures")).to_contain_text("Player 1 wins 62 games in 100")
    type_into(page, "Target", 50)
    pick(page, "bust_faces", 6)
    pick(page, "bust_faces", 1)
    expect(changes(page)).to_have_text(["Target: 50 instead of 20", "Bust faces: 6 instead of 1"])
    charts = ["Who wins", "Game length", "Turn scores", "Winning margins"]
    saved = play_chart_and_reopen(page, charts)
    assert (saved["target"], saved["bust_faces"]) == (50, [6])
    expect(page.locator(".st-key-card-rules")).to_contain_text("bank 50 points")
    expect(page.locator(".st-key-card-rules")).to_contain_text("If you roll a 6")


@pytest.mark.parametrize("published", [True, pytest.param(False, marks=pytest.mark.journey)])
def test_dogs_and_pigs_goes_round_the_whole_loop(page, published):
    text = sample("dogs-and-pigs-rules.txt") if published else without_saved_state("dogs-and-pigs")
    upload(page, "rules.txt", text.encode())
    if not published:
        press(page, "Play it as Dogs")
    expect(page.locator(".wb-upshot")).to_contain_text("16 captures")
    for square in (7, 8):
        page.locator(f"[data-square='{square}']").click()
    expect(changes(page)).to_have_text(["Boulders: 8, 14 and 21 instead of 7, 14 and 21"])
    pick(page, "capture_value", 2)
    pick(page, "stones_needed", 1)
    expect(page.locator(".wb-upshot")).to_contain_text("4 captures")
    charts = [
        "Who wins",
        "Game length",
        "How games end",
        "Captures",
        "Where captures happen",
        "Where tokens land",
    ]
    saved = play_chart_and_reopen(page, charts)
    assert (saved["boulders"], saved["capture_value"], saved["stones_needed"]) == ([8, 14, 21], 2, 1)
    expect(page.locator(".st-key-card-rules")).to_contain_text("8, 14 and 21")


@pytest.mark.parametrize("form", ["Markdown", "TOML"])
def test_the_other_forms_reopen_with_the_same_settings(page, form):
    open_bundled(page, "Two-dice Pig")
    type_into(page, "Target", 77)
    go(page, "Save")
    file = download(page, f"Download {form}")
    open_bundled(page, "Pig")
    upload(page, *file)
    expect(page.locator(".wb-open")).to_have_text("Two-dice Pig1 change")
    expect(page.get_by_label("Target", exact=True)).to_have_value("77")


def test_undo_and_reset_survive_a_refresh_and_a_restart(server, page):
    open_bundled(page, "Pig")
    type_into(page, "Target", 30)
    type_into(page, "Target", 40)
    server.restart()
    page.reload()
    expect(changes(page)).to_have_text(["Target: 40 instead of 20"])
    press(page, "Undo")
    expect(page.get_by_label("Target", exact=True)).to_have_value("30")
    press(page, "Reset")
    expect(page.locator(".wb-open .wb-chip")).to_have_text("Original")
    press(page, "Undo")
    expect(changes(page)).to_have_text(["Target: 30 instead of 20"])


def test_the_verdict_stays_in_sight_while_settings_change(server, visit):
    page = visit(server.url, PHONE)
    open_bundled(page, "Pig")
    type_into(page, "Target", 100)
    line = page.locator("[data-in-sight]")
    expect(line).to_have_attribute("data-in-sight", re.compile("Player 1 wins 53 games in 100"))
    assert line.evaluate("line => getComputedStyle(line, '::after').position") == "fixed"

    page.set_viewport_size(LAPTOP)
    open_bundled(page, "Duel")  # Its rules are about as long as its settings.
    page.get_by_text("Make it mine").scroll_into_view_if_needed()
    expect(page.locator(".wb-figures")).to_be_in_viewport(ratio=1)
