"""What else a suggested change does to a design, so that nobody takes it unawares."""

from workbench.analysis.evidence import Evidence, evidence_for
from workbench.analysis.findings import CHECKS, findings_of
from workbench.analysis.limits import USUAL_GAMES
from workbench.analysis.simulation import simulate_unless_endless
from workbench.analysis.work import Step, Work, during
from workbench.games.settings import Settings

_NOTICEABLY = 1.25  # Times as long, or as short.


def as_if_adopted(settings: Settings, bots: tuple[str, ...], seed: int) -> Work[Evidence]:
    """What the lab will show once these settings are taken: the same games on the same dice."""
    played = yield from during(simulate_unless_endless(settings, bots, USUAL_GAMES, seed, 0), 0, 0.8, None)
    yield Step(1, (yield from during(evidence_for(played), 0.8, 1, None)))


def new_problems(before: Evidence, after: Evidence) -> str:
    """The first sentence of each finding that the change brings, or nothing."""
    known = {finding.id for finding in findings_of(before)}
    # A figure at a threshold can cross it by luck, and still read as it did.
    said = tuple(reading.text for check in CHECKS.values() if (reading := check(before)))
    brought = [
        one.text for one in findings_of(after) if one.id not in known and not one.text.startswith(said)
    ]
    fresh = [text.partition(". ")[0].rstrip(".") for text in brought]
    return f"{'New problems' if fresh[1:] else 'A new problem'}: {'. '.join(fresh)}." if fresh else ""


def new_length(before: Evidence, after: Evidence) -> str:
    """A sentence, or nothing if games take about as long as they did."""
    old, new = (evidence.simulation.figures["minutes"] for evidence in (before, after))
    shorter, longer = sorted((old.estimate.value, new.estimate.value))
    is_noticeable = longer > _NOTICEABLY * shorter and new.plain != old.plain
    return f"A game takes about {new.plain} instead of {old.plain}." * is_noticeable
