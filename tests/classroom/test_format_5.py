"""A database as format 5 wrote it, and files of format 2. Every later release must open them whole."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.helpers import save_version
from tests.classroom.make_format_4 import FIXTURES, person
from tests.classroom.make_format_5 import FILES, QUESTION
from tests.classroom.test_format_1 import columns_and_indexes
from workbench.classroom import (
    Store,
    answers,
    class_list,
    designs,
    gradebook,
    library,
    pairing,
    steps,
    stories,
    tuner_use,
    versions,
)
from workbench.classroom.store import FILE_NAME
from workbench.design import read_design

WHYS = ["Two crews", "A longer voyage"]


@pytest.fixture
def old(tmp_path):
    shutil.copyfile(FIXTURES / "store-5.sqlite3", tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        yield store


def test_it_ends_up_with_the_tables_of_a_new_database(old, store):
    assert columns_and_indexes(old) == columns_and_indexes(store)


def test_the_teacher_has_the_names_and_the_library(old):
    teacher, ann = person(old, "teacher"), person(old, "ann")
    assert [seat.name for seat in class_list.seats(teacher, ann.class_id)] == ["Zoë Absent", "Ann Listed", ""]
    assert [entry.draft.title for entry in library.list_entries(teacher)] == [
        "Une course tendue",
        "Half written",
    ]
    assert tuner_use.tuner_users(teacher, ann.class_id) == {ann.id}


@pytest.mark.parametrize("name", ["ann", "ben"])
def test_both_of_a_pair_have_their_marks(old, name):
    ((_, standing, _),) = gradebook.own_marks(person(old, name))
    assert (standing.total, standing.out_of, standing.comment) == (3, 4, "Try a snake")
    assert (standing.status, standing.goal_met) == ("Returned", True)


def test_numbers_go_on_from_the_last_version_even_if_that_is_deleted(old):
    cat = person(old, "cat")
    design_id = designs.current_design(cat).id
    last = stories.story_of_design(cat, design_id).entries[-1].chapter.version
    versions.delete_version(cat, save_version(cat, length=40).id)
    assert save_version(cat, length=41).number == last + 2


def test_a_partner_who_had_handed_in_alone_has_left_the_pair(tmp_path):
    file = shutil.copyfile(FIXTURES / "store-5.sqlite3", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(
            """INSERT INTO versions
               (person_id, assignment_id, story_id, number, saved_at, why, changes, design)
               SELECT partner_id, pairs.assignment_id, -1, 1, saved_at, '', changes, design
               FROM pairs JOIN versions ON versions.id = agreed_to"""
        )
        db.execute("UPDATE versions SET receipt = 'CDF-HJK', handed_at = saved_at WHERE story_id = -1")
    with closing(Store(tmp_path)) as store:
        assert [pair.state for pair in pairing.list_pairs(person(store, "ann"))] == ["declined"]
        ((_, standing, _),) = gradebook.own_marks(person(store, "ben"))
        assert (standing.total, standing.status) == (3, "Revised")


def test_the_lesson_goes_on_at_its_step(old):
    ann = person(old, "ann")
    place = steps.own_place(ann)
    assert (place.at, place.held_at) == (1, 1)
    assert answers.own_answers(ann, place.lesson_id)[0] == (QUESTION, "On the last square", 1)


def test_a_story_that_came_in_a_file_is_there(old):
    cat = person(old, "cat")
    story = stories.story_of_design(cat, designs.current_design(cat).id)
    assert [entry.chapter.why for entry in story.entries][-2:] == WHYS


@pytest.mark.parametrize("form", ["md", "json", "toml"])
def test_a_file_keeps_its_race_cards_look_and_story(form):
    opened = read_design((FILES / f"treasure.{form}").read_bytes())
    settings = opened.design.settings
    assert (settings.game_id, settings.length, settings.players, len(settings.cards)) == ("race", 32, 2, 4)
    assert (opened.design.look.coins, opened.design.look.sides[0].name) == ("gems", "Sailors")
    assert [chapter.why for chapter in opened.story][-2:] == WHYS
