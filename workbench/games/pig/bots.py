"""How Pig's bots decide between banking and rolling again."""

from functools import lru_cache
from typing import Annotated

from workbench.games.bots import Bot
from workbench.games.compiled import Ints, compiled, record
from workbench.games.dice import one_of
from workbench.games.pig import PIG
from workbench.games.pig.expert import Expert, expert_banks, prepare
from workbench.games.pig.rules import AGAIN, BANK, ROUNDS, PigState, Rules
from workbench.games.pig.settings import MOST_PLAYERS, PigSettings

RANDOM, HOLD, ROLLS, EXPERT = range(len(PIG.strategies))


class Bots:
    strategies: Annotated[Ints, MOST_PLAYERS]
    numbers: Annotated[Ints, MOST_PLAYERS]
    expert: Expert  # Always there: the measures ask what it would do.


@lru_cache(maxsize=64)  # Up to 1 MB each.
def bots_of(settings: PigSettings, seats: tuple[Bot, ...]) -> Bots:
    bots = record(Bots)
    bots.strategies[: len(seats)] = [list(PIG.strategies).index(bot.strategy) for bot in seats]
    bots.numbers[: len(seats)] = [bot.number for bot in seats]
    prepare(bots.expert, settings)
    return bots


@compiled
def banking_leads_at_target(rules: Rules, state: PigState) -> bool:
    total = state.scores[state.seat] + state.turn_total
    if rules.ending == ROUNDS or total < rules.target:
        return False
    for seat in range(rules.players):  # noqa: SIM110 (numba has no generator expressions)
        if seat != state.seat and state.scores[seat] >= total:
            return False
    return True


@compiled
def _banks(rules: Rules, bots: Bots, state: PigState, luck: int) -> bool:
    strategy, number = bots.strategies[state.seat], bots.numbers[state.seat]
    if strategy == EXPERT:
        return expert_banks(rules, bots.expert, state)
    if banking_leads_at_target(rules, state):
        return True
    if strategy == RANDOM:
        return one_of(2, luck) == 0
    return bool((state.turn_total if strategy == HOLD else state.good_rolls) >= number)


@compiled
def choose(rules: Rules, bots: Bots, state: PigState, luck: int) -> int:
    return BANK if _banks(rules, bots, state, luck) else AGAIN
