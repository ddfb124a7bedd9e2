"""The teacher's library, and what it does and does not do to classes."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.classroom.helpers import pig
from tests.classroom.make_format_1 import FIXTURE, TEACHER_TOKEN
from workbench.classroom import Store, classes, lessons, library, limits, people, predictions
from workbench.classroom.errors import LimitError, NotAllowedError
from workbench.classroom.store import FILE_NAME, MIGRATIONS
from workbench.lessons import Draft, bundled_lessons, read_lesson

MINE = replace(bundled_lessons()["make-pig-fair"], title="Mine")


@pytest.fixture
def entry_id(teacher, class_):
    """MINE, in the library and on in the class."""
    entry_id = library.add_entry(teacher, Draft.of(MINE))
    lessons.set_lesson(teacher, class_.id, MINE, entry_id)
    return entry_id


def edit(teacher, entry_id, place, value):
    library.edit_entry(teacher, entry_id, lambda draft: draft.with_value(place, value))
    return library.find_entry(teacher, entry_id).draft.lesson


def titles(teacher):
    return [entry.draft.title for entry in library.list_entries(teacher)]


def test_editing_and_deleting_leave_a_class_as_it_was(teacher, class_, ann, entry_id):
    before = predictions.current_work(ann)
    edit(teacher, entry_id, ("goal", "text"), "Something else")
    assert predictions.current_work(ann) == before
    library.delete_entry(teacher, entry_id)
    assert (predictions.current_work(ann), titles(teacher)) == (before, [])
    assert library.find_entry(teacher, library.entry_for_class(teacher, class_.id)).draft.lesson == MINE


def test_a_lesson_serves_other_classes_and_outlives_them(teacher, class_, entry_id):
    other = classes.create_class(teacher, "Period 5")
    assert lessons.earlier_form(teacher, other.id, MINE, entry_id) is None
    lessons.set_lesson(teacher, other.id, MINE, entry_id)
    assert library.find_entry(teacher, entry_id).taught_in == (class_.name, "Period 5")
    classes.delete_class(teacher, class_.id)
    assert library.find_entry(teacher, entry_id).taught_in == ("Period 5",)


def test_an_edited_lesson_replaces_the_classes_only_as_an_update(teacher, class_, ann, entry_id):
    first = predictions.current_work(ann).id
    lessons.mark_reached(ann, first)
    edited = edit(teacher, entry_id, ("summary",), "Reworded")
    lessons.set_lesson(teacher, class_.id, edited, entry_id)
    assert (lessons.class_copies(teacher, class_.id), predictions.current_work(ann).reached) == (
        [MINE, edited],
        False,
    )
    assert lessons.earlier_form(teacher, class_.id, MINE, entry_id).id == first
    renamed = edit(teacher, entry_id, ("title",), "Renamed")
    lessons.revise_lesson(teacher, class_.id, renamed, first, entry_id)
    work = predictions.current_work(ann)
    assert (work.id, work.lesson.title, work.reached) == (first, "Renamed", True)


def test_only_the_same_entry_or_title_with_the_same_start_can_update_a_lesson(teacher, class_, entry_id):
    def earlier(entry_id=None, **changes):
        found = lessons.earlier_form(teacher, class_.id, replace(MINE, **changes), entry_id)
        return found and found.lesson

    assert earlier(entry_id, title="Renamed") == earlier(summary="From a file") == MINE
    assert earlier(title="A colleague’s") is earlier(entry_id, design=pig(target=77)) is None


def test_a_lesson_is_added_once_and_copies_get_titles_of_their_own(teacher, class_, entry_id):
    assert (
        library.add_entry(teacher, Draft.of(MINE)) == library.entry_for_class(teacher, class_.id) == entry_id
    )
    for _ in range(2):
        library.duplicate(teacher, Draft.of(MINE))
    assert titles(teacher) == ["Mine (copy 2)", "Mine (copy)", "Mine"]


def test_limits_refuse_and_lose_nothing(teacher, entry_id, monkeypatch):
    with pytest.raises(LimitError, match="500,000 characters"):
        edit(teacher, entry_id, ("answers",), "x" * limits.LESSON)
    monkeypatch.setattr(limits, "LESSONS", 1)
    with pytest.raises(LimitError, match="make room"):
        library.duplicate(teacher, Draft.of(MINE))
    assert [entry.draft.lesson for entry in library.list_entries(teacher)] == [MINE]


@pytest.mark.parametrize("intruder", ["ann", "designer"])
def test_the_library_is_the_teachers_alone(teacher, entry_id, request, intruder):
    who, draft = request.getfixturevalue(intruder), Draft.blank(pig())
    for function, *arguments in [
        (library.list_entries,),
        (library.find_entry, entry_id),
        (library.add_entry, draft),
        (library.duplicate, draft),
        (library.edit_entry, entry_id, lambda _: draft),
        (library.delete_entry, entry_id),
    ]:
        with pytest.raises(NotAllowedError):
            function(who, *arguments)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_copies_edited_under_an_earlier_format_are_in_the_library_once(tmp_path, version):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as db:
        (untouched,) = db.execute("SELECT lesson FROM lessons").fetchone()
        edited = untouched.replace("minutes = 3.0", "minutes = 4.0")
        for text, is_on in ((untouched, 0), (edited, 0), (edited, 1)):
            db.execute(
                "INSERT INTO lessons (class_id, is_on, set_at, closed, lesson) "
                "SELECT id, ?, 0, '[]', ? FROM classes",
                (is_on, text),
            )
        for script in MIGRATIONS[1:version]:
            db.executescript(script.read_text(encoding="utf-8"))
        db.execute(f"PRAGMA user_version = {version}")
    with closing(Store(tmp_path)) as store:
        teacher = people.signed_in(store, TEACHER_TOKEN)
        (entry,) = library.list_entries(teacher)
        assert (entry.draft.lesson, entry.draft.lesson.goal.minutes) == (read_lesson(edited), 4)
        assert entry.taught_in == ("Period 3",)
        assert edit(teacher, entry.id, ("steps", entry.draft.step_ids[1], "title"), "X").steps[1].title == "X"
