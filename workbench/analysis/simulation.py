"""Bots play a design many times."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from workbench.analysis.estimates import FEW_GAMES, Estimate, share
from workbench.analysis.limits import SEED, USUAL_GAMES, check_run
from workbench.analysis.measures import Figure, ending_measures, is_yes_or_no, measures_of, seat_measures
from workbench.analysis.tally import Tally, ending_column, joint_moments, seat_column, tally_of
from workbench.analysis.work import Step, Work, during, in_chunks
from workbench.games import game_of
from workbench.games.bots import EXPERT
from workbench.games.engine import Batch
from workbench.games.game import Game
from workbench.games.lab import Chart, Measure
from workbench.games.settings import Settings
from workbench.words import counted, listed

EXPERTS = (EXPERT,)
FRESH_DICE = 2**40  # Games numbered from a multiple of this share no dice with a run from another.
PERFECT_PLAY = "Worked out exactly, for perfect play."
_PILOT_GAMES = 40
LENGTH = Chart("rolls", "Game length", "Rolls in a game", "games")


class Exact(NamedTuple):
    """What the solver says about perfect play, without its large tables."""

    first_seat_wins: float
    banks_early: bool


@dataclass(frozen=True)
class Simulation:
    settings: Settings
    bots: tuple[str, ...]  # One for each seat.
    seed: int
    asked: int  # More than `games` while it runs, or if it was cut short.
    tally: Tally = field(repr=False, hash=False)
    exact: Exact | None
    seconds: float = field(default=0, compare=False)

    @property
    def game(self) -> Game:
        return game_of(self.settings)

    def count(self, column: str) -> int:
        return self.tally.moments.total(column)

    @property
    def games(self) -> int:
        return self.count("games")

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.count(seat_column(seat)) for seat in range(self.settings.seats))

    @property
    def draws(self) -> int:
        return self.count("draws")

    @property
    def unfinished(self) -> int:
        return self.count("unfinished")

    @property
    def endings(self) -> dict[str, int]:
        """Wins by their reason."""
        return {name: self.count(ending_column(name)) for name in self.game.lab.endings(self.settings)}

    @property
    def basis(self) -> str:
        return basis(self.game, self.bots, self.games)

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """By measure id, as simulated. A share of wins is left out when nobody ever won."""
        basis = self.basis
        return {
            name: Figure(measure, self._estimate(measure), basis)
            for name, measure in measures_of(self.settings).items()
            if self.count(measure.per)
        }

    @property
    def seat_figures(self) -> list[Figure]:
        """Each seat's share of the wins, exact if perfect players are in the seats."""
        measures = seat_measures(self.settings)
        if self.exact and set(self.bots) == {EXPERT}:
            chances = (self.exact.first_seat_wins, 1 - self.exact.first_seat_wins)
            return [
                Figure(measure, Estimate.exactly(chance), PERFECT_PLAY, exact=True)
                for measure, chance in zip(measures, chances, strict=True)
            ]
        return [self.figures[measure.id] for measure in measures if measure.id in self.figures]

    @property
    def ending_figures(self) -> list[Figure]:
        """The ways to win, draws and unfinished games. They add up to all games."""
        return [self.figures[measure.id] for measure in ending_measures(self.settings)]

    @property
    def best_figures(self) -> dict[str, Figure]:
        """`figures`, with exact ones in place of simulated ones where there are any."""
        return self.figures | {figure.measure.id: figure for figure in self.seat_figures}

    @property
    def charts(self) -> tuple[Chart, ...]:
        return (LENGTH, *self.game.lab.charts(self.settings))

    def histogram(self, chart: Chart) -> dict[int, int]:
        """Value → count, in order, without the values that never came up."""
        counts = self.tally.histograms[chart.id].copy()
        if chart.wins_only:
            counts[0] -= self.games - self.count("won")
        return dict(sorted((+counts).items()))

    def rows(self) -> list[list[object]]:
        """Every figure and count, for a spreadsheet."""
        rows: list[list[object]] = [["What", "Which", "Value", "Low (95%)", "High (95%)", "Basis"]]
        rows += [["Setting", name, str(value)] for name, value in self.settings.values().items()]
        rows += [["Bot", name, bot] for name, bot in zip(self.settings.seat_names, self.bots, strict=True)]
        rows += [["Run", "games", self.games], ["Run", "seed", self.seed]]
        figures = self.best_figures.values()
        rows += [["Measure", figure.measure.label, *figure.estimate, figure.basis] for figure in figures]
        for chart in self.charts:
            rows += [[f"{chart.title} ({chart.count_label})", *bar] for bar in self.histogram(chart).items()]
        return rows

    def _estimate(self, measure: Measure) -> Estimate:
        if is_yes_or_no(measure):
            return share(self.count(measure.column), self.count(measure.per))
        ratio = self.tally.moments.ratio(measure.column, measure.per).times(measure.scale)
        return ratio.within(0, 1 if measure.is_share else ratio.high)


def simulate(
    settings: Settings,
    bots: Sequence[str] = EXPERTS,
    games: int = USUAL_GAMES,
    seed: int = SEED,
    first: int = 0,
) -> Work[Simulation]:
    """Plays the seed's games from number `first` on. One bot's name fills every seat."""
    check_run(games, seed)
    bots = game_of(settings).seat_bots(bots, settings.seats)
    exact = prepare(settings, bots)
    seconds, resumed = 0.0, time.perf_counter()
    for progress, tally in in_chunks(
        lambda chunk: tally_of(settings, play(settings, bots, seed, chunk)), range(first, first + games)
    ):
        seconds += time.perf_counter() - resumed
        yield Step(progress, Simulation(settings, bots, seed, games, tally, exact, seconds))
        resumed = time.perf_counter()


def simulate_unless_endless(
    settings: Settings, bots: Sequence[str], games: int, seed: int, first: int
) -> Work[Simulation]:
    """For trying out a variant: if many of its first few games never end, those few say enough."""
    pilot = yield from during(simulate(settings, bots, min(games, _PILOT_GAMES), seed, first), 0, 0, None)
    if 4 * pilot.unfinished > pilot.games:
        yield Step(1, pilot)
    else:
        yield from simulate(settings, bots, games, seed, first)


def play(settings: Settings, bots: tuple[str, ...], seed: int, games: range, start: object = None) -> Batch:
    game = game_of(settings)
    return game.engine.play(settings, tuple(map(game.bot, bots)), seed, games, start)


def prepare(settings: Settings, bots: tuple[str, ...]) -> Exact | None:
    """Loads the compiled code and solves the design if it can, so that threads and timings need not."""
    engine = game_of(settings).engine
    tally_of(settings, play(settings, bots, SEED, range(1)))
    if engine.why_unsolvable(settings):
        return None
    solution = engine.solve(settings)
    return Exact(float(solution.first_seat_wins), bool(solution.banks_early))


def warm_up(game: Game) -> None:
    """Compiles everything that play and the lab need for this game."""
    game.engine.warm_up()
    settings = game.settings()
    bots = game.seat_bots(EXPERTS, settings.seats)
    prepare(settings, bots)
    joint_moments({"": (settings, play(settings, bots, SEED, range(1)))})


def going_round(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """The same bots at a table with more or fewer seats."""
    return tuple(bots[seat % len(bots)] for seat in range(seats))


def basis(game: Game, bots: Sequence[str], games: int) -> str:
    """'10,000 games, Expert against Random.'"""
    labels = [game.bot_label(bot) for bot in bots]
    if len(set(labels)) == 1:
        who = f"{labels[0]} {'in every seat' if len(labels) > 1 else 'playing alone'}"
    else:
        who = " against ".join(labels) if len(labels) == 2 else listed(labels)
    return f"{counted(games, 'game')}, {who}.{' That is too few to trust.' * (games < FEW_GAMES)}"
