"""Evening out the seats: a search through a family's handicaps, such as head starts."""

from collections.abc import Generator
from typing import Any

from workbench.analysis.simulation import Simulation, play
from workbench.analysis.tally import seat_column, tally_of
from workbench.analysis.work import Step, in_chunks, waiting_for
from workbench.games import game_of
from workbench.games.settings import Settings, SettingsError

_MOST_TRIES, _FINALISTS = 150, 3
_GAMES, _FEWEST_GAMES, _PILOT_GAMES = 8000, 1000, 20
_ROLLS = 500_000  # For each try.
_EVEN_ENOUGH = 0.007


def evened_out(run: Simulation) -> Generator[Step[Any], None, list[Settings]]:
    """The most promising variants, the best first.

    A simple bot plays them, since an expert would have to learn each. Its shares of the wins differ from
    those of the run's bots, so the search allows for the difference that it finds in the design itself.
    """
    start, lab = run.settings, run.game.lab
    if next(lab.handicaps(start), None) is None:
        return []
    games = min(_GAMES, max(_FEWEST_GAMES, _ROLLS * run.games // max(1, run.count("rolls"))))
    if not (rough := (yield from _shares(start, run.seed, games))):
        return []
    real = [figure.estimate.value for figure in run.seat_figures]
    aims = [1 / start.seats + simple - own for simple, own in zip(rough, real, strict=True)]

    def miss(shares: list[float]) -> float:
        """The worst seat counts most. The others break ties, so that the search can mend one at a time."""
        gaps = [abs(share - aim) for share, aim in zip(shares, aims, strict=False)] or [1]
        return max(_EVEN_ENOUGH, (max(gaps) + sum(gaps) / len(gaps)) / 2)

    misses = {start: miss(rough)}
    explored: set[Settings] = set()
    while len(misses) < _MOST_TRIES and min(misses.values()) > _EVEN_ENOUGH and misses.keys() - explored:
        base = min((variant for variant in misses if variant not in explored), key=misses.__getitem__)
        explored.add(base)
        for changes in lab.handicaps(base):
            try:
                variant = base.changed(changes)
            except SettingsError:
                continue
            if variant not in misses:
                misses[variant] = miss((yield from _shares(variant, run.seed, games)))
                if misses[variant] <= _EVEN_ENOUGH:
                    break
    better = [variant for variant in misses if misses[variant] < misses[start]]
    return sorted(better, key=misses.__getitem__)[:_FINALISTS]


def _shares(settings: Settings, seed: int, games: int) -> Generator[Step[Any], None, list[float]]:
    """Each seat's share of the wins. Empty if games often fail to end, or nobody wins."""
    game = game_of(settings)
    bots = (game.bot(game.simple_bots[-1]),) * settings.seats
    seated = yield from waiting_for(game.engine.seating(settings, bots))
    tally = tally_of(settings, play(settings, seated, seed, range(_PILOT_GAMES)))
    if 4 * tally.moments.total("unfinished") > _PILOT_GAMES:
        return []
    chunks = in_chunks(lambda chunk: tally_of(settings, play(settings, seated, seed, chunk)), range(games))
    for _, tally in chunks:  # noqa: B007 (the last one has them all)
        yield Step(0, None)
    won = tally.moments.total("won")
    return [tally.moments.total(seat_column(seat)) / won for seat in range(settings.seats if won else 0)]
