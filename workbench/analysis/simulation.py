"""Bots play a design many times."""

import time
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from workbench.analysis.estimates import FEW_GAMES, Estimate, share
from workbench.analysis.limits import SEED, USUAL_GAMES, check_run
from workbench.analysis.measures import Figure, ending_measures, is_yes_or_no, measures_of, seat_measures
from workbench.analysis.tally import Tally, ending_column, seat_column, tally_of
from workbench.analysis.work import Step, Work, during, finish, in_chunks, waiting_for
from workbench.games import game_of
from workbench.games.bots import EXPERT, PERFECT, RANDOM
from workbench.games.cards.card import Card
from workbench.games.cards.field import cards_of
from workbench.games.engine import Batch, Seated
from workbench.games.game import Game
from workbench.games.lab import Chart, Measure, Seen
from workbench.games.settings import Settings
from workbench.games.solver.solution import Verdict
from workbench.words import counted, listed

EXPERTS = (EXPERT,)
FRESH_DICE = 2**40  # Games numbered from a multiple of this share no dice with a run from another.
PERFECT_PLAY = "Worked out exactly, for perfect play."
_NO_CHOICES = "There is nothing to choose in this game, so every bot plays it alike."
_PILOT_GAMES = 40
_NOTICEABLE = 0.005
LENGTH = Chart("rolls", "Game length", "Rolls in a game", "games")


@dataclass(frozen=True)
class Exact:
    """What the solver says about perfect play."""

    verdict: Verdict
    facts: Mapping[str, object] = field(hash=False)  # The family's own.

    @property
    def first_seat_wins(self) -> float:
        return self.verdict.wins[0]

    @property
    def banks_early(self) -> object:
        """None outside Pig."""
        return self.facts.get("banks_early")


class CardCounts(NamedTuple):
    """What one card did, over all the games."""

    card: Card
    acts: int
    games: int  # In which it acted.
    offers: int  # Times that its `may` was asked.


class Prepared(NamedTuple):
    seated: Seated
    exact: Exact | None
    expert: str  # A sentence on which kind it is. Empty if none plays.


@dataclass(frozen=True)
class Simulation:
    settings: Settings
    bots: tuple[str, ...]  # One for each seat.
    seed: int
    asked: int  # More than `games` while it runs, or if it was cut short.
    tally: Tally = field(repr=False, hash=False)
    exact: Exact | None
    seconds: float = field(default=0, compare=False)
    expert: str = ""  # A sentence on which kind played. Empty if none did.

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
    def cards(self) -> list[CardCounts]:
        """In their order, those that are switched off too."""
        counts = self.tally.histograms
        return [
            CardCounts(
                card, counts["card_acts"][place], counts["card_games"][place], counts["card_offers"][place]
            )
            for place, card in enumerate(cards_of(self.settings))
        ]

    @property
    def seen(self) -> Seen:
        return Seen(self.games, self.count("won"), self.tally.histograms, self.basis)

    @property
    def by_experts(self) -> bool:
        return set(self.bots) <= {EXPERT, PERFECT}

    @property
    def basis(self) -> str:
        return basis(self.game, self.bots, self.games)

    @property
    def not_counting(self) -> str:
        """To end a sentence on shares of the wins, if enough games had no winner to make a difference."""
        if self.draws + self.unfinished < _NOTICEABLE * self.games:
            return ""
        return f", not counting {'games with no winner' if self.unfinished else 'draws'}"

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
        """Each seat's share of the wins."""
        figures = self.best_figures
        return [figures[measure.id] for measure in seat_measures(self.settings) if measure.id in figures]

    @property
    def ending_figures(self) -> list[Figure]:
        """The ways to win, draws and unfinished games. They add up to all games."""
        figures = self.best_figures
        return [figures[measure.id] for measure in ending_measures(self.settings)]

    @property
    def best_figures(self) -> dict[str, Figure]:
        """`figures`, with exact ones in place of simulated ones if perfect players are in the seats."""
        measures = measures_of(self.settings)
        exact = {
            name: Figure(measures[name], Estimate.exactly(value), PERFECT_PLAY, exact=True)
            for name, value in self._exact_values().items()
            if name in measures
        }
        return self.figures | exact

    def _exact_values(self) -> dict[str, float]:
        if not (self.exact and self.by_experts):
            return {}
        verdict, won = self.exact.verdict, sum(self.exact.verdict.wins)
        values = {seat_column(seat): chance / won for seat, chance in enumerate(verdict.wins) if won}
        # The solver never stops a game, so it does not count unfinished ones as a simulation does.
        if self.unfinished or verdict.unfinished:
            return values
        if len(ways := self.game.lab.endings(self.settings)) == 1:
            values |= {ending_column(ways[0]): 1 - verdict.draws, "draws": verdict.draws, "unfinished": 0}
        return values | ({} if verdict.turns is None else {"turns": verdict.turns})

    @property
    def charts(self) -> tuple[Chart, ...]:
        return (LENGTH, *self.game.lab.charts(self.settings))

    def histogram(self, chart: Chart) -> dict[int, int]:
        """Value → count, in order, without the values that never came up."""
        counts = self.tally.histograms[chart.id].copy()
        if chart.wins_only:
            counts[0] -= self.games - self.count("won")
        return {value: count for value, count in sorted((+counts).items()) if value not in chart.left_out}

    def rows(self, retold: Callable[[str], str] = str) -> list[list[object]]:
        """Every figure and count, for a spreadsheet. Settings stay as files have them."""
        rows: list[list[object]] = [["What", "Which", "Value", "Low (95%)", "High (95%)", "Basis"]]
        rows += [["Setting", name, str(value)] for name, value in self.settings.values().items()]
        rows += [
            ["Bot", retold(name), bot] for name, bot in zip(self.settings.seat_names, self.bots, strict=True)
        ]
        rows += [["Run", "games", self.games], ["Run", "seed", self.seed]]
        figures = self.best_figures.values()
        rows += [
            ["Measure", retold(figure.measure.label), *figure.estimate, figure.basis] for figure in figures
        ]
        for number, counts in enumerate(self.cards, 1):
            rows.append(["Times a card acts in a game", number, counts.acts / self.games])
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
    seated, exact, expert = yield from preparing(settings, bots)
    seconds, resumed = 0.0, time.perf_counter()
    for progress, tally in in_chunks(
        lambda chunk: tally_of(settings, play(settings, seated, seed, chunk)), range(first, first + games)
    ):
        seconds += time.perf_counter() - resumed
        yield Step(progress, Simulation(settings, bots, seed, games, tally, exact, seconds, expert))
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


def play(settings: Settings, seated: Seated, seed: int, games: range, start: object = None) -> Batch:
    return game_of(settings).engine.play(settings, seated, seed, games, start)


def preparing(settings: Settings, bots: Sequence[str]) -> Generator[Step[Any], None, Prepared]:
    """Solves the design if it can, and readies the bots and the compiled code, so that timings need not."""
    game = game_of(settings)
    engine, solver = game.engine, game.engine.solver
    solution = yield from waiting_for((solver.insisting if PERFECT in bots else solver.unasked)(settings))
    has_choices = game.lab.offers_choices(settings)
    playing = bots if has_choices else (RANDOM,) * len(bots)  # It spares an expert its practice.
    seated = yield from waiting_for(engine.seating(settings, tuple(map(game.bot, playing))))
    tally_of(settings, play(settings, seated, SEED, range(1)))
    exact = Exact(solution.verdict, game.lab.solved_facts(solution.verdict)) if solution else None
    expert = engine.expert_given(settings, solution) if has_choices else _NO_CHOICES
    return Prepared(seated, exact, expert * (not {EXPERT, PERFECT}.isdisjoint(bots)))


def warm_up(game: Game) -> None:
    """Compiles everything that play and the lab need for this game."""
    game.engine.warm_up(game.settings())
    finish(simulate(game.settings(), games=1))


def going_round(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """The same bots at a table with more or fewer seats."""
    return tuple(bots[seat % len(bots)] for seat in range(seats))


def without_asking(bots: Sequence[str]) -> tuple[str, ...]:
    """For a variant, which nobody has asked to have solved however long that takes."""
    return tuple(EXPERT if bot == PERFECT else bot for bot in bots)


def basis(game: Game, bots: Sequence[str], games: int) -> str:
    """'10,000 games, Expert against Random.'"""
    labels = [game.bot_label(bot) for bot in bots]
    if len(set(labels)) == 1:
        who = f" between {labels[0]} bots" if len(labels) > 1 else f", {labels[0]} playing alone"
    else:
        who = f", {' against '.join(labels) if len(labels) == 2 else listed(labels)}"
    return f"{counted(games, 'game')}{who}.{' That is too few to trust.' * (games < FEW_GAMES)}"
