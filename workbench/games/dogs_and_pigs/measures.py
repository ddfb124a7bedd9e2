"""What a simulation notes about a game of Dogs & Pigs."""

from typing import Annotated

from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled
from workbench.games.dogs_and_pigs.bots import Bots
from workbench.games.dogs_and_pigs.rules import (
    CAPTURED,
    MOVED,
    NO_MOVE,
    ROLLED,
    ROLLING,
    DogsAndPigsState,
    Rules,
    payout,
)
from workbench.games.dogs_and_pigs.settings import MOST_SQUARES
from workbench.games.results import Result, Watch, note_gap, note_leader, note_turn, note_win
from workbench.games.state import NOBODY, how_many, lowest


class DogsAndPigsResult(Result):
    captures: int
    payout: int


class DogsAndPigsWatch(Watch):
    landings_on: Annotated[Ints, MOST_SQUARES + 1]  # By square.
    captures_on: Annotated[Ints, MOST_SQUARES + 1]


@compiled
def _sum_of(squares: int) -> int:
    total = 0
    while squares:
        total += lowest(squares)
        squares &= squares - 1
    return total


@compiled
def _race_length(rules: Rules) -> int:
    return abs(_sum_of(rules.homes[0]) - _sum_of(rules.homes[1]))


@compiled
def _standing(rules: Rules, state: DogsAndPigsState, seat: int) -> int:
    """How near a seat is to its nearer win. Either win stands at race length × greys to win."""
    walked = abs(_sum_of(state.tokens[seat]) - _sum_of(rules.homes[seat]))
    return int(max(walked * rules.greys_to_win, state.greys[seat] * _race_length(rules)))


@compiled
def observe(
    rules: Rules, bots: Bots, state: DogsAndPigsState, watch: DogsAndPigsWatch, result: DogsAndPigsResult
) -> None:
    if state.event in (ROLLED, NO_MOVE):
        watch.had_choice = how_many(state.options) > 1
        note_turn(watch, result, state.event == NO_MOVE)
        return
    if state.event in (MOVED, CAPTURED):
        watch.landings_on[state.moved_to] += 1
        watch.captures_on[state.moved_to] += state.event == CAPTURED
        result.captures += state.event == CAPTURED
    if state.ending > PLAYING:
        note_leader(watch, result, state.winner)
        note_win(watch, result, state.winner, _race_length(rules) * rules.greys_to_win)
        result.payout = payout(state)
    elif state.phase == ROLLING:
        lead = _standing(rules, state, 0) - _standing(rules, state, 1)
        note_leader(watch, result, NOBODY if lead == 0 else int(lead < 0))
        note_gap(watch, 0, -lead)
        note_gap(watch, 1, lead)
