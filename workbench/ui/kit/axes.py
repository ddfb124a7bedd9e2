"""A chart's axes: where a value lies along one, and which values are named."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any

_MOST_STEPS = 5
_MARGIN = 0.04  # Of the span, so that a dot at either end is whole.
_ROUND = (1, 2, 5)
_SLACK = 1e-9


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: Mapping[float, str]
    is_named: bool = False  # It lists things, and does not measure.
    by_multiples: bool = False

    def place(self, value: float) -> float:
        """From 0 at the low end to 1 at the high end."""
        if self.by_multiples:
            return log10(value / self.low) / log10(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def measuring(title: str, values: Iterable[float], *, shares: bool = False, whole: bool = False) -> Axis:
    """From a round number to a round number, with all the values between. Give it a 0 to start there.

    Shares are counted out of 100, as in the sentences beside a chart, and the title says so.
    """
    low, high = _ends(values, 0.01 if shares else 1)
    step = _round_step(high - low, whole)
    low, high = floor(low / step + _SLACK) * step, ceil(high / step - _SLACK) * step
    return Axis(f"{title}, out of 100" if shares else title, low, high, _ticks(low, high, step, shares))


def counting(title: str, values: Iterable[float], margin: float = 0.5) -> Axis:
    """For whole numbers. It ends just beyond the values, where the last bar does."""
    low, high = _ends(values, 1)
    ticks = _ticks(low - margin + 0.5, high + margin - 0.5, _round_step(high - low, whole=True), shares=False)
    return Axis(title, low - margin, high + margin, ticks)


def multiplying(title: str, values: Sequence[float]) -> Axis:
    """For positive values of very different sizes."""
    powers = range(floor(log10(min(values))) - 1, ceil(log10(max(values))) + 1)
    marks = [step * 10.0**power for power in powers for step in _ROUND]
    low, high = max(mark for mark in marks if mark < min(values)), min(m for m in marks if m >= max(values))
    ticks = {mark: _written(mark) for mark in marks if low <= mark <= high}
    return Axis(title, low, high, ticks, by_multiples=True)


def naming(title: str, names: Sequence[str], *, downwards: bool = False) -> Axis:
    """The things are at 0, 1, 2 and so on."""
    ends = (-0.5, len(names) - 0.5)
    return Axis(title, ends[downwards], ends[not downwards], dict(enumerate(names)), is_named=True)


def listing(title: str, values: Sequence[Any], names: Sequence[str]) -> tuple[Axis, dict[Any, int]]:
    """An axis for a line through these values, and where each lies on it.

    Whole numbers in uneven steps are drawn to scale, or the line would bend where the figures do not.
    """
    are_numbers = all(type(value) is int for value in values)
    if are_numbers and len({later - earlier for earlier, later in pairwise(values)}) > 1:
        margin = max(0.5, _MARGIN * (max(values) - min(values)))
        return counting(title, values, margin), {value: value for value in values}
    return naming(title, names), {value: place for place, value in enumerate(values)}


def _ends(values: Iterable[float], least_span: float) -> tuple[float, float]:
    known = list(values)
    low, high = min(known), max(known)
    if high - low > _SLACK:
        return low, high
    return (low - least_span, high) if low >= least_span else (low, high + least_span)


def _round_step(span: float, whole: bool) -> float:
    power = 10.0 ** floor(log10(span / _MOST_STEPS))
    step = next(size * power for size in (*_ROUND, 10) if size * power * _MOST_STEPS >= span - _SLACK)
    return max(1, step) if whole else step


def _ticks(low: float, high: float, step: float, shares: bool) -> dict[float, str]:
    values = (count * step for count in range(ceil(low / step - _SLACK), floor(high / step + _SLACK) + 1))
    return {value: _written(100 * value if shares else value) for value in values}


def _written(value: float) -> str:
    return f"{value:,.10g}"
