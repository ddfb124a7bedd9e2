"""An estimate that is made afresh after every game, and the value that it settles on."""

from collections.abc import Sequence
from itertools import accumulate

from workbench.analysis.each_game import Games
from workbench.analysis.estimates import Estimate, share
from workbench.analysis.measures import Figure
from workbench.analysis.simulation import PERFECT_PLAY, Simulation
from workbench.games.lab import Measure

# Out of all games, unlike the lab's `seat_1`, because a chance is about a game that has yet to be played.
FIRST_WINS = Measure(
    "first_wins", "Player 1 wins", "The share of all games that Player 1 won.", is_share=True
)
_MOST_POINTS = 400


def long_run(run: Simulation) -> Figure:
    """Player 1's chance of winning, or for a player alone the length of a game.

    It is exact only if these very bots play as the solver does, and none of their games had to be stopped.
    """
    if run.settings.seats == 1:
        return run.best_figures.get("turns") or run.figures["rolls"]
    if run.exact and run.by_experts and not run.unfinished:
        return Figure(FIRST_WINS, Estimate.exactly(run.exact.first_seat_wins), PERFECT_PLAY, exact=True)
    return Figure(FIRST_WINS, share(run.wins[0], run.games), run.basis)


def values_in(games: Games, measure: Measure) -> list[int]:
    """What each game adds to the estimate."""
    if measure == FIRST_WINS:
        return [int(winner == 0) for winner in games.column("winner")]
    return games.column(measure.column)


def running_estimates(values: Sequence[int]) -> dict[int, float]:
    """The average after so many games. Early games are all there, and later ones as many as a chart shows."""
    totals, stride = list(accumulate(values)), len(values) // _MOST_POINTS + 1
    return {
        games: total / games
        for games, total in enumerate(totals, 1)
        if games <= _MOST_POINTS // 4 or games % stride == 0 or games == len(values)
    }
