"""Two designs on the same dice, so that luck cancels out as far as it can."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.analysis.estimates import FEW_GAMES, Estimate, Moments
from workbench.analysis.limits import SEED, USUAL_GAMES, check_run
from workbench.analysis.measures import Figure, is_yes_or_no, seat_measures, spoken
from workbench.analysis.plainly import duration
from workbench.analysis.simulation import EXPERTS, Simulation, play, preparing
from workbench.analysis.tally import Tally, joint_moments, tally_of
from workbench.analysis.work import Step, Work, in_chunks
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.settings import Settings

_BEFORE, _AFTER = "before ", "after "


class Difference(NamedTuple):
    before: Figure
    after: Figure
    change: Estimate  # After minus before.
    could_be_chance: bool

    @property
    def exact(self) -> bool:
        return self.before.exact and self.after.exact

    @property
    def amount(self) -> str:
        """'+3.2 in 100', '+25 seconds', or '−39.1'."""
        return self._signed(self.change.value) + " in 100" * self.after.measure.is_share

    @property
    def interval(self) -> str:
        return (
            "exact" if self.exact else f"{self._signed(self.change.low)} to {self._signed(self.change.high)}"
        )

    @property
    def text(self) -> str:
        measure, name = self.after.measure, self.after.name
        if not self.change.value:
            return f"{name}: no change from {self.before.plain}."
        finely = self.before.plain == self.after.plain
        before, after = (spoken(measure, side.estimate.value, finely) for side in (self.before, self.after))
        if before == after:
            return f"{name}: hardly any change from {self.before.plain}."
        text = f"{name}: {'up' if self.change.value > 0 else 'down'} from {before} to {after}"
        return f"{text}, but that could be luck." if self.could_be_chance else f"{text}."

    def _signed(self, value: float) -> str:
        """A small change gets enough decimals to tell the ends of its interval apart."""
        sign = "−" if value < 0 else "+"
        if self.after.measure.id == "minutes":
            return sign + duration(abs(value), finely=True) if abs(value) * 60 >= 0.5 else "under a second"
        scale = 100 if self.after.measure.is_share else 1
        width, decimals = (self.change.high - self.change.low) * scale, 1
        if abs(self.change.value) * scale < 20 and 0 < width < 0.3:
            decimals = 3 if width < 0.03 else 2
        size = f"{abs(value) * scale:,.{decimals}f}"
        return sign + size if size.strip("0.") else "0"


@dataclass(frozen=True)
class Comparison:
    before: Simulation
    after: Simulation
    joint: Moments

    @property
    def basis(self) -> str:
        if self.before.basis == self.after.basis:
            return f"{self.after.basis} Both designs got the same dice."
        return f"Before: {self.before.basis} After: {self.after.basis} Both got the same dice."

    @cached_property
    def differences(self) -> dict[str, Difference]:
        """By measure id, for what both designs have. Shares of wins compare only with as many seats."""
        before, after = self.before.best_figures, self.after.best_figures
        if self.before.settings.seats != self.after.settings.seats:
            for measure in seat_measures(self.after.settings):
                after.pop(measure.id, None)
        shared = [
            name for name in after if name in before and before[name].measure.per == after[name].measure.per
        ]
        return {name: self._difference(before[name], after[name]) for name in shared}

    def _difference(self, before: Figure, after: Figure) -> Difference:
        if before.exact or after.exact:  # Only the simulated side, if there is one, is in doubt.
            new, old = after.estimate, before.estimate
            change = Estimate(new.value - old.value, new.low - old.high, new.high - old.low)
            is_simulated = not (before.exact and after.exact)
            is_doubtful = change.covers(0) or self.after.games < FEW_GAMES
            return Difference(before, after, change, is_simulated and is_doubtful)
        measure = after.measure
        fewest = min(self.before.count(measure.per), self.after.count(measure.per))
        if not fewest:
            return Difference(
                before, after, Estimate(after.estimate.value - before.estimate.value, -1, 1), True
            )
        factors = {
            (_AFTER + measure.column, _AFTER + measure.per): measure.scale,
            (_BEFORE + measure.column, _BEFORE + measure.per): -before.measure.scale,
        }
        # A rare event would get too narrow an interval, so add two games that differ, one each way.
        change = self.joint.sum_of_ratios(factors, doubt=2 / fewest**2 if is_yes_or_no(measure) else 0)
        change = change.within(-1, 1) if measure.is_share else change
        return Difference(before, after, change, change.covers(0) or fewest < FEW_GAMES)


@dataclass(frozen=True)
class _Totals:
    before: Tally
    after: Tally
    joint: Moments

    def __add__(self, other: "_Totals") -> "_Totals":
        return _Totals(self.before + other.before, self.after + other.after, self.joint + other.joint)


def compare(
    before: Settings,
    after: Settings,
    bots: Sequence[str] = EXPERTS,
    games: int = USUAL_GAMES,
    seed: int = SEED,
) -> Work[Comparison]:
    """The bots are those for `after`. If they cannot play `before`, experts play both."""
    check_run(games, seed)
    game_of(after).seat_bots(bots, after.seats)
    designs = {_BEFORE: before, _AFTER: after}
    seated = _seated(designs, bots)
    ready = {}
    for side, settings in designs.items():
        ready[side] = yield from preparing(settings, seated[side])

    def play_both(chunk: range) -> _Totals:
        played = {
            side: (designs[side], play(designs[side], ready[side].seated, seed, chunk)) for side in designs
        }
        return _Totals(tally_of(*played[_BEFORE]), tally_of(*played[_AFTER]), joint_moments(played))

    def simulation(side: str, tally: Tally) -> Simulation:
        return Simulation(
            designs[side], seated[side], seed, games, tally, ready[side].exact, expert=ready[side].expert
        )

    for progress, totals in in_chunks(play_both, range(games)):
        both = simulation(_BEFORE, totals.before), simulation(_AFTER, totals.after)
        yield Step(progress, Comparison(*both, totals.joint))


def _seated(designs: dict[str, Settings], bots: Sequence[str]) -> dict[str, tuple[str, ...]]:
    names = bots[:1] if len(set(bots)) == 1 else bots
    try:
        return {side: game_of(design).seat_bots(names, design.seats) for side, design in designs.items()}
    except WorkbenchError:
        return {side: EXPERTS * design.seats for side, design in designs.items()}
