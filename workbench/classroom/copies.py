"""Whole copies of the database. Each is alone in a folder, which can serve as a data folder."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

BEFORE_UPDATE = "before-update-format-"  # A folder in the data folder. The format that it holds follows.


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """The work as it stood at one moment. Writers do not wait, and a failure leaves nothing behind."""
    target.parent.mkdir(mode=0o700, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(".part", dir=target.parent) as scratch:
            draft = Path(scratch, target.name)
            draft.touch(mode=0o600)
            db.execute("VACUUM INTO ?", (str(draft),))
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        with suppress(OSError):
            target.parent.rmdir()  # Only if it is empty.


def keep_before_update(db: sqlite3.Connection, file: Path, version: int) -> None:
    folder = file.parent / f"{BEFORE_UPDATE}{version}"
    for unfinished in folder.glob("*.part"):  # From a start that was killed.
        shutil.rmtree(unfinished)
    write_copy(db, folder / file.name)


def drop_deleted_classes(file: Path, remaining: Collection[int]) -> None:
    """From the copies kept before updates. A copy that cannot be changed is deleted."""
    for copy in file.parent.glob(f"{BEFORE_UPDATE}*/{file.name}"):
        try:
            with closing(sqlite3.connect(copy, isolation_level=None)) as db:
                db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                gone = [row for row in db.execute("SELECT id FROM classes") if row[0] not in remaining]
                if gone:
                    db.executemany("DELETE FROM classes WHERE id = ?", gone)
                    db.execute("VACUUM")
        except sqlite3.Error:
            shutil.rmtree(copy.parent, ignore_errors=True)
