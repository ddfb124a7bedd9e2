"""What a simulation notes about a game of Dogs & Pigs."""

from typing import Annotated

from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled
from workbench.games.dogs_and_pigs.bots import DogsAndPigsBots
from workbench.games.dogs_and_pigs.codes import MOST_SQUARES
from workbench.games.dogs_and_pigs.rules import (
    CAPTURED,
    MOVED,
    MOVING,
    NO_MOVE,
    DogsAndPigsRules,
    DogsAndPigsState,
    payout,
)
from workbench.games.results import Result, Watch


class DogsAndPigsResult(Result):
    captures: int
    payout: int


class DogsAndPigsWatch(Watch):
    landings_on: Annotated[Ints, MOST_SQUARES + 1]  # By square.
    captures_on: Annotated[Ints, MOST_SQUARES + 1]


@compiled
def is_real_choice(
    rules: DogsAndPigsRules, bots: DogsAndPigsBots, state: DogsAndPigsState, choice: int
) -> bool:
    return state.phase == MOVING and state.option_count > 1


@compiled
def observe(
    rules: DogsAndPigsRules,
    bots: DogsAndPigsBots,
    state: DogsAndPigsState,
    watch: DogsAndPigsWatch,
    result: DogsAndPigsResult,
) -> None:
    result.lost_turns += state.event == NO_MOVE
    if state.event in (MOVED, CAPTURED):
        watch.landings_on[state.moved_to] += 1
        watch.captures_on[state.moved_to] += state.event == CAPTURED
        result.captures += state.event == CAPTURED
    if state.ending > PLAYING:
        result.payout = payout(state)
