"""A position of Pig, as the solver, the expert and the measures weigh it."""

from workbench.games.cards.codes import TURN
from workbench.games.compiled import Ints, compiled
from workbench.games.pig.codes import ROLL, STREAK
from workbench.games.pig.rules import ROUNDS, PigRules, PigState

_NEAR_THE_TARGET = 31  # Points. Further away, one score is much like the next.


@compiled
def standing(rules: PigRules, state: PigState, seat: int) -> int:
    return int(state.scores[seat])


@compiled
def traits(rules: PigRules, state: PigState, seat: int, found: Ints) -> int:
    found[0] = min(max(rules.target - state.scores[seat], 0), _NEAR_THE_TARGET)
    return int(rules.ending != ROUNDS)


@compiled
def forget(rules: PigRules, state: PigState) -> None:
    kept = rules.kept
    state.last_roll = state.last_turn_total = 0
    state.good_rolls = min(state.good_rolls, rules.safe_rolls)
    if kept.is_capped:
        state.turn_total = min(state.turn_total, max(kept.turn_total, kept.total - state.scores[state.seat]))
    if rules.cards.in_play:
        stage = 2 if state.moment else int(state.option_count > 0)
        stage *= state.moment != TURN
        for fact in range(len(state.dice_facts)):
            state.dice_facts[fact] = min(state.dice_facts[fact], kept.facts[stage, fact])
        if not (stage or state.dice_facts[STREAK - ROLL]):  # A sum outlasts its roll only for a streak.
            state.dice_facts[0] = 0
