"""A real server and a real browser, for the browser tests and the benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 360, "height": 740}
_ENVIRONMENT = os.environ | {"WAKEPY_FAKE_SUCCESS": "1"}  # Tests leave the computer's power settings alone.
PATIENCE = 60_000  # Milliseconds. Only a failing test waits this long, so it can allow for a busy computer.
expect.set_options(timeout=PATIENCE)


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    usual_places = (
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
    )
    return next(filter(None, map(shutil.which, names + usual_places)), None)


class Server:
    """`workbench serve` on loopback. It can be killed and started again, with the same port and data.

    The log holds every start, and a traceback in it is an error at the end of the `with` block.
    """

    program = ("-m", "workbench")

    def __init__(self, folder, *flags, environment=None):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.data, self.log, self.flags = Path(folder) / "data", Path(folder) / "server.log", flags
        self.url = f"http://127.0.0.1:{self.port}"
        self._environment = _ENVIRONMENT | (environment or {})

    def start(self):
        command = [sys.executable, *self.program, "serve", "--no-browser", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--data", str(self.data), *self.flags]
        with self.log.open("a") as log:
            before = len(self.output)
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._environment)
        deadline = time.monotonic() + 300
        while "Ctrl+C" not in self.output[before:]:
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.1)
        return self

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.output, self.output


def watch_runs(profile):
    """Every browser profile needs this, for `settle`."""
    profile.add_init_script(path=Path(__file__).with_name("runs.js"))
    profile.set_default_timeout(PATIENCE)
    return profile


def settle(page):
    """Waits until the server has answered all that the page has asked for, and the answer is drawn."""
    page.wait_for_function("runs.haveSettled()", polling=20)


def go(page, name):
    """Clicks a page's name in the navigation."""
    page.locator(".st-key-navigation").get_by_role("link", name=name).click()
    expect(page.locator(".st-key-this-page")).to_contain_text(name)
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def type_into(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(str(text))
    box.blur()
    settle(page)


def open_bundled(page, title):
    go(page, "Designs")
    card = page.locator("[class*=st-key-card-bundled]").filter(
        has=page.get_by_role("heading", name=title, exact=True)
    )
    expect(page.locator("[class*=st-key-card-bundled]").first).to_be_visible()  # `is_visible` does not wait.
    if not card.is_visible():
        as_label = re.compile("\u2060*".join(map(re.escape, title)))  # Labels have word joiners round signs.
        page.locator("[class*=st-key-family-] summary").filter(has_text=as_label).click()
        settle(page)
    card.get_by_role("button").press("Enter")  # A click can miss while the fold is still opening.
    expect(page.locator(".st-key-this-page")).to_contain_text("Tweak")
    settle(page)


def tool(page, name):
    if (in_view := page.locator(".st-key-tool").get_by_role("radio", name=name)).count():
        in_view.click()
    else:
        page.get_by_role("button", name="More tools").click()
        page.get_by_role("menuitem", name=name).click()
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    settle(page)


def upload(page, name, content):
    go(page, "Designs")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    before = page.evaluate("runs.requested")
    page.locator("input[type=file]").set_input_files(file)
    page.wait_for_function("before => runs.requested > before", arg=before)
    settle(page)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def scrolls_sideways(page):
    return page.locator("[data-testid=stMain]").evaluate("main => main.scrollWidth > main.clientWidth")


def serious_faults(page):
    """What axe-core rates serious or critical, once nothing is still fading in."""
    page.wait_for_function(
        """() => document.getAnimations().every(
            one => one.playState !== 'running' || one.effect.getComputedTiming().endTime === Infinity
        )"""
    )
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], node["html"][:200])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
