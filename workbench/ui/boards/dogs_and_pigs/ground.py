"""Where the squares are, and the ground that they make. Pictures, the table and the editor all draw this."""

from collections.abc import Mapping
from functools import cache, lru_cache

from markupsafe import Markup

from workbench.games.dogs_and_pigs.codes import ROWS
from workbench.games.dogs_and_pigs.settings import SIDES, DogsAndPigsSettings
from workbench.games.look import Look
from workbench.ui.boards.dogs_and_pigs import art
from workbench.ui.boards.dogs_and_pigs.art import COLOUR, Palette
from workbench.ui.boards.markup import icon, joined, lettering, placed, tag

# A square's cell, and the grass around them all. field.css has the same proportions.
WIDTH, HEIGHT, MARGIN = 100, 112, 12


def cell(settings: DogsAndPigsSettings, square: int) -> tuple[int, int]:
    """A square's column and row, from 0. The middle row runs backwards, which makes the S."""
    row, along = divmod(square - 1, settings.columns)
    return (settings.columns - 1 - along if row == 1 else along), row


def centre(settings: DogsAndPigsSettings, square: int) -> tuple[float, float]:
    column, row = cell(settings, square)
    return MARGIN + WIDTH * (column + 0.5), MARGIN + HEIGHT * (row + 0.5)


def size(settings: DogsAndPigsSettings) -> tuple[int, int]:
    return WIDTH * settings.columns + 2 * MARGIN, HEIGHT * ROWS + 2 * MARGIN


def home_of(settings: DogsAndPigsSettings, square: int) -> str | None:
    """The side that starts on this square."""
    return next((side for side in SIDES if square in settings.homes(side)), None)


def ground(settings: DogsAndPigsSettings, palette: Palette, fills: Mapping[int, str] | None = None) -> Markup:
    """Grass, the road and its direction, and a tile for each square, in its own fill if any are given."""
    width, height = size(settings)
    squares = settings.path("pigs")
    road = "M" + "L".join("{:g} {:g}".format(*centre(settings, square)) for square in squares)
    verges = joined(_tile(settings, square, 98, palette.road) for square in _ends_of_rows(settings))
    tiles = joined(
        _tile(settings, square, 82, fills[square] if fills else _fill(settings, palette, square))
        for square in squares
    )
    return Markup(
        f'<rect width="{width}" height="{height}" rx="30" fill="{palette.grass}"/>'
        f'<path d="{road}" fill="none" stroke="{palette.road}" stroke-width="98" stroke-linejoin="round"/>'
        f'{verges}<g stroke="{palette.edge}" stroke-width="2">{tiles}</g>{_arrows(settings, palette)}'
    )


def _ends_of_rows(settings: DogsAndPigsSettings) -> list[int]:
    return [square for square in settings.path("pigs") if square % settings.columns <= 1]


def _tile(settings: DogsAndPigsSettings, square: int, side: int, fill: str) -> Markup:
    x, y = (f"{middle - side / 2:g}" for middle in centre(settings, square))
    return tag("rect", x=x, y=y, width=side, height=side, rx=side // 2 - 27, fill=fill)


def _fill(settings: DogsAndPigsSettings, palette: Palette, square: int) -> str:
    for side, coat in palette.coats.items():
        if square in settings.path(side)[: settings.columns]:
            return coat.home if square in settings.homes(side) else coat.row
    return palette.tile


def _arrows(settings: DogsAndPigsSettings, palette: Palette) -> Markup:
    """Between the squares, each side's arrows lead from its last home to the far end of the middle row."""
    paths = []
    for side, coat in palette.coats.items():
        path, arrows = settings.path(side), []
        for step in range(settings.tokens, 2 * settings.columns + 1):
            (x0, y0), (x1, y1) = centre(settings, path[step - 1]), centre(settings, path[step])
            dx, dy = (x1 > x0) - (x1 < x0), (y1 > y0) - (y1 < y0)
            aside = 13 * (step >= settings.columns)  # Where both sides have an arrow, each keeps left.
            x, y = (x0 + x1) / 2 + aside * dy + 6 * dx, (y0 + y1) / 2 - aside * dx + 6 * dy
            arrows.append(f"M{x:g} {y:g}l{-11 * dx - 8 * dy} {-11 * dy - 8 * dx}l{16 * dy} {16 * dx}z")
        paths.append(
            tag("path", d="".join(arrows), fill=coat.main, stroke=coat.dark, stroke_linejoin="round")
        )
    return joined(paths)


def number(square: int, palette: Palette) -> Markup:
    return lettering(square, 16, palette.number, -26, -28)


@lru_cache(maxsize=128)
def artwork(settings: DogsAndPigsSettings, look: Look) -> Markup:
    """What a live board uses by id. Houses and numbers stay upright when the board is turned."""
    marks, palette = [], art.dressed(COLOUR, settings, look)
    for square in settings.path("pigs"):
        side = home_of(settings, square)
        house = tag("use", href=f"#{side}-home") if side else ""
        marks.append(placed(*centre(settings, square), tag("g.upright", house, number(square, COLOUR))))
    pieces = {
        "ground": joined([ground(settings, palette), *marks]),
        "boulders": art.boulder(),
        "safe_squares": art.safe_square(),
        "dot": art.pyramid(dot=True),
        "blank": art.pyramid(dot=False),
        **{side: art.animal(side, palette) for side in SIDES},
        **{f"{side}-home": art.house(palette.coats[side].main) for side in SIDES},
    }
    return tag(
        "svg.unseen", tag("defs", *(tag("g", pieces[name], id=name) for name in pieces)), aria_hidden="true"
    )


@cache
def piece(name: str, label: str | None = None) -> Markup:
    """One of the pieces in `artwork`."""
    return icon(tag("use", href=f"#{name}"), label=label)


def spot(settings: DogsAndPigsSettings, square: int) -> str:
    """The style that puts a `.spot` on this square."""
    return "--column:{};--row:{}".format(*cell(settings, square))


def field(settings: DogsAndPigsSettings, *spots: Markup) -> Markup:
    """A live board with these things on it."""
    backdrop = tag(
        "svg.ground",
        tag("use", href="#ground"),
        viewBox="0 0 {} {}".format(*size(settings)),
        aria_hidden="true",
    )
    return tag(
        "div.field", backdrop, *spots, style=f"--columns:{settings.columns}", role="group", aria_label="Board"
    )
