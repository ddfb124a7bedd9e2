import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.classroom.helpers import at_once, enrol, retitle, settings_of, tweak
from workbench.classroom import Store, designs, matches, people, versions
from workbench.classroom import store as store_module
from workbench.classroom.errors import DamagedError, DiskFullError, ReadOnlyError, StoreError, TooNewError

ROOT = Path(__file__).parents[2]


@pytest.fixture
def closed(store, designer):
    """The path of a database that holds work, and that nobody has open."""
    tweak(designer, target=77)
    store.close()
    return store.path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def target_in(folder):
    with closing(Store(folder)) as store:
        return settings_of(people.designer(store)).target


def test_work_survives_a_restart(closed):
    assert target_in(closed.parent) == 77


def test_a_copy_of_the_folder_made_while_running_holds_everything(store, designer, tmp_path):
    tweak(designer, target=77)
    copy = tmp_path / "Zoë's 100% #1 copy"
    shutil.copytree(store.path.parent, copy, ignore=shutil.ignore_patterns("*-shm"))
    assert target_in(copy) == 77


def test_commits_wait_for_the_disk(store):
    with store.writing() as db:
        assert db.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
        assert db.execute("PRAGMA synchronous").fetchone()[0] == 2  # FULL


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:1],
        lambda data: b"Dear diary" * 500,
        lambda data: bytes(len(data)),
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
    ids=["emptied", "one byte", "text", "zeroed", "cut off", "overwritten inside"],
)
def test_a_damaged_file_is_refused_and_left_as_it_is(closed, damage):
    damaged = damage(closed.read_bytes())
    closed.write_bytes(damaged)
    with pytest.raises(DamagedError, match="has not replaced it"):
        Store(closed.parent)
    assert closed.read_bytes() == damaged


def test_damage_inside_a_stored_design_is_explained(closed):
    closed.write_bytes(closed.read_bytes().replace(b'"target": 77', b'"target"? 77'))
    with pytest.raises(DamagedError, match="is damaged"):
        target_in(closed.parent)


def test_another_programs_database_is_refused(tmp_path):
    run_sql(tmp_path / store_module.FILE_NAME, "CREATE TABLE recipes (name); PRAGMA user_version = 1")
    with pytest.raises(DamagedError, match="not a workbench database"):
        Store(tmp_path)


def test_a_log_without_its_database_is_not_taken_for_a_new_folder(tmp_path):
    (tmp_path / f"{store_module.FILE_NAME}-wal").write_bytes(b"moves")
    with pytest.raises(DamagedError, match="is missing"):
        Store(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_an_edit_is_not_acknowledged_once_the_file_is_deleted(store, designer):
    designs.current_design(designer)
    store.path.unlink()
    with pytest.raises(DamagedError, match="is missing"):
        tweak(designer, target=77)


def test_a_newer_format_is_refused_and_left_as_it_is(closed):
    run_sql(closed, "PRAGMA user_version = 999")
    before = closed.read_bytes()
    with pytest.raises(TooNewError, match="Update the workbench"):
        Store(closed.parent)
    assert closed.read_bytes() == before


def test_a_migration_runs_once_and_keeps_the_work(closed, tmp_path, monkeypatch):
    script = tmp_path / "next.sql"
    script.write_text("CREATE TABLE extras (name);", encoding="utf-8")
    monkeypatch.setattr(store_module, "MIGRATIONS", (*store_module.MIGRATIONS, script))
    assert [target_in(closed.parent), target_in(closed.parent)] == [77, 77]
    run_sql(closed, "SELECT * FROM extras")


def test_a_migration_can_rebuild_a_table_without_losing_what_hangs_from_it(closed, tmp_path, monkeypatch):
    script = tmp_path / "next.sql"
    with closing(sqlite3.connect(closed)) as db:
        (schema,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'people'").fetchone()
    columns = schema.removeprefix("CREATE TABLE people")
    script.write_text(
        f"""CREATE TABLE rebuilt {columns}; INSERT INTO rebuilt SELECT * FROM people;
            DROP TABLE people; ALTER TABLE rebuilt RENAME TO people;""",
        encoding="utf-8",
    )
    monkeypatch.setattr(store_module, "MIGRATIONS", (*store_module.MIGRATIONS, script))
    assert target_in(closed.parent) == 77


@pytest.mark.parametrize(
    ("fault", "error"), [("SELECT * FROM nowhere;", sqlite3.OperationalError), ("", StoreError)]
)
def test_a_migration_that_fails_or_leaves_orphans_changes_nothing(
    closed, tmp_path, monkeypatch, fault, error
):
    script = tmp_path / "next.sql"
    script.write_text(f"DELETE FROM designs; {fault}", encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(store_module, "MIGRATIONS", (*store_module.MIGRATIONS, script))
        with pytest.raises(error):
            Store(closed.parent)
    assert target_in(closed.parent) == 77


def test_a_folder_that_is_a_file_is_explained(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(ReadOnlyError, match="--data"):
        Store(tmp_path / "data")


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() == 0, reason="permissions bind other users")
@pytest.mark.parametrize("mode", [0o400, 0o000], ids=["read-only", "unreadable"])
def test_a_file_without_permission_is_explained(closed, mode):
    closed.chmod(mode)
    with pytest.raises(ReadOnlyError, match="cannot read and write"):
        Store(closed.parent)


def test_a_file_that_sqlite_can_only_read_is_explained_at_the_start(closed):
    data = bytearray(closed.read_bytes())
    data[18] = 3  # In SQLite's header, a write version above 2 makes the file read-only, even for root.
    closed.write_bytes(data)
    with pytest.raises(ReadOnlyError, match="cannot read and write"):
        Store(closed.parent)


def test_a_full_disk_refuses_the_edit_keeps_the_rest_and_recovers(store, designer):
    def edit():
        longer = saved.design.edited(introduction="x" * 3000)
        return designs.save_design(designer, saved.id, saved.revision, longer)

    saved = retitle(designer, "Before")
    with store.writing() as db:
        db.execute("PRAGMA max_page_count = 1")  # It stops at the present size.
    with pytest.raises(DiskFullError, match="is full, so this was not saved"):
        edit()
    assert designs.current_design(designer) == saved
    with store.writing() as db:
        db.execute("PRAGMA max_page_count = 100000")
    assert edit().revision == saved.revision + 1


def test_thirty_threads_each_keep_all_their_edits(store, class_):
    def work(who):
        return [tweak(who, target=target) for target in range(30, 35)][-1].revision

    students = [enrol(store, class_) for _ in range(30)]
    assert at_once(*(partial(work, who) for who in students)) == [6] * 30
    assert {settings_of(who).target for who in students} == {34}


def test_all_that_was_acknowledged_survives_being_killed(store, class_):
    token = people.new_token()
    people.join(store, token, class_.code)
    store.close()
    command = [sys.executable, "-m", "tests.classroom.endless_writer", str(store.path.parent), token]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as writer:
        lines = [writer.stdout.readline() for _ in range(30)]
        time.sleep(0.01)  # So that it dies in the middle of whatever it is doing.
        writer.kill()
        lines += writer.stdout.readlines()
    last = {kind: int(value) for kind, value in (line.split() for line in lines if line.endswith("\n"))}

    with closing(Store(store.path.parent)) as restarted:
        who = people.signed_in(restarted, token)
        saved = designs.current_design(who)
        # One more of each may have been committed in the instant before it could be acknowledged.
        assert int(saved.design.title) - last["edit"] in (0, 1)
        assert saved.revision == int(saved.design.title) + 1
        assert versions.get_receipt(who).version.number - last["hand-in"] in (0, 1)
        assert matches.current_match(who).match.step >= last["move"]


def test_an_old_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(store_module.StoreError, match=r"needs 3\.35 or newer"):
        Store(tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_the_side_files_of_macos_are_not_migrations(tmp_path):
    (tmp_path / "migrations").mkdir()
    for name in ("01-first.sql", "._01-first.sql"):
        (tmp_path / "migrations" / name).touch()
    copied = runpy.run_path(shutil.copy(store_module.__file__, tmp_path))
    assert [script.name for script in copied["MIGRATIONS"]] == ["01-first.sql"]
