"""Nothing is lost, and nobody gets in where they don't belong: the parts that need a browser."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import (
    NASTY,
    SESSION_LIFETIME,
    WiFi,
    enter_code,
    expect_join_page,
    look_at,
    open_more,
    pick,
    save_version,
    share_variant,
    sit_down,
    stored_target,
    target,
)
from tests.browser.driving import (
    PHONE,
    go,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    type_into,
)
from tests.browser.table import act, step_shown
from workbench.classroom import classes, matches, people, playtests, projector, roster, versions
from workbench.design import bundled_designs, read_design, write_design


@pytest.fixture
def student(school, who, visit):
    return sit_down(visit(school.url), who)


def second_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    settle(tab)
    return tab


def roll(page):
    act(page, lambda: page.locator(".scene button[data-action]").first.press("Enter"))
    return step_shown(page)


def test_a_stranger_sees_only_the_join_page_even_as_the_first_request(school, visit):
    school.restart()
    page = visit(f"{school.url}/projector?class=1")
    expect_join_page(page)
    for path in ("tweak", "no/such/page", "teacher-link/wrong"):
        page.goto(f"{school.url}/{path}")
        expect_join_page(page)
    expect(page.get_by_text("That teacher’s link does not work")).to_be_visible()
    enter_code(page, "AAA AAA")
    expect(page.get_by_text("No class has that code")).to_be_visible()
    assert "workbench_device" not in page.evaluate("document.cookie")


def test_edits_moves_and_hand_ins_outlast_refresh_kill_and_change_of_device(school, who, student, visit):
    go(student, "Tweak")
    type_into(student, "Target", 77)
    student.reload()
    expect(target(student)).to_have_value("77")
    save_version(student, "Longer")
    press(student, "Hand in")
    receipt = student.locator(".st-key-card-receipt .wb-code").inner_text()
    go(student, "Play")
    press(student, "Start the match")
    step = roll(student)

    school.kill()
    expect(student.get_by_text("No connection")).to_be_visible()
    school.start()
    expect(student.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
    settle(student)
    assert step_shown(student) == step
    step = roll(student)

    phone = sit_down(visit(school.url, PHONE), who)
    go(phone, "Play")
    assert step_shown(phone) == step == str(matches.current_match(who).match.step)
    go(phone, "Save")
    expect(phone.locator(".st-key-card-receipt")).to_contain_text(receipt)
    assert stored_target(who) == 77


def test_a_tab_that_was_offline_too_long_carries_on_and_overwrites_nothing(school, who, visit):
    with closing(WiFi(school)) as wifi:
        page = sit_down(visit(wifi.url), who)
        go(page, "Tweak")
        type_into(page, "Target", 40)
        wifi.cut()
        expect(page.get_by_text("No connection")).to_be_visible()
        page.wait_for_timeout(SESSION_LIFETIME * 1000)  # Time itself is the condition here.
        share_variant(who, "From my phone", target=60)
        wifi.mend()
        expect(target(page)).to_have_value("60")
        expect(page.get_by_text("No connection")).to_be_hidden()
        assert stored_target(who) == 60
        type_into(page, "Target", 61)
        assert stored_target(who) == 61


def test_the_single_designer_keeps_versions_and_edits_across_a_restart(server, page):
    save_version(page, "As it came")
    expect(page.get_by_role("button", name="Hand in")).to_have_count(0)
    go(page, "Tweak")
    server.kill()
    expect(target(page)).to_be_disabled()
    server.start()
    expect(target(page)).to_be_enabled(timeout=70_000)
    settle(page)
    type_into(page, "Target", 35)
    go(page, "Save")
    expect(page.locator(".wb-upshot")).to_have_text("Since version 1: Target: 35 instead of 20")
    expect(page.locator(".wb-version q")).to_have_text("As it came")


def test_two_tabs_never_silently_overwrite_each_other(school, who, student):
    go(student, "Tweak")
    other = second_tab(student, f"{school.url}/tweak")
    type_into(student, "Target", 30)
    type_into(other, "Target", 90)
    expect(other.get_by_text("Nothing was overwritten")).to_be_visible()
    expect(target(other)).to_have_value("30")
    assert stored_target(who) == 30


def test_a_shared_device_keeps_nothing_of_the_last_student_in_any_tab(school, class_, who, student):
    share_variant(who, "First one’s game", target=33)
    forgotten = second_tab(student, f"{school.url}/save")
    forgotten.get_by_label("Why this version?").fill("A private thought")
    forgotten.route("**/pulse*", lambda route: route.abort())  # Asleep: it misses the signing out.
    press(student, "Not you?")
    student.get_by_role("button", name="Sign out").click()
    expect_join_page(student)
    successor = school.enrol(school.new_class())
    sit_down(student, successor)
    forgotten.unroute("**/pulse*")
    expect(forgotten.locator(".st-key-not-you")).to_contain_text(successor.nickname)
    go(forgotten, "Save")
    expect(forgotten.get_by_label("Why this version?")).to_have_value("")
    for tab in (student, forgotten):
        expect(tab.get_by_text("First one’s game")).to_have_count(0)


def test_the_teacher_pauses_locks_and_removes_and_the_students_screen_follows(
    school, class_, who, student, visit
):
    teacher = visit(school.teacher_link)
    go(student, "Save")
    why = student.get_by_label("Why this version?")
    why.press_sequentially("Half a sen")
    press(teacher, "Pause all screens")
    expect(student.get_by_text("Eyes on your teacher")).to_be_visible()
    student.keyboard.type("xxx\n")
    press(teacher, "Let them carry on")
    expect(student.get_by_text("Eyes on your teacher")).to_be_hidden()
    student.keyboard.type("tence\n")
    expect(student.locator(".wb-version q")).to_have_text("Half a sentence")

    press(teacher, "Lock")
    expect(teacher.get_by_text("The class is locked")).to_be_visible()
    look_at(teacher, who.nickname)
    old_code = people.seat_code(who)
    press(teacher, "New seat code")
    expect_join_page(student)
    enter_code(student, old_code)
    expect(student.get_by_text("Nobody has that seat code")).to_be_visible()
    enter_code(student, teacher.locator(".wb-code").inner_text())
    expect(student.locator(".st-key-not-you")).to_contain_text(who.nickname)

    press(teacher, "Remove student")
    press(teacher, "Remove them and delete their work")
    expect_join_page(student)
    enter_code(student, class_.code)
    expect(student.get_by_text("This class is locked")).to_be_visible()

    open_more(teacher, "Settings")
    press(teacher, "Delete this class")
    press(teacher, "Delete the class and its work")
    assert class_.id not in [one.id for one in classes.list_classes(school.teacher)]


def test_a_newly_set_design_arrives_and_its_frozen_setting_resists_an_upload(school, class_, who, student):
    go(student, "Tweak")
    given = bundled_designs()["pig-to-100"]
    classes.set_design(school.teacher, class_.id, given, ["target"])
    expect(student.get_by_text("Fixed by your teacher")).to_be_visible()
    settle(student)  # While the page is redrawn, the old box stands beside the new one.
    expect(target(student)).to_have_value("100")
    expect(target(student)).to_be_disabled()
    go(student, "Designs")
    own = write_design(given.with_settings(given.settings.changed({"target": 15})), "md").encode()
    student.locator("input[type=file]").set_input_files(
        {"name": "a.md", "mimeType": "text/plain", "buffer": own}
    )
    expect(student.get_by_text("Your teacher has frozen Target at 100")).to_be_visible()
    assert stored_target(who) == 100


def test_a_student_reaches_neither_the_teachers_pages_nor_work_that_is_not_shared_with_them(
    school, class_, student
):
    classmate, elsewhere = school.enrol(class_), school.new_class("Period 4")
    share_variant(school.enrol(elsewhere), "Another class’s game")
    versions.unshare(classmate, share_variant(classmate, "Unshared game").id)
    share_variant(classmate, "Shared game")
    for path in (f"projector?class={class_.id}", f"?class={class_.id}"):
        student.goto(f"{school.url}/{path}")
        expect(student.locator(".wb-gallery h3")).to_have_text(["Shared game"])
        expect(student.locator("[role=dialog], .st-key-projector, .st-key-card-their-seat")).to_have_count(0)
    student.goto(f"{school.url}/?code={elsewhere.code}")
    expect_join_page(student)


def test_a_paused_class_does_not_keep_the_next_class_off_a_shared_device(school, class_, student):
    classes.pause_class(school.teacher, class_.id)
    student.get_by_role("link", name="Not your class?").click()
    expect_join_page(student)
    enter_code(student, school.new_class("Period 4").code)
    expect(student.get_by_role("heading", name="Period 4")).to_be_visible()
    expect(student.get_by_text("Eyes on your teacher")).to_be_hidden()


def test_typed_text_stays_text_until_hidden_and_the_projector_shows_only_what_is_picked(
    school, class_, who, student, visit
):
    classmate = school.enrol(class_)
    own, theirs = share_variant(who, NASTY, NASTY), share_variant(classmate, NASTY, NASTY, target=30)
    playtests.give_feedback(classmate, own.id, ["tense"], "luck", NASTY)
    roster.set_note(school.teacher, classmate.id, "Front row")
    teacher = visit(school.teacher_link)
    room = second_tab(teacher, f"{school.url}/projector")
    secrets = ["Front row", people.seat_code(classmate), people.teacher_secret(school.store)]
    expect(student.locator(".wb-gallery h3")).to_have_text([NASTY, NASTY])
    expect(student.locator(".st-key-card-answers q")).to_have_text(NASTY)

    projector.show(school.teacher, class_.id, "chart")
    expect(room.locator(".wb-point > i")).to_have_count(2)
    assert not any(text in room.content() for text in [*secrets, "onerror=alert"])
    projector.show_version(school.teacher, theirs.id)
    expect(room.locator(".wb-pick h2")).to_have_text(NASTY)
    assert not any(text in room.content() + room.url + teacher.url for text in secrets)

    pick(teacher, "Shared text")
    for page in (student, teacher, room):
        expect(page.locator("img[src=x], img[src='/i.png'], a[href*=':1/']")).to_have_count(0)
    for table in ("Shared versions", "Feedback"):
        row = teacher.get_by_role("region", name=table).get_by_role("row", name=classmate.nickname)
        row.get_by_role("button", name="Hide").click()
        expect(row.get_by_role("button")).to_have_text("Unhide")
    expect(room.locator(".wb-pick")).to_have_count(0)
    expect(student.locator(".wb-gallery article")).to_have_count(1)
    expect(student.locator(".st-key-card-answers q")).to_have_count(0)


def test_a_version_keeps_its_figures_and_can_be_restored_downloaded_and_deleted(who, student):
    share_variant(who, "To 100", target=100)
    share_variant(who, "To 20", target=20)
    go(student, "Save")
    first = student.locator("[class*=st-key-chapter-]").filter(has_text="Version 1")
    expect(first).to_contain_text("Player 1 wins 53 games in 100")  # Neller and Presser: 53.06%.
    with student.expect_download() as started:
        first.get_by_role("button", name="Download").click()
    assert read_design(started.value.path().read_bytes()).design.settings.target == 100
    first.get_by_role("button", name="Restore").click()
    expect(student.locator(".wb-open strong")).to_have_text("To 100")
    first.get_by_role("button", name="Delete").click()
    press(student, "Delete it")
    assert [version.design.title for version in versions.list_versions(who)] == ["To 20"]
    assert stored_target(who) == 100


def test_every_class_page_fits_a_phone_and_has_no_serious_fault_of_access(school, class_, who, visit):
    def check(page):
        settle(page)
        assert not scrolls_sideways(page)
        assert serious_faults(page) == []

    classmate = school.enrol(class_)
    own = share_variant(who, "W" * 60, "W" * 200)
    share_variant(classmate, NASTY, target=30)
    playtests.give_feedback(classmate, own.id, ["tense"], "luck", "W" * 200)
    playtests.deal(who)
    versions.hand_in(who, own.id)
    student = visit(school.url, PHONE)
    check(student)
    sit_down(student, who).get_by_text("Give your feedback").click()
    check(student)
    go(student, "Save")
    check(student)

    teacher = visit(school.teacher_link, PHONE)
    for view in ("Class chart", "Shared text", "Students"):
        pick(teacher, view)
        check(teacher)
    for side_page in ("Rules on paper", "Students can’t get in?", "Settings"):
        open_more(teacher, side_page)
        check(teacher)
        press(teacher, "Back to the class")
    look_at(teacher, who.nickname)
    check(teacher)
    teacher.goto(f"{school.url}/projector")
    check(teacher)
    projector.show_version(school.teacher, own.id)
    expect(teacher.locator(".wb-pick")).to_be_visible()
    check(teacher)
