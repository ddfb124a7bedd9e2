"""A database as format 1 wrote it. Every later format must open it with nothing lost."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.helpers import tweak
from tests.classroom.make_format_1 import AUTHOR_TOKEN, FIXTURE, TEACHER_TOKEN
from workbench.classroom import (
    Store,
    class_game,
    classes,
    designs,
    matches,
    people,
    playtests,
    predictions,
    projector,
    roster,
    versions,
)
from workbench.classroom.errors import RestrictedError
from workbench.classroom.store import FILE_NAME


@pytest.fixture
def old(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        yield store


def columns_and_indexes(store):
    sql = """SELECT part.name, field.name FROM sqlite_master AS part
             LEFT JOIN pragma_table_info(part.name) AS field"""
    with store.reading() as db:
        return set(map(tuple, db.execute(sql)))


def test_it_ends_up_with_the_tables_of_a_new_database(old, store):
    advice = "Add a migration; or, while format 1 is unreleased, run tests.classroom.make_format_1 again."
    assert columns_and_indexes(old) == columns_and_indexes(store), advice


def test_the_designers_designs_undo_history_and_match_are_there(old):
    who = people.designer(old)
    saved, earlier = designs.list_designs(who)
    assert (saved.design.settings.target, saved.original.settings.target) == (50, 20)
    assert (saved.notices, saved.sources[0].sentence) == (("A notice.",), "Play to 20.")
    assert earlier.design.settings.stakes
    assert designs.undo(who, saved.id, saved.revision).design.settings.target == 30
    match = matches.current_match(who).match
    assert (match.settings.target, match.tally) == (50, (0, 1))


def test_a_students_cookie_hand_in_and_feedback_are_there(old):
    author = people.signed_in(old, AUTHOR_TOKEN)
    version = versions.get_receipt(author).version
    assert (version.design.title, version.why) == ("Cochon à cent", "Longer games")
    assert (version.in_gallery, version.figures, version.needs_figures) == (True, None, True)
    assert playtests.feedback_on(author, version.id)[0].rule_to_change == "Fewer busts"
    assert matches.current_match(author).mine == {1}
    assert people.resume(old, people.new_token(), people.seat_code(author)).id == author.id
    assert tweak(author, target=60).design.settings.target == 60


def test_the_teachers_class_notes_and_projector_are_there(old):
    teacher = people.signed_in(old, TEACHER_TOKEN)
    (class_,) = classes.list_classes(teacher)
    assert (class_.name, class_.locked) == ("Period 3", True)
    assert class_.restrictions.frozen == {"players", "cards", "start_coins"}
    assert {student.note for student in roster.live_table(teacher, class_.id)} == {"By the window", ""}
    assert projector.projection(teacher, class_.id).pick.changes == ("Target: 100 instead of 20",)


def test_the_lesson_and_its_prediction_are_there(old):
    work = predictions.current_work(people.signed_in(old, TEACHER_TOKEN))
    (made,) = work.predictions
    assert (work.lesson.title, work.lesson.goal.minutes) == ("Make Pig fair and worth playing", 3)
    assert (made.settings.target, made.guess, made.result) == (60, (0.7, 2), (0.54, 3))
    assert (made.why, made.explanation, work.reached) == ("Starting helps", "Less so in a long game", True)


@pytest.mark.parametrize("token", [AUTHOR_TOKEN, TEACHER_TOKEN], ids=["set design", "lesson without a class"])
@pytest.mark.parametrize("change", [{"cards": [{"when": "turn", "then": "win"}]}, {"start_coins": 3}])
def test_what_froze_anything_keeps_cards_and_coins_closed(old, token, change):
    with pytest.raises(RestrictedError, match=r"has frozen (Rule cards|Starting coins)"):
        tweak(people.signed_in(old, token), **change)


@pytest.mark.parametrize(("in_lesson", "closed"), [(False, set()), (True, {"cards", "start_coins"})])
def test_with_nothing_frozen_only_a_lesson_closes_cards(tmp_path, in_lesson, closed):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE classes SET frozen = '[]'")
        if in_lesson:
            db.execute("UPDATE lessons SET class_id = 1, design_id = NULL, closed = '[]'")
            db.execute("UPDATE assignments SET lesson_id = 1")
    with closing(Store(tmp_path)) as store:
        assert designs.current_design(people.signed_in(store, AUTHOR_TOKEN)).restrictions.frozen == closed


def test_the_whole_class_game_goes_on(old):
    teacher = people.signed_in(old, TEACHER_TOKEN)
    playing = class_game.watch_game(teacher, classes.list_classes(teacher)[0].id)
    assert [playing.game.score(banks) for banks in playing.all_banks] == [5]


def test_its_codes_still_work_and_gain_links(old):
    teacher, author = people.signed_in(old, TEACHER_TOKEN), people.signed_in(old, AUTHOR_TOKEN)
    class_ = classes.lock_class(teacher, author.class_id, False)
    assert people.join(old, people.new_token(), class_.code, "10.0.0.1").class_id == class_.id
    assert people.invited_to(old, classes.door(teacher, class_.id).link) == class_.id
    assert (
        people.resume_by_link(old, people.new_token(), people.seat_link(teacher, author.id)).id == author.id
    )
