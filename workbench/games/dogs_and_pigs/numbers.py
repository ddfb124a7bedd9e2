"""The numbers of Dogs & Pigs, as cards read and change them."""

from workbench.games.cards.codes import LEAD, SQUARE, STEP
from workbench.games.compiled import compiled
from workbench.games.dogs_and_pigs.codes import DOTS, RIVAL_STONES, STEPS, STONES_EARNED
from workbench.games.dogs_and_pigs.position import step_of
from workbench.games.dogs_and_pigs.rules import DogsAndPigsRules, DogsAndPigsState, blocks
from workbench.games.dogs_and_pigs.squares import has, how_many, lowest, only


@compiled
def _steps_walked(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> int:
    tokens, total = state.tokens[seat], 0
    while tokens:
        total += step_of(rules, seat, lowest(tokens))
        tokens &= tokens - 1
    return total


@compiled
def read_number(rules: DogsAndPigsRules, state: DogsAndPigsState, number: int, rival: int) -> int:
    if number == STEP:
        return step_of(rules, state.seat, state.moved_to)
    if number == SQUARE:
        return state.moved_to
    if number == STEPS:
        return state.steps
    if number == DOTS:
        return how_many(state.last_roll)
    if number == LEAD:
        return _steps_walked(rules, state, state.seat) - _steps_walked(rules, state, rival)
    return int(state.greys[rival if number == RIVAL_STONES else state.seat])


@compiled
def write_number(
    rules: DogsAndPigsRules, state: DogsAndPigsState, number: int, rival: int, value: int
) -> None:
    if number == STEPS:
        state.steps = value
    elif number in (STONES_EARNED, RIVAL_STONES):
        state.greys[rival if number == RIVAL_STONES else state.seat] = value
    elif 1 <= value <= rules.squares:
        square = step_of(rules, state.seat, value) if number == STEP else value
        boulders, own, safe, immune = blocks(rules, state, state.seat)
        if not has(boulders | own | safe | immune, square):
            state.tokens[state.seat] ^= only(state.moved_to) | only(square)
            state.moved_to = square
