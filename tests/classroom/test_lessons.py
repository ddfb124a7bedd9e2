"""Lessons with and without a class, and predict first."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    TWO_PEOPLE,
    at_once,
    csv_rows,
    dogs_and_pigs,
    enrol,
    pig,
    save_version,
    settings_of,
    tweak,
    unzipped,
)
from workbench.classroom import Store, classes, designs, lessons, matches, people, predictions, versions
from workbench.classroom.errors import ConflictError, NotAllowedError, PausedError, RestrictedError
from workbench.classroom.predictions import Outcome, current_work
from workbench.errors import WorkbenchError
from workbench.lessons import bundled_lessons

STOP, FAIR, REPAIR = map(
    bundled_lessons().get, ("when-should-you-stop", "make-pig-fair", "repair-an-old-game")
)
GUESS = Outcome(0.5, 4)


@pytest.fixture
def taught(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, FAIR)


def predict(who, guess=GUESS, why="It looks even", **changes):
    saved = tweak(who, **changes)
    predictions.predict(who, current_work(who).id, saved.id, saved.revision, guess, why)
    return current_work(who).predictions[-1]


def reveals(who, **changes):
    return current_work(who).reveals(FAIR.start.changed(changes))


def test_a_lesson_opens_its_design_with_only_its_settings_open(taught, store, class_, ann):
    for student in (ann, enrol(store, class_)):
        assert designs.current_design(student).design == FAIR.design
        assert tweak(student, head_start=3).design.settings.head_start == 3
        with pytest.raises(RestrictedError):
            tweak(student, dice=2)


def test_only_the_teacher_reads_the_notes(taught, teacher, class_, ann):
    assert lessons.class_lesson(teacher, class_.id).lesson == FAIR
    for lesson in (current_work(ann).lesson, predictions.work_on_open_design(ann).lesson):
        assert [step.text for step in lesson.steps] == [step.text for step in FAIR.steps]
        assert not any([*lesson.answers, *lesson.misconceptions, *(step.teacher for step in lesson.steps)])


def test_a_student_can_neither_start_nor_leave_a_lesson(taught, ann):
    with pytest.raises(NotAllowedError):
        lessons.start_lesson(ann, STOP)
    with pytest.raises(NotAllowedError):
        lessons.leave_lesson(ann, current_work(ann).id)


def test_nothing_is_revealed_before_the_first_prediction(taught, ann):
    assert not reveals(ann)
    assert current_work(ann).reveals(dogs_and_pigs().settings)


def test_a_prediction_on_the_starting_design_reveals_no_variant(taught, ann):
    predict(ann)
    assert (reveals(ann), reveals(ann, target=21)) == (True, False)


def test_a_prediction_reveals_every_value_of_the_settings_it_changed(taught, ann, ben):
    predict(ann, target=50)
    assert (reveals(ann), reveals(ann, target=90), reveals(ann, target=50, head_start=1)) == (
        True,
        True,
        False,
    )
    predict(ann, head_start=4)
    assert reveals(ann, target=60, head_start=2)
    assert not reveals(ben, target=50)


def test_a_change_without_effect_is_not_counted_as_predicted(taught, ann):
    predict(ann, ending="rounds", target=50)
    assert not reveals(ann, target=50)


def test_a_lesson_that_asks_for_no_prediction_hides_nothing(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, replace(FAIR, predict=False))
    assert reveals(ann, target=50)


def test_a_prediction_cannot_be_made_again_even_by_two_tabs_at_once(taught, ann):
    saved, lesson_id = tweak(ann, target=50), current_work(ann).id

    def commit():
        predictions.predict(ann, lesson_id, saved.id, saved.revision, GUESS, "Why")

    assert {type(result) for result in at_once(commit, commit)} == {type(None), ConflictError}
    with pytest.raises(ConflictError, match="too late"):
        predict(ann, Outcome(0.55, 2.4), target=51)
    assert [made.guess for made in current_work(ann).predictions] == [GUESS]


def test_a_prediction_is_refused_if_another_tab_changed_the_design(taught, ann):
    stale = tweak(ann, target=50)
    tweak(ann, head_start=4)
    with pytest.raises(ConflictError):
        predictions.predict(ann, current_work(ann).id, stale.id, stale.revision, GUESS, "Why")


@pytest.mark.parametrize(
    ("guess", "why", "cause"),
    [
        (Outcome(None, 4), "x", "out of 100"),
        (Outcome(1.01, 4), "x", "out of 100"),
        (Outcome(0.5, 0), "x", "minutes"),
        (Outcome(0.5, float("nan")), "x", "minutes"),
        (GUESS, " ", "why"),
        (GUESS, "x" * 501, "500"),
    ],
)
def test_an_incomplete_prediction_reveals_nothing(taught, ann, guess, why, cause):
    with pytest.raises(WorkbenchError, match=cause):
        predict(ann, guess, why)
    assert not reveals(ann)


def test_a_prediction_keeps_its_settings_first_result_and_explanation_over_a_restart(taught, store, ann):
    made = predict(ann, target=50)
    tweak(ann, target=70)
    predictions.attach_result(ann, made.id, Outcome(0.55, 2.4))
    predictions.attach_result(ann, made.id, GUESS)
    predictions.explain(ann, made.id, "Starting  helps")
    with closing(Store(store.path.parent)) as again:
        (kept,) = current_work(replace(ann, store=again)).predictions
    assert (kept.settings.target, kept.changes) == (50, ("Target: 50 instead of 20",))
    assert (kept.guess, kept.result, kept.explanation) == (GUESS, (0.55, 2.4), "Starting helps")


@pytest.mark.parametrize("other", ["ben", "outsider", "teacher", "designer"])
def test_only_its_author_adds_to_a_prediction(taught, ann, request, other):
    made, who = predict(ann), request.getfixturevalue(other)
    with pytest.raises(NotAllowedError):
        predictions.explain(who, made.id, "x")
    with pytest.raises(NotAllowedError):
        predictions.attach_result(who, made.id, GUESS)


def test_nobody_outside_the_class_acts_in_its_lesson(taught, ann, outsider, designer):
    for who in (outsider, designer):
        for act in (lessons.mark_reached, lessons.leave_lesson):
            with pytest.raises(NotAllowedError):
                act(who, current_work(ann).id)


def test_a_paused_student_cannot_predict(taught, teacher, class_, ann):
    saved = designs.current_design(ann)
    classes.pause_class(teacher, class_.id)
    with pytest.raises(PausedError):
        predictions.predict(ann, current_work(ann).id, saved.id, saved.revision, GUESS, "Why")


def test_the_teacher_sees_who_predicted_explained_and_reached_the_goal(taught, teacher, class_, ann, ben):
    predictions.explain(ann, predict(ann).id, "Because")
    predict(ann, target=60)
    lessons.mark_reached(ann, current_work(ann).id)
    assert lessons.class_progress(teacher, class_.id) == {ann.id: (2, 1, True), ben.id: (0, 0, False)}


def test_editing_a_lesson_keeps_work_and_predictions_but_a_new_goal_must_be_reached(
    taught, teacher, class_, ann
):
    predict(ann, target=60)
    lessons.mark_reached(ann, current_work(ann).id)
    before = people.pulse(ann)
    reworded = replace(FAIR, title="Mine", goal=replace(FAIR.goal, text="Be fair!"))
    lessons.revise_lesson(teacher, class_.id, reworded)
    assert people.pulse(ann) != before
    assert (settings_of(ann).target, lessons.class_progress(teacher, class_.id)[ann.id]) == (60, (1, 0, True))
    lessons.revise_lesson(teacher, class_.id, replace(FAIR, goal=replace(FAIR.goal, minutes=5)))
    assert lessons.class_progress(teacher, class_.id)[ann.id] == (1, 0, False)


def test_another_lesson_on_the_same_game_takes_over_neither_the_copy_nor_its_predictions(
    taught, teacher, class_, ann
):
    predict(ann, target=60)
    other = replace(FAIR, title="A colleague's lesson")
    lessons.set_lesson(teacher, class_.id, other)
    assert current_work(ann).predictions == ()
    assert lessons.class_copies(teacher, class_.id) == [FAIR, other]


def test_another_lesson_starts_afresh_and_the_first_can_be_taken_up_again(taught, teacher, class_, ann):
    made = predict(ann, target=60)
    lessons.set_lesson(teacher, class_.id, STOP)
    assert current_work(ann).predictions == ()
    lessons.set_lesson(teacher, class_.id, FAIR)
    assert current_work(ann).predictions == (made,)


def test_the_zip_has_every_prediction_of_every_lesson_as_text(taught, teacher, class_, ann, ben):
    made = predict(ann, why="=1+1", target=60)
    predictions.attach_result(ann, made.id, Outcome(0.5432, 2.44))
    predictions.explain(ann, made.id, "Starting helps")
    lessons.set_lesson(teacher, class_.id, STOP)
    predict(ann, Outcome(0.6, 3), "A guess")
    lessons.mark_reached(ann, current_work(ann).id)
    versions.hand_in(ann, save_version(ann).id)
    files = unzipped(teacher, class_)
    assert [list(row.values())[2:] for row in csv_rows(files["predictions.csv"])] == [
        [FAIR.title, "Target: 60 instead of 20", "50.0", "4", "'=1+1", "54.3", "2.4", "Starting helps"],
        [STOP.title, "", "60.0", "3", "A guess", "", "", ""],
    ]
    goals = {
        row["Nickname"]: (row["Lesson"], row["Goal reached in any try"])
        for row in csv_rows(files["summary.csv"])
    }
    assert goals == {ann.nickname: (STOP.title, "yes"), ben.nickname: (STOP.title, "no")}


def test_an_ended_lesson_opens_every_setting_and_stays_for_reports(taught, teacher, class_, ann):
    made = predict(ann, target=60)
    lessons.end_lesson(teacher, class_.id)
    assert (current_work(ann), tweak(ann, dice=2).design.settings.target) == (None, 60)
    assert predictions.latest_work(teacher, ann.id).predictions == (made,)


def test_setting_another_design_ends_the_lesson_but_unfreezing_does_not(taught, teacher, class_, ann):
    classes.set_design(teacher, class_.id, FAIR.design, ["players"])
    assert current_work(ann)
    classes.set_design(teacher, class_.id, pig(target=70))
    assert current_work(ann) is None


def test_stakes_that_the_class_lacks_do_not_count_as_a_change(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, replace(REPAIR, design=dogs_and_pigs(stakes=True)))
    assert predict(ann).changes == ()


def test_deleting_the_class_deletes_its_lessons_and_predictions(taught, store, teacher, class_, ann):
    predict(ann, why="A private thought")
    classes.delete_class(teacher, class_.id)
    assert not any(text in store.path.read_bytes() for text in (b"private thought", FAIR.title.encode()))


def test_without_a_class_the_lesson_fixes_the_settings_of_its_own_design_only(designer):
    earlier = tweak(designer, dice=2)
    lessons.start_lesson(designer, FAIR)
    with pytest.raises(RestrictedError, match="This lesson has frozen Dice at 1"):
        tweak(designer, dice=2)
    assert current_work(designer).lesson == FAIR
    assert designs.switch_to(designer, earlier.id).design.settings.dice == 2
    assert current_work(designer) is None


def test_starting_a_lesson_again_carries_on_with_it(designer):
    lessons.start_lesson(designer, FAIR)
    made = predict(designer, target=60)
    lessons.start_lesson(designer, STOP)
    lessons.start_lesson(designer, FAIR)
    assert (settings_of(designer).target, current_work(designer).predictions) == (60, (made,))


def test_a_lesson_that_was_reworded_while_under_way_carries_on_in_the_new_words(designer):
    earlier = replace(FAIR, summary="As it was.", goal=replace(FAIR.goal, text="Make it even."))
    lessons.start_lesson(designer, earlier)
    made = predict(designer, target=60)
    lessons.start_lesson(designer, FAIR)
    work = current_work(designer)
    assert (settings_of(designer).target, work.lesson) == (60, FAIR)
    assert [prediction.id for prediction in work.predictions] == [made.id]


@pytest.mark.parametrize(
    "other",
    [{"title": "Another"}, {"design": pig(target=30)}, {"goal": replace(FAIR.goal, minutes=10)}],
    ids=["title", "start", "goal"],
)
def test_a_lesson_with_another_task_leaves_the_one_under_way_as_it_is(designer, other):
    lessons.start_lesson(designer, FAIR)
    made = predict(designer, target=60)
    lessons.start_lesson(designer, replace(FAIR, **other))
    assert current_work(designer).predictions == ()
    lessons.start_lesson(designer, FAIR)
    assert (settings_of(designer).target, current_work(designer).predictions) == (60, (made,))


def test_undoing_into_a_closed_setting_does_not_reach_the_table(designer):
    designs.open_design(designer, FAIR.design)
    saved = tweak(designer, dice=2)
    designs.reset_design(designer, saved.id, saved.revision)
    lessons.start_lesson(designer, FAIR)
    designs.undo(designer, saved.id, designs.current_design(designer).revision)
    assert matches.start_match(designer, AGAINST_A_BOT).match.settings.dice == 1


def test_leaving_a_lesson_keeps_the_design_and_opens_every_setting(designer):
    lessons.start_lesson(designer, FAIR)
    version = save_version(designer, target=60)
    lessons.leave_lesson(designer, current_work(designer).id)
    assert (current_work(designer), tweak(designer, dice=2).design.settings.target) == (None, 60)
    assert versions.restore_version(designer, version.id).design.settings.dice == 1


def test_going_back_to_a_lesson_without_a_class_puts_another_designs_match_aside(designer):
    lesson = bundled_lessons()["make-pig-fair"]
    lessons.start_lesson(designer, lesson)
    designs.open_design(designer, pig(dice=2))
    matches.start_match(designer, TWO_PEOPLE, seed=1)
    lessons.start_lesson(designer, lesson)
    assert matches.current_match(designer) is None
    assert len(matches.list_matches(designer)) == 1
