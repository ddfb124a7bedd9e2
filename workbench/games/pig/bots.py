"""How Pig's bots decide between banking and rolling again."""

from functools import lru_cache
from typing import Annotated

from workbench.games.bots import Bot
from workbench.games.compiled import Ints, compiled, record
from workbench.games.dice import one_of
from workbench.games.pig import PIG
from workbench.games.pig.rules import AGAIN, BANK, ROUNDS, PigState, Rules, read_dice, rules_of
from workbench.games.pig.settings import MOST_PLAYERS, PigSettings

RANDOM, HOLD, ROLLS, EXPERT = range(len(PIG.strategies))


class Bots:
    strategies: Annotated[Ints, MOST_PLAYERS]
    numbers: Annotated[Ints, MOST_PLAYERS]
    break_even: float  # The turn total at which a roll loses as much as it gains, on average.


@lru_cache(maxsize=64)
def bots_of(settings: PigSettings, seats: tuple[Bot, ...]) -> Bots:
    bots, rules = record(Bots), rules_of(settings)
    bots.strategies[: len(seats)] = [list(PIG.strategies).index(bot.strategy) for bot in seats]
    bots.numbers[: len(seats)] = [bot.number for bot in seats]
    rolls = [read_dice(rules, outcome) for outcome in range(rules.outcomes)]
    bots.break_even = sum(points for points, bust in rolls if not bust) / sum(bust > 0 for _, bust in rolls)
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
def expert_banks(rules: Rules, bots: Bots, state: PigState) -> bool:
    return banking_leads_at_target(rules, state) or state.turn_total >= bots.break_even


@compiled
def _banks(rules: Rules, bots: Bots, state: PigState, luck: int) -> bool:
    strategy, number = bots.strategies[state.seat], bots.numbers[state.seat]
    if strategy == EXPERT:
        return expert_banks(rules, bots, state)
    if banking_leads_at_target(rules, state):
        return True
    if strategy == RANDOM:
        return one_of(2, luck) == 0
    return bool((state.turn_total if strategy == HOLD else state.good_rolls) >= number)


@compiled
def choose(rules: Rules, bots: Bots, state: PigState, luck: int) -> int:
    return BANK if _banks(rules, bots, state, luck) else AGAIN
