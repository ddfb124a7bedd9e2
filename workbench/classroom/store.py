"""The database file: making it, opening it, and transactions from any thread."""

import errno
import json
import os
import shutil
import sqlite3
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from workbench.classroom import copies
from workbench.classroom.errors import DamagedError, DiskFullError, ReadOnlyError, StoreError, TooNewError
from workbench.classroom.throttle import Throttle
from workbench.line import LINE, StandAsideLock

FILE_NAME = "workbench.sqlite3"
APPLICATION_ID = int.from_bytes(b"GDWb")
# Each script makes the next format, and `user_version` counts those that have run.
MIGRATIONS = tuple(sorted(Path(__file__).with_name("migrations").glob("[0-9]*.sql")))
_OLDEST_SQLITE = (3, 35)  # The migrations drop columns.

_READ_ONLY = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_FULL_BELOW = 500_000  # Free bytes.


class Store:
    """One data folder. Make one per process and share it between threads."""

    def __init__(self, folder: Path | str, clock: Callable[[], float] = time.time) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the workbench needs "
                f"{'.'.join(map(str, _OLDEST_SQLITE))} or newer to save work. "
                "Install a newer Python. Nothing has been changed."
            )
        self.path = Path(folder).expanduser().absolute() / FILE_NAME
        self.clock = clock
        self.throttle = Throttle(clock)
        self.last_seen: dict[int, float] = {}  # By person. It stays in memory, so that polling never writes.
        self._idle_readers: deque[sqlite3.Connection] = deque()
        self._own = threading.local()
        # Writers queue on this lock, because SQLite's own way of waiting is to sleep and retry.
        self._write_lock = StandAsideLock()
        with self._explained():
            if not self.path.exists() and not Path(f"{self.path}-wal").exists():
                self._create()
            self._check_file()
            self._writer = self._open()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A consistent view, which never waits for a writer."""
        if shared := getattr(self._own, "view", None):
            yield shared
            return
        with self._explained():
            try:
                db = self._idle_readers.pop()
            except IndexError:
                db = connect(self.path)
                db.execute("PRAGMA query_only = ON")
            try:
                with db:
                    db.execute("BEGIN")
                    yield db
            finally:
                self._idle_readers.append(db)

    @contextmanager
    def one_view(self) -> Iterator[None]:
        """This thread's reads share a transaction, which is cheaper. They see no write made meanwhile."""
        with self.reading() as self._own.view:
            try:
                yield
            finally:
                del self._own.view

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when the block ends, or none of it. Do slow work outside."""
        with self._explained(), ExitStack() as until_on_disk:
            self._check_file()
            with self._write_lock, self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                yield db
                until_on_disk.enter_context(LINE.aside())

    def scrub(self) -> None:
        """Leaves no trace of deleted rows in the file or its log, nor of a deleted class in its copies."""
        with self._write_lock:
            # Without room for a rebuild, secure_delete has still zeroed the rows.
            with suppress(DiskFullError), self._explained():
                self._writer.execute("VACUUM")
            with self._explained():
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                remaining = {row[0] for row in self._writer.execute("SELECT id FROM classes")}
                copies.drop_deleted_classes(self.path, remaining)

    def close(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().close()
        with self._write_lock:
            self._writer.close()

    def _create(self) -> None:
        """The file gets its name only when complete, so an empty one always means damage."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".new", dir=self.path.parent)  # Only its owner can read it.
        os.close(handle)
        draft = Path(name)
        try:
            with closing(connect(draft)) as db:
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                _migrate(db, 0)
            if not self.path.exists():
                draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _check_file(self) -> None:
        """SQLite would take an empty file for a new database, and go on writing to a deleted one."""
        try:
            if self.path.stat().st_size == 0:
                raise self._damaged("is empty")
        except FileNotFoundError:
            raise self._damaged("is missing") from None

    def _open(self) -> sqlite3.Connection:
        db = connect(self.path)
        try:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version < 1:
                raise self._damaged("is not a workbench database")
            if version > len(MIGRATIONS):
                raise TooNewError(
                    f"The saved work in {self.path} comes from a newer workbench. "
                    "Update the workbench to open it. Nothing has been changed."
                )
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged("is damaged")
            db.execute("PRAGMA journal_mode = WAL")
            # A read-only file shows itself now, and not at the first move.
            db.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK")
            if version < len(MIGRATIONS):
                copies.keep_before_update(db, self.path, version)
            _migrate(db, version)
        except BaseException:
            db.close()
            raise
        return db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turns trouble with the disk or the file into a StoreError. Faults in our SQL pass through."""
        try:
            yield
        except OSError as error:
            raise (self._full() if is_out_of_room(error, self.path.parent) else self._read_only()) from error
        except json.JSONDecodeError as error:
            raise self._damaged("is damaged") from error
        except sqlite3.Error as error:
            if is_out_of_room(error, self.path.parent):
                raise self._full() from error
            if explanation := self._explanation(_code(error)):
                raise explanation from error
            raise

    def _explanation(self, code: int) -> StoreError | None:
        if code in _READ_ONLY:
            return self._read_only()
        if code in _DAMAGED:
            return self._damaged("is damaged")
        if code in _BUSY:
            return StoreError("Another program is using the saved work. Close that program and try again.")
        if code == sqlite3.SQLITE_IOERR:
            return StoreError(
                "The disk that holds the saved work is not answering, so this was not saved. "
                "Check that it is plugged in and not full, then try again."
            )
        return None

    def _full(self) -> StoreError:
        return DiskFullError(
            "The disk of the computer that runs the workbench is full, so this was not saved. "
            "Earlier work is safe. Free some space there and try again."
        )

    def _read_only(self) -> StoreError:
        return ReadOnlyError(
            f"The workbench cannot read and write in {self.path.parent}. "
            "Check that it is a folder that you may change, or choose another with --data."
        )

    def _damaged(self, state: str) -> StoreError:
        return DamagedError(
            f"The file of saved work, {self.path}, {state}. The workbench has not replaced it. "
            "Put back a copy of the folder, or start afresh in another folder with --data."
        )


def is_out_of_room(error: OSError | sqlite3.Error, folder: Path) -> bool:
    """SQLite says "full" only for some of its files. For the rest, the disk has to be asked."""
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    if _code(error) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            return shutil.disk_usage(folder).free < _FULL_BELOW
    return _code(error) == sqlite3.SQLITE_FULL


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect(path: Path) -> sqlite3.Connection:
    # mode=rw never makes a file. The empty host lets SQLite accept a Windows network path too.
    address = "file://" + path.as_uri().removeprefix("file:").replace("///", "/", 1)
    db = sqlite3.connect(f"{address}?mode=rw", uri=True, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    try:
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's own cache.
    except sqlite3.Error:
        db.close()
        raise
    return db


def _migrate(db: sqlite3.Connection, version: int) -> None:
    """Foreign keys are checked afterwards: with them on, rebuilding a table deletes its dependants."""
    db.execute("PRAGMA foreign_keys = OFF")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        sql = script.read_text(encoding="utf-8")
        with db:
            db.executescript(f"BEGIN IMMEDIATE;\n{sql}\nPRAGMA user_version = {number}")
            if db.execute("PRAGMA foreign_key_check").fetchall():
                raise StoreError("The saved work could not be updated for this workbench. It is unchanged.")
    db.execute("PRAGMA foreign_keys = ON")
