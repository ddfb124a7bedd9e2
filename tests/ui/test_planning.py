"""The Lessons page: the library and the form."""

import pytest

from tests.classroom.helpers import pig
from tests.ui.test_class_pages import click, drawn
from workbench.classroom import lessons, library
from workbench.design import FORMS, bundled_designs, write_design
from workbench.lessons import Draft, bundled_lessons, write_lesson
from workbench.ui.designer.lessons.preview import show_preview
from workbench.ui.kit.text import plain
from workbench.ui.teaching.planning import form, lesson_page, teach, uploads
from workbench.ui.teaching.planning.fields import Fields

FAIR = bundled_lessons()["make-pig-fair"]


@pytest.fixture
def entry_id(teacher):
    return library.add_entry(teacher, Draft.of(FAIR))


def part(teacher, entry_id, show):
    return drawn(teacher, lambda: show(Fields(library.find_entry(teacher, entry_id))))


def stored(teacher, entry_id):
    return library.find_entry(teacher, entry_id).draft.lesson


def test_the_preview_is_the_students_and_has_no_notes(teacher, entry_id):
    app = drawn(teacher, lambda: lesson_page.show_lesson(str(entry_id)))
    app.segmented_control[0].set_value("Preview").run()
    shown = "".join(element.proto.body for element in app.get("html"))
    assert (FAIR.steps[0].text in shown, FAIR.steps[0].teacher in shown) == (True, False)


def test_the_form_opens_cards_with_a_limit(teacher, entry_id):
    app = part(teacher, entry_id, form.show_game)
    app.pills[0].set_value(["target", "cards"]).run()
    app.selectbox[0].set_value(2).run()
    lesson = stored(teacher, entry_id)
    assert (lesson.open, lesson.extra_cards) == (("target", "cards"), 2)


def test_two_tabs_keep_both_edits_and_a_clash_is_shown_before_it_overwrites(teacher, entry_id):
    one, two = (part(teacher, entry_id, form.show_game) for _ in range(2))
    one.text_input[1].set_value("9–11").run()
    two.text_input[0].set_value("From two").run()
    assert (stored(teacher, entry_id).ages, stored(teacher, entry_id).title) == ("9–11", "From two")
    one.text_input[0].set_value("From one").run()
    assert "From two" in one.error[0].value
    assert (one.text_input[0].value, stored(teacher, entry_id).title) == ("From one", "From two")
    click(one, "Try to save it again")
    assert (stored(teacher, entry_id).title, len(one.error)) == ("From one", 0)


def test_a_check_left_over_from_another_game_can_be_taken_off(teacher):
    repair = Draft.of(bundled_lessons()["repair-an-old-game"])
    entry_id = library.add_entry(teacher, repair.with_design(pig()).with_value(("open",), ["target"]))
    assert stored(teacher, entry_id) is None
    app = part(teacher, entry_id, form.show_goal)
    next(box for box in app.checkbox if box.label == "Both ways to win matter").uncheck().run()
    assert stored(teacher, entry_id).goal.fair


@pytest.mark.parametrize(
    ("button", "copies"), [("Update their lesson", 1), ("Teach this as a new lesson", 2)]
)
def test_teaching_an_edited_lesson_again_asks_what_to_do(teacher, class_, entry_id, button, copies):
    lessons.set_lesson(teacher, class_.id, FAIR, entry_id)
    edited = Draft.of(FAIR).with_value(("goal", "minutes"), "5").lesson
    click(drawn(teacher, lambda: teach.offer(class_.id, edited, entry_id, "key")), button)
    assert lessons.class_lesson(teacher, class_.id).lesson == edited
    assert len(lessons.class_copies(teacher, class_.id)) == copies


@pytest.mark.parametrize("kind", FORMS)
def test_an_upload_is_a_lesson_or_a_design_to_start_one(kind):
    assert uploads.draft_in(write_lesson(FAIR).encode("utf-16")).lesson == FAIR
    goose = bundled_designs()["goose"]
    draft = uploads.draft_in(write_design(goose, kind).encode())
    assert (draft.start, draft.design.look, draft.lesson) == (goose.settings, goose.look, None)


def test_an_unfinished_draft_is_previewed_with_its_gaps(teacher):
    draft = Draft.blank(pig()).with_value(("steps", "0", "questions"), "Why\n\nHow")
    entry_id = library.add_entry(teacher, draft.with_value(("steps", "0", "minutes"), "soon"))
    app = drawn(teacher, lambda: lesson_page.show_lesson(str(entry_id)))
    app.segmented_control[0].set_value("Preview").run()
    assert [box.label for box in app.text_area] == ["Why", "How"]
    assert "(No title yet)" in "".join(element.proto.body for element in app.get("html"))
    assert "Try it yourself" not in [button.label for button in app.button]


@pytest.mark.parametrize(("game", "is_offered"), [("pig", True), ("goose", False)])
def test_only_pig_lists_its_own_tool(teacher, game, is_offered):
    entry_id = library.add_entry(teacher, Draft.blank(bundled_designs()[game]))
    app = part(teacher, entry_id, form.show_tools)
    assert ("When to bank" in app.pills[0].options) == is_offered
    app.pills[0].set_value(["sweep"]).run()
    assert ("banking" in library.find_entry(teacher, entry_id).draft.get(("off",), [])) == is_offered


def test_teaching_a_draft_names_the_next_thing_to_do(teacher):
    entry_id = library.add_entry(teacher, Draft.of(FAIR).with_value(("goal", "text"), ""))
    app = drawn(teacher, lambda: lesson_page.show_lesson(str(entry_id)))
    click(app, "Teach this")
    assert app.warning[0].value == plain("It is still a draft. Go to Goal: Write the goal.")


def test_each_lessons_preview_opens_at_its_own_first_step(teacher):
    shown, goose = [FAIR], bundled_lessons()["repair-goose"]
    app = drawn(teacher, lambda: show_preview(shown[0]))
    click(app, "Next step")
    assert "Step back" in [button.label for button in app.button]
    shown[0] = goose
    assert "Step back" not in [button.label for button in app.run().button]
