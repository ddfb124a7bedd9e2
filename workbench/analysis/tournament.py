"""Strategies against each other, with seats rotated so that going first helps nobody."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from typing import NamedTuple

from workbench.analysis.estimates import Estimate, share
from workbench.analysis.limits import SEED, check_run
from workbench.analysis.measures import Figure
from workbench.analysis.simulation import simulate
from workbench.analysis.work import Step, Work, during, stages
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.lab import Measure
from workbench.games.settings import Settings
from workbench.words import counted, listed

DUEL_GAMES = 2000
MOST_ENTRANTS = 8
_ROUND = 1000  # Games of each pairing between updates of the standings.
_WINS = Measure(
    "wins", "Wins", "How often this bot wins. Games with no winner are not counted.", per="won", is_share=True
)


@dataclass(frozen=True)
class Duel:
    """One bot against a rival in every other seat."""

    bot: str
    rival: str
    games: int = 0
    won: int = 0  # By anybody.
    wins: int = 0  # By the bot.
    unfinished: int = 0

    @property
    def share(self) -> Estimate:
        return share(self.wins, self.won)

    def turned_round(self) -> "Duel":
        """With two seats, the same games as the rival saw them."""
        return replace(self, bot=self.rival, rival=self.bot, wins=self.won - self.wins)


class Standing(NamedTuple):
    bot: str
    label: str
    figure: Figure


@dataclass(frozen=True)
class Tournament:
    standings: tuple[Standing, ...]  # Best first.
    duels: dict[tuple[str, str], Duel]  # By bot and rival. A player alone has none.
    even: float | None  # The share of wins that equal bots would get.
    basis: str

    @property
    def text(self) -> str:
        best = self.standings[0]
        close = [other.label for other in self.standings[1:] if _overlap(best.figure, other.figure)]
        how = "It wins" if self.duels else f"{best.figure.name}:"
        if close:
            return f"No clear winner. The gap between {listed([best.label, *close])} could be luck."
        return f"{best.label} comes first. {how} {best.figure.plain}."


def duel(settings: Settings, so_far: Duel, games: int, seed: int) -> Work[Duel]:
    """Adds about this many new games, the same number with the bot in each seat."""
    each = -(-games // settings.seats)
    for seat, stage in enumerate(stages(settings.seats)):
        bots = [so_far.bot if place == seat else so_far.rival for place in range(settings.seats)]
        played = yield from during(simulate(settings, bots, each, seed, so_far.games), *stage, None)
        so_far = replace(
            so_far,
            games=so_far.games + each,
            won=so_far.won + sum(played.wins),
            wins=so_far.wins + played.wins[seat],
            unfinished=so_far.unfinished + played.unfinished,
        )
    yield Step(1, so_far)


def tournament(
    settings: Settings, entrants: Sequence[str], games: int = DUEL_GAMES, seed: int = SEED
) -> Work[Tournament]:
    """Every entrant plays this many games against every other. Alone, each plays that many by itself."""
    check_run(games, seed)
    bots = list(dict.fromkeys(str(game_of(settings).bot(name)) for name in entrants))
    if not 2 <= len(bots) <= MOST_ENTRANTS:
        raise WorkbenchError(f"A tournament needs from 2 to {MOST_ENTRANTS} different bots.")
    yield from (_round_robin if settings.seats > 1 else _each_alone)(settings, bots, games, seed)


def _round_robin(settings: Settings, bots: list[str], games: int, seed: int) -> Work[Tournament]:
    duels = [Duel(*pair) for pair in (combinations if settings.seats == 2 else permutations)(bots, 2)]
    shown = None
    while (done := duels[0].games) < games:
        more = min(_ROUND, games - done)
        for place, stage in enumerate(stages(len(duels), done / games, (done + more) / games)):
            duels[place] = yield from during(duel(settings, duels[place], more, seed), *stage, shown)
        shown = _standings(settings, bots, duels)
    yield Step(1, shown)


def _standings(settings: Settings, bots: list[str], duels: list[Duel]) -> Tournament:
    basis = f"{counted(duels[0].games, 'game')} for each pairing, taking turns to go first."
    if settings.seats == 2:
        duels = duels + [played.turned_round() for played in duels]
    else:
        basis += " Each bot plays alone against a table full of its rival."
    shares = {}
    for bot in bots:
        own = [played for played in duels if played.bot == bot]
        shares[bot] = Figure(_WINS, share(sum(d.wins for d in own), sum(d.won for d in own)), basis)
    by_pair = {(played.bot, played.rival): played for played in duels}
    return Tournament(_ranked(settings, shares, more_is_better=True), by_pair, 1 / settings.seats, basis)


def _each_alone(settings: Settings, bots: list[str], games: int, seed: int) -> Work[Tournament]:
    aim, more_is_better = game_of(settings).lab.solo_aim(settings)
    figures = {}
    for bot, stage in zip(bots, stages(len(bots)), strict=True):
        played = yield from during(simulate(settings, (bot,), games, seed), *stage, None)
        figures[bot] = played.best_figures[aim.id]
    basis = f"{counted(games, 'game')} for each bot, playing alone."
    yield Step(1, Tournament(_ranked(settings, figures, more_is_better), {}, None, basis))


def _ranked(settings: Settings, figures: dict[str, Figure], more_is_better: bool) -> tuple[Standing, ...]:
    order = sorted(figures, key=lambda bot: figures[bot].estimate.value, reverse=more_is_better)
    return tuple(Standing(bot, game_of(settings).bot_label(bot), figures[bot]) for bot in order)


def _overlap(one: Figure, other: Figure) -> bool:
    return one.estimate.low <= other.estimate.high and other.estimate.low <= one.estimate.high
