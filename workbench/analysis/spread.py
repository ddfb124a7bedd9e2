"""Counts by value, summed up in a sentence and gathered into bars."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, count
from typing import NamedTuple

Counts = Mapping[int, int]  # In order of value.
_MOST_BARS = 32


class Bars(NamedTuple):
    starts: range
    labels: list[str]
    shares: list[list[float]]  # For each of the counts that were given.


def mean(counts: Counts) -> float:
    return sum(value * times for value, times in counts.items()) / sum(counts.values())


def quantile(counts: Counts, share: float) -> int:
    """The lowest value that this share of the cases do not exceed."""
    enough = share * sum(counts.values())
    return next(
        value for value, seen in zip(counts, accumulate(counts.values()), strict=True) if seen >= enough
    )


def as_bars(all_counts: Sequence[Counts]) -> Bars:
    """The same bars for all, of a round width. A thin tail is gathered in the last."""
    filled = [counts for counts in all_counts if counts]
    lowest, top = min(min(counts) for counts in filled), max(quantile(counts, 0.995) for counts in filled)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if (top - lowest) // width < _MOST_BARS)
    starts = range(lowest - lowest % width, top + 1, width)
    labels = [f"{start:,}" if width == 1 else f"{start:,}–{start + width - 1:,}" for start in starts]
    if max(max(counts) for counts in filled) >= starts[-1] + width:
        labels[-1] = f"{starts[-1]:,} or more"
    shares = [[0.0] * len(starts) for _ in all_counts]
    for bars, counts in zip(shares, all_counts, strict=True):
        total = sum(counts.values())
        for value, times in counts.items():
            bars[min((value - starts[0]) // width, len(starts) - 1)] += times / total
    return Bars(starts, labels, shares)
