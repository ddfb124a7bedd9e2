"""Problems that the figures show in a design. docs/lab.md explains each threshold."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.analysis.card_findings import card_findings
from workbench.analysis.estimates import STRICT_Z, share
from workbench.analysis.evidence import Evidence, mostly_finished, skill_figure
from workbench.analysis.first_roll import first_roll_wins
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import in_100, of_100
from workbench.analysis.simulation import PERFECT_PLAY, Simulation
from workbench.analysis.tally import ending_column
from workbench.games.codes import MOST_ROLLS
from workbench.games.lab import DRAGS_ON, ENDING_UNUSED, NO_REAL_CHOICE, OFTEN_DRAWN, UNFAIR_SEAT
from workbench.games.settings import Settings

FAIR_WITHIN = 0.02
UNUSED_UNDER = 0.01
DRAGS_OVER = 0.01
DRAWN_OVER = 0.10
_PLENTY_OF_GAMES = 5000  # With fewer, a share's whole interval must be past the threshold.
_FEWEST_CASES = 3  # One odd game proves nothing.


class Remedy(NamedTuple):
    settings: Settings
    text: str  # The change in words.
    effect: str  # What it did when the lab tried it.
    evidence: str = ""


class Finding(NamedTuple):
    id: str
    text: str
    evidence: str
    remedy: Remedy | None = None


class Reading(NamedTuple):
    """What one check sees, whether or not that is a problem."""

    text: str
    evidence: str
    is_problem: bool
    excess: float  # How much is left for a remedy to cure. 0 is well clear of the threshold.
    advice: str = ""  # Why it is a problem, if it is one.


def findings_of(evidence: Evidence) -> tuple[Finding, ...]:
    """The most serious first."""
    readings = {name: check(evidence) for name, check in CHECKS.items()}
    found = [
        Finding(name, f"{reading.text} {reading.advice}".strip(), reading.evidence)
        for name, reading in readings.items()
        if reading and reading.is_problem
    ]
    run = evidence.simulation
    flaws = [*first_roll_wins(run.settings), *run.game.lab.flaws(run.settings, evidence.seen)]
    causes = [Finding(*flaw[:3]) for flaw in flaws if flaw.is_a_cause]
    others = [Finding(*flaw[:3]) for flaw in flaws if not flaw.is_a_cause]
    return (*causes, *found, *others, *(Finding(*about_cards) for about_cards in card_findings(evidence)))


def least_fair_seat(simulation: Simulation) -> tuple[Figure, float] | None:
    """The seat furthest from an even share, and how far. Nothing can be said if different bots sit there."""
    figures, even = simulation.seat_figures, 1 / simulation.settings.seats
    if not figures or len(set(simulation.bots)) > 1:
        return None
    # Rounding makes two seats tie, and then the winner is the one to name.
    figure = max(figures, key=lambda seat: (round(abs(seat.estimate.value - even), 9), seat.estimate.value))
    return figure, abs(figure.estimate.value - even)


def rarest_way_to_win(simulation: Simulation) -> Figure:
    figures = [simulation.best_figures[ending_column(way)] for way in simulation.settings.ways_to_win]
    return min(figures, key=lambda figure: figure.estimate.value)


def _ends_of_the_table(simulation: Simulation) -> list[str]:
    """The ids of the seat that wins most and, where that does not say it all, of the one that wins least."""
    ranked = sorted(simulation.seat_figures, key=lambda figure: -figure.estimate.value)
    return [figure.measure.id for figure in (ranked[:1] + ranked[2:][-1:])]


def is_unfair(simulation: Simulation) -> bool:
    if not (found := least_fair_seat(simulation)):
        return False
    figure, even = found[0], 1 / simulation.settings.seats
    strictly = share(simulation.count(figure.measure.id), simulation.count("won"), STRICT_Z)
    is_far = figure.estimate.low > even + FAIR_WITHIN or figure.estimate.high < even - FAIR_WITHIN
    return is_far and (figure.exact or not strictly.covers(even))


def wins_in_words(simulation: Simulation, seats: Sequence[Figure]) -> str:
    """'Player 1 wins 44 games in 100, and Player 3 wins 24.'"""
    first, *others = seats
    finely = is_unfair(simulation) and all(
        rounds_to_fair(seat.estimate.value, simulation.settings.seats) for seat in seats
    )
    wins = in_100(first.estimate.value, finely=finely)
    also = "".join(f", and {other.measure.label} {of_100(other.estimate.value, finely)}" for other in others)
    return f"{first.measure.label} {wins}{also}{simulation.not_counting}."


def rounds_to_fair(wins: float, seats: int) -> bool:
    """An unfair share that does needs a decimal: 'Not fair' beside 52 would clash with 'Fair' beside 52."""
    return (
        round(100 * (1 / seats - FAIR_WITHIN)) <= round(100 * wins) <= round(100 * (1 / seats + FAIR_WITHIN))
    )


def fairness(evidence: Evidence, before: Simulation | None = None) -> Reading | None:
    """After a change, it speaks of the same seats as it did `before`."""
    simulation = evidence.simulation
    if not (found := least_fair_seat(simulation)):
        return None
    (figure, gap), seats, unfair = found, simulation.settings.seats, is_unfair(simulation)
    ids = _ends_of_the_table(before or simulation) + [figure.measure.id] * (unfair and seats > 2)
    named = [simulation.best_figures[name] for name in dict.fromkeys(ids)]
    advice = f"In a fair game, each player would win about {of_100(1 / seats)}."
    excess = max(0, gap - FAIR_WITHIN / 2)
    return Reading(wins_in_words(simulation, named), _evidence(*named), unfair, excess, advice)


def _choice(evidence: Evidence) -> Reading | None:
    exact, settings = evidence.simulation.exact, evidence.simulation.settings
    if not evidence.simulation.game.lab.offers_choices(settings):
        advice = "It is all luck: there is nothing to decide."
        return Reading("Nobody ever has a choice to make.", "Worked out from the rules.", True, 1, advice)
    if choices := exact and evidence.simulation.game.lab.on_choices(exact.verdict):
        return Reading(choices.text, PERFECT_PLAY, bool(choices.advice), bool(choices.advice), choices.advice)
    if exact and settings.seats == 1:
        return Reading("Good choices make the game shorter.", PERFECT_PLAY, False, 0)
    if not evidence.skill or not mostly_finished(evidence.skill):
        return None
    figure, even = skill_figure(settings, evidence.skill), 1 / settings.seats
    text = f"Against random play, the expert wins {figure.plain}. Luck alone would win {of_100(even)}."
    basis = _evidence(figure)
    if not evidence.skill.won:
        text, basis = "The expert never wins, even against random play.", figure.basis
    advice = "Choices hardly seem to matter."
    excess = max(0, even + 0.05 - figure.estimate.value)
    return Reading(text, basis, figure.estimate.low <= even, excess, advice)


def _endings(evidence: Evidence) -> Reading:
    figure = rarest_way_to_win(evidence.simulation)
    value, _, high = figure.estimate
    unused = (value if evidence.simulation.games >= _PLENTY_OF_GAMES else high) < UNUSED_UNDER
    which = "rarest" if len(evidence.simulation.settings.ways_to_win) > 1 else "usual"
    text = f"The {which} way to win, “{figure.measure.label}”, decides {figure.plain}."
    advice = "With these bots, that way to win hardly matters."
    return Reading(text, _evidence(figure), unused, max(0, 0.1 - value), advice)


def _too_often(evidence: Evidence, column: str, limit: float, what: str, advice: str) -> Reading:
    simulation = evidence.simulation
    figure = simulation.best_figures[column]
    value, low, _ = figure.estimate
    over = (value if simulation.games >= _PLENTY_OF_GAMES else low) > limit
    is_problem = over and simulation.count(column) >= _FEWEST_CASES
    text = f"{figure.plain.capitalize()} {what}."
    return Reading(text, _evidence(figure), is_problem, max(0, value - limit / 2), advice)


def _length(evidence: Evidence) -> Reading:
    what = f"had not ended after {MOST_ROLLS:,} rolls"
    return _too_often(evidence, "unfinished", DRAGS_OVER, what, "People would give up long before that.")


def _draws(evidence: Evidence) -> Reading:
    why = evidence.simulation.game.lab.why_drawn(evidence.simulation.settings)
    advice = f"{why} Players usually want a winner.".strip()
    return _too_often(evidence, "draws", DRAWN_OVER, "ended in a draw", advice)


def _evidence(figure: Figure, *others: Figure) -> str:
    if figure.exact:
        return figure.basis
    ranges = ", and ".join(one.likely for one in (figure, *others))
    return f"{figure.basis} The true {'figures are' if others else 'figure is'} very likely {ranges}."


CHECKS: dict[str, Callable[[Evidence], Reading | None]] = {
    DRAGS_ON: _length,
    OFTEN_DRAWN: _draws,
    UNFAIR_SEAT: fairness,
    NO_REAL_CHOICE: _choice,
    ENDING_UNUSED: _endings,
}
