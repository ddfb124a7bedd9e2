from playwright.sync_api import expect

from tests.browser.driving import PHONE, scrolls_sideways
from tests.browser.table import TWO_PEOPLE, act, deal

GIFT = {"name": "<b>Gift</b>", "when": "roll", "then": "coins += 3", "may": True, "uses": 1}


def test_a_may_outlasts_a_reload_and_the_table_shows_what_it_did(server, visit):
    page = visit(deal(server, "pig", TWO_PEOPLE, safe_rolls=1, cards=[GIFT]), PHONE)
    act(page, page.get_by_role("button", name="Roll", exact=True).click)
    page.reload()
    expect(page.locator(".headline")).to_have_text("Ada’s turn: use “<b>Gift</b>”?")
    act(page, page.get_by_role("button", name="Use it").click)
    expect(page.locator(".counters li").first).to_have_text("Ada3 coins“<b>Gift</b>”: 0 uses left")
    expect(page.locator(".in-play .acted")).to_contain_text("<b>Gift</b>")
    expect(page.locator(".log li").first).to_contain_text("from 0 to 3")
    assert not scrolls_sideways(page)
