"""A changed setting redraws only the Tweak page, and never waits for the simulation before it."""

from playwright.sync_api import expect

from tests.browser.driving import go, open_bundled, press, settle, type_into


def test_a_change_runs_only_the_fragment_and_the_bar_still_counts_it(page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(frame)))
    page.reload()
    open_bundled(page, "Pig")
    assert any(b"-navigation" in frame for frame in sent)
    sent.clear()
    type_into(page, "Target", 33)
    expect(page.locator(".wb-open .wb-chip")).to_have_text("1 change")
    press(page, "Undo")
    expect(page.locator(".wb-open .wb-chip")).to_have_text("Original")
    assert sent
    assert not any(b"-navigation" in frame for frame in sent)


def test_an_edit_made_during_a_simulation_survives_leaving_at_once(page):
    open_bundled(page, "Big Pig")
    box = page.get_by_label("Target", exact=True)
    box.fill("190")
    box.blur()
    expect(page.locator(".st-key-card-changes")).to_contain_text("190")
    box.fill("41")
    page.locator(".st-key-navigation").get_by_role("link", name="Save").click(delay=100)
    settle(page)
    go(page, "Tweak")
    expect(box).to_have_value("41")
