"""How many rolls a side needs to finish if nothing is in its way but boulders and its own tokens."""

from functools import lru_cache
from math import comb
from typing import Annotated

import numpy as np

from workbench.games.compiled import Float32s, Floats, Ints, compiled, entry, record
from workbench.games.dogs_and_pigs.codes import MOST_DICE, MOST_SQUARES, MOST_TOKENS, SLOTS
from workbench.games.dogs_and_pigs.rules import DogsAndPigsRules, DogsAndPigsState, movable, rules_of
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import lowest, only

_NEVER = 200.0  # The rolls counted for tokens that can no longer finish.
_CHOOSE = np.array([[comb(n, k + 1) for n in range(MOST_SQUARES)] for k in range(MOST_TOKENS)])


class Races:
    """A race for each seat on each layout of boulders. Its number is 2 × layout + seat."""

    rolls: Annotated[Float32s, 2 * SLOTS, comb(MOST_SQUARES, MOST_TOKENS)]  # By race and `_rank`.


def dot_chances(settings: DogsAndPigsSettings) -> Floats:
    """The chance of each number of dots."""
    return np.array([comb(settings.dice, dots) / 2**settings.dice for dots in range(MOST_DICE + 1)])


def work_out(races: Races, race: int, settings: DogsAndPigsSettings, seat: int, boulders: int) -> None:
    state = record(DogsAndPigsState)
    state.boulders = boulders
    positions = _positions(settings.squares, settings.tokens)
    rules = rules_of(settings)
    nearest_first = np.ascontiguousarray(positions[:: -rules.direction[seat]])
    _fill(rules, state, seat, nearest_first, dot_chances(settings), races, race)


@lru_cache(maxsize=8)
def _positions(squares: int, tokens: int) -> Ints:
    """Every set of so many squares, in rising order. A pig's move leads to a later one."""
    if tokens == 0:
        return np.zeros(1, np.int64)
    fewer = _positions(squares, tokens - 1)
    return np.concatenate([fewer[fewer < 1 << top] | 1 << top for top in range(1, squares + 1)])


@compiled
def _rank(tokens: int) -> int:
    """The place of a set of squares among `_positions`."""
    rank = token = 0
    while tokens:
        rank += _CHOOSE[token, lowest(tokens) - 1]
        tokens &= tokens - 1
        token += 1
    return rank


@compiled
def rolls_to_finish(races: Races, race: int, tokens: int) -> float:
    return float(races.rolls[race, _rank(tokens)])


@compiled
def _after_best_move(
    rules: DogsAndPigsRules, races: Races, race: int, seat: int, tokens: int, options: int, steps: int
) -> float:
    best = _NEVER
    while options:
        square = lowest(options)
        options &= options - 1
        moved = tokens ^ only(square) ^ only(square + steps * rules.direction[seat])
        best = min(best, rolls_to_finish(races, race, moved))
    return best


@entry
def _fill(
    rules: DogsAndPigsRules,
    state: DogsAndPigsState,
    seat: int,
    positions: Ints,
    dots: Floats,
    races: Races,
    race: int,
) -> None:
    for tokens in positions:
        state.tokens[seat] = tokens
        rolls, can_move = 1.0, 0.0
        for shown in range(rules.dice + 1):
            options = movable(rules, state, seat, rules.moves[shown])
            if options:
                rolls += dots[shown] * _after_best_move(
                    rules, races, race, seat, tokens, options, rules.moves[shown]
                )
                can_move += dots[shown]
        finished = tokens == rules.homes[1 - seat]
        races.rolls[race, _rank(tokens)] = 0 if finished else min(_NEVER, rolls / max(can_move, 1e-9))
