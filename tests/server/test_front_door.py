import asyncio
import gzip
import json
from pathlib import Path
from types import SimpleNamespace

import anyio
import pytest
import streamlit
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse

from workbench.classroom import classes, designs, people, roster
from workbench.design import bundled_designs
from workbench.server import startup
from workbench.server.middleware import CompressedScripts, FrontDoor, SameOriginOnly
from workbench.server.traffic import pulses
from workbench.ui.kit import network
from workbench.ui.kit.network import Network
from workbench.ui.kit.session import Site

INTERFACES = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("utun3", "10.8.0.6"),
    ("en5", "169.254.3.3"),
    ("wlan0", "192.168.1.23"),
]
STREAMLIT = PlainTextResponse("Streamlit")


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    monkeypatch.setattr(network, "_interfaces", lambda: INTERFACES)


@pytest.fixture
def site(store):
    return Site(store, None, True, Network("0.0.0.0", 8501))


def get(app, path, token=None, client="127.0.0.1", **headers):
    """Calls the middleware as a web server would, with no socket."""
    headers = {"accept": "text/html", "cookie": f"workbench_device={token}", **headers}
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": raw}
    sent = []

    async def send(message):
        sent.append(message)

    anyio.run(app, scope | {"client": (client, 50000), "server": ("10.8.0.6", 8501)}, None, send)
    return SimpleNamespace(
        status=sent[0]["status"], headers=Headers(raw=sent[0]["headers"]), body=sent[1]["body"]
    )


def token_in(answer):
    return answer.headers["set-cookie"].partition(";")[0].partition("=")[2]


def test_the_first_request_gets_a_cookie_that_scripts_and_proxies_cannot_keep(site):
    door = FrontDoor(STREAMLIT, site)
    first, second = get(door, "/"), get(door, "/")
    assert "HttpOnly" in first.headers["set-cookie"]
    assert first.headers["cache-control"] == "no-store"
    assert token_in(first) != token_in(second)
    assert token_in(get(door, "/", token_in(first))) == token_in(first)
    assert "set-cookie" not in get(door, "/static/css/a.css", accept="text/css").headers


def test_the_teachers_link_signs_in_a_new_browser_and_leaves_the_address_bar(site):
    answer = get(FrontDoor(STREAMLIT, site), f"/teacher-link/{people.teacher_secret(site.store)}")
    assert (answer.status, answer.headers["location"]) == (303, "/")
    assert people.signed_in(site.store, token_in(answer)).role == "teacher"


@pytest.mark.parametrize(
    "path", ["/tweak", "/projector", "/a/b", "/media/a.zip", "/teacher-link/", "/teacher-link/é"]
)
def test_a_stranger_is_sent_to_the_join_page(site, teacher, path):
    answer = get(FrontDoor(STREAMLIT, site), path)
    assert answer.headers["location"].partition("?")[0] == "/"
    assert people.signed_in(site.store, token_in(answer)) is None


def test_without_a_class_the_teachers_link_does_nothing(site):
    token, door = people.new_token(), FrontDoor(STREAMLIT, Site(site.store, None))
    answer = get(door, f"/teacher-link/{people.teacher_secret(site.store)}", token)
    assert "set-cookie" not in answer.headers
    assert people.signed_in(site.store, token) is None


def test_the_pulse_notices_a_pause_a_new_design_and_removal_but_not_an_edit(site, teacher):
    class_, token = classes.create_class(teacher, "Period 3"), people.new_token()
    who = people.join(site.store, token, class_.code)
    saved = designs.current_design(who)

    def pulse():
        return get(FrontDoor(STREAMLIT, site), "/pulse", token).body

    before = pulse()
    designs.save_design(who, saved.id, saved.revision, saved.design.edited(title="Mine"))
    assert pulse() == before
    classes.set_design(teacher, class_.id, bundled_designs()["pig-to-100"])
    assert pulse() != before
    classes.pause_class(teacher, class_.id)
    assert b'"paused":true' in pulse()
    roster.remove_student(teacher, who.id)
    assert b'"person":null' in pulse()


def test_scripts_are_compressed_for_browsers_that_ask():
    script = max(
        (Path(streamlit.__file__).parent / "static/static/js").glob("*.js"), key=lambda file: file.name
    )
    app, path = CompressedScripts(STREAMLIT), f"/static/js/{script.name}"
    assert gzip.decompress(get(app, path, accept_encoding="gzip, br").body) == script.read_bytes()
    assert get(app, path).body == b"Streamlit"


def test_other_sites_are_turned_away():
    app = SameOriginOnly(STREAMLIT)
    assert get(app, "/", host="laptop:8501", origin="http://laptop:8501").status == 200
    assert get(app, "/", host="laptop:8501", origin="http://other.test").status == 403


def test_students_get_the_wifi_address_until_a_device_or_the_teacher_shows_a_better_one(site):
    assert site.network.addresses() == ["192.168.1.23", "10.8.0.6", "172.17.0.1"]
    get(FrontDoor(STREAMLIT, site), "/")
    assert site.network.arrivals == {}
    get(FrontDoor(STREAMLIT, site), "/", client="10.8.0.9")
    assert site.network.for_students == "http://10.8.0.6:8501"
    site.network.chosen = "172.17.0.1"
    assert site.network.for_students == "http://172.17.0.1:8501"


def test_the_welcome_gives_the_teacher_a_link_on_loopback_and_students_the_network_address(site):
    welcome = startup.welcome(site)
    assert f"http://127.0.0.1:8501/teacher-link/{people.teacher_secret(site.store)}\n" in welcome
    assert welcome.endswith("Students go to: http://192.168.1.23:8501")


@pytest.mark.parametrize(
    ("host", "warns"), [("127.0.0.1", False), ("localhost", False), ("0.0.0.0", True), ("laptop", True)]
)
def test_without_a_class_an_open_host_says_that_there_is_no_sign_in(site, host, warns):
    assert ("no sign-in" in startup.welcome(Site(site.store, None, False, Network(host)))) == warns


def test_pulses_that_are_read_together_each_get_their_own_answer(site, teacher):
    code, tokens = classes.create_class(teacher, "7B").code, [people.new_token() for _ in range(3)]
    students = [people.join(site.store, token, code).id for token in tokens]
    together = pulses.Pulses(site.store)

    async def twice():
        asking = [*tokens, "a stranger"]
        return [
            await asyncio.gather(*(together.answer(one, False) for one in way))
            for way in (asking, asking[::-1])
        ]

    people_told = [[json.loads(answer.body)["person"] for answer in batch] for batch in asyncio.run(twice())]
    assert people_told == [[*students, None], [None, *students[::-1]]]


def test_a_pulse_that_fails_fails_alone(site, monkeypatch):
    monkeypatch.setattr(pulses.pulse, "reading", lambda who, with_news: {"mark": 1 // with_news})
    together = pulses.Pulses(site.store)

    async def both():
        return await asyncio.gather(*(together.answer(None, news) for news in (0, 1)), return_exceptions=True)

    failed, answered = asyncio.run(both())
    assert (type(failed), answered.body) == (ZeroDivisionError, b'{"mark":1}')
