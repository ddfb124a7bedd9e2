"""A database as format 4 wrote it. Every later format must open it with nothing lost."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.helpers import move, unzipped
from tests.classroom.make_format_4 import FIXTURES, LOOK, person
from tests.classroom.test_format_1 import columns_and_indexes
from workbench.classroom import Store, classes, designs, matches, playtests, predictions, roster, versions
from workbench.classroom.store import FILE_NAME

FIXTURE = FIXTURES / "store-4.sqlite3"
REWRITTEN = {("versions", "number")}  # On purpose. Each has a test of its own.


@pytest.fixture
def old(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        yield store


def test_it_ends_up_with_the_tables_of_a_new_database(old, store):
    assert columns_and_indexes(old) == columns_and_indexes(store)


def test_every_value_of_every_row_is_still_there(old, tmp_path):
    untouched = shutil.copyfile(FIXTURE, tmp_path / "untouched")
    with closing(sqlite3.connect(untouched)) as before, old.reading() as after:
        assert before.execute("PRAGMA user_version").fetchone() == (4,)
        for (table,) in before.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            names = [column[1] for column in before.execute(f"PRAGMA table_info({table})")]
            kept = ", ".join(name for name in names if (table, name) not in REWRITTEN)
            rows = f"SELECT {kept} FROM {table}"
            assert set(before.execute(rows)) <= set(map(tuple, after.execute(rows))), table


def test_versions_are_numbered_within_their_design(old):
    numbers = {version.why: version.number for version in versions.list_versions(person(old, "ann"))}
    assert numbers == {"Longer games": 1, "Banking should pay": 2, "Just to see": 1, "Fair at last": 1}


def test_versions_keep_their_cards_look_feedback_and_results(old):
    ann = person(old, "ann")
    by_why = {version.why: version for version in versions.list_versions(ann)}
    version = by_why["Banking should pay"]
    assert (version.design.title, version.design.look) == ("Cochon à cartes", LOOK)
    assert [card.name for card in version.design.settings.cards] == ["Piggy bank"]
    assert [one.rule_to_change for one in playtests.feedback_on(ann, version.id)] == ["Make the card pay 3"]
    assert len(matches.results_on(ann, version.id)) == 1


def test_what_the_teacher_hid_stays_hidden(old):
    ben = person(old, "ben")
    (rude,) = (version for version in versions.list_versions(ben) if version.hidden)
    assert "A rude remark" not in [one.rule_to_change for one in playtests.feedback_on(ben, rude.id)]


def test_the_hand_ins_of_every_assignment_are_there(old):
    handed = {
        name: {receipt.version.why for receipt in versions.list_receipts(person(old, name))}
        for name in ("ann", "ben", "cat")
    }
    assert handed == {
        "ann": {"Banking should pay", "Fair at last"},
        "ben": {"As it came"},
        "cat": {"Two crews"},
    }


def test_the_lesson_goes_on(old):
    work = predictions.current_work(person(old, "ann"))
    (made,) = work.predictions
    assert (work.lesson.title, work.reached) == ("Make Pig fair and worth playing", True)
    assert (made.guess, made.result, made.explanation) == ((0.7, 2), (0.5, 3), "The head start evens it")


def test_the_race_and_the_match_on_two_devices_go_on(old):
    ann, ben, cat = (person(old, name) for name in ("ann", "ben", "cat"))
    design, race = designs.current_design(cat).design, matches.current_match(cat).match
    assert (design.settings.players, design.look.shape, len(design.settings.cards)) == (2, "spiral", 4)
    assert (race.settings, race.step) == (design.settings, 1)
    assert matches.current_match(ben).mine == {1}
    assert move(ann, matches.current_match(ann)).match == matches.current_match(ben).match


def test_the_teacher_has_both_classes_the_note_and_the_zip(old):
    teacher = person(old, "teacher")
    by_name = {class_.name: class_ for class_ in classes.list_classes(teacher)}
    assert {name: class_.students for name, class_ in by_name.items()} == {"Period 3": 2, "Period 4": 1}
    assert {one.note for one in roster.live_table(teacher, by_name["Period 3"].id)} == {"By the window", ""}
    assert b"Two crews" in b"".join(unzipped(teacher, by_name["Period 4"]).values())
