"""Who wins, how long it takes and how it ends, each as a verdict that claims no more than its interval."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.analysis.findings import DRAWN_OVER, FAIR_WITHIN, is_unfair, least_fair_seat, wins_in_words
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import in_100, of_100
from workbench.analysis.simulation import Simulation
from workbench.games.codes import MOST_ROLLS

FAIR, NOT_FAIR, NEARLY_FAIR, UNSURE = "Fair", "Not fair", "Close to fair", "Too few games to tell"
_NEARLY_WITHIN, _MOSTLY = 0.05, 0.6
_TELLING_AT_ZERO = ("choice_turns", "lead_changes", "comeback")  # That these never happen is worth saying.


class Upshot(NamedTuple):
    verdict: str  # A few words, with no full stop.
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict}. {self.detail}".strip()


def how_fair(run: Simulation) -> str:
    """Empty unless equal bots played each other, and somebody won."""
    if not least_fair_seat(run):
        return ""
    if is_unfair(run):
        return NOT_FAIR
    furthest = max(abs(end - 1 / run.settings.seats) for seat in run.seat_figures for end in seat.estimate)
    return FAIR if furthest <= FAIR_WITHIN else NEARLY_FAIR if furthest <= _NEARLY_WITHIN else UNSURE


def who_wins(run: Simulation) -> Upshot | None:
    """None for a player alone who can win."""
    if not sum(run.wins):
        return Upshot("Nobody wins", "Not one game had a winner.")
    if not run.seat_figures:
        return None
    worst, *_, best = sorted(run.seat_figures, key=lambda figure: figure.estimate.value)
    verdict = how_fair(run)
    if not verdict:
        doubt = "The players are different bots, so this does not show whether the game is fair."
        return Upshot(wins_in_words(run, [best]).removesuffix("."), doubt)
    is_luck = verdict != NOT_FAIR and best.estimate.covers(1 / run.settings.seats)
    if verdict == FAIR or (verdict == NEARLY_FAIR and is_luck):
        fewest = of_100(worst.estimate.value)
        span = "about" if fewest == of_100(best.estimate.value) else f"{fewest} to"
        return Upshot(verdict, f"Each player wins {span} {best.plain}{run.not_counting}.")
    named = [best, *[worst] * (run.settings.seats > 2)]
    return Upshot(verdict, wins_in_words(run, named) + " That could be luck." * is_luck)


def how_long(run: Simulation) -> Upshot:
    minutes, rolls = run.figures["minutes"], run.figures["rolls"]
    stopped = f"{in_100(run.unfinished / run.games)} had not ended after {MOST_ROLLS:,} rolls.".capitalize()
    if 2 * run.unfinished > run.games:
        return Upshot("Too long to finish", stopped)
    if run.unfinished:
        return Upshot(f"At least {minutes.plain}", stopped)
    detail = f"That is {rolls.plain} rolls in an average game."
    if (turns := run.best_figures.get("turns")) and turns.exact:
        detail += f" It takes {turns.estimate.value:,.2f} turns on average (exact)."
    return Upshot(f"About {minutes.plain}", detail)


def how_it_ends(run: Simulation) -> Upshot:
    """For a design whose endings vary."""
    seen, draws = endings_seen([run]), run.best_figures["draws"]
    if [figure.measure.id for figure in seen[1:]] == ["draws"]:
        how_often = "Often" if draws.estimate.low > DRAWN_OVER else "Sometimes"
        return Upshot(f"{how_often} a draw", f"{draws.plain.capitalize()} ended in a draw.")
    usual = max(seen, key=lambda figure: figure.estimate.value)
    verdict = f"Mostly “{usual.name}”" if usual.estimate.low > _MOSTLY else "In different ways"
    return Upshot(verdict, " ".join(f"{figure.measure.label}: {figure.plain}." for figure in seen))


def endings_seen(runs: Sequence[Simulation]) -> list[Figure]:
    """The first run's figures for the endings that came up in any."""
    seen = _ending_ids(runs)
    return [figure for figure in runs[0].ending_figures if figure.measure.id in seen]


def endings_vary(runs: Iterable[Simulation]) -> bool:
    """Where every game ends in one way, there is nothing to say about it."""
    return len(_ending_ids(runs)) > 1


def _ending_ids(runs: Iterable[Simulation]) -> set[str]:
    return {one.measure.id for run in runs for one in run.ending_figures if one.estimate.value}


def says_nothing(runs: Sequence[Simulation]) -> set[str]:
    """The ids of measures not worth showing: what never happens in any run, and the only ending."""
    endings = {figure.measure.id for run in runs for figure in run.ending_figures}
    figures = [figure for run in runs for figure in run.best_figures.values()]
    happen = {one.measure.id for one in figures if one.estimate.value}
    news = {*_TELLING_AT_ZERO, *(figure.measure.id for run in runs for figure in run.seat_figures)}
    never = {one.measure.id for one in figures} - happen - news
    return never if endings_vary(runs) or not sum(runs[0].wins) else never | endings


def ranges_of(figures: Sequence[Figure]) -> str:
    """Sentences on how far each figure can be trusted."""
    exact = "; ".join(f"{one.name} {one.finely}" for one in figures if one.exact)
    likely = "; ".join(f"{one.name} {one.likely}" for one in figures if not one.exact)
    told = {"Exact, for perfect play": exact, "Very likely (95% sure)": likely}
    return " ".join(f"{how}: {what}." for how, what in told.items() if what)
