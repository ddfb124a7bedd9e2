"""Pig's dice, each drawn in a square of 100 around (0, 0)."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from workbench.games.pig.settings import PigSettings
from workbench.ui.boards.cover import Sketch
from workbench.ui.boards.markup import joined, lettering, picture_file, placed, tag
from workbench.ui.boards.pips import pips
from workbench.ui.boards.sides import key_to_sides
from workbench.words import listed

_INK, _ALARM = "#23283A", "#A3231B"
_MOST_IN_A_ROW = 7


@lru_cache(maxsize=256)
def die(settings: PigSettings, face: int | None, *, for_print: bool = False) -> Markup:
    """Pips up to 6, else a numeral; None is a die not rolled yet. A bust face is dark and has a cross."""
    dark = "#000" if for_print else _ALARM
    busts = face in settings.bust_faces
    body, ink = (dark, "#fff") if busts else ("#fff", "#000" if for_print else _INK)
    edge = dark if busts or for_print else "#CFC6B2"
    square = {"x": -46, "width": 92, "height": 92, "rx": 18}
    parts = [
        tag("rect", **square, y=-42, fill="#000", opacity=0.25),  # Its shadow.
        tag("rect", **square, y=-46, fill=body, stroke=edge, stroke_width=2),
        pips(face, ink),
    ]
    if busts:
        parts.append(
            Markup(
                f'<g stroke="{dark}" stroke-width="3.5" stroke-linecap="round">'
                '<circle cx="41" cy="-41" r="12" fill="#fff"/><path d="M36.5-45.5l9 9m0-9l-9 9"/></g>'
            )
        )
    return joined(parts)


def all_faces(settings: PigSettings, sides: Sequence[tuple[Markup, str]], *, for_print: bool) -> str:
    """A picture of every face of the die, with a word under those that bust, and a key to these sides."""
    rows = -(-len(settings.faces) // _MOST_IN_A_ROW)
    in_a_row = -(-len(settings.faces) // rows)
    columns = max(in_a_row, 6)  # A coin is drawn no larger than a die.
    faces = []
    for place, face in enumerate(settings.faces):
        row, column = divmod(place, in_a_row)
        word = lettering("bust" * (face in settings.bust_faces), 26, "#000" if for_print else _ALARM, y=65)
        x = 58 * (columns - in_a_row) + 116 * column + 60
        faces.append(placed(x, 140 * row + 60, die(settings, face, for_print=for_print), word))
    busts = f"Bust on {listed(settings.bust_faces, 'or')}." if settings.bust_faces else "No face busts."
    label = f"A die with the faces {listed(settings.faces)}. {busts}"
    width, height = 116 * columns + 4, 140 * rows
    key, below = key_to_sides(sides, width, height)
    return picture_file(width, height + below, label, *faces, key)


def sketch(settings: PigSettings) -> Sketch:
    """The dice that are rolled, on their best faces or in a wipe-out, over a row of faces if they are few."""
    best = sorted({*settings.faces} - {*settings.bust_faces}, reverse=True)
    shown = settings.bust_faces if settings.wipe_out else best
    dice = [
        placed(
            112 * at - 56 * (settings.dice - 1),
            0,
            tag("g", die(settings, shown[at % len(shown)]), transform=f"rotate({9 if at % 2 else -9})"),
        )
        for at in range(settings.dice)
    ]
    faces = settings.faces if len(settings.faces) <= _MOST_IN_A_ROW else ()
    row = [placed(38 * at - 19 * (len(faces) - 1), 82, _chip(settings, one)) for at, one in enumerate(faces)]
    half = max(140, 56 * settings.dice + 10)
    box = f"{-half} {-62 if row else -84} {2 * half} 168"
    if settings.ending == "rounds":
        return Sketch(joined(dice + row), box, settings.rounds, "round" if settings.rounds == 1 else "rounds")
    return Sketch(joined(dice + row), box, settings.target, "to win")


def _chip(settings: PigSettings, face: int) -> Markup:
    fill, ink = (_ALARM, "#fff") if face in settings.bust_faces else ("#F3EFE6", _INK)
    return tag("circle", r=17, fill=fill) + lettering(face, 22 if face < 10 else 16, ink)
