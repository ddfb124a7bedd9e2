import errno
import shutil
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

import pytest

from workbench.errors import WorkbenchError
from workbench.server import claims, serve


def test_a_second_workbench_on_the_same_data_is_refused_until_the_first_stops(tmp_path):
    with claims.only_workbench_in(tmp_path), pytest.raises(WorkbenchError, match="already running"):
        serve(True, "127.0.0.1", None, tmp_path, False)
    assert not (tmp_path / "workbench.sqlite3").exists()
    with claims.only_workbench_in(tmp_path):
        pass


HOLDERS = {
    "older": "lock = sqlite3.connect(folder / 'workbench.lock', timeout=0)\n"
    "lock.executescript('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')",
    "today's": "import filelock; lock = filelock.FileLock(folder / 'running.lock'); lock.acquire()",
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_another_process_holds_the_folder_until_it_is_killed(tmp_path, holder):
    program = f"import pathlib, sqlite3\nfolder = pathlib.Path()\n{HOLDERS[holder]}\ninput('held\\n')"
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path, stdin=PIPE, stdout=PIPE) as other:
        other.stdout.readline()
        with pytest.raises(WorkbenchError, match="already running"), claims.own_store(tmp_path):
            pass
        assert not (tmp_path / "workbench.sqlite3").exists()
        other.kill()
    with claims.only_workbench_in(tmp_path):
        pass


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(WorkbenchError, match=r"cannot keep its work in .*file: "):
        serve(False, None, None, tmp_path / "file", False)


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(WorkbenchError, match=f"port {port}"):
            serve(True, "127.0.0.1", port, tmp_path, False)


def test_an_unreadable_database_stops_the_start_and_stays_as_it_is(tmp_path):
    (tmp_path / "workbench.sqlite3").write_bytes(b"not a database" * 100)
    with pytest.raises(WorkbenchError, match="damaged"):
        serve(True, "127.0.0.1", None, tmp_path, False)
    assert (tmp_path / "workbench.sqlite3").read_bytes() == b"not a database" * 100


@pytest.mark.parametrize("held", ["127.0.0.1", "192.168.1.23"])
def test_a_port_that_is_held_on_one_address_is_not_free_for_a_class(monkeypatch, held):
    def as_on_macos(address):
        if address == (held, 8501):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return SimpleNamespace(close=lambda: None)

    monkeypatch.setattr(socket, "create_server", as_on_macos)
    monkeypatch.setattr(claims, "own_addresses", lambda: ["192.168.1.23"])
    assert claims.free_port("0.0.0.0", None) == 8502
    with pytest.raises(WorkbenchError, match=f"{held}, port 8501: Address already in use"):
        claims.free_port("0.0.0.0", 8501)


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def test_a_disk_with_no_room_for_the_folder_is_called_full(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "mkdir", failing(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(WorkbenchError, match=r"cannot start, because the disk .* is full"):
        serve(False, None, None, tmp_path / "new", False)


@pytest.mark.parametrize("step", ["sqlite3.connect", "workbench.classroom.store.connect"])
@pytest.mark.parametrize("code", [sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR_SHMSIZE])
@pytest.mark.parametrize("free", [0, 10**9])
def test_sqlites_vague_errors_are_called_a_full_disk_only_on_one(tmp_path, monkeypatch, step, code, free):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = code
    monkeypatch.setattr(step, failing(error))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(WorkbenchError) as refusal:
        serve(False, None, None, tmp_path, False)
    assert (f"the disk that holds {tmp_path} is full" in str(refusal.value)) == (free == 0)


def test_a_commit_asks_macos_to_reach_the_disk_itself(tmp_path):
    with claims.own_store(tmp_path) as store, store.writing() as db:
        assert db.execute("PRAGMA fullfsync").fetchone()[0] == 1
