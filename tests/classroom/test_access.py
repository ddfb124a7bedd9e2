"""Every function that takes `who`, called by those who must not get through."""

import inspect
import pkgutil
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

import pytest

import workbench.classroom
from tests.classroom.helpers import TWO_PEOPLE, pig, retitle, save_version, share
from workbench.classroom import (
    class_list,
    classes,
    designs,
    matches,
    pairing,
    people,
    playtests,
    roster,
    versions,
)
from workbench.classroom.errors import ConflictError, NotAllowedError, PausedError, SignedOutError
from workbench.design import Opened
from workbench.errors import WorkbenchError
from workbench.games.codes import ROLL
from workbench.lessons import Draft, bundled_lessons

MODULES = [
    import_module(f"workbench.classroom.{module.name}")
    for module in pkgutil.iter_modules(workbench.classroom.__path__)
    if module.name not in ("access", "keeping")  # The second stores only through the others.
]
FUNCTIONS = [
    function
    for module in MODULES
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
    if next(iter(inspect.signature(function).parameters), "") == "who"
    if function is not people.sign_out
]
PRIVATE_IDS = {"design_id", "version_id", "match_id", "student_id", "class_id", "feedback_id"}


def parameters(function):
    return list(inspect.signature(function).parameters)[1:]


def call(function, who, arguments):
    return function(who, **{name: arguments[name] for name in parameters(function) if name in arguments})


def contents(store):
    with store.reading() as db:
        return list(db.iterdump())


def private_work(who):
    """Makes unshared work, and gives arguments that point at it."""
    retitle(who, "Private")
    version = save_version(who, "Private", target=50)
    saved = designs.current_design(who)
    match = matches.start_match(who, TWO_PEOPLE, seed=1)
    return {
        "design_id": saved.id,
        "revision": saved.revision,
        "version_id": version.id,
        "match_id": match.id,
        **dict.fromkeys(["assignment_id", "hand_in_id", "criterion_id", "points", "is_met"], 1),
        "criteria": [],
        "comment": "x",
        "opened": Opened(pig()),
        "step": match.match.step,
        "action": ROLL,
        "names": [],
        "players": TWO_PEOPLE,
        "student_id": who.id,
        "class_id": who.class_id,
        "feedback_id": 1,
        "design": pig(target=99),
        "figures": {},
        "settings": pig().settings,
        "feelings": [],
        "luck_or_choices": "luck",
        "why": "x",
        "name": "x",
        "note": "x",
        "rule_to_change": "x",
        "view": "blank",
        "lesson": bundled_lessons()["make-pig-fair"],
        "entry_id": 1,
        "draft": Draft.blank(pig()),
        "change": lambda draft: draft,
        "explanation": "x",
        "question": ("x", 0),
        "text": "x",
        "class_code": "x",
        **dict.fromkeys(["listed_id", "partner_id", "pair_id", "shown_id"], who.id),
        "works": [],
        **dict.fromkeys(["lesson_id", "prediction_id"], 1),
        **dict.fromkeys(["guess", "result"], (0.5, 3)),
        **dict.fromkeys(["game_id", "player_id", "rounds", "rolls_seen", "round_seen", "guests_seen"], 1),
    }


def not_refused(functions, who, arguments, refusal):
    """The names of those that let the call through."""
    names = []
    for function in functions:
        with suppress(refusal):
            call(function, who, arguments)
            names.append(function.__name__)
    return names


def taking(ids):
    found = [function for function in FUNCTIONS if ids.intersection(parameters(function))]
    assert found
    return found


def test_a_student_whose_seat_was_reset_can_call_nothing(store, teacher, ann):
    arguments = private_work(ann)
    roster.reset_seat_code(teacher, ann.id)
    before = contents(store)
    assert len(FUNCTIONS) > 50
    assert not_refused(FUNCTIONS, ann, arguments, SignedOutError) == []
    assert contents(store) == before


@pytest.mark.parametrize("intruder", ["ben", "outsider", "designer"])
def test_nobody_else_reads_or_changes_a_students_work_or_class(store, ann, request, intruder):
    arguments, who = private_work(ann), request.getfixturevalue(intruder)
    before = contents(store)
    refusals = (NotAllowedError, ConflictError)
    assert not_refused(taking(PRIVATE_IDS), who, arguments, refusals) == []
    assert contents(store) == before


@pytest.mark.parametrize("intruder", ["teacher", "ann"])
def test_the_designers_work_is_closed_to_a_class(store, designer, request, intruder):
    arguments, who = private_work(designer), request.getfixturevalue(intruder)
    before = contents(store)
    assert not_refused(taking(PRIVATE_IDS), who, arguments, WorkbenchError) == []
    assert contents(store) == before
    assert designs.list_designs(who) == versions.list_versions(who) == matches.list_matches(who) == []


def test_the_teachers_own_work_is_closed_to_students(teacher, ann):
    assert not_refused(taking(PRIVATE_IDS), ann, private_work(teacher), WorkbenchError) == []


def test_a_shared_version_can_be_played_and_reviewed_by_classmates_only(ann, ben, outsider):
    arguments = {**private_work(ann), "version_id": share(ann).id, "design_id": None}
    assert not_refused(taking({"version_id"}), outsider, arguments, NotAllowedError) == []
    assert set(not_refused(taking({"version_id"}), ben, arguments, NotAllowedError)) == {
        *("start_match", "choose_playtest", "give_feedback")
    }


def test_a_student_cannot_use_the_teachers_functions_even_with_a_changed_handle(teacher, ann):
    arguments = private_work(ann)
    for_teacher = [
        *taking({"class_id", "feedback_id"}),
        *(classes.create_class, classes.list_classes, people.reset_teacher_secret, playtests.hide_version),
        *(roster.set_note, roster.reset_seat_code, roster.remove_student),
        *(class_list.set_name, class_list.match, class_list.remove_name, pairing.set_partner),
    ]
    for who in (ann, replace(ann, role="teacher"), replace(ann, id=teacher.id, role="teacher")):
        assert not_refused(for_teacher, who, arguments, NotAllowedError) == []


def test_a_paused_student_can_read_but_change_nothing(store, teacher, class_, ann, outsider):
    arguments = private_work(ann)
    classes.pause_class(teacher, class_.id)
    before = contents(store)
    allowed = not_refused(FUNCTIONS, ann, arguments, NotAllowedError)
    assert contents(store) == before
    assert {"current_design", "current_match", "pulse"} <= set(allowed)
    with pytest.raises(PausedError, match="paused"):
        retitle(ann, "During")
    assert retitle(outsider, "Elsewhere").design.title == "Elsewhere"
    classes.pause_class(teacher, class_.id, False)
    assert retitle(ann, "After").design.title == "After"
