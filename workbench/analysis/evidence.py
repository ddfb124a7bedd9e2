"""What findings rest on: a simulation, how far skill beats luck, and any dead end."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.analysis.dead_ends import DeadEnd, dead_end_in
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import in_100
from workbench.analysis.simulation import EXPERTS, Simulation, simulate, simulate_unless_endless
from workbench.analysis.tournament import DUEL_GAMES, Duel, duel
from workbench.analysis.work import Step, Work, during
from workbench.games import game_of
from workbench.games.bots import EXPERT, RANDOM
from workbench.games.lab import Measure, Seen
from workbench.games.settings import Settings
from workbench.words import counted

_PILOT_GAMES = 48


class Evidence(NamedTuple):
    simulation: Simulation
    skill: Duel | None = None  # The expert against `random`. None for a player alone or with no choices.
    dead_end: DeadEnd | None = None
    at_random: Simulation | None = None  # Random play, which goes where good players would not.

    @property
    def seen(self) -> Seen:
        seen = self.simulation.seen
        return seen.joined_with(self.at_random.seen) if self.at_random else seen


def examine(
    settings: Settings,
    bots: Sequence[str] = EXPERTS,
    games: int = USUAL_GAMES,
    seed: int = SEED,
    first: int = 0,
) -> Work[Evidence]:
    split = games / (games + DUEL_GAMES)
    simulation = yield from during(simulate(settings, bots, games, seed, first), 0, split, None)
    yield Step(1, (yield from during(evidence_for(simulation), split, 1, None)))


def evidence_for(simulation: Simulation) -> Work[Evidence]:
    settings, seed, lab = simulation.settings, simulation.seed, simulation.game.lab
    found = Evidence(simulation, dead_end=(yield from dead_end_in(settings, seed)))
    if lab.offers_choices(settings) and any(lab.flaws(settings, simulation.seen)):
        work = simulate_unless_endless(settings, (RANDOM,), min(simulation.games, USUAL_GAMES), seed, 0)
        found = found._replace(at_random=(yield from during(work, 0, 0, None)))
    if lab.offers_choices(settings) and settings.seats > 1:
        found = found._replace(skill=(yield from during(skill_against(settings, RANDOM, seed), 0, 1, None)))
    yield Step(1, found)


def skill_against(settings: Settings, rival: str, seed: int) -> Work[Duel]:
    """Always the same number of games, so that a short run cannot hide skill, unless they hardly end."""
    pilot = yield from during(duel(settings, Duel(EXPERT, rival), _PILOT_GAMES, seed), 0, 0, None)
    if mostly_finished(pilot):
        yield from duel(settings, pilot, DUEL_GAMES - pilot.games, seed)
    else:
        yield Step(1, pilot)


def mostly_finished(skill: Duel) -> bool:
    return 2 * skill.unfinished < skill.games


def skill_figure(settings: Settings, skill: Duel) -> Figure:
    rival = game_of(settings).bot_label(skill.rival)
    measure = Measure(
        f"skill_{skill.rival}",
        f"Expert beats {rival}",
        f"How often the expert wins against {rival}. Luck alone would win {in_100(1 / settings.seats)}.",
        per="won",
        is_share=True,
    )
    return Figure(
        measure, skill.share, f"{counted(skill.games, 'game')} against {rival}, taking turns to go first."
    )
