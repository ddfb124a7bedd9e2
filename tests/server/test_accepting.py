"""asyncio's own loop for Windows, over a stand-in for the part that only Windows has."""

import asyncio
import inspect
import logging
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path

import pytest
from uvicorn.loops.asyncio import asyncio_loop_factory

from workbench.server import accepting


class Proactor:
    """Its first connection is aborted, and its second is good."""

    def __init__(self):
        self.arrivals = [OSError(64, "The network name is no longer available"), ("tablet", None)]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.waiting = self.loop.create_future()
        if self.arrivals:
            arrival = self.arrivals.pop(0)
            (self.waiting.set_exception if isinstance(arrival, OSError) else self.waiting.set_result)(arrival)
        return self.waiting

    def select(self, timeout):
        return []

    def close(self):
        pass


def served_by(proactor):
    """Who was served, until somebody is or the loop gives up, and whether it still listens."""
    loop = BaseProactorEventLoop(proactor)
    served = loop.create_future()
    loop._make_socket_transport = lambda connection, *_, **__: served.set_result(connection)
    loop.set_exception_handler(lambda *_: served.set_result(None))
    with socket.socket() as listener:
        loop._start_serving(asyncio.Protocol, listener)
        outcome = loop.run_until_complete(served), listener.fileno() != -1
        loop._stop_accept_futures()
        loop.run_until_complete(asyncio.sleep(0))
    loop.close()
    return outcome


def test_asyncio_still_stops_listening_at_an_aborted_connection():
    assert served_by(Proactor()) == (None, False)


def test_the_patch_serves_the_next_device_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(Proactor, "accept", accepting.persistent(Proactor.accept))
    proactor = Proactor()
    assert served_by(proactor) == ("tablet", True)
    assert proactor.waiting.cancelled()


def test_a_closed_socket_is_not_tried_again():
    async def accept():
        proactor, listener = Proactor(), socket.socket()
        proactor.set_loop(asyncio.get_running_loop())
        listener.close()
        await accepting.persistent(Proactor.accept)(proactor, listener)

    with pytest.raises(OSError, match="no longer available"):
        asyncio.run(accept())


def test_windows_still_accepts_where_the_patch_expects():
    source = Path(asyncio.__file__).with_name("windows_events.py").read_text(encoding="utf-8")
    assert "def accept(self, listener):" in source.partition("class IocpProactor")[2]
    assert "async def accept_coro(" in source
    assert "ProactorEventLoop" in inspect.getsource(asyncio_loop_factory)
    lost = "Task exception was never retrieved: <Task coro=<IocpProactor.accept.<locals>.accept_coro()>>"
    assert not accepting.is_news(logging.makeLogRecord({"msg": lost}))
    assert accepting.is_news(logging.makeLogRecord({"msg": "Accept failed on a socket"}))
