"""What is typed or chosen is what happens, whatever comes in between."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.classroom import expect_join_page, pick, sit_down
from tests.browser.driving import go, open_bundled, press, settle, type_into, upload
from workbench.classroom import class_game, classes, designs
from workbench.design import bundled_designs

WHY, PASTE = "Why this version?", "The whole text of the file"
NO_DRAFTS = "() => !Object.keys(localStorage).some((name) => name.startsWith('workbench-draft'))"


@pytest.fixture
def page(school, who, visit):
    return sit_down(visit(school.url), who)


def box(page, label):
    return page.get_by_label(label, exact=True)


def open_story(page):
    go(page, "Tweak")
    pick(page, "Story and blocks")


def reload(page):
    page.reload()
    settle(page)


def test_text_still_in_its_box_is_saved_after_a_reload_and_stays_undone(page, who):
    open_story(page)
    box(page, "House rules (not simulated)").fill("Oink\nwhen you bust")
    reload(page)
    expect(page.locator(".wb-open")).to_contain_text("1 change")
    assert designs.current_design(who).design.house_rules == "Oink\nwhen you bust"
    pick(page, "Rules")
    expect(page.locator(".st-key-card-rules")).to_contain_text("when you bust")
    press(page, "Undo")
    pick(page, "Story and blocks")
    page.wait_for_function(NO_DRAFTS)
    assert designs.current_design(who).design.house_rules == ""


def test_a_draft_never_replaces_what_was_saved_elsewhere_since(school, page, who):
    open_story(page)
    box(page, "Title").fill("Stale")
    saved = designs.current_design(who)
    designs.save_design(who, saved.id, saved.revision, saved.design.edited(title="Newer"))
    reload(page)
    page.wait_for_function(NO_DRAFTS)
    expect(box(page, "Title")).to_have_value("Newer")


def test_a_form_keeps_its_text_until_it_is_sent(page):
    go(page, "Save")
    box(page, WHY).fill("Half a thought")
    reload(page)
    expect(box(page, WHY)).to_have_value("Half a thought")
    press(page, "Save version")
    expect(page.locator(".wb-version q")).to_have_text("Half a thought")
    page.wait_for_function(NO_DRAFTS)


def test_the_next_student_at_a_device_gets_no_draft(school, class_, page):
    go(page, "Save")
    box(page, WHY).fill("Private")
    assert not page.evaluate(NO_DRAFTS)
    press(page, "Not you?")
    page.get_by_role("button", name="Sign out").click()
    expect_join_page(page)
    assert page.evaluate(NO_DRAFTS)
    go(sit_down(page, school.enrol(class_)), "Save")
    expect(box(page, WHY)).to_have_value("")


def test_the_class_game_takes_over_from_a_box_and_a_dialog_and_gives_their_text_back(
    school, class_, page, who
):
    def interrupt():
        class_game.start_game(school.teacher, class_.id, bundled_designs()["pig"], 1)
        expect(page.get_by_text("Wait for the first roll.")).to_be_visible()
        expect(page.get_by_role("dialog")).to_have_count(0)
        class_game.close_game(school.teacher, class_.id)

    open_story(page)
    box(page, "Title").fill("Hog")
    interrupt()
    expect(box(page, "Title")).to_have_value("Hog")
    assert designs.current_design(who).design.title == "Hog"

    go(page, "Designs")
    press(page, "Paste")
    box(page, PASTE).fill("My rules")
    classes.pause_class(school.teacher, class_.id)
    expect(page.get_by_text("Eyes on your teacher")).to_be_visible()
    interrupt()
    press(page, "Paste")
    expect(box(page, PASTE)).to_have_value("My rules")


def test_a_refused_title_outlasts_a_reload_but_not_undo_or_reset(page):
    open_story(page)
    # A slow device never shows that a quick run was running.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 3})
    for way_back in ("Undo", "Reset"):
        type_into(page, "Title", "x" * 121)
        reload(page)
        expect(page.get_by_role("button", name="Try to save it again")).to_be_visible()
        press(page, way_back)
        expect(box(page, "Title")).to_have_value("Pig")
        page.wait_for_function(NO_DRAFTS)


def test_a_title_that_a_busy_server_refuses_late_outlasts_a_reload(school, page):
    open_story(page)
    box(page, "Title").fill("x" * 121)
    server = psutil.Process(school.process.pid)
    server.suspend()
    try:
        box(page, "Title").blur()
        page.wait_for_timeout(600)
    finally:
        server.resume()
    settle(page)
    reload(page)
    expect(box(page, "Title")).to_have_value("x" * 121)


def test_escape_leaves_a_block_alone(page, who):
    open_story(page)
    before = designs.current_design(who).design
    lists = page.locator(".stSelectbox input:enabled").all()
    assert any(one.input_value() != "None chosen" for one in lists)
    for one in lists:
        one.click()
        one.press("Escape")
        one.press("Escape")
    settle(page)
    assert designs.current_design(who).design == before


def test_an_emptied_section_keeps_its_box_and_its_place(page, who):
    upload(page, "tag.md", b"# Tag\n\n## Setup\n\nStand up.\n\n## Ending\n\nSit down.\n")
    type_into(page, "Setup", "")
    assert list(designs.current_design(who).design.sections) == ["Ending"]
    reload(page)
    type_into(page, "Setup", "Hide.")
    assert list(designs.current_design(who).design.sections.items()) == [
        ("Setup", "Hide."),
        ("Ending", "Sit down."),
    ]


def test_a_target_typed_just_before_a_tap_is_played_or_explained(page, who):
    for typed, then, target in (("2.5", "must be a whole number", 20), ("35", "35", 35)):
        go(page, "Tweak")
        box(page, "Target").fill(typed)
        press(page, "Play it")
        expect(page.locator(".st-key-this-page")).to_contain_text("Play")
        expect(page.get_by_test_id("stMain")).to_contain_text(then)
        assert designs.current_design(who).design.settings.target == target


def test_a_boulder_waits_for_an_empty_square_and_one_undo_takes_its_move_back(page, who):
    def click(*squares):
        for square in squares:
            page.locator(f"[data-square='{square}']").click()

    open_bundled(page, "Dogs & Pigs")
    changes = page.locator(".st-key-card-changes li")
    click(7, 11)
    expect(page.locator(".hint")).to_contain_text("Square 11 is taken")
    click(8, 14, 14)
    expect(changes).to_have_text(["Boulders: 8 and 21 instead of 7, 14 and 21"])
    press(page, "Undo")
    expect(changes).to_have_text(["Boulders: 8, 14 and 21 instead of 7, 14 and 21"])
    press(page, "Undo")
    assert designs.current_design(who).is_untouched
