"""Long work at a terminal: all cores, a line of progress, a time limit and Ctrl+C."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import TypeVar

from workbench.analysis.work import Work, finish
from workbench.cli.console import complain
from workbench.errors import WorkbenchError

T = TypeVar("T")

MOST_MINUTES = 20
_SECONDS_TO_JUDGE, _STEPS_TO_JUDGE = 5, 30  # A first step may be slow for reasons of its own.
_INTERRUPTED = 130


def run(work: Work[T], doing: str = "Playing", is_steady: bool = True) -> T:
    """Gives up as soon as it is clear that steady work would pass the time limit."""
    began, steps = time.perf_counter(), count(1)
    at_terminal = bool(sys.stderr and sys.stderr.isatty())

    def watch(progress: float) -> None:
        seconds = time.perf_counter() - began
        can_judge = (
            is_steady and progress > 0 and next(steps) >= _STEPS_TO_JUDGE and seconds >= _SECONDS_TO_JUDGE
        )
        if can_judge and seconds > progress * MOST_MINUTES * 60:
            raise WorkbenchError(
                f"This would take more than {MOST_MINUTES} minutes. Ask for fewer games or fewer values."
            )
        if at_terminal and seconds > 1:
            complain(f"{doing}: {progress:.0%}", end="\r")

    try:
        return finish(work, cores=None, watch=watch)
    finally:
        if at_terminal:
            complain(" " * 20, end="\r")


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Ctrl+C ends the process. As an exception, it can be swallowed while numba compiles."""
    before = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
