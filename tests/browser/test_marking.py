"""Marking, where it needs a browser: quick hands, reloads, a match in place and a brought file."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import NASTY, pick, sit_down
from tests.browser.driving import download, go, press, settle
from tests.classroom.helpers import csv_rows, pig, save_version, settings_of
from workbench.classroom import classes, versions
from workbench.classroom.gradebook import gradebook
from workbench.design import write_design


@pytest.fixture
def students(school, class_):
    """Three who have handed in, in the order of the queue."""
    found = sorted((school.enrol(class_) for _ in range(3)), key=lambda who: who.nickname)
    for target, who in enumerate(found, 30):
        versions.hand_in(who, save_version(who, target=target).id)
    return found


@pytest.fixture
def teacher(school, visit, students):
    page = visit(school.teacher_link)
    page.get_by_role("link", name="Marking").click()
    expect_on(page, students[0])
    return page


def expect_on(teacher, who):
    expect(teacher.get_by_role("heading", name=who.nickname)).to_be_visible()
    settle(teacher)


def comment_box(teacher):
    return teacher.get_by_role("textbox", name="Comment")


def test_each_comment_reaches_the_hand_in_that_was_on_the_screen(school, class_, students, teacher):
    ann, ben, cat = students
    comment_box(teacher).fill("For the first")
    press(teacher, "Next")
    expect_on(teacher, ben)
    expect(comment_box(teacher)).to_have_value("")

    comment_box(teacher).fill("For the second")
    versions.hand_in(ben, save_version(ben, target=60).id)
    teacher.reload()
    expect(teacher.get_by_text("They have handed in again")).to_be_visible()
    expect(comment_box(teacher)).to_have_value("For the second")
    press(teacher, "Next")
    expect_on(teacher, cat)

    comment_box(teacher).fill("For the third")
    press(teacher, "Play it")
    expect(teacher.get_by_role("button", name="Roll")).to_be_visible()
    expect(comment_box(teacher)).to_have_value("For the third")
    press(teacher, "Previous")
    expect(teacher.locator(".st-key-card-hand-in")).to_contain_text("Revised")
    expect(teacher.locator(".wb-answer")).to_contain_text("For the second")

    book = gradebook(school.teacher, class_.id)
    assert [
        [one.comment for one in book.standings[book.current_id][who.id].goes] for who in (ann, ben, cat)
    ] == [
        ["For the first"],
        ["For the second", ""],
        ["For the third"],
    ]


def test_work_is_marked_returned_and_revised_after_the_class_moved_on(
    school, class_, students, teacher, visit
):
    ann = students[0]
    press(teacher, "Add criteria")
    teacher.get_by_label("Criterion 1").fill("Fair")
    press(teacher, "Save the criteria")
    pick(teacher, "3")
    comment_box(teacher).fill(NASTY)
    teacher.get_by_text("Return for another go").click()
    press(teacher, "Next")
    classes.set_design(school.teacher, class_.id, pig(target=200), ["target"])

    student = sit_down(visit(school.url), ann)
    go(student, "Save")
    expect(student.locator(".wb-answer")).to_contain_text(NASTY)
    expect(student.locator(".wb-answer")).to_contain_text("Fair: 3 out of 4")
    press(student, "Have another go")
    expect(student.locator(".st-key-this-page")).to_contain_text("Tweak")
    assert settings_of(ann).target == 30
    versions.hand_in(ann, save_version(ann, target=45).id)

    pick(teacher, "Gradebook")
    [row, *_] = csv_rows(download(teacher, "Download the gradebook")[1])
    assert (row["1. Pig: Status"], row["1. Pig: Total out of 4"], row["2. Pig: Status"]) == (
        *("Revised", "3", "Not handed in"),
    )
    teacher.get_by_role("button", name="Revised").click()
    expect(teacher.get_by_text("Fair (last time 3)")).to_be_visible()


def test_the_teacher_hands_in_a_file(school, class_, teacher):
    late = school.enrol(class_)
    teacher.reload()
    press(teacher, "Hand in a student’s file")
    teacher.get_by_role("combobox", name="Whose is it?").click()
    teacher.get_by_role("option", name=late.nickname).click()
    settle(teacher)
    file = {
        "name": "game.md",
        "mimeType": "text/plain",
        "buffer": write_design(pig(target=77), "md").encode(),
    }
    teacher.locator("input[type=file]").set_input_files(file)
    press(teacher, "Hand it in")
    expect_on(teacher, late)
    assert versions.get_receipt(late).version.design.settings.target == 77


def test_next_is_taken_even_as_a_comment_is_being_put_back(school, class_, students, teacher):
    ann, ben, _ = students
    comment_box(teacher).fill("Typed before the reload")
    teacher.add_init_script(
        """addEventListener("input", () => setTimeout(() => {
            const buttons = [...document.querySelectorAll("button")];
            const next = buttons.find((one) => one.innerText.includes("Next"));
            next.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            next.click();
        }, 70), { once: true })"""
    )
    teacher.reload()
    expect_on(teacher, ben)
    expect_on(teacher, ben)  # And it stays there.
    book = gradebook(school.teacher, class_.id)
    assert book.standings[book.current_id][ann.id].goes[0].comment == "Typed before the reload"
