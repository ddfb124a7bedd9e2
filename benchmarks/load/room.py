"""A class on a fresh server, with the teacher's page open, and what was measured there."""

import asyncio
import math
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager, closing

import psutil

from benchmarks.load.students import Student
from benchmarks.load.tab import Tab
from benchmarks.machine import yardstick
from tests.browser.driving import Server
from workbench.classroom import Store, classes, people
from workbench.classroom.limits import STUDENTS_PER_CLASS


class Room:
    def __init__(self, server, store):
        self.server, self.store = server, store
        self.errors, self.students, self.times, self.megabytes = [], [], defaultdict(list), []
        token = people.new_token()
        self.teacher = people.sign_in_teacher(store, token, people.teacher_secret(store))
        self.class_ = classes.create_class(self.teacher, "Load")
        self.teachers_tab = Tab(server.port, token, self.errors)
        self.usage = ""

    def enrol(self, game, **changes):
        """Past the most that a class can have, they fill a further class."""
        if self.students and len(self.students) % STUDENTS_PER_CLASS == 0:
            self.class_ = classes.create_class(self.teacher, "More load")
        self.students.append(Student(self, game, **changes))
        return self.students[-1]

    def note(self, what, seconds):
        """None is for something that did not come in time."""
        self.times[what].append(math.inf if seconds is None else seconds)

    def within(self, what, share):
        """The time that this share of the actions kept to."""
        times = sorted(self.times[what]) or [math.inf]
        return times[math.ceil(share * len(times)) - 1]

    async def measure(self, until, *meanwhile):
        """Awaits `until`, while the others go on. It notes failures, memory and processor time."""
        server = psutil.Process(self.server.process.pid)
        begun = self._clocks(server)
        tasks = [asyncio.create_task(self.checked(work)) for work in (*meanwhile, self._watch(server))]
        await self.checked(until)
        for task in tasks:
            task.cancel()
        wall, ours, servers = (now - then for now, then in zip(self._clocks(server), begun, strict=True))
        self.usage = (
            f"{wall:.0f} s; cores used: server {servers / wall:.2f}, driver {ours / wall:.2f}; "
            f"load average {psutil.getloadavg()[0]:.1f}; "
            f"yardstick {1000 * self.within('yardstick', 0.5):.2f} ms"
        )

    async def checked(self, work):
        try:
            await work
        except Exception as error:
            self.errors.append(repr(error))

    @staticmethod
    def _clocks(server):
        return time.perf_counter(), time.process_time(), sum(server.cpu_times()[:2])

    async def _watch(self, server):
        while True:
            self.megabytes.append(server.memory_info().rss / 1e6)
            self.note("yardstick", yardstick())
            await asyncio.sleep(1)


@asynccontextmanager
async def new_room():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--class") as server,
        closing(Store(server.data)) as store,
    ):
        room = Room(server, store)
        await asyncio.sleep(0.5)  # The greeting comes just before the port opens.
        await room.teachers_tab.open("")
        yield room
        everyone = f"of {min(len(room.students), STUDENTS_PER_CLASS)} here"
        await room.checked(room.teachers_tab.wait_for(lambda: room.teachers_tab.find("html", body=everyone)))
        await asyncio.gather(room.teachers_tab.close(), *(student.tab.close() for student in room.students))
        if "Traceback" in server.output:
            room.errors.append(server.output[server.output.index("Traceback") :][:3000])
