"""Any number of games summed up in integers. Tallies add, so threads and chunk sizes cannot matter."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from workbench.analysis.estimates import Moments
from workbench.games import game_of
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Ints, compiled, records
from workbench.games.engine import Batch
from workbench.games.settings import Settings

Columns = NDArray[np.int32]  # Indexed by column, then game.
_OUTCOMES = ("games", "won", "draws", "unfinished")
_FIRST_SEAT = len(_OUTCOMES)
_WINNER, _ENDING, _FIRST_COUNT = 0, 1, 2  # The order of a Result's fields.


@dataclass(frozen=True)
class Tally:
    moments: Moments
    histograms: Mapping[str, Counter[int]]  # Of `rolls`, and of each of the game's charts.

    def __add__(self, other: "Tally") -> "Tally":
        histograms = {name: counts + other.histograms[name] for name, counts in self.histograms.items()}
        return Tally(self.moments + other.moments, histograms)


def seat_column(seat: int) -> str:
    return f"seat_{seat + 1}"


def ending_column(ending: str) -> str:
    return f"ending_{ending}"


@lru_cache(maxsize=256)
def column_names(settings: Settings) -> tuple[str, ...]:
    """Columns of 0 or 1 for each way that a game can turn out, then the counts in its Result."""
    game = game_of(settings)
    fields = records(game.engine.result_layout, 0).dtype.names or ()
    seats, endings = map(seat_column, range(settings.seats)), map(ending_column, game.endings)
    return (*_OUTCOMES, *seats, *endings, *fields[_FIRST_COUNT:])


def tally_of(settings: Settings, batch: Batch) -> Tally:
    names = column_names(settings)
    charts = ["rolls", *(chart.id for chart in game_of(settings).lab.charts(settings))]
    charted = np.array([names.index(chart) for chart in charts if chart in names], np.int64)
    products, bins = _summarise(_table(batch), settings.seats, len(names), charted)
    histograms: dict[str, Counter[int]] = {chart: Counter() for chart in charts}
    for column, value, count in bins:
        histograms[names[column]][value] = count
    for chart in set(charts).difference(names):
        histograms[chart].update({at: count for at, count in enumerate(batch.watch[chart].tolist()) if count})
    return Tally(Moments(names, tuple(products.ravel().tolist())), histograms)


def joint_moments(sides: Mapping[str, tuple[Settings, Batch]]) -> Moments:
    """Of the same games under several designs. Each design's columns start with its key."""
    names, columns = [], []
    for prefix, (settings, batch) in sides.items():
        names += [prefix + name for name in column_names(settings)]
        columns.append(_columns(_table(batch), settings.seats, len(column_names(settings))))
    return Moments(tuple(names), tuple(_products(np.concatenate(columns)).ravel().tolist()))


def _table(batch: Batch) -> Ints:
    """Every field of a Result is an int, so its records are also rows of numbers."""
    return batch.results.view(np.int64).reshape(len(batch.results), -1)


@compiled
def _columns(table: Ints, seats: int, width: int) -> Columns:
    games, fields = table.shape
    columns = np.zeros((width, games), np.int32)
    for game in range(games):
        ending = table[game, _ENDING]
        columns[0, game] = 1
        columns[1, game] = ending > PLAYING
        columns[2, game] = ending == DRAWN
        columns[3, game] = ending == PLAYING
        if ending > PLAYING:
            columns[_FIRST_SEAT + table[game, _WINNER], game] = 1
            columns[_FIRST_SEAT + seats + ending - 1, game] = 1
        for field in range(_FIRST_COUNT, fields):
            columns[width - fields + field, game] = table[game, field]
    return columns


@compiled
def _products(columns: Columns) -> Ints:
    width, games = columns.shape
    products = np.zeros((width, width), np.int64)
    for one in range(width):
        for other in range(one + 1):
            total = 0
            for game in range(games):
                total += columns[one, game] * columns[other, game]
            products[one, other] = products[other, one] = total
    return products


@compiled
def _summarise(table: Ints, seats: int, width: int, charted: Ints) -> tuple[Ints, list[tuple[int, int, int]]]:
    """One call does it all, because each return to Python waits in line for the interpreter."""
    columns = _columns(table, seats, width)
    bins = []
    for column in charted:
        highest = 0
        for value in columns[column]:
            highest = max(highest, value)
        counts = np.zeros(highest + 1, np.int64)
        for value in columns[column]:
            counts[value] += 1
        for value in range(highest + 1):
            if counts[value]:
                bins.append((column, value, counts[value]))
    return _products(columns), bins
