"""How Pig's bots decide between banking and rolling again."""

from workbench.games.compiled import compiled
from workbench.games.dice import one_of
from workbench.games.pig.expert import Expert, expert_banks
from workbench.games.pig.rules import AGAIN, BANK, ROUNDS, PigRules, PigState
from workbench.games.seats import Bots

RANDOM, HOLD, ROLLS, EXPERT = range(4)


class PigBots(Bots):
    expert: Expert  # For designs without cards. The measures ask what it would do.


@compiled
def banking_leads_at_target(rules: PigRules, state: PigState) -> bool:
    total = state.scores[state.seat] + state.turn_total
    if rules.ending == ROUNDS or total < rules.target:
        return False
    for seat in range(rules.seats):  # noqa: SIM110 (numba has no generator expressions)
        if seat != state.seat and state.scores[seat] >= total:
            return False
    return True


@compiled
def _banks(rules: PigRules, bots: PigBots, state: PigState, luck: int) -> bool:
    strategy, number = bots.strategies[state.seat], bots.numbers[state.seat]
    if strategy == EXPERT:
        return expert_banks(rules, bots.expert, state)
    if banking_leads_at_target(rules, state):
        return True
    if strategy == RANDOM:
        return one_of(2, luck) == 0
    return bool((state.turn_total if strategy == HOLD else state.good_rolls) >= number)


@compiled
def choose(rules: PigRules, bots: PigBots, state: PigState, luck: int) -> int:
    return BANK if _banks(rules, bots, state, luck) else AGAIN
