"""Any file opens or is refused by cause, and its story and blocks can be edited."""

import json

from playwright.sync_api import expect

from tests.browser.driving import PHONE, download, go, open_bundled, press, settle, type_into, upload
from tests.design.examples import with_state

DIVERS = with_state(
    "# Divers\n\n- Players: 2\n\nDraw shells until you meet an eel.\n\n## Players\n\nTwo.\n\n"
    "## How to play\n\n1. **Dive.** Draw a card.\n",
    {
        "mechanics": {"core-mechanic": ["push-your-luck", "from-the-future"]},
        "chosenFeelings": ["tense"],
        "x": 7,
    },
)
NASTY = "![x](http://127.0.0.1:9/x.png) <b>bold</b> :streamlit: **www.example.com** ```json"


def story(page):
    page.get_by_text("Story and blocks").click()
    settle(page)


def choose_block(page, group, typed):
    box = page.get_by_role("combobox", name=group)
    box.click()
    box.fill(typed)
    page.get_by_role("option").first.click()
    box.blur()
    page.keyboard.press("Escape")
    settle(page)


def saved_state(page):
    go(page, "Save")
    return json.loads(download(page, "Download JSON")[1])


def test_a_design_that_is_not_one_of_our_games_can_be_edited_but_is_not_played_as_pig(page):
    upload(page, "divers.docx", DIVERS.encode("utf-16"))
    expect(page.get_by_role("heading", name="Divers")).to_be_visible()
    expect(page.get_by_label("How to play")).to_have_value("1. **Dive.** Draw a card.")
    choose_block(page, "Core mechanic", "set coll")
    choose_block(page, "Victory condition", "most poi")
    page.get_by_text("sneaky", exact=True).click()
    expect(page.locator(".st-key-card-changes li")).to_have_count(3)
    state = saved_state(page)
    assert state["mechanics"]["core-mechanic"] == ["push-your-luck", "from-the-future", "set-collection"]
    assert state["mechanics"]["victory-condition"] == "most-points"
    assert (state["chosenFeelings"], state["x"]) == (["tense", "sneaky"], 7)
    go(page, "Simulate")
    expect(page.get_by_text("not one of the games")).to_be_visible()
    press(page, "Try it with Pig")
    expect(page.locator(".st-key-card-summary")).to_contain_text("62 games in 100")


def test_text_is_saved_even_if_the_next_click_leaves_the_page(page):
    open_bundled(page, "Pig")
    story(page)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    settle(page)
    sent.clear()
    page.get_by_label("House rules (not simulated)").fill("Sing when you bust.")
    assert saved_state(page)["tests"]["workbench"]["house_rules"] == "Sing when you bust."
    assert b"Sing when you bust." in sent[0]  # Sent after the change of page, it is sometimes too late.


def test_a_title_stays_text_on_every_page(page):
    open_bundled(page, "Pig")
    story(page)
    type_into(page, "Title", NASTY)
    for name in ("Designs", "Play", "Simulate", "Save", "Tweak"):
        go(page, name)
        expect(page.locator(".wb-open strong")).to_have_text(NASTY)
        expect(page.locator("img[src*='x.png'], a[href*='example.com'], b:text-is('bold')")).to_have_count(0)


OWN_WORDS = (
    "# Greedy\n\nThrow a pair of dice and add them to your turn total, then hold or throw again. "
    "If you throw a one you lose those points. Doubles count twice. First to 80 wins."
)


def test_a_guessed_game_is_asked_about_and_the_text_stays_within_reach(page):
    upload(page, "greedy.md", OWN_WORDS.encode())
    expect(page.get_by_text("Play it as Pig, or keep it as text?")).to_be_visible()
    expect(page.locator("q", has_text="Doubles count twice.")).to_be_visible()
    press(page, "Play it as Pig")
    expect(page.get_by_label("Target", exact=True)).to_have_value("80")
    press(page, "Got it")
    page.reload()
    press(page, "Go back to the untouched text")
    expect(page.get_by_label("Introduction")).to_have_value(OWN_WORDS.partition("\n\n")[2])


def test_pasted_rules_can_be_kept_as_text_and_played_later(page):
    press(page, "Paste text")
    page.get_by_label("The whole text of the file").fill(OWN_WORDS)
    press(page, "Open it")
    press(page, "Keep it as text")
    page.get_by_text("It looks like Pig").click()
    press(page, "Play it as Pig")
    expect(page.get_by_label("Target", exact=True)).to_have_value("80")


def test_a_file_of_over_a_megabyte_reaches_the_server_and_is_told_the_limit(page):
    upload(page, "game.md", b"word " * 300_000)
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    expect(page.get_by_role("button", name="Upload").last).to_be_visible()
    expect(page.get_by_test_id("stFileChip")).to_have_count(0)


def test_a_file_that_the_browser_refuses_is_told_our_limit_and_not_streamlits(page):
    huge = {"name": "film.mp4", "mimeType": "video/mp4", "buffer": bytes(22 * 2**20)}
    page.locator("input[type=file]").set_input_files(huge)
    reason = page.get_by_test_id("stFileChip").locator("[role=alert]")
    expect(reason).to_have_css("visibility", "hidden")
    assert "up to 1 MB" in reason.evaluate("reason => getComputedStyle(reason, '::after').content")


def test_a_dialogs_buttons_are_touch_sized(server, visit):
    page = visit(server.url, PHONE)
    press(page, "Paste text")
    for name in ("Open it", "Close"):
        button = page.get_by_role("dialog").get_by_role("button", name=name)
        assert button.evaluate("button => Math.min(button.offsetWidth, button.offsetHeight)") >= 44


def test_pasted_text_with_a_broken_saved_state_opens_without_it(page):
    press(page, "Paste text")
    page.get_by_label("The whole text of the file").fill(DIVERS.replace('"x": 7', '"x" 7'))
    press(page, "Open it")
    expect(page.get_by_role("alert")).to_contain_text("line")
    press(page, "Open it without the saved state")
    expect(page.locator(".wb-open strong")).to_have_text("Divers")


def test_an_earlier_design_can_be_taken_up_again_or_deleted(page):
    open_bundled(page, "Stone hunt")
    story(page)
    type_into(page, "Title", "Pebbles")
    open_bundled(page, "Pig")
    go(page, "Designs")
    card = page.locator("[class*=st-key-card-own]").filter(has_text="Pebbles")
    card.get_by_role("button", name="Open").click()
    expect(page.locator(".wb-open")).to_have_text("Pebbles1 change")
    go(page, "Designs")
    card.get_by_role("button", name="Delete").click()
    press(page, "Delete it")
    expect(card).to_have_count(0)


def test_a_design_from_far_down_the_list_opens_at_the_top_of_its_page_on_a_slow_phone(server, visit):
    page = visit(server.url, PHONE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for title in ("Pig to 100", "Dogs & Pigs"):
        open_bundled(page, title)
        expect(page.get_by_role("heading", name="Change a rule")).to_be_in_viewport()
