"""A side's token as its designer chose it, and the key to the sides under a picture."""

from collections.abc import Sequence

from markupsafe import Markup

from workbench.ui.boards.markup import joined, lettering, placed, tag
from workbench.ui.kit.theme import INK

_ROW, _LETTERS = 64, 30  # A row's height, and the size of its letters.


def disc(emoji: str, colour: str, edge: str = "#fff") -> Markup:
    """In a square of 100 around (0, 0)."""
    ring = tag("circle", r=41, fill=colour, stroke=edge, stroke_width=3)
    return joined([ring, tag("circle", r=31, fill="#fff"), lettering(emoji, 44, "#000")]) if emoji else ring


def key_to_sides(sides: Sequence[tuple[Markup, str]], width: int, top: int) -> tuple[Markup, int]:
    """Each side's piece and name, in centred rows, and the height that they take."""
    rows: list[list[tuple[float, Markup]]] = []
    for piece, name in sides:
        room = 96 + 0.6 * _LETTERS * len(name)
        if not rows or sum(taken for taken, _ in rows[-1]) + room > width:
            rows.append([])
        words = tag("text", name, x=36, y=10, font_size=_LETTERS, font_weight=700, fill=INK)
        rows[-1].append((room, placed(0, 0, piece, scale=0.66) + words))
    entries = []
    for number, row in enumerate(rows):
        x = (width - sum(room for room, _ in row)) / 2
        for room, entry in row:
            entries.append(placed(x + 44, top + _ROW * (number + 0.55), entry))
            x += room
    return joined(entries), _ROW * len(rows)
