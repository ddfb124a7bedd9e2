"""The race's artwork. Small things are drawn in a square of 100 around (0, 0)."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from workbench.games.look import Look
from workbench.ui.boards.markup import joined, lettering, placed, tag
from workbench.ui.kit.theme import SEAT_COLOURS

Point = complex  # x + yj, so that a direction can be turned by multiplying.


class Palette(NamedTuple):
    grass: str
    road: str
    hedge: str
    tiles: tuple[str, str]  # They alternate.
    edge: str
    ink: str
    arrow: str
    goal: str
    safe: str
    shield: str
    wood: str
    snakes: tuple[str, ...]
    tongue: str
    has_colour: bool = True


COLOUR = Palette(
    grass="#9CC58A",
    road="#E2C48C",
    hedge="#4E8348",
    tiles=("#FFFBF0", "#FBEFD2"),
    edge="none",
    ink="#3D3524",
    arrow="#8A6830",
    goal="#FFD84D",
    safe="#D5EBF7",
    shield="#7DB5D9",
    wood="#D99A48",
    snakes=("#3FA35C", "#D9594C", "#8E6BC9", "#2F9FB0"),
    tongue="#C2261D",
)
PRINT = Palette(
    grass="#fff",
    road="#ddd",
    hedge="#000",
    tiles=("#fff", "#fff"),
    edge="#000",
    ink="#000",
    arrow="#000",
    goal="#fff",
    safe="#fff",
    shield="#ddd",
    wood="#fff",
    snakes=("#aaa",),
    tongue="#000",
    has_colour=False,
)
_STAR = "M0-30 8-10 29-9 12 5 18 25 0 13-18 25-12 5-29-9-8-10z"
# Tokens differ in shape too, for print and for those who cannot tell the colours apart.
_SEAT_SHAPES = (
    "M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0",
    "M0-27 25 17H-25z",
    "M-19-19h38v38h-38z",
    _STAR,
    "M0-28 24 0 0 28-24 0z",
    "M-8-26H8v18h18V8H8v18H-8V8h-18V-8h18z",
)


def xy(point: Point) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def line(d: str, colour: str, width: float, **attributes: object) -> Markup:
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=d, fill="none", stroke=colour, stroke_width=width, **rounded, **attributes)


def facing(at: Point, direction: Point, *artwork: Markup) -> Markup:
    """Artwork that looks to the right, put at a point and turned."""
    degrees = math.degrees(math.atan2(direction.imag, direction.real))
    return tag("g", *artwork, transform=f"translate({xy(at)}) rotate({degrees:.0f})")


def seat_colour(look: Look, seat: int, palette: Palette = COLOUR) -> str:
    return (look.colour(seat) or SEAT_COLOURS[seat]) if palette.has_colour else palette.ink


@lru_cache(maxsize=256)
def token(look: Look, seat: int, palette: Palette = COLOUR) -> Markup:
    colour, emoji = seat_colour(look, seat, palette), look.side(seat).token
    parts = [
        tag("circle", r=48, cy=5, fill="#000", opacity=0.35),
        tag("circle", r=46, fill=colour, stroke="#fff", stroke_width=5),
    ]
    if emoji:
        return joined([*parts, tag("circle", r=34, fill="#fff"), lettering(emoji, 50, "#000")])
    return joined(
        [*parts, tag("path", d=_SEAT_SHAPES[seat], fill="#fff", stroke="#000", stroke_opacity=0.45)]
    )


def arrowhead(colour: str, size: float = 1) -> Markup:
    shape = tag(
        "path", d="M-8-13 10 0-8 13z", fill=colour, stroke="#fff", stroke_width=2, stroke_linejoin="round"
    )
    return shape if size == 1 else placed(0, 0, shape, scale=size)


def way_in(colour: str) -> Markup:
    d = "M-34-17H0v-21L40 0 0 38V17h-34z"
    return tag("path", d=d, fill=colour, stroke="#fff", stroke_width=7, stroke_linejoin="round")


def flag(palette: Palette) -> Markup:
    checks = "".join(
        f"M{-22 + 15 * x} {-36 + 14 * y}h15v14h-15z" for x in range(4) for y in range(x % 2, 3, 2)
    )
    cloth = tag("path", d="M-22-36h60v42h-60z", fill="#fff", stroke=palette.ink, stroke_width=3)
    return joined([cloth, tag("path", d=checks, fill=palette.ink), line("M-24-38V40", palette.ink, 6)])


def shield(palette: Palette) -> Markup:
    d = "M0-42Q18-30 36-30Q38 22 0 44Q-38 22-36-30Q-18-30 0-42z"
    outline = tag("path", d=d, fill=palette.shield, stroke=palette.ink, stroke_width=4, stroke_opacity=0.6)
    star = tag("path", d=_STAR, fill="#fff" if palette.has_colour else palette.ink)  # As the rules say.
    return joined([outline, placed(0, 0, star, scale=0.8)])


def padlock() -> Markup:
    disc = tag("circle", r=48, fill="#A3231B", stroke="#fff", stroke_width=6)
    body = tag("rect", x=-23, y=-6, width=46, height=34, rx=5, fill="#fff")
    return joined([disc, body, line("M-13-4v-11a13 13 0 0 1 26 0v11", "#fff", 8)])


def ladder(foot: Point, top: Point, palette: Palette) -> Markup:
    """It has a point at the end to which it leads."""
    length = round(abs(top - foot))
    rungs = max(2, round(length / 26))
    d = f"M0-13H{length - 10}M0 13H{length - 10}" + "".join(
        f"M{(length - 10) * (rung + 0.5) / rungs:.0f}-13v26" for rung in range(rungs)
    )
    tip = f"M{length - 10}-19 {length + 10} 0 {length - 10} 19z"
    point = tag("path", d=tip, fill=palette.wood, stroke=palette.ink, stroke_width=2, stroke_linejoin="round")
    return facing(foot, top - foot, line(d, palette.ink, 8), line(d, palette.wood, 5), point)


def slither(head: Point, tail: Point, pieces: int) -> list[Point]:
    """Points along a snake's back, from its head to its tail."""
    length = abs(tail - head)
    bends, sideways = max(2, round(length / 110)), (tail - head) / length * 1j * min(19, length / 8)
    shares = (piece / pieces for piece in range(pieces + 1))
    return [head + (tail - head) * share + sideways * math.sin(math.pi * bends * share) for share in shares]


def snake(head: Point, tail: Point, colour: str, palette: Palette) -> Markup:
    back = slither(head, tail, max(16, round(abs(tail - head) / 12)))
    left, right = [], []
    for at, (point, ahead) in enumerate(pairwise(back)):
        girth = 10 * min(1, 2.6 * (1 - at / len(back)))
        across = (ahead - point) / abs(ahead - point) * 1j * girth
        left.append(point + across)
        right.append(point - across)
    outline = {"fill": colour, "stroke": palette.ink, "stroke_width": 2, "stroke_linejoin": "round"}
    body = tag("path", d=f"M{' '.join(map(xy, [*left, tail, *right[::-1]]))}z", **outline)
    spots = line(f"M{' '.join(map(xy, back[:-4]))}", "#fff", 6, stroke_dasharray="1 17", opacity=0.7)
    face = [
        line("M18 0h11l6-5m-6 5 6 5", palette.tongue, 3),
        tag("ellipse", rx=20, ry=16, **outline),
        *(tag("circle", cx=5, cy=y, r=6, fill="#fff") for y in (-7, 7)),
        *(tag("circle", cx=7, cy=y, r=3, fill="#000") for y in (-7, 7)),
    ]
    return joined([body, spots, facing(head, head - back[1], *face)])
