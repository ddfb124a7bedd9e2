"""Long work on a design, such as solving it, that is done once for everyone who wants it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from workbench.line import LINE

T = TypeVar("T")
Told = TypeVar("Told")
Steps = Generator[float, None, T]  # They yield their progress, from 0 to 1, and return the result.


def done(steps: Steps[T]) -> T:
    """The result, after waiting for it."""
    try:
        next(steps)  # Most results are known already, and end here.
        with LINE.on_a_spare_core():
            while True:
                next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def retold(steps: Steps[T], tell: Callable[[float], Told]) -> Generator[Told, None, T]:
    """The same steps and result, with something else in place of each progress."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as ended:
            result: T = ended.value
            return result
        yield tell(progress)


def staged(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same steps, as a stretch of some longer progress."""
    return retold(steps, lambda progress: start + (end - start) * progress)


class _Study(Generic[T]):
    """One piece of work under way. Whichever thread wants its result takes its next step."""

    def __init__(self, key: Hashable, steps: Steps[T]) -> None:
        self.key, self.steps, self.progress = key, steps, 0.0
        self.lock = threading.Lock()
        self.results: list[T] = []  # Empty until it has ended.
        self.error: Exception | None = None


class Studies(Generic[T]):
    """Keeps the latest results, up to so many bytes. Work that nobody waits for any more is dropped."""

    def __init__(self, most_bytes: int, size_of: Callable[[T], int]) -> None:
        self._most_bytes, self._size_of = most_bytes, size_of
        self._lock = threading.Lock()
        self._results: OrderedDict[Hashable, T] = OrderedDict()
        self._bytes = 0
        self._under_way: WeakValueDictionary[Hashable, _Study[T]] = WeakValueDictionary()

    def known(self, key: Hashable) -> T | None:
        with self._lock:
            return self._results.get(key)

    def studying(self, key: Hashable, begin: Callable[[], Steps[T]], in_turn: bool) -> Steps[T]:
        """The result for this key: a kept one, or that of the work under way, or else of `begin()`.

        With `in_turn` it first helps to finish earlier studies, so that only one at a time takes up memory.
        """
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
            study = self._under_way.setdefault(key, _Study(key, begin()))
        while True:
            yield study.progress  # Before any work, so that `done` can first leave the line.
            self._advance(self._earliest(study) if in_turn else study)
            if study.error:
                raise study.error
            if study.results:
                return study.results[0]

    def _earliest(self, own: _Study[T]) -> _Study[T]:
        with self._lock:
            return next(self._under_way.values(), own)

    def _advance(self, study: _Study[T]) -> None:
        with study.lock:
            if study.results or study.error:
                return
            try:
                study.progress = next(study.steps)
                return
            except StopIteration as end:
                study.results.append(end.value)
            except Exception as error:  # It is for whoever wanted this study, not for a helper.
                study.error = error
            self._end(study)

    def _end(self, study: _Study[T]) -> None:
        with self._lock:
            del self._under_way[study.key]
            for result in study.results:
                self._results[study.key] = result
                self._bytes += self._size_of(result)
            while self._bytes > self._most_bytes and len(self._results) > 1:
                self._bytes -= self._size_of(self._results.popitem(last=False)[1])
