import os
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.classroom import SESSION_LIFETIME, School
from tests.browser.driving import LAPTOP, Server, find_chromium, settle, watch_runs
from workbench.classroom import Store, classes

# Otherwise every profile spends a second on the popups of an address bar that nobody sees.
LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding"]


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium or Chrome was found, so the browser tests cannot run.")
    return path


@pytest.fixture(scope="module")
def browser(chromium):
    """One for each file. Playwright holds the thread's event loop, which later tests need."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture(scope="session")
def shared_server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def shared_school(chromium, tmp_path_factory):
    environment = {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": str(SESSION_LIFETIME)}
    with School(tmp_path_factory.mktemp("school"), environment) as running:
        yield running


@contextmanager
def borrowed(server):
    """A traceback fails the test that caused it, and a server that was left dead is started again."""
    if server.process.poll() is not None:
        server.start()
    before = len(server.output)
    yield server
    assert "Traceback" not in server.output[before:]


@pytest.fixture
def server(shared_server):
    """One designer's workbench, with no work in it yet."""
    with closing(Store(shared_server.data)) as store, store.writing() as db:
        # The designer's work goes with their row.
        db.execute("DELETE FROM people WHERE id = 1")
        db.execute("INSERT INTO people (id, role, nickname) VALUES (1, 'designer', 'You')")
        db.execute("INSERT INTO sign_ins VALUES ('designer', 1)")
    with borrowed(shared_server):
        yield shared_server


@pytest.fixture
def school(shared_school):
    """`workbench --class`, with no class yet."""
    for old in classes.list_classes(shared_school.teacher):
        classes.delete_class(shared_school.teacher, old.id)
    with borrowed(shared_school):
        yield shared_school


@pytest.fixture
def class_(school):
    return school.new_class()


@pytest.fixture
def who(school, class_):
    return school.enrol(class_)


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser profile. The test fails if a page contacts any other site."""
    profiles, outside = [], []

    def open_page(url, viewport=LAPTOP, **options):
        profile = watch_runs(browser.new_context(viewport=viewport, **options))
        profiles.append(profile)
        ours = ("http://127.0.0.1:", "data:", "blob:")
        profile.on("request", lambda request: request.url.startswith(ours) or outside.append(request.url))
        page = profile.new_page()
        page.goto(url)
        settle(page)
        return page

    yield open_page
    for profile in profiles:
        profile.close()
    assert outside == []


@pytest.fixture
def page(server, visit):
    return visit(server.url)
