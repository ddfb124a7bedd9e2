"""What the lab says about rule cards, on a phone."""

from playwright.sync_api import expect

from tests.analysis.test_cards import DOUBLE, EXACT
from tests.browser.driving import PHONE, go, scrolls_sideways
from tests.browser.table import deal


def test_simulate_says_what_each_card_does_and_finds_the_dead_end(server, visit):
    page = visit(deal(server, "pig", cards=[DOUBLE, EXACT]), PHONE)
    go(page, "Simulate")
    expect(page.locator(".st-key-card-finding-card-stuck")).to_contain_text("stuck on a score of 19")
    expect(page.locator(".wb-card-line").last).to_contain_text("longer")
    assert not scrolls_sideways(page)
