"""A class at an HTTPS address, behind a real nginx that is set up as the page for school IT says."""

import json
import os
import shutil
import time
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import open_more
from tests.browser.conftest import LEAN
from tests.browser.driving import LAPTOP, go, press, settle, upload, watch_runs
from tests.browser.proxy import NAME, URL, PublicSchool, proxy_before
from tests.browser.table import play_to_the_end
from tests.classroom.helpers import pig
from workbench.classroom import matches, people
from workbench.design import open_design, write_design
from workbench.ui.teaching.joining import SEAT_LINK

DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def nginx():
    path = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No nginx was found, so serving behind a proxy cannot be tested.")
    return path


@pytest.fixture(scope="module")
def public(nginx, chromium, tmp_path_factory):
    with PublicSchool(tmp_path_factory.mktemp("public")) as running:
        yield running


@pytest.fixture
def device(public, nginx, browser, chromium, tmp_path):
    with proxy_before(public, nginx, tmp_path / "nginx") as options:
        yield partial(_device, browser.browser_type, chromium, options, tmp_path)


@contextmanager
def _device(launcher, chromium, options, folder, name):
    """A browser that keeps its cookies when it is closed, and saves files as Chrome does for people."""
    if not (folder / name).exists():
        (folder / name / "Default").mkdir(parents=True)
        preferences = json.dumps({"download": {"default_directory": str(folder)}})
        (folder / name / "Default/Preferences").write_text(preferences, encoding="utf-8")
    with launcher.launch_persistent_context(
        folder / name, executable_path=chromium, args=[*LEAN, *options], viewport=LAPTOP
    ) as profile:
        asked, page = [], watch_runs(profile).pages[0]
        profile.on("request", lambda request: asked.append(request.url))
        profile.new_cdp_session(page).send("Browser.setDownloadBehavior", {"behavior": "default"})
        yield page
    assert [url for url in asked if not url.startswith((URL, f"http://{NAME}/", "data:", "blob:"))] == []


def saved_as(page, folder, pattern):
    """Over plain HTTP, Chrome would hold a Markdown file back."""
    for _ in range(600):
        if found := [file for file in folder.glob(pattern) if file.stat().st_size]:
            return found[0]
        page.wait_for_timeout(100)
    pytest.fail(f"Nothing like {pattern} was saved: {list(folder.iterdir())}")


def qr_link(page):
    return page.get_by_role("img", name="QR code").get_attribute("alt").split()[-1]


def test_a_student_joins_plays_moves_files_and_comes_back_another_day(public, device, tmp_path):
    class_ = public.new_class()
    with device("teacher") as page:
        page.goto(public.teacher_link)
        expect(page.locator(".wb-address")).to_have_text(URL)
        link = qr_link(page)
        assert link.startswith(f"{URL}/?code={class_.code}&key=")
        page.get_by_text("Link for homework").click()
        expect(page.get_by_text(link)).to_be_visible()
        open_more(page, "Students can’t get in?")
        expect(page.get_by_text("so that address works")).to_be_visible()
        page.goto(f"{URL}/projector")
        assert qr_link(page) == link

    with device("student") as page:
        page.goto(link)
        press(page, "Join")
        expect(page.locator(".st-key-not-you")).to_be_visible()
        cookies = {cookie["name"]: cookie for cookie in page.context.cookies()}
        assert set(cookies) == {"workbench_device", "workbench_link", "_streamlit_xsrf"}
        assert all(cookie["secure"] for cookie in cookies.values())
        assert cookies["workbench_device"]["expires"] > time.time() + 360 * DAY
        student = people.signed_in(public.store, cookies["workbench_device"]["value"])

        upload(page, "short.json", write_design(pig(target=7), "json").encode())
        expect(page.get_by_label("Target", exact=True)).to_have_value("7")
        go(page, "Play")
        press(page, "Start the match")
        play_to_the_end(page)
        assert sum(matches.current_match(student).match.tally) == 1

    public.restart()
    with device("student") as page:
        page.goto(f"http://{NAME}/save")
        expect(page.locator(".st-key-not-you")).to_contain_text(student.nickname)
        settle(page)
        press(page, "Download Markdown")
        assert open_design(saved_as(page, tmp_path, "pig*.md")).design.settings.target == 7

        page.context.clear_cookies()  # As on a computer at home.
        page.goto(f"{URL}{SEAT_LINK}{people.seat_link(student, student.id)}")
        expect(page.locator(".st-key-not-you")).to_contain_text(student.nickname)


def test_the_workbenchs_own_port_answers_only_what_a_proxy_would_send(public):
    def status(headers):
        with closing(HTTPConnection("127.0.0.1", public.port, timeout=60)) as web:
            web.request("GET", "/", headers=headers)
            return web.getresponse().status

    assert status({}) == 403
    assert status({"Host": NAME, "X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.7"}) == 200
