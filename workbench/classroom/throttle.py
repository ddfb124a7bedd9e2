"""Slows down a device that keeps trying codes. Other devices never wait for it."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from math import ceil

from workbench.classroom.errors import TooManyTriesError
from workbench.words import counted

FREE_TRIES = 5
FIRST_WAIT = 5  # Seconds; it doubles with each further try.
LONGEST_WAIT = 60
FORGOTTEN_AFTER = 600
DEVICES_REMEMBERED = 10_000


class Throttle:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tries: OrderedDict[str, tuple[int, float]] = OrderedDict()  # How many, and when the last was.
        self._lock = threading.Lock()

    def admit(self, device: str) -> None:
        """Counts a try, or refuses it as too soon."""
        with self._lock:
            now = self._clock()
            tries, last = self._tries.get(device, (0, now))
            if not 0 <= now - last < FORGOTTEN_AFTER:
                tries = 0
            if tries >= FREE_TRIES:
                wait = last + min(FIRST_WAIT * 2 ** (tries - FREE_TRIES), LONGEST_WAIT) - now
                if wait > 0:
                    raise TooManyTriesError(
                        f"That was a lot of tries. Wait {counted(ceil(wait), 'second')}, then try again."
                    )
            self._tries[device] = (tries + 1, now)
            self._tries.move_to_end(device)
            if len(self._tries) > DEVICES_REMEMBERED:
                self._tries.popitem(last=False)

    def forgive(self, device: str) -> None:
        """Takes back the last try, and only that one, so that a right code buys no more guesses."""
        with self._lock:
            if device in self._tries:
                tries, last = self._tries[device]
                self._tries[device] = (tries - 1, last)
