"""One whole lesson, with a teacher and three students in browser profiles of their own."""

import io
import re
import zipfile

from playwright.sync_api import expect

from tests.browser.classroom import enter_code, pick, save_version
from tests.browser.driving import PHONE, download, go, press, settle, type_into
from tests.browser.table import act, has_ended, play_to_the_end, step_shown
from tests.classroom.helpers import csv_rows
from workbench.design import read_design

TARGETS, REVISED = (10, 11, 12), (20, 21, 22)


def test_a_teacher_and_three_students_get_through_the_whole_lesson(school, visit):
    teacher = visit(school.teacher_link)
    code = prepare_class(teacher)
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Open the projector view").click()
    room = opened.value
    expect(room.locator(".wb-code")).to_have_text(code)

    qr_link = room.get_by_role("img", name="QR code").get_attribute("alt").split()[-1]
    students = ann, bob, cat = visit(school.url), visit(qr_link, PHONE), visit(school.url)
    enter_code(ann, code)
    press(bob, "Join")
    enter_code(cat, f" {code.lower().replace('-', ' ')} ")
    names = [page.locator(".st-key-not-you strong").inner_text() for page in students]
    seat_codes = [page.locator(".st-key-card-seat .wb-code").inner_text() for page in students]
    expect(room.get_by_text("3 students have joined")).to_be_visible()

    for page, target in zip(students, TARGETS, strict=True):
        make_and_share(page, target)
    playtest_against_bot(ann, of=names[2])
    playtest_across_devices(bob, cat, of=names[0])
    read_feedback(ann)

    receipts = [revise_and_hand_in(*each) for each in zip(students, REVISED, strict=True)]
    expect(teacher.get_by_text("3 of 3 here, 3 handed in")).to_be_visible()
    for name, target, tests in zip(
        names, REVISED, ("1 given, 2 got", "1 given, 0 got", "1 given, 1 got"), strict=True
    ):
        row = teacher.get_by_role("row").filter(has_text=name)
        expect(row).to_contain_text(f"Target: {target} instead of 100")
        expect(row).to_contain_text(tests)

    show_on_projector(teacher, room, names[1])
    teacher.get_by_role("link", name="Marking").click()
    pick(teacher, "Reports and ZIP")
    name, content = download(teacher, "Download the ZIP")
    assert name == "period-3.zip"
    check_zip(content, names, receipts, [*seat_codes, school.teacher_link.rpartition("/")[2]])


def prepare_class(teacher):
    teacher.get_by_label("Name of a new class").fill("Period 3")
    press(teacher, "Make the class")
    press(teacher, "Set a design")
    teacher.get_by_role("combobox", name="Students start from").click()
    teacher.get_by_role("option", name="Pig to 100").click()
    settle(teacher)
    pick(teacher, "Bust faces")
    press(teacher, "Set it for the class")
    expect(teacher.locator(".st-key-card-set-design")).to_contain_text("Frozen: Bust faces")
    return teacher.locator(".wb-code").inner_text()


def make_and_share(page, target):
    press(page, "Change a rule")
    expect(page.get_by_label("Target", exact=True)).to_have_value("100")
    type_into(page, "Target", target)
    go(page, "Simulate")
    expect(page.locator(".wb-plot").first).to_be_visible()
    expect(page.get_by_text("10,000 games").first).to_be_attached()  # In its fold.
    save_version(page, f"Quicker, to {target}")
    press(page, "Share with the class")
    expect(page.locator(".wb-version").first).to_contain_text("Shared")


def playtest_against_bot(page, of):
    """Nobody has tested anything yet, so the newest version is dealt."""
    go(page, "Class")
    press(page, "Playtest someone’s game")
    press(page, "Start the match")
    play_to_the_end(page)
    give_feedback(page, of, "lucky", "Mostly luck", "Two dice")


def playtest_across_devices(host, guest, of):
    go(host, "Class")
    press(host, f"Playtest: version 1 by {of}")
    pick(host, "A classmate")
    press(host, "Invite the class")
    go(guest, "Play")
    pick(guest, "A classmate")
    press(guest, re.compile("^Join "))
    while step := step_shown(guest):
        expect(host.locator(".frame")).to_have_attribute("data-step", step)
        if has_ended(guest):
            break
        mover, other = (host, guest) if moves(host).count() else (guest, host)
        act(mover, lambda mover=mover: moves(mover).last.press("Enter"))
        expect(other.locator(".frame")).to_have_attribute("data-step", step_shown(mover))
    give_feedback(host, of, "tense", "Mostly choices", "A longer race")
    give_feedback(guest, of, "tense", "Some of each", "")


def moves(page):
    return page.locator(".scene button[data-action]")


def give_feedback(page, to, feeling, decided_by, rule):
    expect(page.get_by_role("heading", name=f"Tell {to} how it was")).to_be_visible()
    pick(page, feeling)
    pick(page, decided_by)
    page.get_by_label("One rule you would change").fill(rule)
    press(page, "Send feedback")
    expect(page.get_by_text("Your feedback has reached the designer")).to_be_visible()


def read_feedback(page):
    go(page, "Class")
    expect(page.get_by_role("row", name="Tense")).to_contain_text("2 of 2")
    expect(page.get_by_text("A longer race")).to_be_visible()
    expect(page.get_by_text("Your testers finished 1 game,").first).to_be_visible()


def revise_and_hand_in(page, target):
    go(page, "Tweak")
    type_into(page, "Target", target)
    save_version(page, f"Testers wanted {target}")
    page.get_by_role("button", name="Hand in").first.click()
    expect(page.locator(".st-key-card-receipt")).to_contain_text("version 2")
    return page.locator(".st-key-card-receipt .wb-code").inner_text().split()[-1]


def show_on_projector(teacher, room, name):
    """The way in is the student's dot, which is the middle one."""
    teacher.get_by_role("radio", name="Class chart").first.click()  # The second is the projector's.
    dots = teacher.locator(".wb-point > i")
    expect(dots).to_have_count(3)
    dots.nth(1).scroll_into_view_if_needed()
    dots.nth(1).click(force=True)
    expect(teacher.get_by_role("heading", name=name)).to_be_visible()
    version = teacher.locator("[class*=st-key-card-version]").filter(has_text="Version 2")
    version.get_by_role("button", name="Show on the projector").click()
    expect(room.locator(".wb-pick")).to_contain_text("Testers wanted 21")
    expect(room.locator(".wb-pick")).to_contain_text("Target: 21 instead of 100")
    press(teacher, "Back to the class")
    expect(teacher.get_by_role("heading", name="Period 3")).to_be_visible()
    expect(dots).to_have_count(3)


def check_zip(content, names, receipts, secrets):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for secret in secrets:
        assert not any(
            form.encode() in text for text in files.values() for form in (secret, secret.replace("-", ""))
        )
    summary = csv_rows(files.pop("summary.csv"))
    assert {row["Nickname"]: row["Receipt"] for row in summary} == dict(zip(names, receipts, strict=True))
    assert all(name in files["all-reports.html"].decode() for name in names)
    reports = ["all-reports.html", *(f"reports/{name.lower().replace(' ', '-')}.html" for name in names)]
    assert all(files.pop(report) for report in reports)
    assert len(csv_rows(files.pop("feedback.csv"))) == 3
    saved = {(row["Nickname"], row["Version"]): row["File"] for row in csv_rows(files.pop("versions.csv"))}
    assert {name: read_design(text).design.settings.target for name, text in files.items()} == {
        saved[name, version].replace(".md", form): target
        for version, targets in (("1", TARGETS), ("2", REVISED))
        for name, target in zip(names, targets, strict=True)
        for form in (".md", ".json")
    }
    assert [saved[name, "2"] for name in names] == [f"{name.lower().replace(' ', '-')}.md" for name in names]
