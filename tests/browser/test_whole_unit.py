"""Two lessons from a blank page to the gradebook, with only the controls that people have."""

import re

from playwright.sync_api import expect

from tests.browser.classroom import enter_code, pick
from tests.browser.driving import PHONE, download, go, press, scrolls_sideways, settle, type_into
from tests.browser.test_paper import printed
from tests.classroom.helpers import csv_rows

FIRST, SECOND = "Tense Pig", "Make Pig fair and worth playing"
QUESTION = "What makes a game tense?"


def turn_to(teacher, place):
    teacher.locator(".st-key-places").get_by_role("link", name=place).click()
    expect(teacher.locator(".st-key-this-place")).to_have_text(place)
    settle(teacher)


def make_class(teacher, name):
    teacher.get_by_label("Name of a new class").fill(name)
    press(teacher, "Make the class")
    expect(teacher.get_by_role("heading", name=name)).to_be_visible()


def class_code(teacher):
    return teacher.locator(".wb-invitation .wb-code").inner_text()


def join(page, code):
    enter_code(page, code)
    page.nickname = page.locator(".st-key-not-you strong").inner_text()
    return page


def seat_students(teacher, visit, url):
    """Two with seat cards, and one on a phone with the class code."""
    press(teacher, "Class list")
    teacher.get_by_label("Paste from a spreadsheet").fill("Lee, Ann\nOsei, Ben")
    press(teacher, "Check the list")
    press(teacher, "Add 2 names")
    codes = re.findall(r"Seat code\s*(\w{4}-\w{4})", printed(teacher, "Print the seat cards"), re.IGNORECASE)
    press(teacher, "Back to the class")
    return [*(join(visit(url), code) for code in codes), join(visit(url, PHONE), class_code(teacher))]


def write_lesson(teacher):
    turn_to(teacher, "Lessons")
    press(teacher, "New lesson")
    teacher.get_by_label("Title", exact=True).fill(FIRST)
    pick(teacher, "Target")
    press(teacher, "Next: Goal")
    teacher.get_by_label("The goal, as students read it").fill("Testers call it tense.")
    press(teacher, "Next: Steps")
    teacher.get_by_text("Hold the class at each step").click()
    teacher.get_by_label("Title", exact=True).fill("Think")
    teacher.get_by_label("What students do").fill("Think of a close game.")
    teacher.get_by_label("Questions to answer").fill(QUESTION)
    press(teacher, "Add a step")
    second = teacher.locator("[class*=st-key-card-step-]").nth(1)
    second.get_by_label("Title", exact=True).fill("Change it")
    second.get_by_label("What students do").fill("Find a better target, and hand it in.")
    second.get_by_role("combobox", name="Main button").click()
    teacher.get_by_role("option", name="Change a rule").click()
    pick(teacher, "Preview")
    expect(teacher.get_by_label(QUESTION)).to_be_visible()


def teach_it(teacher, students):
    press(teacher, "Teach this")
    teacher.get_by_role("dialog").get_by_role("button", name="Teach this").click()
    for student in students:
        expect(student.locator(".wb-steps")).to_contain_text("Think of a close game.")
    students[0].get_by_label(QUESTION).fill("Nearly losing")
    expect(students[0].get_by_text("1 of 1 saved")).to_be_visible()
    press(teacher, "Next step")
    for student in students:
        expect(student.locator(".wb-steps")).to_contain_text("Find a better target")
    expect(teacher.get_by_role("row").last).to_be_in_viewport(ratio=1)


def hand_in(student, target, why):
    expect(student.locator(".st-key-this-page")).to_contain_text("Tweak")
    settle(student)
    type_into(student, "Target", target)
    go(student, "Save")
    student.get_by_label("Why this version?").fill(why)
    press(student, "Hand in")
    expect(student.locator(".st-key-card-receipt")).to_contain_text("Your teacher got version")
    assert not scrolls_sideways(student)


def mark(teacher, name, score, comment, returned=False):
    expect(teacher.get_by_role("heading", name=name)).to_be_in_viewport()
    pick(teacher, str(score))
    teacher.get_by_role("textbox", name="Comment").fill(comment)
    if returned:
        teacher.get_by_text("Return for another go").click()


def mark_the_first_lesson(teacher, phone):
    turn_to(teacher, "Marking")
    expect(teacher.locator(".st-key-card-hand-in")).to_contain_text("Nearly losing")
    press(teacher, "Add criteria")
    teacher.get_by_label("Criterion 1").fill("Reasons")
    press(teacher, "Save the criteria")
    mark(teacher, "Ann Lee", 2, "Try a longer game.", returned=True)
    laptop = teacher.viewport_size
    teacher.set_viewport_size(PHONE)  # Where Next is far below the next name.
    press(teacher, "Next")
    mark(teacher, "Ben Osei", 4, "=Good")
    pick(teacher, "Reached")
    teacher.set_viewport_size(laptop)
    press(teacher, "Next")
    mark(teacher, phone.nickname, 1, "Say why.", returned=True)
    press(teacher, "Finish")


def revise(student, comment, way_back, target):
    expect(student.locator(".wb-answer")).to_contain_text(comment)
    student.get_by_text(way_back).click()
    hand_in(student, target, "After your comment")
    expect(student.locator(".wb-answer").first).to_contain_text("Handed in again")


def mark_revision(teacher, name, score, comment):
    turn_to(teacher, "Marking")
    pick(teacher, "Gradebook")
    teacher.get_by_role("button", name="Revised").click()
    expect(teacher.locator(".st-key-card-hand-in")).to_contain_text("After your comment")
    mark(teacher, name, score, comment)


def teach_the_second(teacher, ben):
    turn_to(teacher, "In class")
    press(teacher, "Pick a lesson")
    teacher.locator(".st-key-teach-make-pig-fair button").click()
    expect(ben.locator(".st-key-step-strip")).to_contain_text("Play together")
    go(ben, "Tweak")
    hand_in(ben, 60, "Longer is fairer")


def mark_the_second(teacher):
    pick(teacher, "Gradebook")
    teacher.get_by_role("button", name="To mark").click()
    press(teacher, "Add criteria")
    press(teacher, "Save the criteria")
    mark(teacher, "Ben Osei", 3, "Nearly fair.")
    press(teacher, "Finish")


def use_in_another_class(teacher, student):
    turn_to(teacher, "In class")
    press(teacher, "Class: Period 3")
    make_class(teacher, "Period 4")
    press(teacher, "Pick a lesson")
    teacher.locator("[class*=st-key-card-pick-]").filter(has_text=FIRST).get_by_role("button").click()
    expect(teacher.locator(".st-key-card-pace")).to_contain_text("Held at step 1 of 2")
    join(student, class_code(teacher))
    expect(student.get_by_label(QUESTION)).to_have_value("")
    turn_to(teacher, "Lessons")
    expect(teacher.get_by_text(re.compile("Taught in Period . and Period ."))).to_be_visible()


def test_a_unit_is_written_taught_marked_revised_and_used_again(school, visit):
    teacher = visit(school.teacher_link)
    make_class(teacher, "Period 3")
    ann, ben, phone = students = seat_students(teacher, visit, school.url)
    write_lesson(teacher)
    teach_it(teacher, students)
    for target, student in enumerate(students, 30):
        press(student, "Change a rule")
        hand_in(student, target, "A closer finish")
    mark_the_first_lesson(teacher, phone)
    revise(ann, "Try a longer game.", "Change your game", 50)
    mark_revision(teacher, "Ann Lee", 3, "Better.")
    teach_the_second(teacher, ben)
    revise(phone, "Say why.", "Have another go", 40)
    mark_revision(teacher, phone.nickname, 2, "Now I see.")
    mark_the_second(teacher)

    rows = csv_rows(download(teacher, "Download the gradebook")[1])
    marks = ("Status", "Reasons (out of 4)", "Total out of 4")
    assert list(rows[0]) == [
        *("Name", "Nickname"),
        *(f"1. {FIRST}: {column}" for column in (*marks, "Goal reached", "Comment")),
        *(f"2. {SECOND}: {column}" for column in (*marks, "Comment")),
    ]
    nothing, unjudged = ["Not handed in", "", "", ""], "not judged"
    assert [list(row.values()) for row in rows] == [
        ["Ann Lee", ann.nickname, "Marked", "3", "3", unjudged, "Better.", *nothing],
        ["Ben Osei", ben.nickname, "Marked", "4", "4", "yes", "'=Good", "Marked", "3", "3", "Nearly fair."],
        [phone.nickname, phone.nickname, "Marked", "2", "2", unjudged, "Now I see.", *nothing],
    ]
    assert "Better." not in ben.content()
    use_in_another_class(teacher, visit(school.url))
