from playwright.sync_api import expect

from tests.browser.driving import PHONE, scrolls_sideways, serious_faults
from tests.browser.table import act, deal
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
