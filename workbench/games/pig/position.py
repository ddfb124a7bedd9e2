"""A position of Pig, as the solver, the expert and the measures weigh it."""

from workbench.games.cards import codes as moments
from workbench.games.compiled import Ints, compiled
from workbench.games.pig.codes import BANKING, BEFORE_A_ROLL, JUST_ROLLED, ROLL, STREAK
from workbench.games.pig.rules import ROUNDS, PigRules, PigState

_NEAR_THE_TARGET = 31  # Points. Further away, one score is much like the next.


@compiled
def standing(rules: PigRules, state: PigState, seat: int) -> int:
    return int(state.scores[seat])


@compiled
def traits(rules: PigRules, state: PigState, seat: int, found: Ints) -> int:
    """The points that it still needs, if there is a target."""
    found[0] = min(max(rules.target - state.scores[seat], 0), _NEAR_THE_TARGET)
    return int(rules.ending != ROUNDS)


@compiled
def forget(rules: PigRules, state: PigState) -> None:
    kept = rules.kept
    state.last_roll = state.last_turn_total = 0
    state.good_rolls = min(state.good_rolls, rules.safe_rolls)
    if kept.is_capped:
        state.turn_total = min(state.turn_total, max(kept.turn_total, kept.total - state.scores[state.seat]))
    for seat in range(rules.seats if kept.cuts_rivals else 0):
        if seat != state.seat:
            state.scores[seat] = min(state.scores[seat], rules.target)
    if rules.cards.in_play:
        stage = BEFORE_A_ROLL
        if state.moment in (moments.ROLL, moments.BUST):
            stage = JUST_ROLLED
        elif state.moment == moments.BANK or (state.option_count and not state.moment):
            stage = BANKING
        for fact in range(len(state.dice_facts)):
            state.dice_facts[fact] = min(state.dice_facts[fact], kept.facts[stage, fact])
        if stage == BEFORE_A_ROLL and not state.dice_facts[STREAK - ROLL]:  # Only a streak needs the sum.
            state.dice_facts[0] = 0
