"""What one turn of a `hold:N` or `rolls:N` bot scores when there is no target: exactly, and by simulation.

Both leave rule cards out, so they need a bust face.
"""

import numpy as np

from workbench.errors import WorkbenchError
from workbench.games.bots import Bot
from workbench.games.compiled import Floats, Ints
from workbench.games.pig import PIG
from workbench.games.pig.odds import odds_of
from workbench.games.pig.settings import PigSettings


def exact_turn_scores(settings: PigSettings, bot: Bot) -> Floats:
    """The chance of each score, from 0 up to the highest possible. A bust scores 0."""
    if bot.strategy not in ("hold", "rolls"):
        raise WorkbenchError("Exact turn scores are known only for the hold:N and rolls:N bots.")
    banked = (_holding_at if bot.strategy == "hold" else _stopping_after)(settings, bot.number)
    banked[0] = max(0, 1 - banked[1:].sum())
    return banked[: np.flatnonzero(banked)[-1] + 1]


def simulated_turn_scores(settings: PigSettings, bot: Bot, turns: int, seed: int) -> Ints:
    """How many of these turns had each score. Each is a whole game of one player and one round."""
    alone = settings.changed({"players": 1, "ending": "rounds", "rounds": 1, "cards": []})
    counts: Ints = PIG.engine.play(alone, (bot,), seed, range(turns)).watch.turn_scores
    return np.trim_zeros(counts, "b")


def _stopping_after(settings: PigSettings, rolls: int) -> Floats:
    odds = odds_of(settings)
    totals: Floats = np.ones(1)
    for done in range(rolls):
        totals = np.convolve(totals, odds.safe if done < settings.safe_rolls else odds.good).astype(float)
    return totals


def _holding_at(settings: PigSettings, hold: int) -> Floats:
    odds = odds_of(settings)
    totals = np.zeros(hold + len(odds.good) - 1)
    totals[0] = 1
    for _ in range(settings.safe_rolls):
        rolled = np.convolve(totals[:hold], odds.safe)
        totals[:hold] = 0
        totals += rolled
    onwards = odds.good[1:] / (1 - odds.good[0])  # A roll of 0 is simply followed by another.
    for total in range(hold):
        totals[total + 1 : total + len(odds.good)] += totals[total] * onwards
    totals[:hold] = 0
    return totals
