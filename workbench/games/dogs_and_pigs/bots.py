"""How the bots of Dogs & Pigs choose."""

from typing import Annotated

from workbench.games.compiled import Ints, compiled
from workbench.games.dice import one_of
from workbench.games.dogs_and_pigs.expert import Expert, accepts_double, best_square, offers_double
from workbench.games.dogs_and_pigs.rules import (
    ACCEPT,
    ANSWERING,
    DOUBLE,
    MOVING,
    OFFERING,
    PLAY_ON,
    REFUSE,
    DogsAndPigsRules,
    DogsAndPigsState,
    behind,
    first_along_path,
    movable,
)
from workbench.games.seats import Bots

RANDOM, RUNNER, HUNTER, EXPERT = range(4)


class DogsAndPigsBots(Bots):
    may_double: Annotated[Ints, 2]
    expert: Expert


@compiled
def is_simple(strategy: int) -> bool:
    return RANDOM <= strategy <= HUNTER


@compiled
def choose(rules: DogsAndPigsRules, bots: DogsAndPigsBots, state: DogsAndPigsState, luck: int) -> int:
    seat, other = state.seat, 1 - state.seat
    strategy = bots.strategies[seat]
    if state.phase == OFFERING:
        return DOUBLE if bots.may_double[seat] and offers_double(rules, bots.expert, state) else PLAY_ON
    if state.phase == ANSWERING:
        return ACCEPT if is_simple(strategy) or accepts_double(rules, bots.expert, state) else REFUSE
    if strategy == EXPERT:
        return best_square(rules, bots.expert, state)
    if strategy == RANDOM:
        return int(state.options[one_of(state.option_count, luck)])
    if strategy == HUNTER and state.phase == MOVING:
        # The sides walk opposite ways, so the rearmost attacker takes the victim that has come furthest.
        attackers = movable(rules, state, seat, state.steps) & behind(
            rules, seat, state.tokens[other], state.steps
        )
        if attackers:
            return first_along_path(rules, seat, attackers)
    return int(state.options[state.option_count - 1 if rules.direction[seat] > 0 else 0])  # The furthest.
