"""The pieces of Dogs & Pigs, each drawn in a square of 100 around (0, 0)."""

from typing import NamedTuple

from markupsafe import Markup

from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.look import Look
from workbench.ui.boards.sides import disc
from workbench.ui.kit.plot import shade
from workbench.ui.kit.theme import SEAT_COLOURS


class Coat(NamedTuple):
    """One side's colours, from dark to pale."""

    dark: str
    main: str
    light: str
    home: str
    row: str
    token: str = ""  # An emoji in place of the animal.


class Palette(NamedTuple):
    coats: dict[str, Coat]
    grass: str
    road: str
    tile: str
    edge: str
    number: str
    rock: tuple[str, str, str]  # Shade, face and highlight.
    shield: str


COLOUR = Palette(
    coats={
        "pigs": Coat("#7C2A0D", SEAT_COLOURS[0], "#FFD3BF", "#F9CDB6", "#FFF0E4"),
        "dogs": Coat("#0F3A63", SEAT_COLOURS[1], "#E3F0FC", "#BFDAF2", "#EAF3FA"),
    },
    grass="#A9C98F",
    road="#EAD9B0",
    tile="#FFFCF3",
    edge="#CDB885",
    number="#5F6475",
    rock=("#4A4E5A", "#737886", "#A2A7B3"),
    shield="#00805E",
)
PRINT = Palette(
    coats={
        "pigs": Coat("#000", "#fff", "#fff", "#fff", "#fff"),
        "dogs": Coat("#000", "#888", "#fff", "#fff", "#fff"),
    },
    grass="#ccc",
    road="#fff",
    tile="#fff",
    edge="#000",
    number="#000",
    rock=("#000", "#444", "#999"),
    shield="#000",
)


def dressed(palette: Palette, settings: DogsAndPigsSettings, look: Look) -> Palette:
    """With the look's tokens, and its colours unless the palette is for print."""
    coats = dict(palette.coats)
    for seat, side in enumerate(settings.sides):
        if (main := look.colour(seat)) and palette is not PRINT:
            light, home, row = (shade(main, "#ffffff", share) for share in (0.85, 0.72, 0.9))
            coats[side] = Coat(shade(main, "#000000", 0.45), main, light, home, row)
        coats[side] = coats[side]._replace(token=look.side(seat).token)
    return palette._replace(coats=coats)


def _pig(coat: Coat) -> str:
    return (
        '<path d="M-29-9Q-38-24-32-36Q-17-36-8-26ZM29-9Q38-24 32-36Q17-36 8-26Z"/>'
        '<ellipse cy="3" rx="34" ry="31"/>'
        f'<ellipse cy="12" rx="16" ry="12" fill="{coat.light}"/>'
        '<path d="M-5.5 10v4M5.5 10v4" stroke-width="5"/>'
        f'<path d="M-28-22l1-8 7 2zM28-22l-1-8-7 2z" fill="{coat.light}" stroke="none"/>'
    )


def _dog(coat: Coat) -> str:
    return (
        '<path d="M-25-17Q-24-32 0-32T25-17L23 14Q20 33 0 33T-23 14Z"/>'
        f'<path d="M-3-30Q-3-2-13 7Q-20 16-14 25Q-8 32 0 32T14 25Q20 16 13 7Q3-2 3-30Z" fill="{coat.light}" '
        'stroke="none"/>'
        f'<path d="M-19-29Q-33-31-39-12T-35 15Q-25 13-23-6ZM19-29Q33-31 39-12T35 15Q25 13 23-6Z'
        f'M-6 8H6Q5 14 0 15Q-5 14-6 8Z" fill="{coat.dark}"/>'
        '<path d="M-9 21Q-3 26 0 19Q3 26 9 21M0 15v4" fill="none" stroke-width="2.4"/>'
    )


def animal(side: str, palette: Palette = COLOUR) -> Markup:
    """Pigs are round, with pricked ears and a snout. Dogs are long, with hanging ears."""
    coat = palette.coats[side]
    if coat.token:
        return disc(coat.token, coat.main, coat.dark)
    eyes = "".join(
        f'<circle cx="{x}" cy="-9" r="5.5" fill="#fff" stroke="none"/>'
        f'<circle cx="{x}" cy="-8.5" r="3.2" fill="#111" stroke="none"/>'
        for x in (-13, 13)
    )
    return Markup(
        f'<g fill="{coat.main}" stroke="{coat.dark}" stroke-width="3" stroke-linejoin="round" '
        f'stroke-linecap="round">{_pig(coat) if side == "pigs" else _dog(coat)}{eyes}</g>'
    )


def boulder(palette: Palette = COLOUR) -> Markup:
    shade, face, highlight = palette.rock
    return Markup(
        f'<path d="M-33 14L-25-12L-6-26L19-20L33 4L29 26L-22 29Z" fill="{shade}" stroke="{shade}" '
        'stroke-width="6" stroke-linejoin="round"/>'
        f'<path d="M-33 14L-25-12L-6-26L19-20L22 3L8 20L-20 22Z" fill="{face}"/>'
        f'<path d="M-25-12L-6-26L19-20L6-7L-13-3Z" fill="{highlight}"/>'
    )


def safe_square(palette: Palette = COLOUR) -> Markup:
    """A shield, in a frame that still shows around a token."""
    return Markup(
        f'<rect x="-40" y="-40" width="80" height="80" rx="13" fill="{palette.shield}" fill-opacity=".1" '
        f'stroke="{palette.shield}" stroke-width="4"/>'
        f'<path d="M0-23Q9-17 20-16V1Q20 17 0 26Q-20 17-20 1V-16Q-9-17 0-23Z" fill="{palette.shield}"/>'
        '<path d="M0-12l3.5 8.2 8.9.8-6.7 5.9 2 8.7L0 7l-7.7 4.6 2-8.7-6.7-5.9 8.9-.8z" '
        'fill="#fff"/>'
    )


def house(colour: str) -> Markup:
    return Markup(
        f'<path d="M-23 0L0-20L23 0M-17-4V21H-5V7H5V21H17V-4" fill="none" stroke="{colour}" '
        'stroke-width="4" stroke-linejoin="round" stroke-linecap="round" opacity=".6"/>'
    )


def pyramid(dot: bool) -> Markup:
    """A four-cornered die, with or without a dot on its top corner."""
    return Markup(
        '<path d="M0-40L44 26L10 42L-44 28Z" fill="#3B4160" stroke="#23283A" stroke-width="5" '
        'stroke-linejoin="round"/><path d="M0-40L10 42L-44 28Z" fill="#59618A"/>'
        + '<circle cy="-19" r="15" fill="#fff" stroke="#23283A" stroke-width="4"/>'
        * dot
    )
