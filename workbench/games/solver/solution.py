"""Perfect play, worked out exactly."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple


class Verdict(NamedTuple):
    """What a solver found, without its tables."""

    wins: tuple[float, ...]  # Each seat's chance.
    draws: float
    positions: int
    choices_matter: bool  # Somewhere, one option is better than another.
    # The options that are somewhere better than all others, in a position where none wins on the spot.
    best_choices: frozenset[int]
    turns: float | None = None  # On average, for a player alone who is sure to finish.

    @property
    def unfinished(self) -> float:
        """The chance that the game never ends."""
        rest = 1 - sum(self.wins) - self.draws
        return rest if rest > 1e-7 else 0.0


@dataclass(frozen=True, eq=False)
class Solution(ABC):
    verdict: Verdict

    @abstractmethod
    def win_chances(self, state: Any) -> tuple[float, ...]:
        """Each seat's chance of winning from this state, if all play perfectly from here on."""
