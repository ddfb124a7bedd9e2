"""A position of Dogs & Pigs, as the solver, the expert and the measures weigh it."""

from workbench.games.cards.codes import CAPTURE, LAND, ROLL
from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled
from workbench.games.dogs_and_pigs.codes import MOST_SQUARES
from workbench.games.dogs_and_pigs.rules import (
    ANSWERING,
    HIGHEST_CUBE,
    MOVING,
    OFFERING,
    DogsAndPigsRules,
    DogsAndPigsState,
)
from workbench.games.dogs_and_pigs.squares import how_many, lowest, only

_CAPTURES_TOLD_APART = 16  # With more still to make, one count of stones is much like the next.


@compiled
def step_of(rules: DogsAndPigsRules, seat: int, square: int) -> int:
    """A square's place along this seat's path, from 1."""
    return square if rules.direction[seat] > 0 else rules.squares + 1 - square


@compiled
def _sum_of(squares: int) -> int:
    total = 0
    while squares:
        total += lowest(squares)
        squares &= squares - 1
    return total


@compiled
def standing(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> int:
    """Its share of the race or of the winning stones, whichever is larger, out of `rules.goal`."""
    if state.ending > PLAYING and state.winner == seat:
        return rules.goal
    walked = (_sum_of(state.tokens[seat]) - rules.home_sums[seat]) * rules.direction[seat]
    return int(max(walked * rules.greys_to_win, state.greys[seat] * rules.race_length))


@compiled
def traits(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int, found: Ints) -> int:
    """The captures that it still needs, and each token's step."""
    to_go = -((state.greys[seat] - rules.greys_to_win) // max(1, rules.capture_value))
    found[0] = MOST_SQUARES + 1 + min(max(to_go, 0), _CAPTURES_TOLD_APART)
    tokens, count = state.tokens[seat], 1
    while tokens:
        found[count] = step_of(rules, seat, lowest(tokens))
        tokens &= tokens - 1
        count += 1
    return count


@compiled
def is_side_bet(state: DogsAndPigsState) -> bool:
    return state.phase in (OFFERING, ANSWERING)


@compiled
def forget(rules: DogsAndPigsRules, state: DogsAndPigsState) -> None:
    """Counters never decide who wins, and with the cube at its highest nobody can double."""
    state.bowl[0] = state.bowl[1] = 0
    state.cube, state.may_double = HIGHEST_CUBE, False
    state.moved_from = state.restarted_on = 0
    state.rolls_again = False
    is_moving = state.phase == MOVING
    if state.moment != ROLL and not (is_moving and rules.reads_dots):
        state.last_roll = 0
    state.last_roll = only(how_many(state.last_roll)) - 1
    if state.moment != ROLL and not is_moving:
        state.steps = 0
    if state.moment not in (LAND, CAPTURE):
        state.moved_to = 0
    if state.moment != LAND:
        state.landings = state.spent_this_move = 0
