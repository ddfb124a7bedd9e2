"""What a simulation notes about a race."""

from typing import Annotated

from workbench.games.cards.codes import LAND, MOST_SQUARES, WON_BY_CARD
from workbench.games.compiled import Ints, compiled
from workbench.games.race.rules import CAPTURED, MOVED, NO_MOVE, ROLLED
from workbench.games.race.track import RaceRules, RaceState
from workbench.games.results import Result, Watch
from workbench.games.seats import Bots


class RaceResult(Result):
    captures: int


class RaceWatch(Watch):
    landings_on: Annotated[Ints, MOST_SQUARES + 1]  # By square, every stop of a move. The start is 0.
    jumps_from: Annotated[Ints, MOST_SQUARES + 1]
    is_moving: bool  # The next action picks a token, or answers a landing card.


@compiled
def observe(rules: RaceRules, bots: Bots, state: RaceState, watch: RaceWatch, result: RaceResult) -> None:
    result.lost_turns += state.event == NO_MOVE
    result.captures += state.event == CAPTURED
    has_rested = state.event in (MOVED, CAPTURED)
    # A landing card that wins or loses ends the game before the token rests.
    is_cut_short = state.ending == WON_BY_CARD and (state.event == ROLLED or watch.is_moving)
    watch.is_moving = state.moment == LAND if state.moment else state.option_count > 0
    for stop in range(state.stops if has_rested or is_cut_short else 0):
        square = rules.square_at[state.mover if has_rested else state.seat, state.trail[stop]]
        watch.landings_on[square] += 1
        watch.jumps_from[square] += state.jumped >> stop & 1
