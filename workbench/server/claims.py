"""What a workbench must have to itself: its data folder and its port."""

import socket
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from workbench.classroom import Store
from workbench.classroom.errors import DiskFullError
from workbench.classroom.store import is_out_of_room
from workbench.errors import WorkbenchError
from workbench.ui.kit.network import EVERYWHERE, own_addresses

_USUAL_PORTS = range(8501, 8521)


@contextmanager
def own_store(folder: Path) -> Iterator[Store]:
    """The lock comes first, so that no migration runs under an older workbench."""
    try:
        with only_workbench_in(folder), closing(Store(folder)) as store:
            yield store
    except DiskFullError as error:
        raise _no_room(folder) from error


@contextmanager
def only_workbench_in(folder: Path) -> Iterator[None]:
    """The lock ends with the process, however that ends."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "running.lock", blocking=False))
            _try_older_lock(folder / "workbench.lock")
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, Timeout) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise WorkbenchError(
                    f"Another workbench is already running with the work in {folder}. "
                    "Use that one, or stop it in its own window first."
                ) from error
            if is_out_of_room(error, folder):
                raise _no_room(folder) from error
            raise WorkbenchError(
                f"The workbench cannot keep its work in {folder}: {_cause(error)}. "
                "Check that it is a folder that you may change, or choose another with --data."
            ) from error
        yield


def _try_older_lock(file: Path) -> None:
    """An older workbench holds its folder by a transaction on this file, which only SQLite can see."""
    if file.exists():
        with closing(sqlite3.connect(file, timeout=0)) as older:
            older.execute("PRAGMA user_version")


def free_port(host: str, asked: int | None) -> int:
    # macOS and Windows let us listen everywhere while another program holds one address, which it then keeps.
    addresses = [host, "127.0.0.1", *own_addresses()] if host == EVERYWHERE else [host]
    for port in [asked] if asked else _USUAL_PORTS:
        try:
            for address in addresses:
                socket.create_server((address, port)).close()
        except OSError as error:
            cause = _cause(error)
        else:
            return port
    raise WorkbenchError(
        f"The workbench cannot listen on {address}, port {port}: {cause}. Try another --port or --host."
    )


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]


def _no_room(folder: Path) -> WorkbenchError:
    return WorkbenchError(
        f"The workbench cannot start, because the disk that holds {folder} is full. "
        "Any work saved there is safe. Free some space and start it again."
    )
