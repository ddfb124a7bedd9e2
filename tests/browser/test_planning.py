"""Writing a lesson in the browser, where people type and tap without Enter, and reload."""

from playwright.sync_api import expect

from tests.browser.classroom import NASTY, pick
from tests.browser.driving import PHONE, download, press, serious_faults, settle
from workbench.classroom import lessons
from workbench.lessons import read_lesson


def test_a_lesson_is_written_from_nothing_taught_and_taken_to_a_file_and_back(school, visit):
    class_ = school.new_class()
    teacher = visit(school.teacher_link)
    teacher.locator(".st-key-places").get_by_role("link", name="Lessons").click()
    press(teacher, "New lesson")
    teacher.get_by_label("Title", exact=True).fill(NASTY)
    pick(teacher, "Target")
    pick(teacher, "Goal")
    teacher.get_by_label("The goal, as students read it").fill("Testers call it tense.")
    teacher.reload()
    expect(teacher.get_by_label("The goal, as students read it")).to_have_value("Testers call it tense.")
    expect(teacher.locator(".wb-lesson-state li")).to_have_count(2)
    pick(teacher, "Steps")
    teacher.get_by_label("Title", exact=True).fill("Play")
    teacher.get_by_label("Questions to answer").fill("Why?\nHow?")
    assert serious_faults(teacher) == []
    teacher.get_by_label("What students do").fill("Play a game.")
    press(teacher, "Teach this")
    teacher.get_by_role("dialog").get_by_role("button", name="Teach this").click()
    expect(teacher.locator(".st-key-card-set-design")).to_contain_text(NASTY)
    taught = lessons.class_lesson(school.teacher, class_.id).lesson
    assert (taught.title, taught.open, taught.steps[0].questions) == (NASTY, ("target",), ("Why?", "How?"))

    pick(teacher, "Lesson notes")
    press(teacher, "Edit the lesson")
    press(teacher, "Download")
    name, content = download(teacher, "Download the lesson")
    assert read_lesson(content) == taught
    teacher.keyboard.press("Escape")
    press(teacher, "Delete")
    press(teacher, "Delete it")
    press(teacher, "Upload")
    for buffer, seen in (
        (content.replace(b"judged", b"jugded"), "Did you mean judged"),
        (content, "Ready to"),
    ):
        teacher.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": buffer}
        )
        expect(teacher.get_by_text(seen)).to_be_visible()
        settle(teacher)


def test_a_phone_opens_a_lesson_with_its_main_button_in_view(school, visit):
    school.new_class()
    teacher = visit(school.teacher_link)
    teacher.set_viewport_size(PHONE)
    teacher.locator(".st-key-places").get_by_role("link", name="Lessons").click()
    teacher.get_by_role("button", name="Open", exact=True).first.click()
    expect(teacher.locator(".wb-lesson-notes")).to_be_visible()
    settle(teacher)
    expect(teacher.get_by_role("button", name="Teach this")).to_be_in_viewport(ratio=1)


def test_a_link_in_a_dialog_is_touch_sized(school, class_, visit):
    teacher = visit(school.teacher_link, PHONE)
    press(teacher, "Pick a lesson")
    link = teacher.get_by_role("dialog").get_by_role("link", name="Read, write or upload lessons")
    assert link.evaluate("link => link.offsetHeight") >= 44
