"""The board without its tokens, in SVG units. The cell (column, row) begins at (column, row) × CELL."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from markupsafe import Markup

from workbench.games.look import Look
from workbench.games.race.journeys import is_ladder
from workbench.games.race.layout import cells_of
from workbench.games.race.settings import RaceSettings
from workbench.ui.boards.card_marks import cards_on, marks_on
from workbench.ui.boards.markup import joined, placed, tag
from workbench.ui.boards.race import art
from workbench.ui.boards.race.art import COLOUR, Palette, Point, xy

CELL, MARGIN = 100, 20
_TILE = 80
_LANE_ROWS, _LANE_COLUMNS = 3, 8


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def is_lanes(self) -> bool:
        """So low and so long that it stands upright on a phone."""
        return self.height // CELL <= _LANE_ROWS and self.width // CELL >= _LANE_COLUMNS

    def __str__(self) -> str:
        """As the attribute `viewBox` has it."""
        return " ".join(map(str, self))


@lru_cache(maxsize=64)
def centres(settings: RaceSettings, look: Look) -> Mapping[int, Point]:
    """By square."""
    cells = cells_of(settings, look)
    return {square: complex(column + 0.5, row + 0.5) * CELL for square, (column, row) in cells.items()}


@lru_cache(maxsize=64)
def view_box(settings: RaceSettings, look: Look) -> Box:
    columns, rows = zip(*cells_of(settings, look).values(), strict=True)
    width, height = (CELL * (max(along) - min(along) + 1) + 2 * MARGIN for along in (columns, rows))
    return Box(CELL * min(columns) - MARGIN, CELL * min(rows) - MARGIN, width, height)


def door(settings: RaceSettings, look: Look, seat: int) -> Point:
    """The direction from this seat's first square to where its tokens come from: open ground, if any."""
    at = centres(settings, look)
    first, second = (at[square] for square in settings.route(seat)[:2])
    sides = sorted((-1 + 0j, 1j, 1 + 0j, -1j), key=lambda side: -abs(first + side * CELL - second))
    return min(sides, key=lambda side: first + side * CELL in at.values())


def jump_ends(start: Point, end: Point) -> tuple[Point, Point]:
    """A little short of the squares' centres, which leaves room for their numbers and for other jumps."""
    step = (end - start) / abs(end - start) * 10
    return start + step + (4 + 8j), end - step + (4 + 8j)


@lru_cache(maxsize=64)
def ground(settings: RaceSettings, look: Look, palette: Palette = COLOUR) -> Markup:
    at = centres(settings, look)
    return joined(
        [
            track(settings, look, palette, {}),
            overlay(
                *(
                    placed(p.real, p.imag, _upright(mark))
                    for s, p in at.items()
                    if (mark := _mark(settings, s, palette))
                ),
                jumps(settings, look, palette),
                *_card_marks(settings, look),
                *_ends(settings, look, palette),
                _numbers(at, palette.ink),
            ),
        ]
    )


def overlay(*artwork: Markup) -> Markup:
    """Presses go through it, to the squares."""
    return tag("g", *artwork, pointer_events="none")


def _upright(artwork: Markup) -> Markup:
    """It stays the right way up when the board is turned on a phone."""
    return tag("g.upright", artwork)


def track(settings: RaceSettings, look: Look, palette: Palette, fills: Mapping[int, str]) -> Markup:
    """The grass, the road, the squares, and an arrow or a hedge between each two."""
    at, box, links = centres(settings, look), view_box(settings, look), _links(settings)
    square_on = {point: square for square, point in at.items()}
    paved, hedges = list(at.values()), ""
    for (square, point), side in product(at.items(), (1, 1j)):
        neighbour, border = square_on.get(point + side * CELL), point + side * CELL / 2
        if (square, neighbour) in links or (neighbour, square) in links:
            paved.append(border)
        elif neighbour:
            hedges += f"M{xy(border - side * 50j)} {xy(border + side * 50j)}"
    road = "".join(f"M{xy(point - 45 - 45j)}h90v90h-90z" for point in paved)
    return joined(
        [
            tag("rect", **box._asdict(), rx=28, fill=palette.grass),
            tag("path", d=road, fill=palette.road),
            art.line(hedges, palette.hedge, 9),
            *(_tile(settings, square, point, palette, fills.get(square)) for square, point in at.items()),
            overlay(*_arrows(settings, look, palette, links)),
        ]
    )


def goals(settings: RaceSettings) -> list[int]:
    """By seat."""
    return [settings.route(seat)[-1] for seat in range(settings.players)]


def safe_squares(settings: RaceSettings) -> tuple[int, ...]:
    """Those that matter under these rules."""
    return settings.safe_squares if settings.captures else ()


def _links(settings: RaceSettings) -> dict[tuple[int, int], list[int]]:
    """The seats that go straight from one square to another."""
    links = defaultdict(list)
    for seat in range(settings.players):
        for link in pairwise(settings.route(seat)):
            links[link].append(seat)
    return dict(links)


def _tile(settings: RaceSettings, square: int, centre: Point, palette: Palette, fill: str | None) -> Markup:
    usual = palette.safe if square in safe_squares(settings) else palette.tiles[square % 2]
    return tag(
        "rect",
        data_square=square,
        x=round(centre.real - _TILE / 2),
        y=round(centre.imag - _TILE / 2),
        width=_TILE,
        height=_TILE,
        rx=10,
        fill=fill or (palette.goal if square in goals(settings) else usual),
        stroke=None if palette.edge == "none" else palette.edge,
    )


def _arrows(
    settings: RaceSettings, look: Look, palette: Palette, links: Mapping[tuple[int, int], list[int]]
) -> Iterator[Markup]:
    """One that only one of several seats follows has that seat's colour."""
    at = centres(settings, look)
    for (start, end), seats in links.items():
        if not (gap := at[end] - at[start]):
            continue
        is_own = len(seats) == 1 < settings.players
        colour = art.seat_colour(look, seats[0], palette) if is_own else palette.arrow
        ahead = gap / abs(gap)
        aside = ahead * 15j if (end, start) in links else 0
        leaves, arrives = at[start] + ahead * CELL / 2 + aside, at[end] - ahead * CELL / 2 + aside
        if abs(gap) > CELL:
            yield art.line(f"M{xy(leaves)} {xy(arrives)}", colour, 5, stroke_dasharray="2 10")
            if is_own:
                middle = (leaves + arrives) / 2
                yield placed(
                    middle.real, middle.imag, _upright(art.token(look, seats[0], palette)), scale=0.27
                )
        yield art.facing(arrives, ahead, art.arrowhead(colour))


def _mark(settings: RaceSettings, square: int, palette: Palette) -> Markup:
    if square in goals(settings):
        return placed(4, 12, art.flag(palette), scale=0.58)
    if square not in safe_squares(settings):
        return Markup()
    if cards_on(settings, square):
        return placed(26, -24, art.shield(palette), scale=0.36)
    return placed(4, 10, art.shield(palette), scale=0.58)


def jumps(settings: RaceSettings, look: Look, palette: Palette) -> Markup:
    at, ladders, snakes = centres(settings, look), [], list[Markup]()
    for start, end in settings.jumps:
        if at[start] == at[end]:
            continue
        ends = jump_ends(at[start], at[end])
        if is_ladder(settings, start, end):
            ladders.append(art.ladder(*ends, palette))
        else:
            snakes.append(art.snake(*ends, palette.snakes[len(snakes) % len(palette.snakes)], palette))
    return joined([*ladders, *snakes])


def _card_marks(settings: RaceSettings, look: Look) -> Iterator[Markup]:
    busy = {*goals(settings), *(square for jump in settings.jumps for square in jump)}
    for square, point in centres(settings, look).items():
        if marks := marks_on(settings, square, crowded=square in busy):
            yield placed(point.real + 3, point.imag + 4, _upright(marks), scale=0.9)


def _ends(settings: RaceSettings, look: Look, palette: Palette) -> Iterator[Markup]:
    """The ways in. Where seats differ in their first or last square, their tokens say whose it is."""
    at = centres(settings, look)
    firsts = [settings.route(seat)[0] for seat in range(settings.players)]
    for square in dict.fromkeys(firsts):
        seat, side = firsts.index(square), door(settings, look, firsts.index(square))
        colour = (
            art.seat_colour(look, seat, palette) if firsts.count(square) == 1 < len(firsts) else palette.ink
        )
        yield art.facing(
            at[square] + side * 50 + 8j * side.real**2, -side, placed(0, 0, art.way_in(colour), scale=0.52)
        )
    for squares in (firsts, goals(settings)):
        for seat, square in enumerate(squares if len(set(squares)) > 1 else ()):
            point = at[square] + complex(28, -28 + 22 * squares[:seat].count(square))
            yield placed(point.real, point.imag, _upright(art.token(look, seat, palette)), scale=0.27)


def _numbers(at: Mapping[int, Point], colour: str) -> Markup:
    written = (
        tag("text.upright", square, x=round(p.real - 36), y=round(p.imag - 15)) for square, p in at.items()
    )
    outline = {"stroke": "#fff", "stroke_width": 5, "stroke_linejoin": "round", "paint_order": "stroke"}
    return tag("g", *written, font_size=27, font_weight=700, fill=colour, **outline)
