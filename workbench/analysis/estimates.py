"""Figures with 95% intervals, worked out from exact integer totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, Self

Z = 1.959964  # 95%.
STRICT_Z = 3.290527  # 99.9%, for a claim that had many chances to come up by luck.
FEW_GAMES = 30  # Below this, the interval of an average is itself a rough guess.


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> Self:
        return cls(value, value, value)

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def within(self, low: float, high: float) -> "Estimate":
        """With the interval cut to what is possible."""
        return Estimate(self.value, max(low, self.low), min(high, self.high))

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high


def share(count: int, total: int, z: float = Z) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1. Of no games at all, any share is possible."""
    if not total:
        return Estimate(0, 0, 1)
    value, middle = count / total, (count + z * z / 2) / (total + z * z)
    reach = z * sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return Estimate(value, min(value, middle - reach), max(value, middle + reach)).within(0, 1)


def _students_t(freedom: int) -> float:
    """What Z becomes when the spread is estimated too (Abramowitz and Stegun, 26.7.5)."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    return Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


@dataclass(frozen=True)
class Moments:
    """Over many games, the total of every product of two columns. The first column, `games`, is all ones."""

    columns: tuple[str, ...]
    products: tuple[int, ...]  # A square table, row by row.

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(self.columns, tuple(map(int.__add__, self.products, other.products)))

    def product(self, one: str, other: str) -> int:
        return self.products[self.columns.index(one) * len(self.columns) + self.columns.index(other)]

    def total(self, column: str) -> int:
        return self.product(self.columns[0], column)

    def ratio(self, top: str, bottom: str) -> Estimate:
        return self.sum_of_ratios({(top, bottom): 1})

    def sum_of_ratios(self, factors: Mapping[tuple[str, str], float], doubt: float = 0) -> Estimate:
        """By the delta method, which allows for columns that move together. `doubt` adds to the variance."""
        value, slopes = 0.0, []
        for (top, bottom), factor in factors.items():
            ratio, slope = self.total(top) / self.total(bottom), factor / self.total(bottom)
            value += factor * ratio
            slopes += [(top, slope), (bottom, -slope * ratio)]
        games = self.products[0]
        if games < 2:
            return Estimate.exactly(value)
        spread = sum(a * b * self.product(one, other) for one, a in slopes for other, b in slopes)
        reach = _students_t(games - 1) * sqrt(max(0, spread) * games / (games - 1) + doubt)
        return Estimate(value, value - reach, value + reach)
