"""Any number of games summed up in integers. Tallies add, so threads and chunk sizes cannot matter."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from workbench.analysis.estimates import Moments
from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Int32s, records
from workbench.games.engine import Batch
from workbench.games.settings import Settings
from workbench.games.summing import Plan, fill_columns, fill_products

_ANY = 2**31
_BY_CARD = ("card_acts", "card_games", "card_offers")


@dataclass(frozen=True)
class Tally:
    moments: Moments
    histograms: Mapping[str, Counter[int]]  # Of `rolls`, of the game's charts, and by card.

    def __add__(self, other: "Tally") -> "Tally":
        histograms = {name: counts + other.histograms[name] for name, counts in self.histograms.items()}
        return Tally(self.moments + other.moments, histograms)


def seat_column(seat: int) -> str:
    return f"seat_{seat + 1}"


def ending_column(ending: str) -> str:
    return f"ending_{ending}"


@lru_cache(maxsize=256)
def _plan(settings: Settings) -> tuple[tuple[str, ...], Plan]:
    """The columns: 0 or 1 for each way that a game can turn out, and then the counts in its Result."""
    family = game_of(settings).engine.family
    fields = list(records(family.result, 0).dtype.names or ())
    winner, ending = fields.index("winner"), fields.index("ending")
    # Each column is a field, or else says whether a field lies between two values.
    marks = {
        "games": (ending, -_ANY, _ANY),
        "won": (ending, PLAYING + 1, _ANY),
        "draws": (ending, DRAWN, DRAWN),
        "unfinished": (ending, PLAYING, PLAYING),
        **{seat_column(seat): (winner, seat, seat) for seat in range(settings.seats)},
        **{ending_column(name): (ending, code, code) for name, code in family.endings.items()},
    }
    counts = {name: place for place, name in enumerate(fields) if place not in (winner, ending)}
    return (*marks, *counts), Plan(np.array(list(marks.values())), np.array(list(counts.values())))


def tally_of(settings: Settings, batch: Batch) -> Tally:
    names, columns = _columns(settings, batch)
    histograms = {}
    lab = game_of(settings).lab
    charts = [chart.id for chart in lab.charts(settings)]
    for chart in ("rolls", *charts, *lab.also_counted, *_BY_CARD * bool(cards_of(settings))):
        counts = np.bincount(columns[names.index(chart)]) if chart in names else batch.watch[chart]
        values = np.flatnonzero(counts)
        histograms[chart] = Counter(dict(zip(values.tolist(), counts[values].tolist(), strict=True)))
    return Tally(_moments(names, columns), histograms)


def joint_moments(sides: Mapping[str, tuple[Settings, Batch]]) -> Moments:
    """Of the same games under several designs. Each design's columns start with its key."""
    each = {prefix: _columns(*side) for prefix, side in sides.items()}
    names = tuple(prefix + name for prefix, (own, _) in each.items() for name in own)
    return _moments(names, np.concatenate([columns for _, columns in each.values()]))


def _columns(settings: Settings, batch: Batch) -> tuple[tuple[str, ...], Int32s]:
    """Their names, and their values by column and then game."""
    (names, plan), games = _plan(settings), len(batch.results)
    columns = np.empty((len(names), games), np.int32)
    fill_columns(batch.results.view(np.int64).reshape(games, -1), plan, columns)
    return names, columns


def _moments(names: tuple[str, ...], columns: Int32s) -> Moments:
    products = np.empty((len(names), len(names)), np.int64)
    fill_products(columns, products)
    return Moments(names, tuple(products.ravel().tolist()))
