"""The odds of one roll, counted by putting every outcome through the rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.games.compiled import Floats, entry
from workbench.games.pig.rules import PigRules, is_bust, read_dice, rules_of
from workbench.games.pig.settings import PigSettings


class Odds(NamedTuple):
    """Each holds chances. `good` and `busts` together add up to 1."""

    safe: Floats  # Of a roll that cannot bust, by its points.
    good: Floats  # Of any later roll that does not bust, by its points.
    busts: Floats  # Of one that does, by how many dice show a bust face.

    @property
    def break_even(self) -> float:
        """The turn total at which a roll loses as much as it gains, on average."""
        return round(mean_of(self.good) / float(self.busts.sum()), 9)


def mean_of(chances: Floats) -> float:
    return float(chances @ np.arange(len(chances)))


@entry
def _count_outcomes(rules: PigRules, safe: Floats, good: Floats, busts: Floats) -> None:
    for outcome in range(rules.outcomes):
        points, bust_dice = read_dice(rules, outcome)
        safe[points] += 1
        if is_bust(rules, rules.safe_rolls, bust_dice):
            busts[bust_dice] += 1
        else:
            good[points] += 1


@lru_cache(maxsize=256)
def odds_of(settings: PigSettings) -> Odds:
    rules, totals = rules_of(settings), max(settings.faces) * settings.dice + 1
    counts = np.zeros(totals), np.zeros(totals), np.zeros(settings.dice + 1)
    _count_outcomes(rules, *counts)
    return Odds(*(count / rules.outcomes for count in counts))
