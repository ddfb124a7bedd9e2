"""`workbench backup`, and the copy that is kept before a database is updated."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from tests.classroom.helpers import settings_of, tweak
from tests.classroom.make_format_1 import TEACHER_TOKEN
from tests.classroom.make_format_4 import FIXTURES, person
from workbench.classroom import Store, classes, copies, people
from workbench.classroom.backup import back_up
from workbench.classroom.errors import DiskFullError, StoreError
from workbench.classroom.store import FILE_NAME
from workbench.cli import main
from workbench.server.claims import only_workbench_in

NOON = datetime(2030, 5, 17, 12)


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], sorted(db.iterdump())


def folder_of_format(number, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copyfile(FIXTURES / f"store-{number}.sqlite3", tmp_path / "old" / FILE_NAME)
    return tmp_path / "old"


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    return lambda: monkeypatch.setattr(copies.os, "fsync", fail)


def test_a_backup_during_a_class_holds_what_is_saved_and_restores(store, ann, tmp_path, capsys):
    tweak(ann, target=77)  # So far it is only in the log beside the file.
    with only_workbench_in(store.path.parent), store.writing() as db:
        db.execute("DELETE FROM designs")
        with pytest.raises(SystemExit, match="0"):
            main(["backup", str(tmp_path), "--data", str(store.path.parent)])
        db.rollback()
    tweak(ann, target=88)
    (made,) = tmp_path.glob("workbench-*")
    assert str(made) in capsys.readouterr().out
    assert [file.name for file in made.iterdir()] == [FILE_NAME]
    assert os.name == "nt" or (made / FILE_NAME).stat().st_mode & 0o077 == 0
    with closing(Store(made)) as restored:
        assert settings_of(people.resume(restored, people.new_token(), people.seat_code(ann))).target == 77


def test_a_backup_updates_nothing_and_replaces_no_other(tmp_path):
    old = folder_of_format(4, tmp_path)
    before = dump(old / FILE_NAME)
    made = [back_up(old, tmp_path, NOON) for _ in range(2)]
    assert [one.name for one in made] == ["workbench-2030-05-17-120000", "workbench-2030-05-17-120000-2"]
    assert [dump(folder / FILE_NAME) for folder in (old, *made)] == [before] * 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no saved work"),
        (lambda file: file.write_bytes(b""), "not a workbench database"),
        (lambda file: file.write_bytes(b"words" * 999), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "malformed|damaged"),
    ],
)
def test_no_backup_is_made_of_what_is_not_whole(tmp_path, spoil, cause):
    spoil(folder_of_format(4, tmp_path) / FILE_NAME)
    with pytest.raises(StoreError, match=f"No backup was made.*({cause})"):
        back_up(tmp_path / "old", tmp_path, NOON)
    assert not list(tmp_path.glob("workbench-*"))


def test_a_missing_folder_or_a_full_disk_is_named_and_leaves_nothing(store, tmp_path, full_disk):
    with pytest.raises(StoreError, match="unplugged is not a folder"):
        back_up(store.path.parent, tmp_path / "unplugged", NOON)
    full_disk()
    with pytest.raises(StoreError, match="is full"):
        back_up(store.path.parent, tmp_path, NOON)
    assert list(tmp_path.iterdir()) == [store.path.parent]


@pytest.mark.parametrize("number", [1, 4])
def test_a_copy_is_kept_before_an_update_and_only_then(tmp_path, number):
    old = folder_of_format(number, tmp_path)
    before = dump(old / FILE_NAME)
    (old / f"before-update-format-{number}/killed.part").mkdir(parents=True)
    for _ in range(2):
        Store(old).close()
    assert not list(old.rglob("*.part"))
    (copy,) = old.glob(f"*/{FILE_NAME}")
    assert (copy.parent.name, dump(copy)) == (f"before-update-format-{number}", before)


def test_without_room_for_the_copy_nothing_is_updated(tmp_path, full_disk):
    old = folder_of_format(4, tmp_path)
    before = dump(old / FILE_NAME)
    full_disk()
    with pytest.raises(DiskFullError):
        Store(old)
    assert ([file.name for file in old.iterdir()], dump(old / FILE_NAME)) == ([FILE_NAME], before)


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


@pytest.mark.parametrize(("number", "kept"), [(1, b"Starting helps"), (4, b"Two crews")])
def test_a_deleted_class_goes_from_the_copy_and_the_rest_stays(tmp_path, number, kept):
    old, words = (
        folder_of_format(number, tmp_path),
        (b"Period 3", b"Cochon", b"By the window", b"Longer games"),
    )
    with closing(Store(old)) as store:
        teacher = people.signed_in(store, TEACHER_TOKEN) or person(store, "teacher")
        assert all(word in everything_in(old / f"before-update-format-{number}") for word in words)
        classes.delete_class(teacher, 1)
    assert [word for word in words if word in everything_in(old)] == []
    assert kept in everything_in(old / f"before-update-format-{number}")


def test_a_copy_that_cannot_be_changed_goes_whole(tmp_path):
    old = folder_of_format(4, tmp_path)
    with closing(Store(old)) as store:
        (copy,) = old.glob(f"*/{FILE_NAME}")
        copy.write_bytes(copy.read_bytes()[100:])
        classes.delete_class(person(store, "teacher"), 1)
    assert not copy.parent.exists()
