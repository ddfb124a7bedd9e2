"""A student makes Dogs & Pigs their own, on a phone."""

from playwright.sync_api import expect

from tests.browser.classroom import sit_down
from tests.browser.driving import PHONE, go, open_bundled, press, scrolls_sideways, settle, type_into
from workbench.classroom import designs
from workbench.games.look import Side


def test_ninjas_against_pirates(school, who, visit):
    page = sit_down(visit(school.url, PHONE, has_touch=True), who)
    open_bundled(page, "Dogs & Pigs")
    page.get_by_text("Make it mine").tap()
    settle(page)
    page.get_by_label("Name for Player 1").fill("<i>Ninjas")  # And no Enter.
    page.locator(".st-key-look-side-0 button:visible").tap()
    for choice in ("👤", "black"):
        page.get_by_test_id("stPopoverBody").locator("button", has_text=choice).tap()
        settle(page)
    page.keyboard.press("Escape")
    type_into(page, "Name for Player 2", "<I>ninjas")
    expect(page.get_by_text("Player 1 has that name already")).to_be_visible()
    type_into(page, "Name for Player 2", "Pirates")
    assert designs.current_design(who).design.look.sides == (
        Side("<i>Ninjas", "👤", "#000000"),
        Side("Pirates"),
    )
    assert not scrolls_sideways(page)
    expect(page.locator(".st-key-card-rules")).to_contain_text("The <i>Ninjas start at home")
    expect(page.locator(".st-key-card-figures [title*='Player 2 (Pirates) wins']").first).to_be_attached()

    go(page, "Play")
    press(page, "Start")
    press(page, "Roll")
    expect(page.locator(".log")).to_contain_text("👤 <i>Ninjas: You rolled")
    go(page, "Simulate")
    expect(page.locator(".wb-y > span").first).to_contain_text("(<i>Ninjas)")
