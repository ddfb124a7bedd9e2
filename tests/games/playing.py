"""Ways for tests to let bots play."""

from math import sqrt

import numpy as np
import pytest

from workbench.games import game_of
from workbench.games.codes import PLAYING


def bots_named(settings, *names):
    game = game_of(settings)
    return tuple(map(game.bot, game.seat_bots(names, settings.seats)))


def simulated(settings, *names, games, seed=1):
    return game_of(settings).engine.play(settings, bots_named(settings, *names), seed, range(games))


def played_by_hand(settings, bots, seed, game, most_rolls=5000):
    """One game, an action at a time as a match plays it. Returns its actions and states."""
    engine = game_of(settings).engine
    actions, states = [], [engine.start(settings)]
    while (state := states[-1]).ending == PLAYING and (state.option_count or state.rolls < most_rolls):
        actions.append(engine.bot_action(settings, bots[state.seat], state, seed, game))
        states.append(engine.replay(settings, seed, game, actions[-1:], state)[1])
    return actions, states


def expert_share(settings, rival, games):
    """The share of games that one expert wins among rivals, taking each seat in turn."""
    seats, shares = range(settings.seats), []
    for seat in seats:
        names = ["expert" if other == seat else rival for other in seats]
        winners = simulated(settings, *names, games=games // len(seats), seed=seat).results["winner"]
        shares.append(np.where(winners < 0, 1 / len(seats), winners == seat).mean())
    return np.mean(shares)


def about(chance, games, rounding=0):
    """A chance, to within four standard errors of so many games."""
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / games) + rounding)
