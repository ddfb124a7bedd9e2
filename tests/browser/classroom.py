"""A class on a real server, for the browser tests and the benchmarks."""

import re
import socket
import threading
from contextlib import suppress

from playwright.sync_api import expect

from tests.browser.driving import Server, go, press, settle
from tests.classroom.helpers import new_teacher
from workbench.classroom import Store, classes, designs, people, versions

SESSION_LIFETIME = 1  # Seconds that the shared school remembers a tab that has lost its connection.
# Text that would do something if any page, chart or spreadsheet read it as more than text.
NASTY = "=1+1 **b** <img src=x onerror=alert(1)> [a](http://127.0.0.1:1/) ![i](/i.png) :red[r]"


class School(Server):
    """`workbench --class`. Tests use `store` and `teacher` to set the scene and to see what was kept."""

    def __init__(self, folder, environment=None):
        super().__init__(folder, "--class", environment=environment)
        self.store = Store(self.data)
        self.teacher = new_teacher(self.store)

    def __exit__(self, *_):
        self.store.close()
        super().__exit__()

    @property
    def teacher_link(self):
        return re.search(r"Teacher's link.*(http\S+)", self.output)[1]

    def new_class(self, name="Period 3"):
        return classes.create_class(self.teacher, name)

    def enrol(self, class_):
        return people.join(self.store, people.new_token(), class_.code)


def share_variant(who, title, why="To try it", **settings):
    saved = designs.current_design(who)
    design = saved.design.with_settings(saved.design.settings.changed(settings)).edited(title=title)
    saved = designs.save_design(who, saved.id, saved.revision, design)
    return versions.share(who, versions.save_version(who, saved.id, saved.revision, why).id)


def target(page):
    return page.get_by_label("Target", exact=True)


def stored_target(who):
    return designs.current_design(who).design.settings.target


def enter_code(page, code):
    page.get_by_label("Class code or seat code").fill(code)
    press(page, "Join")


def sit_down(page, who):
    """Signs in as this student on the join page."""
    enter_code(page, people.seat_code(who))
    expect(page.locator(".st-key-not-you")).to_contain_text(who.nickname)
    return page


def save_version(page, why):
    go(page, "Save")
    page.get_by_label("Why this version?").fill(why)
    press(page, "Save version")
    expect(page.locator(".wb-version").first).to_contain_text(why)


def pick(page, option):
    """Clicks a pill, or one of the teacher's views."""
    page.get_by_test_id("stButtonGroup").get_by_text(option, exact=True).last.click()
    settle(page)


def open_more(teacher, name):
    """Opens one of the side pages of In class."""
    teacher.get_by_role("button", name="More").click()
    teacher.get_by_role("menuitem", name=name).click()
    expect(teacher.get_by_role("heading", name=name, exact=True)).to_be_visible()
    settle(teacher)


def look_at(teacher, nickname):
    teacher.get_by_role("button", name=nickname).click()
    expect(teacher.get_by_role("heading", name=nickname)).to_be_visible()
    settle(teacher)


def expect_join_page(page):
    expect(page.get_by_role("heading", name="Join your class")).to_be_visible()
    settle(page)
    expect(page.locator(".st-key-top-bar, [role=dialog]")).to_have_count(0)


class WiFi:
    """A relay on loopback that can be cut. A browser's own offline switch may leave websockets open."""

    def __init__(self, server):
        self._target, self._sockets, self._is_up = ("127.0.0.1", server.port), [], True
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self._is_up = False
        while self._sockets:
            _hang_up(self._sockets.pop())

    def mend(self):
        self._is_up = True

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if not self._is_up:
                    _hang_up(near)
                    continue
                far = socket.create_connection(self._target)
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
