"""What a simulation notes about a race."""

from typing import Annotated

from workbench.games.cards.codes import MOST_SQUARES
from workbench.games.compiled import Ints, compiled
from workbench.games.race.rules import CAPTURED, MOVED, NO_MOVE
from workbench.games.race.track import RaceRules, RaceState
from workbench.games.results import Result, Watch
from workbench.games.seats import Bots


class RaceResult(Result):
    captures: int


class RaceWatch(Watch):
    landings_on: Annotated[Ints, MOST_SQUARES + 1]  # By square, every stop of a move. The start is 0.
    jumps_from: Annotated[Ints, MOST_SQUARES + 1]


@compiled
def observe(rules: RaceRules, bots: Bots, state: RaceState, watch: RaceWatch, result: RaceResult) -> None:
    result.lost_turns += state.event == NO_MOVE
    result.captures += state.event == CAPTURED
    for stop in range(state.stops if state.event in (MOVED, CAPTURED) else 0):
        square = rules.square_at[state.mover, state.trail[stop]]
        watch.landings_on[square] += 1
        watch.jumps_from[square] += state.jumped >> stop & 1
