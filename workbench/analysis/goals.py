"""What a designer may aim for, and whether a design gets there."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from workbench.analysis.findings import (
    DRAGS_OVER,
    DRAWN_OVER,
    FAIR_WITHIN,
    least_fair_seat,
    rarest_way_to_win,
)
from workbench.analysis.first_roll import first_roll_wins
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import duration, in_100, of_100
from workbench.analysis.simulation import Simulation, simulate_unless_endless
from workbench.analysis.work import Step, Work, during
from workbench.errors import WorkbenchError
from workbench.games.bots import EXPERT
from workbench.games.settings import Settings

ABOUT = 0.15  # "About 10 minutes" is from 8.5 to 11.5.
ENDING_MATTERS = 0.2
LONGEST_GOAL = 240
_HOPELESS = 50.0


class Verdict(NamedTuple):
    goal: str
    text: str
    miss: float  # The distance from the goal, in tolerances: up to 1 meets it.

    @property
    def met(self) -> bool:
        return self.miss <= 1


class Goal(ABC):
    @property
    @abstractmethod
    def label(self) -> str: ...

    @abstractmethod
    def check(self, simulation: Simulation) -> Verdict: ...

    def applies(self, settings: Settings) -> bool:
        """Whether it makes sense to ask this of such a design."""
        return True

    def _verdict(self, text: str, figure: Figure, miss: float, limits: Sequence[float]) -> Verdict:
        close = not figure.exact and any(map(figure.estimate.covers, limits))
        return Verdict(self.label, text + " That is a close call." * close, miss)


@dataclass(frozen=True)
class Fair(Goal):
    @property
    def label(self) -> str:
        return "Fair"

    def applies(self, settings: Settings) -> bool:
        return settings.seats > 1

    def check(self, simulation: Simulation) -> Verdict:
        if not (found := least_fair_seat(simulation)):
            text = "Fairness needs two or more players of the same strength, and games that somebody wins."
            return Verdict(self.label, text, _HOPELESS)
        (figure, gap), even = found, 1 / simulation.settings.seats
        limits = (even - FAIR_WITHIN, even + FAIR_WITHIN)
        finely = _rounds_to_a_limit(figure, limits)
        wins = in_100(figure.estimate.value, finely=finely) + simulation.not_counting
        aim = " to ".join(of_100(limit, finely) for limit in limits)
        text = f"{figure.measure.label} {wins}. Fair is {aim}."
        return self._verdict(text, figure, gap / FAIR_WITHIN, limits)


@dataclass(frozen=True)
class Lasts(Goal):
    minutes: float

    def __post_init__(self) -> None:
        if not 0.1 <= self.minutes <= LONGEST_GOAL:
            raise WorkbenchError(f"Aim for a length from 0.1 to {LONGEST_GOAL} minutes.")

    @property
    def label(self) -> str:
        return f"About {self.minutes:g} minute{'s' * (self.minutes != 1)}"

    def check(self, simulation: Simulation) -> Verdict:
        figure = simulation.figures["minutes"]
        ratio = figure.estimate.value / self.minutes
        miss = log(max(ratio, 1e-6)) / log(1 + ABOUT if ratio > 1 else 1 - ABOUT)
        limits = (self.minutes * (1 - ABOUT), self.minutes * (1 + ABOUT))
        wrong = f" That is too {'long' if ratio > 1 else 'short'}." * (miss > 1)
        rounds_to_the_goal = figure.plain == duration(self.minutes)
        length = figure.finely if wrong and rounds_to_the_goal else figure.plain
        return self._verdict(f"A game takes about {length}.{wrong}", figure, miss, limits)


@dataclass(frozen=True)
class BothEndings(Goal):
    @property
    def label(self) -> str:
        return f"Both endings matter: each decides at least {in_100(ENDING_MATTERS)}"

    def applies(self, settings: Settings) -> bool:
        return len(type(settings)().ways_to_win) > 1

    def check(self, simulation: Simulation) -> Verdict:
        if len(simulation.settings.ways_to_win) < 2:
            return Verdict(self.label, "This design has only one way to win.", _HOPELESS)
        figure = rarest_way_to_win(simulation)
        miss = log(0.5 / max(figure.estimate.value, 1e-4)) / log(0.5 / ENDING_MATTERS)
        games = in_100(figure.estimate.value, finely=_rounds_to_a_limit(figure, [ENDING_MATTERS]))
        text = f"The rarer ending, “{figure.measure.label}”, decides {games}."
        return self._verdict(text, figure, miss, (ENDING_MATTERS,))


@dataclass(frozen=True)
class RealChoices(Goal):
    share: float  # Of all turns.

    @property
    def label(self) -> str:
        return f"A real choice in at least {in_100(self.share, 'turn', finely=True)}"

    def check(self, simulation: Simulation) -> Verdict:
        if not (figure := simulation.figures.get("choice_turns")):
            return Verdict(self.label, "Not even the first turn ever ends.", _HOPELESS)
        miss = min(_HOPELESS, self.share / max(figure.estimate.value, 1e-9))
        turns = in_100(figure.estimate.value, "turn", _rounds_to_a_limit(figure, [self.share]))
        return self._verdict(f"Your game has one in {turns}.", figure, miss, (self.share,))


def _rounds_to_a_limit(figure: Figure, limits: Sequence[float]) -> bool:
    """Then a whole number would not show on which side of it the figure is."""
    return of_100(figure.estimate.value) in map(of_100, limits)


class Checked(NamedTuple):
    settings: Settings
    verdicts: tuple[Verdict, ...]
    minutes: Figure  # Worth knowing whatever the goals: the fairest variant is often the longest.
    basis: str
    expert: str = ""  # A sentence on which kind played.

    @property
    def met(self) -> bool:
        return all(verdict.met for verdict in self.verdicts)


def check_goals(
    settings: Settings,
    goals: Sequence[Goal],
    bot: str = EXPERT,
    games: int = USUAL_GAMES,
    seed: int = SEED,
    first: int = 0,
) -> Work[Checked]:
    played = yield from during(simulate_unless_endless(settings, (bot,), games, seed, first), 0, 1, None)
    yield Step(1, checked_on(played, goals))


def checked_on(played: Simulation, goals: Sequence[Goal]) -> Checked:
    """A verdict for each goal, and one more against a design that drags on or is often drawn."""
    verdicts = [goal.check(played) for goal in goals]
    if played.unfinished > DRAGS_OVER * played.games or played.draws > DRAWN_OVER * played.games:
        unwon = sum(played.best_figures[name].estimate.value for name in ("draws", "unfinished"))
        verdicts.append(Verdict("Games have a winner", f"There is no winner in {in_100(unwon)}.", 2 + unwon))
    return Checked(played.settings, tuple(verdicts), played.figures["minutes"], played.basis, played.expert)


def against_instant_wins(settings: Settings) -> list[Verdict]:
    """A verdict against a design that its first roll can win, which no average shows."""
    flaws = first_roll_wins(settings)
    return [Verdict("The first roll cannot win", flaw.text.partition(". ")[0] + ".", 2) for flaw in flaws]
