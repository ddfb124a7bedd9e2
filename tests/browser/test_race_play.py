import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import pick, sit_down
from tests.browser.driving import PHONE, go, press, scrolls_sideways, serious_faults
from tests.browser.table import act, deal, has_ended, step_shown
from tests.design.examples import bundled
from workbench.classroom import designs, matches
from workbench.design import Design
from workbench.games import GAMES
from workbench.games.match import Player

SIX = [Player(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]


def test_six_race_on_a_phone_by_tap_and_by_keyboard(server, visit):
    starts = [[1, 4, 20], *[[0, 0, 30 + seat] for seat in range(5)]]
    settings = {"players": 6, "length": 100, "tokens": 3, "faces": [3, 3], "jumps": [[7, 55]]}
    page = visit(deal(server, "race", SIX, start_steps=starts, rules=settings), PHONE)
    roll = page.get_by_role("button", name="Roll", exact=True)
    expect(roll).to_be_in_viewport(ratio=1)
    act(page, roll.click)
    page.get_by_role("button", name="The token on 1").click(force=True)  # It is marked as disabled.
    expect(page.locator(".detail")).to_have_text("That token cannot move: a token of the same side is on 4.")
    assert not scrolls_sideways(page)
    assert not serious_faults(page)
    act(page, page.locator(".movable").first.click)
    expect(page.locator(".detail")).to_have_text("Ada moved from 4 to 7 and climbed the ladder to 55.")
    act(page, lambda: page.keyboard.press("r"))
    page.keyboard.press("ArrowRight")
    act(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".detail")).to_have_text("Bo moved from 30 to 33.")


def test_lanes_stand_upright_on_a_phone_with_tokens_on_their_squares(server, visit):
    rules = dict(bundled("quick-ur").settings) | {"start_steps": [[1, 2], [0, 0]]}
    page = visit(deal(server, "race", rules=rules), PHONE)
    first, second = (page.locator(f".token[data-step='{step}']").bounding_box() for step in (1, 2))
    ground = page.locator(".ground").bounding_box()
    assert first["width"] >= 44
    assert ground["height"] > ground["width"]
    assert (second["x"], second["y"]) == pytest.approx((first["x"], first["y"] - first["height"]), abs=1)
    expect(page.get_by_role("button", name="Throw")).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)


def test_a_race_across_two_devices(school, class_, who, visit):
    rules = {"length": 8, "tokens": 2, "faces": [3, 4], "jumps": [[4, 7]]}
    designs.open_design(who, Design("Dash", GAMES["race"].settings.parse(rules)))
    host, guest = sit_down(visit(school.url), who), sit_down(visit(school.url, PHONE), school.enrol(class_))
    for page, button in ((host, "Invite the class"), (guest, re.compile("^Join "))):
        go(page, "Play")
        pick(page, "A classmate")
        press(page, button)
    while step := step_shown(guest):
        expect(host.locator(".frame")).to_have_attribute("data-step", step)
        assert host.locator(".where").all_text_contents() == guest.locator(".where").all_text_contents()
        if has_ended(guest):
            break
        mover, other = (guest, host) if matches.current_match(who).match.mover else (host, guest)
        expect(other.locator(".scene button[data-action]:enabled")).to_have_count(0)
        act(mover, lambda mover=mover: mover.locator(".dock button[data-action]").last.click())
        expect(other.locator(".frame")).to_have_attribute("data-step", step_shown(mover))
    assert [outcome.ending for outcome in matches.current_match(who).match.outcomes] == ["race"]
    assert has_ended(host)
