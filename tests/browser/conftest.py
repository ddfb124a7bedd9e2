import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import LAPTOP, Server, find_chromium, settle


@pytest.fixture(scope="module")
def browser():
    """One for each file. Playwright holds the thread's event loop, which later tests need."""
    chromium = find_chromium()
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium or Chrome was found, so the browser tests cannot run.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """One designer's workbench. The tests of a file share it, so each opens the design that it needs."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser profile. The test fails if a page contacts any other site."""
    profiles, outside = [], []

    def open_page(url, viewport=LAPTOP, **options):
        profile = browser.new_context(viewport=viewport, **options)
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
