"""How the bots of Dogs & Pigs choose."""

from functools import lru_cache
from typing import Annotated

from workbench.games.bots import Bot
from workbench.games.compiled import Ints, compiled, record
from workbench.games.dice import one_of
from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.dogs_and_pigs.expert import Expert, accepts_double, best_square, offers_double, prepare
from workbench.games.dogs_and_pigs.rules import (
    ACCEPT,
    ANSWERING,
    DOUBLE,
    MOVING,
    OFFERING,
    PLAY_ON,
    REFUSE,
    DogsAndPigsState,
    Rules,
    behind,
    first_along_path,
)
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.state import how_many, lowest

RANDOM, RUNNER, HUNTER, EXPERT = range(len(DOGS_AND_PIGS.strategies))


class Bots:
    strategies: Annotated[Ints, 2]
    may_double: Annotated[Ints, 2]
    expert: Expert


@lru_cache(maxsize=48)  # Up to 2 MB each.
def bots_of(settings: DogsAndPigsSettings, seats: tuple[Bot, ...]) -> Bots:
    bots = record(Bots)
    bots.strategies[:] = [list(DOGS_AND_PIGS.strategies).index(bot.strategy) for bot in seats]
    bots.may_double[:] = bots.strategies == EXPERT
    if EXPERT in bots.strategies:
        prepare(bots.expert, settings)
    return bots


@compiled
def _any_of(squares: int, luck: int) -> int:
    for _ in range(one_of(how_many(squares), luck)):
        squares &= squares - 1
    return lowest(squares)


@compiled
def choose(rules: Rules, bots: Bots, state: DogsAndPigsState, luck: int) -> int:
    seat, other = state.seat, 1 - state.seat
    strategy = bots.strategies[seat]
    if state.phase == OFFERING:
        return DOUBLE if bots.may_double[seat] and offers_double(rules, bots.expert, state) else PLAY_ON
    if state.phase == ANSWERING:
        return ACCEPT if strategy != EXPERT or accepts_double(rules, bots.expert, state) else REFUSE
    if strategy == EXPERT:
        return best_square(rules, bots.expert, state)
    if strategy == RANDOM:
        return _any_of(state.options, luck)
    if strategy == HUNTER and state.phase == MOVING:
        # The sides walk opposite ways, so the rearmost attacker takes the victim that has come furthest.
        attackers = state.options & behind(rules, seat, state.tokens[other], state.steps)
        if attackers:
            return first_along_path(rules, seat, attackers)
    return first_along_path(rules, other, state.options)
