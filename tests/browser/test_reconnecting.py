"""What is typed or tapped while the server is slow to answer, out of reach, or just back."""

from contextlib import closing

import pytest
from playwright.sync_api import TimeoutError as NotPossible
from playwright.sync_api import expect

from tests.browser.classroom import SESSION_LIFETIME, WiFi, share_variant, sit_down, stored_target, target
from tests.browser.driving import go, press, type_into
from workbench.classroom import designs
from workbench.design import bundled_designs

# What the page sends is kept back until `deliver`, as by a server that is busy.
STALL = """() => {
    const native = Object.getPrototypeOf(WebSocket).prototype, send = native.send, kept = [];
    native.send = function (bytes) { kept.push(send.bind(this, bytes.slice())); };
    window.deliver = () => { native.send = send; kept.forEach((sendIt) => sendIt()); };
}"""


@pytest.fixture
def wifi(school):
    with closing(WiFi(school)) as relay:
        yield relay


@pytest.fixture
def page(wifi, who, visit):
    page = sit_down(visit(wifi.url), who)
    go(page, "Tweak")
    return page


def be_forgotten_and_come_back(page, wifi):
    wifi.cut()
    expect(target(page)).to_be_disabled()
    page.wait_for_timeout(2 * SESSION_LIFETIME * 1000)  # Time itself is the condition here.
    wifi.mend()
    expect(target(page)).to_be_enabled()


def expect_saved(page, who, number):
    expect(page.get_by_text(f"Target: {number} instead of 20")).to_be_visible()
    expect(target(page)).to_have_value(str(number))
    assert stored_target(who) == number


def test_a_number_typed_before_the_server_knows_the_tab_again_is_saved(page, wifi, who):
    page.evaluate(STALL)
    be_forgotten_and_come_back(page, wifi)
    target(page).fill("35")
    target(page).press("Enter")
    page.evaluate("deliver()")
    expect_saved(page, who, 35)


@pytest.mark.parametrize(
    ("key", "silence"),
    [("Enter", 0), ("End", 0), ("Enter", 6000)],
    ids=["sent", "still in its box", "sent long before the page notices"],
)
def test_a_number_typed_as_the_connection_goes_is_saved(page, wifi, who, key, silence):
    page.evaluate(STALL)
    target(page).fill("35")
    target(page).press(key)
    page.wait_for_timeout(silence)  # Time itself is the condition here.
    be_forgotten_and_come_back(page, wifi)
    page.evaluate("deliver()")
    expect_saved(page, who, 35)


@pytest.mark.parametrize("key", ["Enter", "End"], ids=["sent", "still in its box"])
def test_such_a_number_does_not_replace_what_another_device_has_saved_since(page, wifi, who, key):
    page.evaluate(STALL)
    target(page).fill("35")
    target(page).press(key)
    share_variant(who, "From my phone", target=60)
    be_forgotten_and_come_back(page, wifi)
    page.evaluate("deliver()")
    expect(target(page)).to_have_value("60")
    go(page, "Save")
    assert stored_target(who) == 60


@pytest.mark.parametrize("has_edited", [False, True], ids=["we ask", "Streamlit asks"])
def test_the_page_asks_once_and_takes_no_tap_until_it_is_answered(page, wifi, who, has_edited):
    if has_edited:
        type_into(page, "Target", 40)
    page.evaluate(STALL)
    before = page.evaluate("runs.requested")
    be_forgotten_and_come_back(page, wifi)
    with pytest.raises(NotPossible):
        page.get_by_role("button", name="Play it").click(timeout=1500)
    assert page.evaluate("runs.requested") == before + 1
    page.evaluate("deliver()")
    go(page, "Play")


@pytest.mark.parametrize("arrived", [False, True], ids=["edit lost", "answer lost"])
def test_a_card_that_is_added_as_the_connection_goes_is_added_once(page, wifi, who, arrived):
    press(page, "Add a rule")
    page.evaluate(STALL)
    page.get_by_role("button", name="Make my own").click()
    if arrived:
        share_variant(who, "Pig", cards=[{"when": "bank", "then": "score += 1"}])
    be_forgotten_and_come_back(page, wifi)
    page.evaluate("deliver()")
    expect(page.locator(".st-key-own-rule-0")).to_be_visible()
    expect(page.get_by_text("Check that your last change is here")).to_have_count(int(arrived))
    assert len(designs.current_design(who).design.settings.cards) == 1


def test_news_does_not_redraw_the_old_page_under_a_tap_that_leads_to_another(page, who):
    go(page, "Designs")
    page.evaluate(STALL)
    before = page.evaluate("runs.requested")
    page.get_by_role("button", name="New game").click()
    designs.open_design(who, bundled_designs()["two-dice-pig"])
    page.wait_for_function("workbenchTab.behind", polling=20)
    assert page.evaluate("runs.requested") == before + 1
    page.evaluate("deliver()")
    expect(page.locator(".st-key-this-page")).to_contain_text("Tweak")
