"""A lesson's steps, its questions, and who used the tuner."""

from dataclasses import replace

import pytest

from tests.classroom.helpers import enrol, save_version, tweak
from workbench.classroom import (
    answers,
    classes,
    designs,
    lessons,
    marks,
    predictions,
    roster,
    steps,
    versions,
)
from workbench.classroom.answers import Question
from workbench.classroom.errors import LimitError, NotAllowedError
from workbench.classroom.tuner_use import note_use, tuner_users
from workbench.design import bundled_designs
from workbench.lessons import Aim, LessonStep, bundled_lessons

STEPS = (
    LessonStep("One", "First", questions=("Why?", "How?")),
    LessonStep("Two", "Second"),
    LessonStep("Three", "Third", questions=("Why?",)),
)
LESSON = replace(bundled_lessons()["make-pig-fair"], steps=STEPS)


def teach(teacher, class_, lesson=LESSON, **changes):
    lessons.set_lesson(teacher, class_.id, replace(lesson, **changes))
    return lessons.class_lesson(teacher, class_.id).id


def at(*students):
    return [steps.own_place(student).at for student in students]


def written(found):
    return [(one.question.text, one.text, one.step) for one in found]


def test_without_a_hold_each_student_moves_on_alone(teacher, class_, ann, ben):
    lesson_id = teach(teacher, class_)
    steps.go_to(ann, lesson_id, 2)
    assert steps.class_pace(teacher, class_.id).students == {ann.id: 2, ben.id: 0}
    for step in (-1, 3):
        with pytest.raises(NotAllowedError):
            steps.go_to(ann, lesson_id, step)


def test_a_hold_gathers_the_class_and_lets_it_look_back_but_not_ahead(store, teacher, class_, ann, ben):
    lesson_id = teach(teacher, class_)
    steps.go_to(ann, lesson_id, 2)
    steps.hold(teacher, class_.id, lesson_id, 1)
    late = enrol(store, class_)
    assert at(ann, ben, late) == [1, 1, 1]
    with pytest.raises(NotAllowedError, match="not opened"):
        steps.go_to(ann, lesson_id, 2)
    steps.go_to(ben, lesson_id, 0)
    steps.hold(teacher, class_.id, lesson_id, None)
    assert at(ann, ben, late) == [1, 0, 1]
    steps.go_to(late, lesson_id, 2)


def test_a_held_lesson_begins_held_in_a_class_only(teacher, class_, ann, designer):
    lesson_id = teach(teacher, class_, held=True)
    assert steps.own_hold(ann) == (lesson_id, 0)
    steps.hold(teacher, class_.id, lesson_id, None)
    assert steps.own_place(ann).furthest == 2
    lessons.start_lesson(designer, replace(LESSON, held=True))
    assert steps.own_place(designer).furthest == 2


def test_a_stale_page_cannot_hold_the_next_lesson(teacher, class_, ann):
    first = teach(teacher, class_)
    teach(teacher, class_, title="Another")
    with pytest.raises(NotAllowedError):
        steps.hold(teacher, class_.id, first, 2)
    assert at(ann) == [0]


def test_taking_steps_away_leaves_everyone_on_the_last(teacher, class_, ann):
    steps.hold(teacher, class_.id, teach(teacher, class_), 2)
    lessons.revise_lesson(teacher, class_.id, replace(LESSON, steps=STEPS[:2]))
    assert steps.own_place(ann)[2:] == (1, 1)


def test_answers_follow_their_question_through_edits_and_none_is_lost(teacher, class_, ann):
    lesson_id = teach(teacher, class_)
    answers.answer(ann, lesson_id, Question("Why?"), " It  starts\n\nfirst\u202e ")
    answers.answer(ann, lesson_id, Question("Why?", 1), "Luck")
    edited = (STEPS[1], STEPS[0]._replace(questions=("Why?", "How so?")), STEPS[2])
    lessons.revise_lesson(teacher, class_.id, replace(LESSON, steps=edited))
    lessons.end_lesson(teacher, class_.id)
    answers.answer(ann, lesson_id, Question("How?"), "Typed meanwhile")
    assert written(answers.answers_of(teacher, ann.id)) == [
        ("Why?", "It starts\nfirst", 1),
        ("How so?", "", 1),
        ("Why?", "Luck", 2),
        ("How?", "Typed meanwhile", None),
    ]


def test_an_answer_is_rewritten_or_rubbed_out_but_not_by_one_that_is_too_long(teacher, class_, ann):
    lesson_id = teach(teacher, class_)
    for text, kept in (("One", "One"), ("x" * 1000, "x" * 1000), (" ", ""), ("Two", "Two")):
        answers.answer(ann, lesson_id, Question("Why?"), text)
        assert answers.own_answers(ann, lesson_id)[0].text == kept
    with pytest.raises(LimitError, match="1,000"):
        answers.answer(ann, lesson_id, Question("Why?"), "x" * 1001)
    assert answers.own_answers(ann, lesson_id)[0].text == "Two"


def test_nobody_reads_a_classmates_answers_or_answers_another_classs_lesson(
    teacher, class_, ann, ben, outsider
):
    lesson_id = teach(teacher, class_)
    answers.answer(ann, lesson_id, Question("Why?"), "Mine")
    assert not any(one.text for one in answers.own_answers(ben, lesson_id))
    with pytest.raises(NotAllowedError):
        answers.own_answers(outsider, lesson_id)
    with pytest.raises(NotAllowedError):
        answers.answer(outsider, lesson_id, Question("Why?"), "Hello")


def test_use_of_the_tuner_belongs_to_its_assignment(teacher, class_, ann, ben):
    teach(teacher, class_)
    note_use(ann), note_use(ann), note_use(teacher)
    assert tuner_users(teacher, class_.id) == {ann.id}
    teach(teacher, class_, title="Another")
    assert tuner_users(teacher, class_.id) == set()
    teach(teacher, class_)
    assert tuner_users(teacher, class_.id) == {ann.id}


def test_it_all_goes_with_the_student_or_the_class(store, teacher, class_, ann, ben):
    def counts():
        with store.reading() as db:
            tables = ("answers", "steps_reached", "tuner_uses", "holds")
            return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]

    lesson_id = teach(teacher, class_)
    steps.hold(teacher, class_.id, lesson_id, 1)
    for student in (ann, ben):
        answers.answer(student, lesson_id, Question("Why?"), "Luck")
        note_use(student)
    roster.remove_student(teacher, ann.id)
    assert counts() == [1, 1, 1, 1]
    classes.delete_class(teacher, class_.id)
    assert counts() == [0, 0, 0, 0]


def test_only_the_teacher_awards_a_judged_goal(store, teacher, class_, ann):
    def seen():
        work = predictions.current_work(ann)
        return work.verdict, work.reached, lessons.class_progress(teacher, class_.id)[ann.id].reached

    lessons.mark_reached(ann, teach(teacher, class_, goal=Aim("Tense", fair=True, judged=True)))
    assert seen() == (None, False, False)
    versions.hand_in(ann, save_version(ann, target=60).id)
    with store.reading() as db:
        [hand_in_id] = db.execute("SELECT id FROM hand_ins").fetchone()
    for verdict in (True, False):
        marks.judge_goal(teacher, hand_in_id, verdict)
        assert seen() == (verdict,) * 3


def test_a_ready_made_answer_is_not_the_students_own(teacher, class_, ann):
    teach(teacher, class_, bundled_lessons()["repair-an-old-game"])
    ready_made = bundled_designs()["ten-minute-dogs-and-pigs"]
    own = tweak(ann, tokens=3, capture_value=3).design.settings
    assert own == ready_made.settings
    assert not predictions.current_work(ann).is_borrowed(own)
    designs.open_design(ann, ready_made)
    assert predictions.current_work(ann).is_borrowed(own)


def test_predictions_in_a_race_for_three_open_one_setting_at_a_time(teacher, class_, ann):
    lesson_id = teach(teacher, class_, bundled_lessons()["build-a-race"], predict=True)
    saved = tweak(ann, start_steps=[[0], [1], [2]])
    predictions.predict(ann, lesson_id, saved.id, saved.revision, predictions.Outcome(0.33, 2), "Even")
    for changes, unpredicted in (
        ({"start_steps": [[0], [2], [4]]}, set()),
        ({"length": 40}, {"length"}),
        ({"length": 30, "jumps": [[17, 9]]}, {"jumps"}),
    ):
        settings = tweak(ann, **changes).design.settings
        work = predictions.current_work(ann)
        assert (work.unpredicted(settings), work.reveals(settings)) == (unpredicted, not unpredicted)
