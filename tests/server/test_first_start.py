"""A real server with an empty cache."""

import signal
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import psutil
import pytest

from tests.server.first_start import serving
from workbench.games import GAMES

pytestmark = pytest.mark.slow


def until(condition, server=None):
    deadline = time.monotonic() + 600
    while not (found := condition()):
        assert server is None or server.process.poll() is None, server.output
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def status_of(path, server):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as web:
        web.request("GET", path)
        return web.getresponse().status


def children_of(server):
    return psutil.Process(server.process.pid).children()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_server_that_is_stopped_while_compiling_leaves_nothing_running(tmp_path, how):
    with serving(tmp_path) as server:
        until(lambda: len(children_of(server)) >= min(len(GAMES), 2), server)
        compilers = children_of(server)
        assert (status_of("/", server), status_of("/_stcore/health", server)) == (200, 503)
        server.process.send_signal(getattr(signal, how))
        server.process.wait(60)
        until(lambda: all(map(has_ended, compilers)))
    assert len(list(tmp_path.rglob("*.code"))) < 3  # They were not left to finish.
    assert "Traceback" not in server.output
    assert "Ctrl+C" not in server.output


def test_with_a_cache_that_cannot_be_written_the_server_compiles_the_games_itself(tmp_path):
    (tmp_path / "cache").touch()
    with serving(tmp_path) as server:
        assert until(lambda: status_of("/", server), server) == 200
        until(lambda: children_of(server) or "Ctrl+C" in server.output, server)
        assert children_of(server) == []
        assert status_of("/_stcore/health", server) == 200
    assert server.output.count("The compiled games cannot be kept") == 1
    assert "Traceback" not in server.output
