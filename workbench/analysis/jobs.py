"""One queue for everybody's lab work, so that no one's sweep holds up the class."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from workbench.analysis.work import Work
from workbench.errors import WorkbenchError
from workbench.line import LINE

T = TypeVar("T")

TIME_LIMIT = 60  # Seconds from asking until work stops with what it has.
PATIENCE = 15  # Seconds until work that nobody looks at is dropped.
MOST_JOBS = 500
MOST_JOBS_EACH = 8
MOST_RESULTS = 200
MOST_SLOTS = 1000
FIRST_LOOK = "first look"  # The slot for a moment's work that goes before all other.
_WORKERS = 2
_OVERRUN = 0.2  # Seconds that one step may keep the others waiting.
_LONGEST_REST = 0.2  # Seconds between steps, while clicks need the processor.
_PATIENCE_OF_FIGURES = 2  # Seconds. A page that waits for the lab is mostly drawn, so new ones go first.
_log = logging.getLogger(__name__)


class Job(Generic[T]):
    """Work in the queue. Submitting it again, `wait` and `done` all say that it is still wanted."""

    def __init__(self, key: Hashable, work: Work[T], now: Callable[[], float]) -> None:
        self.key = key
        self.progress = 0.0
        self.result: T | None = None  # The best so far.
        self.cut_short: str | None = None  # A sentence that says why it stopped before its end.
        self.ran_its_course = False  # To its end or the time limit, and was not dropped on the way.
        self.error: str | None = None
        self._work, self._now = work, now
        self._asked_at = self._wanted_at = now()
        self._spent = 0.0
        self._ended = threading.Event()

    @property
    def done(self) -> bool:
        self._wanted_at = self._now()
        return self._ended.is_set()

    def wait(self, seconds: float) -> bool:
        """Whether it is done, after waiting at most this long for that."""
        self._wanted_at = self._now() + seconds
        if not self._ended.is_set():
            with LINE.aside(_PATIENCE_OF_FIGURES):
                self._ended.wait(seconds)
        return self.done

    def _advance(self) -> bool:
        """Takes one step, and says whether there are more."""
        try:
            self.progress, self.result = next(self._work)
        except StopIteration:
            pass
        except WorkbenchError as error:
            self.error = str(error)
        except Exception:
            _log.exception("Lab work failed")
            self.error = "Something went wrong in the lab. Your design is safe."
        else:
            return True
        return False


class JobQueue:
    """Gives everyone who is waiting the same time, and a person's newest work goes first.

    It takes one step at a time, which leaves a core for the pages. Only beside a step that overruns,
    as solving a large game does, a second thread serves the others. It rests while clicks pile up.
    """

    def __init__(self, time_limit: float = TIME_LIMIT, now: Callable[[], float] = time.perf_counter) -> None:
        self.time_limit, self._now = time_limit, now
        self._lock = threading.Condition()
        self._running: dict[Hashable, Job[Any]] = {}
        self._finished: OrderedDict[Hashable, Job[Any]] = OrderedDict()
        self._slots: OrderedDict[tuple[Hashable, str], Job[Any]] = OrderedDict()
        self._waiting: dict[Hashable, dict[str, Job[Any]]] = {}  # Each person's running jobs, by slot.
        self._spent: dict[Hashable, float] = {}  # On each person who is waiting.
        self._stepping: dict[Hashable, tuple[Job[Any], float]] = {}  # Who is being served, and since when.
        self._workers, self._last_step = 0, now()

    def submit(self, person: Hashable, slot: str, work: Callable[..., Work[T]], *args: Hashable) -> Job[T]:
        """The job for `work(*args)`, which replaces whatever else this person had in that slot.

        Asking again is cheap and gives the same job, even one that failed or ran out of time, until `cancel`.
        """
        key = (work, args)
        with self._lock:
            job = self._slots.get((person, slot))
            if job is None or job.key != key:
                self.cancel(person, slot)
                job = self._finished.get(key) or self._running.get(key) or self._start(key, work(*args))
            _keep(self._slots, (person, slot), job, MOST_SLOTS)
            if key in self._finished:
                self._finished.move_to_end(key)
            if not job.done:
                self._wait_for(person, slot, job)
            return job

    def cancel(self, person: Hashable, slot: str) -> None:
        """Empties a slot. Its work stops unless someone else wants it too."""
        with self._lock:
            self._slots.pop((person, slot), None)
            job = self._waiting.get(person, {}).pop(slot, None)
            if job and not any(job in jobs.values() for jobs in self._waiting.values()):
                self._end(job, "It was stopped, because it was no longer needed.")

    def _start(self, key: Hashable, work: Work[T]) -> Job[T]:
        if len(self._running) >= MOST_JOBS:
            raise WorkbenchError("The lab is very busy. Try again in a minute.")
        job = self._running[key] = Job(key, work, self._now)
        return job

    def _wait_for(self, person: Hashable, slot: str, job: Job[Any]) -> None:
        self._spent.setdefault(person, min(self._spent.values(), default=0))
        jobs = self._waiting.setdefault(person, {})
        if jobs.get(slot) is not job:
            job._asked_at = self._now()  # Someone who comes late to shared work gets their full time.
        jobs[slot] = job
        if len(jobs) > MOST_JOBS_EACH:
            self.cancel(person, next(iter(jobs)))
        while self._workers < _WORKERS:
            threading.Thread(target=self._serve, name="lab", daemon=True).start()
            self._workers += 1

    def _serve(self) -> None:
        with self._lock:
            while self._has_work():
                if turn := self._next_turn():
                    self._take_step(*turn)
                else:
                    self._lock.wait(_OVERRUN / 4)
            self._workers -= 1

    def _has_work(self) -> bool:
        self._stop_overdue()
        for person in [person for person, jobs in self._waiting.items() if not jobs]:
            del self._waiting[person], self._spent[person]
        return bool(self._waiting)

    def _next_turn(self) -> tuple[Hashable, Job[Any]] | None:
        """A first look, or who has had least time and their job that has had least. None says to wait."""
        if any(self._now() - since < _OVERRUN for _, since in self._stepping.values()):
            return None
        busy = [job for job, _ in self._stepping.values()]
        turns = [
            (person, job)
            for person, jobs in self._waiting.items()
            for job in jobs.values()
            if person not in self._stepping and job not in busy
        ]
        if looks := [(person, job) for person, job in turns if self._is_fresh_look(person, job)]:
            return looks[0]
        if LINE.is_pressed and self._now() - self._last_step < _LONGEST_REST:
            return None
        return min(turns, key=lambda turn: (self._spent[turn[0]], turn[1]._spent), default=None)

    def _is_fresh_look(self, person: Hashable, job: Job[Any]) -> bool:
        return self._waiting[person].get(FIRST_LOOK) is job and job._spent < _OVERRUN

    def _take_step(self, person: Hashable, job: Job[Any]) -> None:
        self._stepping[person], is_look = (job, self._now()), self._is_fresh_look(person, job)
        self._lock.release()
        try:
            goes_on = job._advance()
        finally:
            self._lock.acquire()
        if not is_look:
            self._last_step = self._now()
        spent = self._now() - self._stepping.pop(person)[1]
        job._spent += spent
        if person in self._spent:
            self._spent[person] += spent
        if not goes_on and self._running.get(job.key) is job:
            job.ran_its_course = True
            self._end(job)

    def _stop_overdue(self) -> None:
        now = self._now()
        for job in list(self._running.values()):
            if now - job._wanted_at > PATIENCE:
                for place in [place for place, held in self._slots.items() if held is job]:
                    del self._slots[place]  # Whoever comes back starts it afresh.
                self._end(job, "It was stopped, because nobody was looking at it.")
            elif now - job._asked_at > self.time_limit and job.progress < 1:
                so_far = (
                    "It has nothing to show yet." if job.result is None else "This is what it had by then."
                )
                job.ran_its_course = True
                self._end(job, f"The lab stops after {self.time_limit:g} seconds. {so_far}")

    def _end(self, job: Job[Any], cut_short: str | None = None) -> None:
        del self._running[job.key]
        for jobs in self._waiting.values():
            for slot in [slot for slot, held in jobs.items() if held is job]:
                del jobs[slot]
        job.cut_short, job._work = cut_short, iter(())
        if not cut_short and not job.error:
            _keep(self._finished, job.key, job, MOST_RESULTS)
        job._ended.set()


def _keep(recent: OrderedDict[Any, Job[Any]], key: Hashable, job: Job[Any], most: int) -> None:
    recent[key] = job
    recent.move_to_end(key)
    if len(recent) > most:
        recent.popitem(last=False)
