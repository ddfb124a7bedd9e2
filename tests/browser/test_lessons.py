"""A lesson from start to end, alone and in a class."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.classroom import NASTY, look_at, pick, save_version, sit_down
from tests.browser.driving import (
    PHONE,
    download,
    go,
    press,
    scrolls_sideways,
    serious_faults,
    tool,
    type_into,
    upload,
)
from workbench.classroom import lessons
from workbench.lessons import LessonStep, bundled_lessons, read_lesson, write_lesson

STOP, FAIR, REPAIR = map(
    bundled_lessons().get, ("when-should-you-stop", "make-pig-fair", "repair-an-old-game")
)


def seated(school, visit, lesson, **options):
    class_ = school.new_class()
    lessons.set_lesson(school.teacher, class_.id, lesson)
    return sit_down(visit(school.url, **options), school.enrol(class_))


def predict(page, wins=50, minutes=4, why="It looks even"):
    page.get_by_label("wins how many of 100?").fill(str(wins))
    page.get_by_label("Minutes for one game?").fill(str(minutes))
    page.get_by_label("Why do you think so?").fill(why)
    press(page, "Lock in my prediction")


def expect_only_the_question(page):
    expect(page.get_by_role("heading", name="Predict first")).to_be_visible()
    expect(page.locator(".wb-figures, .wb-checks, .st-key-tool, .wb-plot")).to_have_count(0)


def test_a_lesson_alone_goes_from_prediction_to_goal_and_can_be_left(page):
    page.locator(".st-key-start-make-pig-fair button").click()
    expect(page.get_by_role("dialog")).to_contain_text(FAIR.steps[0].text)
    expect(page.get_by_text(FAIR.answers[1])).to_be_hidden()
    page.keyboard.press("Escape")
    expect_only_the_question(page)
    predict(page, why="")
    expect(page.get_by_text("Write a few words on why")).to_be_visible()
    predict(page)
    expect(page.locator(".wb-predicted")).to_contain_text("50 games in 10062 games in 100")
    expect(page.locator(".wb-goal")).to_contain_text("Not yet")

    type_into(page, "Target", 50)
    expect_only_the_question(page)
    predict(page, 70)
    type_into(page, "Target", 100)
    page.reload()
    expect(page.locator(".wb-figures")).to_contain_text("Player 1 wins 53 games in 100")
    expect(page.locator("[class*=st-key-card-prediction]")).to_contain_text("Target: 50 instead of 20")
    type_into(page, "Why did it come out like this?", "Starting counts for less")
    expect(page.get_by_text("Your explanation is saved.")).to_be_visible()

    type_into(page, "Target", 60)
    type_into(page, "Head start", 4)
    predict(page)
    expect(page.locator(".wb-goal")).to_contain_text("Reached")
    assert serious_faults(page) == []

    press(page, "Lesson")
    explanations = page.get_by_role("dialog").get_by_label("Why did it come out like this?")
    expect(explanations.nth(1)).to_have_value("Starting counts for less")
    press(page, "Leave the lesson")
    expect(page.locator(".st-key-lesson-button, .wb-goal")).to_have_count(0)
    expect(page.get_by_label("Target", exact=True)).to_have_value("60")


def test_a_lesson_file_among_the_designs_starts_the_lesson_or_names_its_problem(page):
    text = write_lesson(replace(STOP, title="My own"))
    upload(page, "lesson.toml", text.replace("predict =", "predikt =").encode())
    expect(page.get_by_text("Did you mean predict")).to_be_visible()
    page.reload()
    upload(page, "lesson.txt", text.encode("utf-16"))
    expect(page.get_by_role("dialog")).to_contain_text("My own")


def test_no_tool_or_version_shows_figures_for_a_change_that_was_not_predicted(school, visit):
    student = seated(school, visit, replace(FAIR, off=()))
    go(student, "Simulate")
    expect_only_the_question(student)
    predict(student)
    expect(student.get_by_text("An idea.").first).to_be_visible()
    expect(student.get_by_text("Then:")).to_have_count(0)
    for name in ("Sweep", "Tune for me"):
        tool(student, name)
        expect(student.get_by_text("first change it on the Tweak page")).to_be_visible()
        expect(student.get_by_role("button", name="Run the sweep")).to_have_count(0)
    tool(student, "Compare")
    student.get_by_role("combobox", name="Before").click()
    student.get_by_role("option", name="Pig to 100").click()
    expect(student.get_by_text("once you have made a prediction")).to_be_visible()

    go(student, "Tweak")
    type_into(student, "Target", 100)
    save_version(student, "Longer")
    expect(student.locator(".wb-version").first).to_contain_text("once you have made a prediction")
    go(student, "Simulate")
    expect_only_the_question(student)
    predict(student)
    tool(student, "Sweep")
    expect(student.get_by_role("button", name="Run the sweep")).to_be_visible()
    go(student, "Save")
    expect(student.locator(".wb-version").first).to_contain_text("Player 1 wins 53 games in 100")


def test_the_teacher_picks_follows_edits_and_ends_a_lesson(school, visit):
    class_ = school.new_class()
    who = school.enrol(class_)
    teacher, student = visit(school.teacher_link), sit_down(visit(school.url), who)
    press(teacher, "Pick a lesson")
    teacher.locator(".st-key-teach-when-should-you-stop button").click()
    expect(student.locator(".wb-steps")).to_contain_text(STOP.steps[0].text)
    assert STOP.steps[0].teacher not in student.content()

    go(student, "Tweak")
    student.get_by_test_id("stButtonGroup").get_by_text("2", exact=True).click()
    expect(student.get_by_text("You changed the bust faces.")).to_be_visible()
    predict(student)
    expect(student.locator(".wb-goal")).to_contain_text("Reached")
    expect(teacher.get_by_text("✓ Goal reached")).to_be_visible()
    look_at(teacher, who.nickname)
    expect(teacher.locator(".st-key-card-their-predictions")).to_contain_text("It looks even")
    press(teacher, "Back to the class")

    pick(teacher, "Lesson notes")
    expect(teacher.get_by_text(STOP.answers[0])).to_be_visible()
    press(teacher, "Edit the lesson")
    pick(teacher, "Goal")
    teacher.get_by_label("The goal, as students read it").fill("Be careful.")
    press(teacher, "Teach this")
    press(teacher, "Update their lesson")
    expect(student.locator(".wb-goal")).to_contain_text("Be careful.")
    edited = replace(STOP, goal=replace(STOP.goal, text="Be careful."))
    _, content = download(teacher, "Download the lesson")
    assert read_lesson(content) == edited

    press(teacher, "End the lesson")
    press(teacher, "End it")
    expect(student.locator(".st-key-lesson-button, .wb-goal")).to_have_count(0)
    expect(teacher.get_by_text("Lesson notes")).to_have_count(0)
    expect(teacher.locator(".st-key-card-view")).to_contain_text(who.nickname)


def test_a_lesson_fits_a_phone_and_its_text_stays_text(school, visit):
    lesson = replace(
        FAIR, title=NASTY, goal=replace(FAIR.goal, text=NASTY), steps=(LessonStep(NASTY, NASTY),)
    )
    student = seated(school, visit, lesson, viewport=PHONE)
    expect(student.locator(".st-key-card-lesson").get_by_text(NASTY, exact=True)).to_have_count(4)
    assert not scrolls_sideways(student)
    go(student, "Tweak")
    assert (scrolls_sideways(student), serious_faults(student)) == (False, [])
    predict(student, why=NASTY)
    expect(student.locator("q")).to_have_text(NASTY)
    assert not scrolls_sideways(student)
    press(student, "Lesson")
    expect(student.get_by_role("dialog").locator(".wb-predicted")).to_be_visible()
    expect(student.get_by_text("Teacher’s notes")).to_have_count(0)
    assert serious_faults(student) == []
