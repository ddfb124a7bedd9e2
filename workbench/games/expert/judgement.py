"""A seat's chance in a position, from weights on its lead, the stage of the game, and both sides' traits."""

import math
from typing import Annotated

import numpy as np

from workbench.games.cards.codes import MOST_CARDS
from workbench.games.codes import DRAWN, MOST_SEATS, PLAYING
from workbench.games.compiled import Floats, Ints, compiled, compiled_apart, lowest_bit, record
from workbench.games.hooks import standing, traits
from workbench.games.state import Rules, State, times_used

MOST_TRAITS, TRAIT_KINDS = 32, 512
_COINS_TOLD_APART, _MISSES_TOLD_APART, _USES = 31, 3, 10
# After the family's kinds of trait come those of cards.
_COINS = TRAIT_KINDS
_MISSES = _COINS + _COINS_TOLD_APART + 2
_USED = _MISSES + _MISSES_TOLD_APART + 1
_ALL_KINDS = _USED + MOST_CARDS * _USES
MOST_SIGNS = 2 * (MOST_TRAITS + MOST_CARDS + 3) + 5
_LEADS, _STAGES = 13, 6  # Points of a grid, between which the weights are blended.
_GRID = _LEADS * _STAGES
# The weights come in runs: a grid for the seat to move and one for the others, each seat's own weight, and
# the traits of the seat and of its rival.
_SEATS = 2 * _GRID
_OWN_TRAITS = _SEATS + MOST_SEATS
_RIVAL_TRAITS = _OWN_TRAITS + _ALL_KINDS
WEIGHTS = _RIVAL_TRAITS + _ALL_KINDS


class Judgement:
    weights: Annotated[Floats, WEIGHTS]


class Signs:
    """A position as a sparse vector of features: the places of some weights, each with an amount."""

    count: int
    weights: Annotated[Ints, MOST_SIGNS]
    amounts: Annotated[Floats, MOST_SIGNS]
    traits: Annotated[Ints, MOST_TRAITS]  # Room for the family's list.


def first_guess(rules: Rules) -> Judgement:
    """Before any practice, a lead is good, and more so late in the game."""
    judgement = record(Judgement)
    leads, stages = np.meshgrid(np.linspace(-1, 1, _LEADS), np.linspace(0, 1, _STAGES))
    grid = 3 * leads / np.sqrt(1.3 - stages) - math.log(max(1, rules.seats - 1))
    judgement.weights[:_SEATS] = np.tile(3 * stages if rules.seats == 1 else grid, (2, 1)).ravel()
    return judgement


@compiled
def _add(signs: Signs, weight: int, amount: float) -> None:
    signs.weights[signs.count], signs.amounts[signs.count] = weight, amount
    signs.count += 1


@compiled
def _add_cards(rules: Rules, state: State, seat: int, signs: Signs, first: int, sign: float) -> None:
    """Coins have a weight for each count and one for all counts, so that a rare count is judged sensibly."""
    if rules.cards.has_coins:
        _add(signs, first + _COINS + min(state.coins[seat], _COINS_TOLD_APART), sign)
        _add(signs, first + _COINS + _COINS_TOLD_APART + 1, sign * math.sqrt(state.coins[seat]))
    if state.misses[seat]:
        _add(signs, first + _MISSES + min(state.misses[seat], _MISSES_TOLD_APART), sign)
    limited = rules.cards.limited
    while limited:
        card = lowest_bit(limited)
        _add(signs, first + _USED + card * _USES + times_used(state, seat, card), sign)
        limited &= limited - 1


@compiled_apart
def read_signs(rules: Rules, state: State, seat: int, signs: Signs) -> None:
    """Two players are judged from the side of the one to move, so that their chances add up to 1."""
    sign = 1.0
    if rules.seats == 2 and seat != state.seat:
        seat, sign = state.seat, -1.0
    own, rival, best = 0, -1, 0
    for other in range(rules.seats):
        theirs = standing(rules, state, other)
        if other == seat:
            own = theirs
        elif rival < 0 or theirs > best:
            rival, best = other, theirs
    stage = state.rounds_played / rules.last_round if rules.last_round else max(own, best) / rules.goal
    across = (min(max((own - best) / rules.goal, -1.0), 0.9999) + 1) * (_LEADS - 1) / 2
    down = min(max(stage, 0.0), 0.9999) * (_STAGES - 1)
    corner = (seat != state.seat) * _GRID + int(down) * _LEADS + int(across)
    across, down = across - int(across), down - int(down)
    signs.count = 0
    _add(signs, corner, sign * (1 - across) * (1 - down))
    _add(signs, corner + 1, sign * across * (1 - down))
    _add(signs, corner + _LEADS, sign * (1 - across) * down)
    _add(signs, corner + _LEADS + 1, sign * across * down)
    _add(signs, _SEATS + seat, sign)
    for side in range(1 if rival < 0 else 2):
        whose, first = (rival, _RIVAL_TRAITS) if side else (seat, _OWN_TRAITS)
        for place in range(traits(rules, state, whose, signs.traits)):
            _add(signs, first + signs.traits[place], sign)
        if rules.cards.in_play:
            _add_cards(rules, state, whose, signs, first, sign)


@compiled
def chance_from(judgement: Judgement, signs: Signs) -> float:
    log_odds = 0.0
    for place in range(signs.count):
        log_odds += judgement.weights[signs.weights[place]] * signs.amounts[place]
    return 1 / (1 + math.exp(-min(max(log_odds, -20.0), 20.0)))


@compiled
def worth(rules: Rules, judgement: Judgement, state: State, seat: int, signs: Signs) -> float:
    """From 0 to 1. A player alone over fixed rounds cannot fail to win, and goes by their standing."""
    if state.ending == PLAYING:
        read_signs(rules, state, seat, signs)
        return chance_from(judgement, signs)
    if rules.seats == 1 and rules.last_round:
        return min(1.0, standing(rules, state, 0) / (4 * rules.goal))
    if state.ending == DRAWN:
        return 1 / rules.seats if rules.seats > 1 else 0.0
    return 1.0 if state.winner == seat else 0.0
