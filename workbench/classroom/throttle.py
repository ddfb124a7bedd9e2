"""Slows down whoever keeps trying codes, making students or opening files. It is all kept in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from math import ceil, inf

from workbench.classroom import codes, limits
from workbench.classroom.allowance import Allowance
from workbench.classroom.errors import LimitError, TooManyTriesError
from workbench.words import counted

FREE_TRIES = 5
FIRST_WAIT = 5  # Seconds; it doubles with each further try.
LONGEST_WAIT = 60
FORGOTTEN_AFTER = 600
DEVICES_REMEMBERED = 10_000
NEWS_FOR = 300  # Seconds for which the teacher is told that somebody was turned away.


class Throttle:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tries: OrderedDict[str, tuple[int, float]] = OrderedDict()  # How many, and when the last was.
        self._wrong = [
            Allowance(rate, clock) for rate in (limits.WRONG_CODES, limits.WRONG_CODES_IN_THE_LONG_RUN)
        ]
        self._wrong_from = [
            Allowance(rate, clock)
            for rate in (
                limits.WRONG_CODES_FROM_AN_ADDRESS,
                limits.WRONG_CODES_FROM_AN_ADDRESS_IN_THE_LONG_RUN,
            )
        ]
        self._newcomers: dict[int, Allowance] = {}  # By class.
        self._files = Allowance(limits.FILE_BYTES_READ, clock)
        self._code_refused_at = -inf
        self._newcomer_refused_at: dict[int, float] = {}
        self._lock = threading.Lock()

    def admit(self, device: str) -> None:
        """Counts a browser's try, or refuses it as too soon, so that it cannot use up the shared limits."""
        with self._lock:
            now = self._clock()
            tries, last = self._tries.get(device, (0, now))
            if not 0 <= now - last < FORGOTTEN_AFTER:
                tries = 0
            if tries >= FREE_TRIES:
                wait = last + min(FIRST_WAIT * 2 ** (tries - FREE_TRIES), LONGEST_WAIT) - now
                if wait > 0:
                    raise TooManyTriesError(f"That was a lot of tries. {_wait(wait)}, then try again.")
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

    def owner_of(
        self, code: str, owners: Iterable[tuple[int, str]], address: str | None, class_id: int | None = None
    ) -> int | None:
        """Looks up a typed code. Past the limit, right ones are refused too, or guessing would go on.

        Those who hold a class's link have an allowance of their own, for that class's seat codes.
        """
        if not codes.could_be_ours(code):
            return None
        shares: list[tuple[Allowance, Hashable]] = [(allowance, class_id) for allowance in self._wrong]
        shares += [(allowance, (class_id, address)) for allowance in self._wrong_from]
        with self._lock:
            if wait := max(allowance.wait(key) for allowance, key in shares):
                self._code_refused_at = self._clock()
                raise TooManyTriesError(
                    f"Someone has tried a lot of wrong codes. {_wait(wait)} and try again, "
                    "or ask your teacher for the QR code or the link."
                )
            owner = codes.owner_of(code, owners)
            if owner is None:
                for allowance, key in shares:
                    allowance.spend(key)
            return owner

    def admit_newcomer(self, class_id: int, address: str) -> None:
        with self._lock:
            fresh = Allowance(limits.NEW_STUDENTS_FROM_AN_ADDRESS, self._clock)
            newcomers = self._newcomers.setdefault(class_id, fresh)
            if newcomers.wait(address):
                self._newcomer_refused_at[class_id] = self._clock()
                raise LimitError(
                    "A lot of new students have just joined. Ask your teacher to press “Let more join”."
                )
            newcomers.spend(address)

    def let_more_join(self, class_id: int) -> None:
        with self._lock:
            self._newcomers.pop(class_id, None)
            self._newcomer_refused_at.pop(class_id, None)

    def has_refused_codes(self) -> bool:
        return self._clock() - self._code_refused_at < NEWS_FOR

    def has_refused_newcomers(self, class_id: int) -> bool:
        return self._clock() - self._newcomer_refused_at.get(class_id, -inf) < NEWS_FOR

    def admit_file(self, person_id: int, size: int) -> None:
        """Call it before reading a student's file, which takes time from everyone."""
        with self._lock:
            if wait := self._files.wait(person_id, size):
                raise LimitError(f"You have opened a lot of large files. {_wait(wait)}, then try again.")
            self._files.spend(person_id, size)


def _wait(seconds: float) -> str:
    return f"Wait {counted(ceil(seconds), 'second')}"
