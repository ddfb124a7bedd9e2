"""A change to try for each finding. The game has ideas, and only one that helps in a trial is offered."""

from collections.abc import Iterator

from workbench.analysis.evidence import Evidence, examine
from workbench.analysis.findings import CHECKS, Finding, Remedy, findings_of
from workbench.analysis.limits import USUAL_GAMES
from workbench.analysis.simulation import FRESH_DICE, Simulation, simulate_unless_endless
from workbench.analysis.tournament import DUEL_GAMES
from workbench.analysis.work import Step, Work, during, stages
from workbench.errors import WorkbenchError
from workbench.games.bots import EXPERT
from workbench.games.lab import DRAGS_ON, NO_REAL_CHOICE, OFTEN_DRAWN, UNFAIR_SEAT
from workbench.games.settings import Settings


def with_remedy(evidence: Evidence, finding: Finding) -> Work[Finding]:
    """Ideas come mildest first. To be preferred, one must halve the trouble that is left."""
    simulation, check = evidence.simulation, CHECKS[finding.id]
    reading = check(evidence)
    assert reading is not None
    to_beat = reading.excess / 2
    must_not_have = {DRAGS_ON, OFTEN_DRAWN} - {found.id for found in findings_of(evidence)} | {DRAGS_ON}
    ideas = list(dict.fromkeys(_ideas(simulation, finding.id)))
    for settings, stage in zip(ideas, stages(len(ideas)), strict=True):
        trial = yield from during(_trial(simulation, settings, finding.id), *stage, finding)
        after = check(trial)
        if after and after.excess < to_beat and must_not_have.isdisjoint(f.id for f in findings_of(trial)):
            change = change_in_words(simulation.settings, settings)
            finding = finding._replace(remedy=Remedy(settings, change, f"{after.text} {after.evidence}"))
            to_beat = after.excess / 2
            if not after.excess:
                break
    yield Step(1, finding)


def change_in_words(before: Settings, after: Settings) -> str:
    return " ".join(f"{change}." for change in after.changes_from(before))


def _ideas(simulation: Simulation, finding: str) -> Iterator[Settings]:
    for changes in simulation.game.lab.ideas(simulation.settings, finding):
        try:
            settings = simulation.settings.changed(changes)
        except WorkbenchError:
            continue
        if settings != simulation.settings:
            yield settings


def _trial(simulation: Simulation, settings: Settings, finding: str) -> Work[Evidence]:
    bots = simulation.bots if settings.seats == simulation.settings.seats else simulation.bots[:1]
    if finding == NO_REAL_CHOICE:
        yield from examine(settings, (EXPERT,), DUEL_GAMES // 10, simulation.seed, FRESH_DICE)
        return
    games = USUAL_GAMES if finding == UNFAIR_SEAT else DUEL_GAMES
    work = simulate_unless_endless(settings, bots, games, simulation.seed, FRESH_DICE)
    yield Step(1, Evidence((yield from during(work, 0, 1, None))))
