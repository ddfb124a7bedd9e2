from playwright.sync_api import expect

from tests.browser.driving import go, open_bundled, press


def test_a_new_game_leads_to_tweak_and_the_classics_are_a_fold_away(page):
    go(page, "Designs")
    expect(page.get_by_role("heading", name="Moksha Patam")).to_be_hidden()
    press(page, "New game")
    expect(page.locator(".st-key-this-page")).to_contain_text("Tweak")
    expect(page.locator(".wb-open")).to_contain_text("My race")
    open_bundled(page, "Moksha Patam")
    expect(page.locator(".wb-open")).to_contain_text("Moksha Patam")
