"""Lab work is a generator: it does a little, then yields how far it is and its best result so far.

The app's queue takes turns between such generators. Everyone else runs one to its end with `finish`.
"""

import operator
import os
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial, reduce
from typing import Any, Generic, NamedTuple, TypeVar

from workbench.games.studies import Steps, retold

T = TypeVar("T")
Shown = TypeVar("Shown")

STEP_SECONDS = 0.03
_FIRST_CHUNK = 16  # Even games that drag on fit in a step.
_LARGEST_CHUNK = 20_000  # Keeps memory flat.
_FASTEST_GROWTH = 16
_COARSEST_TICK = 0.016  # Of a thread's own clock, on Windows.
_helpers: ContextVar[tuple[ThreadPoolExecutor, int] | None] = ContextVar("helpers", default=None)


class Step(NamedTuple, Generic[T]):
    progress: float  # From 0 to 1.
    result: T | None  # None until there is something to show. The last step always has one.


Work = Iterator[Step[T]]


def finish(work: Work[T], cores: int | None = 1, watch: Callable[[float], None] | None = None) -> T:
    """The final result, which is the same on any number of cores. None means all of them."""
    cores = cores or os.cpu_count() or 1
    result = None
    with ThreadPoolExecutor(cores) as pool:
        token = _helpers.set((pool, cores) if cores > 1 else None)
        try:
            for step in work:
                result = step.result
                if watch:
                    watch(step.progress)
        finally:
            _helpers.reset(token)
    assert result is not None
    return result


def during(work: Work[T], start: float, end: float, shown: Shown | None) -> Generator[Step[Shown], None, T]:
    """Runs work as one stage of a larger one, which meanwhile shows what it had. Returns its result."""
    result = None
    for progress, result in work:  # noqa: B007 (the last result is the one returned)
        yield Step(start + (end - start) * progress, shown)
    assert result is not None
    return result


def waiting_for(steps: Steps[T]) -> Generator[Step[Any], None, T]:
    """Runs steps that must be done before there is any progress to show. Returns their result."""
    return retold(steps, lambda _: Step(0, None))


def stages(count: int, start: float = 0, end: float = 1) -> list[tuple[float, float]]:
    """Equal stretches of progress."""
    return [
        (start + (end - start) * n / count, start + (end - start) * (n + 1) / count) for n in range(count)
    ]


def in_chunks(play: Callable[[range], T], games: range) -> Iterator[tuple[float, T]]:
    """Progress and the running sum of `play` over these games, in chunks that take about a step each."""
    done, size, total = 0, _FIRST_CHUNK, None
    while done < len(games):
        pool, cores = _helpers.get() or (None, 1)
        chunk = games[done : done + size * cores]
        share = -(-len(chunk) // cores)
        parts = [chunk[at : at + share] for at in range(0, len(chunk), share)]
        played, seconds = zip(*(pool.map if pool else map)(partial(_timed, play), parts), strict=True)
        total = reduce(operator.add, played if total is None else (total, *played))
        done += len(chunk)
        growth = STEP_SECONDS / max(*seconds, STEP_SECONDS / _FASTEST_GROWTH)
        size = min(max(1, int(size * growth)), _LARGEST_CHUNK)
        yield done / len(games), total


def _timed(play: Callable[[range], T], games: range) -> tuple[T, float]:
    """Time spent waiting for other threads hardly counts, or chunks would shrink just when we are busy."""
    wall, own = time.perf_counter(), time.thread_time()
    result = play(games)
    return result, min(time.perf_counter() - wall, time.thread_time() - own + _COARSEST_TICK)
