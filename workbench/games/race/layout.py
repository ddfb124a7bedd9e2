"""Where each square of a track is drawn."""

import math
from collections.abc import Iterator
from itertools import islice

from workbench.games.look import Cell, Look
from workbench.games.race.settings import RaceSettings


def cells_of(settings: RaceSettings, look: Look) -> dict[int, Cell]:
    """By square, for those on any route. A drawing that has too few cells gives way to a snake."""
    last = settings.squares[-1]
    cells = look.cells if look.shape == "drawn" else ()
    if len(cells) < last:
        cells = tuple(islice({"spiral": _spiral, "ring": _ring}.get(look.shape, _snake)(last), last))
    return {square: cells[square - 1] for square in settings.squares}


def _grid_for(count: int) -> tuple[int, int]:
    columns = max(5, math.ceil(math.sqrt(count)))
    return columns, math.ceil(count / columns)


def _snake(count: int) -> Iterator[Cell]:
    """To and fro, from the bottom left."""
    columns, rows = _grid_for(count)
    for done in range(count):
        row, column = divmod(done, columns)
        yield columns - 1 - column if row % 2 else column, rows - 1 - row


def _spiral(count: int) -> Iterator[Cell]:
    columns, rows = _grid_for(count)
    for inset in range(rows):
        yield from dict.fromkeys(_round(inset, inset, columns - 1 - inset, rows - 1 - inset))


def _ring(count: int) -> Iterator[Cell]:
    half = max(4, math.ceil(count / 2))
    return _round(0, 0, half - half // 2, half // 2)


def _round(left: int, top: int, right: int, bottom: int) -> Iterator[Cell]:
    """The edge of a box, anticlockwise from its bottom left."""
    yield from ((column, bottom) for column in range(left, right + 1))
    yield from ((right, row) for row in range(bottom - 1, top - 1, -1))
    yield from ((column, top) for column in range(right - 1, left - 1, -1))
    yield from ((left, row) for row in range(top + 1, bottom))
