"""The limits on what a visitor sends and fetches. The middleware is called as a server would call it."""

import asyncio
import threading
from itertools import chain
from types import SimpleNamespace

import pytest
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse

from workbench.classroom import classes, limits, people
from workbench.server.middleware import guards
from workbench.server.traffic.sockets import SocketLimits
from workbench.ui.kit.session import Site

UPLOAD = "/_stcore/upload_file/tab/"


@pytest.fixture
def cookie_of(store, teacher):
    def cookie_of(who):
        token = people.new_token()
        if who is teacher:
            people.sign_in_teacher(store, token, people.teacher_secret(store))
        elif who:
            people.resume(store, token, people.seat_code(who))
        return f"workbench_device={token}"

    return cookie_of


def scope_of(kind, path, **headers):
    path, _, query = path.partition("?")
    raw = [(name.replace("_", "-").encode(), str(value).encode()) for name, value in headers.items()]
    ends = {"client": ("10.0.0.1", 50000), "server": ("10.0.0.9", 8501)}
    return {"type": kind, "path": path, "query_string": query.encode(), "headers": raw, **ends}


class Guarded:
    """The server's own list of guards, before an app that notes what reaches it. No body can be read."""

    def __init__(self, store, class_mode=True):
        self.reached, self.app = [], self._streamlit
        for guard, arguments, options in reversed(guards(Site(store, None, class_mode))):
            self.app = guard(self.app, *arguments, **options)

    async def _streamlit(self, scope, receive, send):
        self.reached.append((scope["method"], scope["path"]))
        await PlainTextResponse("Streamlit")(scope, receive, send)

    def ask(self, method, path, **headers):
        sent = []

        async def send(message):
            sent.append(message)

        asyncio.run(self.app(scope_of("http", path, **headers) | {"method": method}, None, send))
        assert len(sent) == 2
        return SimpleNamespace(status=sent[0]["status"], headers=Headers(raw=sent[0]["headers"]))

    def upload(self, cookie, size=1000, name="file"):
        return self.ask("PUT", UPLOAD + name, cookie=cookie, content_length=size).status


@pytest.fixture
def server(store):
    return Guarded(store)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("PUT", f"{UPLOAD}file"),
        ("DELETE", f"{UPLOAD}file"),
        ("POST", "/"),
        ("GET", "/media/a.zip"),
        ("HEAD", "/media/a.zip"),
        ("GET", "/_stcore/metrics"),
    ],
)
def test_a_stranger_neither_sends_nor_fetches_a_file(server, cookie_of, method, path):
    for headers in ({}, {"cookie": cookie_of(None)}):
        answer = server.ask(method, path, content_length=10, **headers)
        assert (answer.status, answer.headers["connection"]) == (403, "close")
    assert server.reached == []


def test_a_download_ends_with_the_sign_in_and_no_cache_keeps_it(server, store, cookie_of, ann):
    cookie = cookie_of(ann)
    answer = server.ask("GET", "/media/a.md", cookie=cookie)
    assert (answer.status, answer.headers["cache-control"]) == (200, "no-store")
    assert server.ask("GET", "/_stcore/metrics", cookie=cookie).status == 403
    people.sign_out(people.signed_in(store, cookie.partition("=")[2]))
    assert server.ask("GET", "/media/a.md", cookie=cookie).status == 403


def test_a_designer_alone_needs_no_sign_in(store):
    alone = Guarded(store, class_mode=False)
    assert alone.upload("", 10_000_000) == alone.ask("GET", "/media/a.md").status == 200


def test_a_students_upload_must_state_a_size_within_the_limit(server, cookie_of, teacher, ann):
    cookie = cookie_of(ann)
    assert [server.upload(cookie, size) for size in (2_200_000, -1, "", "²")] == [413, 411, 411, 411]
    chunked = server.ask("PUT", f"{UPLOAD}file", cookie=cookie, content_length=1, transfer_encoding="chunked")
    assert (chunked.status, server.reached) == (411, [])
    assert server.upload(cookie, 2 * 1024 * 1024 + 300) == server.upload(cookie_of(teacher), 2_200_000) == 200


def test_uploads_are_counted_by_student_whatever_the_cookie(server, cookie_of, ann, ben):
    assert [server.upload(cookie_of(ann)) for _ in range(21)] == [200] * 20 + [429]
    assert server.upload(cookie_of(ben)) == 200


def test_only_a_students_latest_three_uploads_stay_in_memory(server, cookie_of, ann, ben):
    server.upload(cookie_of(ben), name="bens")
    for name in "abcde":
        server.upload(cookie_of(ann), name=name)
    assert [path for method, path in server.reached if method == "DELETE"] == [f"{UPLOAD}a", f"{UPLOAD}b"]


def test_no_guard_uses_the_database_on_the_event_loop(server, store, cookie_of, ann, monkeypatch):
    cookie, threads, reading = cookie_of(ann), set(), store.reading
    monkeypatch.setattr(store, "reading", lambda: threads.add(threading.current_thread()) or reading())
    for path in ("/", "/pulse?news", "/media/a.md"):
        threads.clear()
        server.ask("GET", path, cookie=cookie)
        assert threads
        assert threading.current_thread() not in threads


def test_a_class_link_is_kept_in_a_cookie_and_nothing_else_is(server, teacher, class_):
    def kept(query):
        return [one.partition(";")[0] for one in server.ask("GET", query).headers.getlist("set-cookie")[1:]]

    code, key = classes.door(teacher, class_.id).link
    assert kept(f"/?code={code}&key={key}") == [f"workbench_link={code}.{key}"]
    assert kept(f"/?code={code}") == kept(f"/?code={code}&key=a%0d%0ab;c") == []


def test_a_seat_cards_link_signs_in_and_leaves_the_address_bar(server, store, teacher, ann):
    token, link = people.new_token(), people.seat_link(teacher, ann.id)
    browser = {"accept": "text/html", "cookie": f"workbench_device={token}"}
    assert "old-card" in server.ask("GET", f"/seat-link/{link.code}", **browser).headers["location"]
    assert people.signed_in(store, token) is None
    assert server.ask("GET", f"/seat-link/{link}", **browser).headers["location"] == "/"
    assert people.signed_in(store, token).id == ann.id


class Sockets:
    """Waiting moves the clock on, and takes no time. No answer can be delivered, which must lose nothing."""

    def __init__(self, store, clock):
        self.clock, self.heard, self.closed = clock, [], []
        self.guard = SocketLimits(self._streamlit, store, clock, self._sleep)

    async def _sleep(self, seconds):
        self.clock.now += seconds
        await asyncio.sleep(0.001)

    async def _streamlit(self, scope, receive, send):
        if (await receive())["type"] != "websocket.connect":
            return
        while (message := await receive())["type"] == "websocket.receive":
            self.heard.append(message["bytes"])
            await send({"type": "websocket.send", "bytes": b"answer"})

    async def tab(self, cookie, messages, then=None):
        sent = ({"type": "websocket.receive", "bytes": data} for data in messages)
        events = chain([{"type": "websocket.connect"}], sent)

        async def receive():
            if event := next(events, None):
                return event
            if then:
                await then()
            return {"type": "websocket.disconnect"}

        async def send(message):
            if message["type"] == "websocket.send":
                raise OSError("The tab has gone, with messages still waiting.")
            self.closed.append(message["code"])

        await self.guard(scope_of("websocket", "/_stcore/stream", cookie=cookie), receive, send)

    def seconds_for(self, cookie, messages):
        start = self.clock.now
        asyncio.run(self.tab(cookie, messages))
        return self.clock.now - start


@pytest.fixture
def sockets(store, clock):
    return Sockets(store, clock)


def test_a_flood_of_messages_is_slowed_and_none_is_lost(sockets, cookie_of, teacher, ann, ben):
    flood = [b"%d" % number for number in range(380)]
    assert sockets.seconds_for(cookie_of(ann), flood) == 81 / 8  # Connecting counts too.
    assert sockets.heard == flood
    assert sockets.seconds_for(cookie_of(ben), flood[:299]) == 0
    assert sockets.seconds_for(cookie_of(teacher), flood) == 0
    assert sockets.seconds_for(cookie_of(ann), flood[:7]) == 1


def test_large_messages_are_slowed_and_a_huge_one_ends_its_tab(sockets, cookie_of, ann):
    assert sockets.seconds_for(cookie_of(ann), [bytes(1_000_000)] * 10) == pytest.approx(2_000_000 / 250_000)
    sockets.seconds_for(cookie_of(ann), [bytes(4_000_001), b"more"])
    assert (len(sockets.heard), sockets.closed) == (10, [1009])


def test_ten_classes_at_one_address_join_at_once_without_waiting(sockets):
    for _ in range(300):
        assert sockets.seconds_for("", [b"page", b"typo", b"typo", b"code"]) == 0


def test_a_noisy_stranger_holds_up_nobody_who_has_the_link_or_has_joined(
    sockets, store, cookie_of, teacher, class_
):
    link, token = classes.door(teacher, class_.id).link, people.new_token()
    sockets.seconds_for(cookie_of(None), [b"guess"] * 1500)
    assert sockets.seconds_for(f"workbench_link={link.code}.forged", [b"guess"] * 7) == 1
    assert sockets.seconds_for(f"workbench_link={link}", [b"join"] * 8) == 0

    def joining():
        people.join(store, token, class_.code)
        yield from [b"click"] * 8

    assert sockets.seconds_for(f"workbench_device={token}", joining()) == 1 / 8  # For connecting alone.


def test_a_quiet_tab_waits_for_one_of_a_noisy_tabs_messages_and_not_for_all(sockets, cookie_of):
    sockets.seconds_for(cookie_of(None), [b"noise"] * 1500)

    async def both():
        await asyncio.gather(sockets.tab("", [b"noise"] * 200), sockets.tab("", [b"quiet"]))

    asyncio.run(both())
    assert sockets.heard.index(b"quiet") < 1600


def test_a_student_has_twenty_tabs_and_closing_one_makes_room(sockets, cookie_of, ann):
    cookie = cookie_of(ann)

    async def keep_opening():
        await sockets.tab(cookie, [b"hello"], then=keep_opening)

    for _ in range(2):
        asyncio.run(keep_opening())
    assert (len(sockets.heard), sockets.closed) == (2 * limits.TABS, [1008, 1008])
