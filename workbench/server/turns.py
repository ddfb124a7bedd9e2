"""Whole pages are drawn one at a time, in the order asked for.

Python runs one thread at a time anyway. Thirty pages drawn at once would all end late, and a move would get
a thirtieth of the time. Small fragments, like the table, take no turn, so a move competes with one page.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from workbench.server.outbox import Outbox

LONGEST_TURN = 0.15  # Seconds. A page that takes longer goes on beside the next one.


class _Turn:
    def __init__(self) -> None:
        self.begun, self.ended = threading.Event(), threading.Event()


class Line:
    """Each thread waits only for the one before it, and for what that one drew to be sent."""

    def __init__(self, longest_turn: float = LONGEST_TURN) -> None:
        self.outbox = Outbox()
        self._longest_turn = longest_turn
        self._lock = threading.Lock()
        self._last: _Turn | None = None
        self._own = threading.local()

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._join()
        try:
            yield
        finally:
            self._leave()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Lets others pass while this thread waits for something else. Then it joins the end of the line."""
        had_turn = self._leave()
        yield
        if had_turn:
            self._join()

    def _join(self) -> None:
        turn = self._own.turn = _Turn()
        with self._lock:
            before, self._last = self._last, turn
        if before:
            before.begun.wait()
            before.ended.wait(self._longest_turn)
        try:
            self.outbox.wait_until_empty()
        finally:
            turn.begun.set()

    def _leave(self) -> bool:
        turn: _Turn | None = vars(self._own).pop("turn", None)
        if turn:
            turn.ended.set()
        return turn is not None


PAGES = Line()
