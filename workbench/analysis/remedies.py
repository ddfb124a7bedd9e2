"""A change to try for each finding. The game has ideas, and only one that helps in a trial is offered."""

from collections.abc import Iterator
from functools import partial

from workbench.analysis.card_findings import CARD_ALWAYS, CARD_NEVER
from workbench.analysis.card_use import without_each
from workbench.analysis.evidence import Evidence, examine
from workbench.analysis.findings import CHECKS, Finding, Reading, Remedy, fairness, findings_of
from workbench.analysis.handicaps import evened_out
from workbench.analysis.limits import USUAL_GAMES
from workbench.analysis.side_effects import as_if_adopted, new_length, new_problems
from workbench.analysis.simulation import (
    FRESH_DICE,
    Simulation,
    going_round,
    simulate_unless_endless,
    without_asking,
)
from workbench.analysis.tournament import DUEL_GAMES
from workbench.analysis.work import Step, Work, during, stages
from workbench.errors import WorkbenchError
from workbench.games.bots import EXPERT
from workbench.games.lab import DRAGS_ON, NO_REAL_CHOICE, OFTEN_DRAWN, UNFAIR_SEAT
from workbench.games.settings import Settings

_TRIED = 0.8  # The progress shown once every idea has been tried.


def with_remedy(evidence: Evidence, finding: Finding) -> Work[Finding]:
    """Ideas come mildest first. A later one wins only if it halves the `excess` of the best so far."""
    if finding.id not in CHECKS:  # It is about a card or the board, which only its designer can rewrite.
        yield Step(1, finding)
        return
    simulation, check = evidence.simulation, CHECKS[finding.id]
    reading = check(evidence)
    assert reading is not None
    to_beat = reading.excess / 2
    # A card with only one good answer is no cure for a lack of choice.
    unwanted = {DRAGS_ON, OFTEN_DRAWN, *(CARD_ALWAYS, CARD_NEVER) * (finding.id == NO_REAL_CHOICE)}
    must_not_have = unwanted - {found.id for found in findings_of(evidence)} | {DRAGS_ON}
    handicaps = (yield from evened_out(simulation)) if finding.id == UNFAIR_SEAT else []
    ideas = list(dict.fromkeys([*handicaps, *_ideas(simulation, finding.id)]))
    best = None
    for settings, stage in zip(ideas, stages(len(ideas), 0, _TRIED), strict=True):
        trial = yield from during(_trial(simulation, settings, finding.id), *stage, finding)
        after = check(trial)
        if after and after.excess < to_beat and must_not_have.isdisjoint(f.id for f in findings_of(trial)):
            best, to_beat = trial, after.excess / 2
            if not after.excess:
                break
    if best:
        settings = best.simulation.settings
        work = as_if_adopted(settings, _bots_for(settings, simulation), simulation.seed)
        # A game's first choice can make it far slower to play, and the other ideas would wait for that.
        is_slow = _gains_choices(simulation, settings) and not best.simulation.exact
        adopted = best if is_slow else (yield from during(work, _TRIED, 1, finding))
        if finding.id == UNFAIR_SEAT:
            check = partial(fairness, before=simulation)
        finding = finding._replace(remedy=_remedy(evidence, adopted, check(adopted) or check(best)))
    yield Step(1, finding)


def _gains_choices(simulation: Simulation, idea: Settings) -> bool:
    return simulation.game.lab.offers_choices(idea) > simulation.game.lab.offers_choices(simulation.settings)


def _remedy(before: Evidence, after: Evidence, cured: Reading | None) -> Remedy:
    assert cured is not None
    settings = after.simulation.settings
    effects = (cured.text, new_length(before, after), new_problems(before, after))
    change = change_in_words(before.simulation.settings, settings)
    return Remedy(settings, change, " ".join(filter(None, effects)), cured.evidence)


def change_in_words(before: Settings, after: Settings) -> str:
    return " ".join(f"{change}." for change in after.changes_from(before))


def _ideas(simulation: Simulation, finding: str) -> list[Settings]:
    """Switching a card off is a last resort, unless games do not end: then a card is the likely cause."""
    own = list(_familys_ideas(simulation, finding))
    cards_off = list(filter(None, without_each(simulation.settings)))
    if finding == DRAGS_ON:
        return cards_off + own
    # Other ideas would keep the cards and never end either, which is slow to find out.
    return cards_off if cards_off and 2 * simulation.unfinished > simulation.games else own + cards_off


def _familys_ideas(simulation: Simulation, finding: str) -> Iterator[Settings]:
    for changes in simulation.game.lab.ideas(simulation.settings, finding):
        try:
            settings = simulation.settings.changed(changes)
        except WorkbenchError:
            continue
        if settings != simulation.settings:
            yield settings


def _bots_for(idea: Settings, simulation: Simulation) -> tuple[str, ...]:
    return going_round(without_asking(simulation.bots), idea.seats)


def _trial(simulation: Simulation, settings: Settings, finding: str) -> Work[Evidence]:
    bots = _bots_for(settings, simulation)
    if finding == NO_REAL_CHOICE:
        yield from examine(settings, (EXPERT,), DUEL_GAMES // 10, simulation.seed, FRESH_DICE)
        return
    games = USUAL_GAMES if finding == UNFAIR_SEAT else DUEL_GAMES
    work = simulate_unless_endless(settings, bots, games, simulation.seed, FRESH_DICE)
    yield Step(1, Evidence((yield from during(work, 0, 1, None))))
