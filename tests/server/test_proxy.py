"""`--public-url`: what it accepts, and whom the workbench believes."""

import asyncio
import os

import pytest
import uvicorn
from starlette.responses import PlainTextResponse
from streamlit.web.server.starlette import starlette_server

from tests.server.test_front_door import get
from tests.server.test_traffic import Guarded, scope_of
from workbench.classroom import people
from workbench.errors import WorkbenchError
from workbench.server import claims, options, serve, startup
from workbench.server.addresses import network_for, public_origin
from workbench.server.traffic.proxy import ThroughProxyOnly
from workbench.ui.kit.network import Network
from workbench.ui.kit.session import Site

URL = "https://games.school.test"
PASSED_ON = {"host": "games.school.test", "x_forwarded_proto": "https", "x_forwarded_for": "203.0.113.7"}


async def telling_the_client(scope, receive, send):
    answer = PlainTextResponse(scope["client"][0])
    answer.set_cookie("any", "one")
    await answer(scope, receive, send)


def ask(client="127.0.0.1", **changes):
    headers = {name: value for name, value in (PASSED_ON | changes).items() if value is not None}
    return get(ThroughProxyOnly(telling_the_client, Network(public_url=URL)), "/", client=client, **headers)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [(URL, URL), (" HTTPS://Games.School.test:443/ ", URL), (f"{URL}:8443/", f"{URL}:8443")],
)
def test_the_address_is_written_as_a_browser_writes_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "begin with https://") for typed in ("", "games.school.test", "http://games.school.test")),
        *((URL + rest, "no path") for rest in ("/games", "/games/", "?a=1", "/#top")),
        *((typed, "cannot be read") for typed in (f"{URL}:port", f"{URL}:99999", "https://[")),
        *((f"https://{name}", "needs a name") for name in ("", "a b", "a..b", "*.a", "école.test", "a\\b")),
        ("https://me:secret@games.school.test", "password"),
        (f"{URL}:0", "port 0"),
    ],
)
def test_a_bad_address_is_refused_before_anything_is_made(tmp_path, typed, cause):
    with pytest.raises(WorkbenchError, match=cause):
        serve(True, "127.0.0.1", None, tmp_path / "data", False, typed)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("host", "url", "proxy", "cause"),
    [
        (None, None, "10.0.0.2", "needs --public-url"),
        (None, URL, "10.0.0.2", "Give --host"),
        ("10.0.0.5", URL, None, "with --proxy"),
        ("10.0.0.5", URL, "*", "one IPv4 address"),
    ],
)
def test_options_that_could_not_work_together_are_refused(host, url, proxy, cause):
    with pytest.raises(WorkbenchError, match=cause):
        network_for(True, host, None, url, proxy)


def test_a_public_workbench_has_a_sign_in_and_keeps_to_loopback_and_its_port(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(claims, "free_port", lambda *asked: seen.append(asked) or 8501)
    monkeypatch.setattr(startup, "_run", lambda site, _: seen.append(site.class_mode))
    serve(False, None, None, tmp_path, False, URL)
    assert seen == [("127.0.0.1", 8501), True]


def test_the_welcome_gives_everyone_the_public_address(store):
    assert startup.welcome(Site(store, None, True, Network(public_url=URL))).splitlines()[:2] == [
        f"Teacher's link (keep it to yourself): {URL}/teacher-link/{people.teacher_secret(store)}",
        f"Students go to: {URL}",
    ]


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("203.0.113.7", "203.0.113.7"),
        ("127.0.0.1, 203.0.113.7", "203.0.113.7"),
        ("203.0.113.7, 127.0.0.1", "127.0.0.1"),
        ("203.0.113.7:5000", "203.0.113.7"),
        ("::ffff:203.0.113.7", "203.0.113.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ("[2001:db8:1:2::9]:5000", "2001:db8:1:2::"),
    ],
)
def test_only_the_address_that_the_proxy_added_counts(forwarded, address):
    assert ask(x_forwarded_for=forwarded).body.decode() == address


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"client": "10.0.0.9"}, "--proxy"),
        ({"host": "127.0.0.1:8501"}, "Host"),
        ({"x_forwarded_proto": "http"}, "HTTPS"),
        ({"x_forwarded_for": None}, "X-Forwarded-For"),
        ({"x_forwarded_for": "unknown"}, "X-Forwarded-For"),
        ({"origin": "http://games.school.test"}, "another site"),
        ({"origin": "https://other.school.test"}, "another site"),
        ({"origin": "null"}, "another site"),
    ],
)
def test_any_other_way_in_is_refused_with_the_address_and_the_cause(changes, cause):
    answer = ask(**changes)
    assert answer.status == 403
    assert URL in answer.body.decode()
    assert cause in answer.body.decode()


def test_another_sites_socket_is_closed():
    sent = []

    async def send(message):
        sent.append(message["type"])

    scope = scope_of("websocket", "/_stcore/stream", origin="https://other.test", **PASSED_ON)
    asyncio.run(ThroughProxyOnly(None, Network(public_url=URL, proxy="10.0.0.1"))(scope, None, send))
    assert sent == ["websocket.close"]


def test_every_cookie_is_secure():
    assert ask(origin=URL).headers["set-cookie"].endswith("; Secure")


@pytest.mark.parametrize("class_mode", [False, True])
def test_without_the_option_a_proxys_visitor_is_not_taken_for_this_computer(store, class_mode):
    server = Guarded(store, class_mode)
    assert server.ask("GET", "/", x_forwarded_for="203.0.113.7").status == 403
    assert server.reached == []


def test_uvicorn_believes_nobody_once_it_is_told(monkeypatch):
    def client_seen():
        config = uvicorn.Config(
            telling_the_client, log_config=None, **starlette_server._get_uvicorn_config_kwargs()
        )
        config.load()
        return get(config.loaded_app, "/", **PASSED_ON).body

    monkeypatch.setattr(os, "environ", {})
    assert client_seen() == b"203.0.113.7"
    options.ignore_forwarded_addresses()
    assert client_seen() == b"127.0.0.1"
