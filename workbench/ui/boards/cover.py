"""The small picture on a design's card. A gallery sends ninety of them, so each is a few kilobytes."""

from typing import NamedTuple

from markupsafe import Markup

from workbench.games.cards.field import cards_of
from workbench.games.look import Look
from workbench.games.settings import Settings
from workbench.ui.boards.card_marks import badges
from workbench.ui.boards.markup import lettering, picture_file, placed, tag
from workbench.ui.boards.sides import disc
from workbench.ui.kit.theme import INK, SEAT_COLOURS

_WIDTH, _HEIGHT, _SIGN = 620, 260, 184  # The sign's width.


class Sketch(NamedTuple):
    """What a game is played with, and the one figure that says most about a design."""

    artwork: Markup
    view_box: str
    figure: object
    words: str  # Under the figure, in ten letters or so.


def cover(settings: Settings, look: Look, sketch: Sketch) -> str:
    """The sketch, and beside it a sign with its figure, over the icons of the rule cards or the sides."""
    icons = badges({place: card for place, card in enumerate(cards_of(settings)) if not card.off})
    if not icons and look.has_sides(settings.seats):
        seats = range(min(settings.seats, 3))
        icons = [disc(look.side(seat).token, look.colour(seat) or SEAT_COLOURS[seat]) for seat in seats]
    sign = placed(
        _WIDTH - _SIGN / 2,
        92 if icons else _HEIGHT / 2,
        tag("rect", x=-_SIGN / 2, y=-80, width=_SIGN, height=160, rx=24, fill="#FDEED9"),
        lettering(sketch.figure, 72, INK, y=-22),
        lettering(sketch.words, 30, "#7A4300", y=42),
        *(placed(62 * at - 31 * (len(icons) - 1), 122, one, scale=0.62) for at, one in enumerate(icons)),
    )
    artwork = tag("svg", sketch.artwork, viewBox=sketch.view_box, width=_WIDTH - _SIGN - 16, height=_HEIGHT)
    return picture_file(_WIDTH, _HEIGHT, f"{sketch.figure} {sketch.words}", artwork, sign)
