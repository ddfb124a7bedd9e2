"""`workbench backup`. It makes no `Store`, which would update the format under a running workbench."""

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from workbench.classroom.copies import write_copy
from workbench.classroom.errors import StoreError
from workbench.classroom.store import APPLICATION_ID, FILE_NAME, connect, is_out_of_room


def back_up(data: Path, into: Path, now: datetime) -> Path:
    """Gives the new folder in `into` that holds the copy. No earlier backup is replaced."""
    file = data / FILE_NAME
    try:
        if not file.is_file():
            raise _failed(f"there is no saved work in {data}. Name its folder with --data")
        if not into.is_dir():
            raise _failed(f"{into} is not a folder. Name a folder that exists")
        with closing(connect(file)) as db:
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise _failed(f"{file} is not a workbench database")
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _failed(f"{file} is damaged. Keep your earlier backups")
            folder = _unused(into / f"workbench-{now:%Y-%m-%d-%H%M%S}")
            write_copy(db, folder / FILE_NAME)
    except (OSError, sqlite3.Error) as error:
        if is_out_of_room(error, into):
            raise _failed(f"the disk that holds {into} is full") from error
        if isinstance(error, OSError):
            raise _failed(f"{error.filename or into} cannot be used: {error.strerror}") from error
        raise _failed(f"{file} cannot be copied: {error}") from error
    return folder


def _unused(folder: Path) -> Path:
    names = (Path(f"{folder}-{number}") if number > 1 else folder for number in count(1))
    return next(name for name in names if not name.exists())


def _failed(why: str) -> StoreError:
    return StoreError(f"No backup was made, because {why}.")
