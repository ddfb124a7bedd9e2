"""So much at once, and then so much a second, for each of many keys."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

KEYS_REMEMBERED = 10_000


class Rate(NamedTuple):
    at_once: int
    seconds_each: float  # For one more.


class Allowance:
    """Threads that share one need a lock around it."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._whole_at: OrderedDict[Hashable, float] = OrderedDict()

    def wait(self, key: Hashable, amount: int = 1) -> float:
        """The seconds until this much can be spent. More than the whole needs the whole."""
        spare = max(self._rate.at_once - amount, 0) * self._rate.seconds_each
        return max(self._until_whole(key) - spare, 0)

    def spend(self, key: Hashable, amount: int = 1) -> None:
        self._whole_at[key] = self._until_whole(key) + self._clock() + amount * self._rate.seconds_each
        self._whole_at.move_to_end(key)
        if len(self._whole_at) > KEYS_REMEMBERED:
            self._whole_at.popitem(last=False)

    def _until_whole(self, key: Hashable) -> float:
        now, longest = self._clock(), self._rate.at_once * self._rate.seconds_each
        if self._whole_at.get(key, now) > now + longest:  # The clock was put back.
            self._whole_at[key] = now + longest
        return max(self._whole_at.get(key, now) - now, 0)
