"""Where each square of a track is drawn."""

import math
from collections.abc import Iterator
from itertools import islice

from workbench.games.look import Cell, Look
from workbench.games.race.routes import LANE_OUT, course_of, lane_in
from workbench.games.race.settings import RaceSettings

_WIDEST = 10  # Columns of a mirrored board, beyond which its shared squares go to and fro.
_LONGEST_PLAIN_RING = 36  # Ten squares across, which a phone can still show.


def is_drawn(settings: RaceSettings, look: Look) -> bool:
    return look.shape == "drawn" and len(look.cells) >= settings.squares[-1]


def cells_of(settings: RaceSettings, look: Look) -> dict[int, Cell]:
    """By square, for those on any route. A drawing that has too few cells gives way to a snake."""
    squares, course = settings.squares, course_of(settings.routes)
    last = squares[-1]
    if is_drawn(settings, look):
        cells = list(look.cells)
    elif course == "mirrored":
        cells = _mirrored(settings.length)
    elif course == look.shape == "ring":
        cells = _ring_round_the_goal(last)
    else:
        cells = list(islice({"spiral": _spiral, "ring": _ring}.get(look.shape, _snake)(last), last))
    left, top = (min(cells[square - 1][axis] for square in squares) for axis in (0, 1))
    return {square: (cells[square - 1][0] - left, cells[square - 1][1] - top) for square in squares}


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
    if count > _LONGEST_PLAIN_RING:
        return _folded_ring(count)
    half = max(4, math.ceil(count / 2))
    return _round(0, 0, half - half // 2, half // 2)


def _folded_ring(count: int) -> Iterator[Cell]:
    """A square whose top and bottom fold inwards, so that its cells stay large. Two middle rows stay free."""
    size = 10
    while count > 4 * (size - 1) + (size - 2) * (size - 4):
        size += 2
    last, places, deepest = size - 1, range(1, size - 1, 2), size // 2 - 2
    depth_in_all = math.ceil((count - 4 * last) / 2)  # A fold is two cells wide.
    each_side = math.ceil(depth_in_all / deepest / 2)
    columns = [places[(2 * fold + 1) * len(places) // (2 * each_side)] for fold in range(each_side)]
    mouths = [mouth for column in columns for mouth in ((column, last), (column + 1, 0))]
    depths = {mouth: len(range(place, depth_in_all, len(mouths))) for place, mouth in enumerate(mouths)}
    for column, row in _round(0, 0, last, last):
        yield column, row
        inwards = -1 if row else 1
        rows = [row + inwards * (step + 1) for step in range(depths.get((column, row), 0))]
        yield from ((column, inner) for inner in rows)
        yield from ((column - inwards, inner) for inner in reversed(rows))


def _ring_round_the_goal(count: int) -> list[Cell]:
    ring = list(islice(_ring(count - 1), count - 1))
    right, bottom = (max(2, *(cell[axis] for cell in ring)) for axis in (0, 1))
    return [*ring, (right // 2, bottom // 2)]


def _mirrored(length: int) -> list[Cell]:
    """Two lanes flank the start of the shared squares, and two lead round to the goal."""
    lane = lane_in(length)
    count = length - lane - LANE_OUT - 1
    shared = [(column, 1) for column in range(min(count, _WIDEST))]
    if count <= _WIDEST:
        ways_out = [[(count - 1, row), (count, row)] for row in (2, 0)]
        goal = count, 1
    else:
        for done in range(count - _WIDEST - 1):
            row, column = divmod(done - 1, _WIDEST)
            shared.append((column if row % 2 else _WIDEST - 1 - column, row + 3))
        column, row = shared[-1]
        shared.append((column, row + 1))
        ways_out = [[(column + side, row + 1), (column + side, row + 2)] for side in (-1, 1)]
        goal = column, row + 2
    ways_in = [[(column, row) for column in reversed(range(lane))] for row in (2, 0)]
    return [*ways_in[0], *shared, *ways_out[0], goal, *ways_in[1], *ways_out[1]]


def _round(left: int, top: int, right: int, bottom: int) -> Iterator[Cell]:
    """The edge of a box, anticlockwise from its bottom left."""
    yield from ((column, bottom) for column in range(left, right + 1))
    yield from ((right, row) for row in range(bottom - 1, top - 1, -1))
    yield from ((column, top) for column in range(right - 1, left - 1, -1))
    yield from ((left, row) for row in range(top + 1, bottom))
