import pytest

from workbench.design import Design, bundled_designs
from workbench.errors import WorkbenchError
from workbench.lessons import MOST_STEPS, Aim, Draft, LessonStep, bundled_lessons

BLANK = Draft.blank(bundled_designs()["pig"])
STEP = ("steps", BLANK.step_ids[0])


def typed(draft, values):
    for place, value in values.items():
        draft = draft.with_value(place, value)
    return draft


READY = typed(
    BLANK,
    {
        ("title",): " Tense  Pig",
        ("open",): ["target"],
        ("goal", "text"): "Tense.",
        (*STEP, "title"): "Play",
        (*STEP, "text"): "Play it.",
    },
)


def needs(draft):
    return [f"{part}: {text}" for part, text in draft.needs]


def test_a_blank_draft_lists_what_it_needs_and_is_a_lesson_once_it_has_them():
    assert (BLANK.lesson, BLANK.title) == (None, "Untitled lesson")
    assert needs(BLANK) == [
        "Game: Give the lesson a title.",
        "Game: Choose what students may change.",
        "Goal: Write the goal.",
        "Steps: Give step 1 a title.",
        "Steps: Write what students do in step 1.",
    ]
    lesson = READY.lesson
    assert (lesson.title, lesson.goal) == ("Tense Pig", Aim("Tense.", judged=True))
    assert (lesson.steps, lesson.off) == ((LessonStep("Play", "Play it."),), ("tuner", "ideas", "remedies"))


@pytest.mark.parametrize(
    ("place", "value", "need"),
    [
        (("title",), "x" * 121, "Game: The title can have up to 120 characters, not 121."),
        (("title",), "  ", "Game: Give the lesson a title."),
        (("goal", "minutes"), "2,5", "Goal: The length in minutes must be a number with"),
        (("goal", "real_choices"), "101", "Goal: The turns in 100 with a real choice must be"),
        (("goal", "judged"), False, "Goal: Choose a check for the goal, or judge it yourself."),
        (("goal", "champion"), "expert", "Goal: Choose other bots to beat."),
        (("goal", "rivals"), ["random"], "Goal: Choose the bot that must win."),
        (("goal", "champion"), "hunter", "no bot called “hunter”"),
        (("goal", "both_endings"), True, "cannot be asked of the starting design"),
        (("steps",), [], "Steps: Add a step."),
        ((*STEP, "minutes"), "2.5", "Steps: The minutes of step 1 must be a whole number"),
        ((*STEP, "questions"), "a\nb\nc\nd\ne", "Steps: The questions of step 1 can have up to 4"),
        ((*STEP, "leads_to"), "answer", "Steps: Write a question for step 1"),
        (("answers",), "a\n" + "x" * 1001, "Notes: The answers: line 2 can have up to 1,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_value_is_kept_as_typed_and_named(place, value, need):
    draft = Draft(READY.with_value(place, value).text)
    (only,) = needs(draft)
    assert (need in only, draft.get(place, None), draft.lesson) == (True, value, None), only


def test_lines_become_lists_and_an_emptied_number_is_no_check():
    values = {(*STEP, "questions"): "Why?\n\n How? \n", (*STEP, "minutes"): " ", ("goal", "minutes"): ""}
    lesson = typed(READY, values).lesson
    assert (lesson.steps[0].questions, lesson.minutes, lesson.goal.has_checks) == (("Why?", "How?"), 0, False)


@pytest.mark.parametrize("name", bundled_lessons())
def test_a_ready_made_lesson_is_the_same_as_a_draft(name):
    assert Draft.of(bundled_lessons()[name]).lesson == bundled_lessons()[name]


@pytest.mark.parametrize("name", bundled_designs())
def test_any_design_starts_a_lesson_with_its_cards_and_look(name):
    design = bundled_designs()[name]
    start = READY.with_design(design).with_value(("open",), ["cards"]).lesson.design
    assert (start.title, start.settings, start.look) == (design.title, design.settings, design.look)


def test_a_design_without_a_game_is_refused():
    with pytest.raises(WorkbenchError, match="no game"):
        READY.with_design(Design())


def test_open_settings_and_the_limit_on_cards_wait_while_they_do_not_apply():
    race = READY.with_value(("extra_cards",), 2).with_design(bundled_designs()["goose"])
    assert needs(race) == ["Game: Choose what students may change."]
    assert race.with_design(bundled_designs()["pig"]).lesson == READY.lesson
    assert race.with_value(("open",), ["cards"]).lesson.extra_cards == 2


def test_an_edit_follows_its_step_when_steps_move():
    two = READY.with_new_step()
    second = ("steps", two.step_ids[1])
    moved = typed(two.with_step_at(second[1], 0), {(*second, "title"): "New", (*second, "text"): "Go."})
    assert [step.title for step in moved.lesson.steps] == ["New", "Play"]
    assert [step.title for step in moved.without_step(STEP[1]).lesson.steps] == ["New"]
    with pytest.raises(WorkbenchError, match="removed"):
        moved.without_step(STEP[1]).with_value((*STEP, "text"), "Late")


def test_steps_are_limited():
    full = READY.with_value(("steps",), [{}] * MOST_STEPS)
    with pytest.raises(WorkbenchError, match="up to 12 steps"):
        full.with_new_step()
