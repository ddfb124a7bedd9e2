"""The threads that answer clicks work one at a time: quick answers first, then pages in the order asked for.

Python runs one thread at a time anyway, but left to itself it swaps them at every query. With a class at
work, much of the processor would go on swapping, and every answer would come late.
"""

import heapq
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

LONGEST_TURN = 0.15  # Seconds. Work that takes longer goes on beside the next in line.
_SHORT_LINE = 4
_QUICK_ONES_LEAD = 3  # Seconds. After that, a page no longer lets them go first.
_LONGEST_WAIT_FOR_CORE = 3  # Seconds.


@dataclass(order=True)
class _Place:
    due: float
    ticket: int
    is_page: bool = field(compare=False)
    called: threading.Event = field(default_factory=threading.Event, compare=False)


class Line:
    """A thread that is not inside `turn` never waits here, whatever it calls."""

    def __init__(self, longest_turn: float = LONGEST_TURN, cores: int = os.cpu_count() or 1) -> None:
        self._longest_turn = longest_turn
        self._lock, self._tickets = threading.Lock(), count()
        self._waiting: list[_Place] = []  # A heap.
        self._served: _Place | None = None
        self._served_until, self._is_timed = 0.0, False
        self._own = threading.local()
        self._spare_cores, self._core_freed = max(1, cores - 1), threading.Condition()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For a quick answer, such as a move."""
        self._join(self._new_place(is_page=False))
        try:
            yield
        finally:
            self._leave()

    def wait_as_page(self, patience: float = 0) -> None:
        """The rest of this turn is a page. Those who come within its seconds of patience may go before it."""
        if self._place():
            self._join(self._new_place(is_page=True, patience=patience))

    def let_quick_ones_pass(self) -> None:
        """Whoever is due sooner, as a quick answer is, goes before the rest of this page."""
        place = self._place()
        if place and (place is not self._served or any(first < place for first in self._waiting[:1])):
            self._join(place)

    @contextmanager
    def aside(self, patience: float = 0) -> Iterator[None]:
        """Others work while this thread waits for the disk or the lab. Then it has its old place back.

        With patience, it joins the line anew, as in `wait_as_page`.
        """
        place = self._leave()
        try:
            yield
        finally:
            if place:
                self._join(self._new_place(place.is_page, patience) if patience else place)

    @contextmanager
    def on_a_spare_core(self) -> Iterator[None]:
        """For long work that a click needs, such as an expert's practice. The line keeps a core to itself."""
        if not self._place():
            yield
            return
        with self.aside():
            with self._core_freed:
                self._core_freed.wait_for(lambda: self._spare_cores > 0, _LONGEST_WAIT_FOR_CORE)
                self._spare_cores -= 1
            try:
                yield
            finally:
                with self._core_freed:
                    self._spare_cores += 1
                    self._core_freed.notify()

    @property
    def is_long(self) -> bool:
        return len(self._waiting) > _SHORT_LINE

    @property
    def is_pressed(self) -> bool:
        """Whether work that no click waits for should hold back."""
        return self.is_long or self._spare_cores < 1

    def _new_place(self, is_page: bool, patience: float = 0) -> _Place:
        due = time.monotonic() + (_QUICK_ONES_LEAD + patience) * is_page
        return _Place(due, next(self._tickets), is_page)

    def _place(self) -> _Place | None:
        return getattr(self._own, "place", None)

    def _join(self, place: _Place) -> None:
        before, self._own.place = self._place(), place
        place.called.clear()
        with self._lock:
            heapq.heappush(self._waiting, place)
            if self._served is None or self._served is before:
                self._call_next()
            if self._waiting and not self._is_timed:
                self._is_timed = True
                threading.Thread(target=self._keep_time, name="line", daemon=True).start()
        place.called.wait()

    def _keep_time(self) -> None:
        """Calls the next in line when a turn overruns. A timer for each who waits would slow that turn."""
        while True:
            time.sleep(max(0, self._served_until - time.monotonic()))
            with self._lock:
                if not self._waiting:
                    self._is_timed = False
                    return
                if time.monotonic() >= self._served_until:
                    self._call_next()

    def _leave(self) -> _Place | None:
        place, self._own.place = self._place(), None
        with self._lock:
            if place and place is self._served:
                self._call_next()
        return place

    def _call_next(self) -> None:
        self._served = heapq.heappop(self._waiting) if self._waiting else None
        self._served_until = time.monotonic() + self._longest_turn
        if self._served:
            self._served.called.set()


LINE = Line()


class StandAsideLock:
    """A lock that may be held by a thread that stands aside, so nobody waits for it during their turn."""

    def __init__(self, line: Line = LINE) -> None:
        self._line, self._lock = line, threading.RLock()

    def __enter__(self) -> None:
        while not self._lock.acquire(blocking=False):
            with self._line.aside(), self._lock:
                pass

    def __exit__(self, *_: object) -> None:
        self._lock.release()
