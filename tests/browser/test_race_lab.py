"""A designer learns that a race is unfair, and mends it."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, go, scrolls_sideways
from tests.browser.table import YOU_AND_BOT, deal


def test_one_click_makes_a_race_for_three_fair(server, visit):
    three = (*YOU_AND_BOT, YOU_AND_BOT[1])
    page = visit(deal(server, "race", three, players=3, jumps=[[4, 14]], rules={"length": 24}), PHONE)
    go(page, "Simulate")
    expect(page.locator(".st-key-card-board-parts")).to_contain_text("shorter")
    assert not scrolls_sideways(page)
    page.locator(".st-key-card-finding-unfair-seat").get_by_role("button", name="Try this idea").click()
    expect(page.locator(".st-key-card-summary")).to_contain_text("Fair. Each player")
