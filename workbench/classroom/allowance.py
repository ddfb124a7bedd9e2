"""So much at once, and then so much a second, for each of many keys."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

KEYS_REMEMBERED = 10_000


class Rate(NamedTuple):
    at_once: int
    seconds_each: float  # How long it takes to earn one more.


class Allowance:
    """Threads that share one need a lock around it."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()  # When each key has it all again.

    def wait(self, key: Hashable, amount: int = 1) -> float:
        """The seconds until this much can be spent. More than `at_once` waits for a full allowance."""
        spare = max(self._rate.at_once - amount, 0) * self._rate.seconds_each
        return max(self._until_full(key) - spare, 0)

    def spend(self, key: Hashable, amount: int = 1) -> None:
        self._full_at[key] = self._until_full(key) + self._clock() + amount * self._rate.seconds_each
        self._full_at.move_to_end(key)
        if len(self._full_at) > KEYS_REMEMBERED:
            self._full_at.popitem(last=False)

    def _until_full(self, key: Hashable) -> float:
        now, longest = self._clock(), self._rate.at_once * self._rate.seconds_each
        if self._full_at.get(key, now) > now + longest:  # The clock was put back.
            self._full_at[key] = now + longest
        return max(self._full_at.get(key, now) - now, 0)
