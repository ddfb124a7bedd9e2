from queue import SimpleQueue
from threading import Event

import anyio

from tests.server.test_front_door import STREAMLIT, get
from workbench.server.waiting import WaitingRoom

PATIENCE = 60  # Seconds.


def while_serving(room, visit):
    async def serve():
        async with room.working():
            await anyio.to_thread.run_sync(visit, room.guarding(STREAMLIT))

    anyio.run(serve)


def test_every_address_shows_the_progress_until_the_work_is_done(capsys):
    reported, may_end, opened = Event(), Event(), Event()

    def work(watch):
        for share in (0.01, 0.12, 0.15, 0.42):
            watch(share)
        reported.set()
        may_end.wait(PATIENCE)

    def visit(app):
        assert reported.wait(PATIENCE)
        for path in ("/", "/tweak", "/teacher-link/secret"):
            page = get(app, path)
            assert (page.status, page.headers["cache-control"]) == (200, "no-store")
            assert b'value="42"' in page.body
        health = get(app, "/_stcore/health", accept="*/*")
        assert (health.status, health.body) == (503, b"Getting the games ready: 42%")
        assert not opened.is_set()
        may_end.set()
        assert opened.wait(PATIENCE)
        assert get(app, "/tweak").body == b"Streamlit"

    while_serving(WaitingRoom(work, opened.set), visit)
    assert capsys.readouterr().out == "Getting the games ready: 12%\nGetting the games ready: 42%\n"


def test_a_tab_from_before_cannot_connect_yet():
    sent = []

    async def send(message):
        sent.append(message["type"])

    anyio.run(WaitingRoom(print, print).guarding(STREAMLIT), {"type": "websocket"}, None, send)
    assert sent == ["websocket.close"]


def test_stopping_the_server_stops_the_work():
    ended, opened = Event(), Event()

    def work(watch):
        try:
            while not opened.wait(0.01):
                watch(0)
        finally:
            ended.set()

    while_serving(WaitingRoom(work, opened.set), lambda app: None)
    assert ended.wait(PATIENCE)
    assert not opened.is_set()


def test_a_fault_is_told_and_keeps_nobody_from_their_work(monkeypatch):
    faults = SimpleQueue()
    monkeypatch.setattr("threading.excepthook", faults.put)

    def visit(app):
        assert faults.get(timeout=PATIENCE).exc_type is ZeroDivisionError
        assert get(app, "/").body == b"Streamlit"

    while_serving(WaitingRoom(lambda _: 1 / 0, print), visit)
