"""The marks of landing cards on their squares, each drawn in a square of 100 around (0, 0)."""

from collections.abc import Mapping

from markupsafe import Markup

from workbench.games.cards.card import Card
from workbench.games.cards.field import CardSettings
from workbench.ui.boards.markup import joined, lettering, placed, tag

_MOST_IN_A_ROW = 3


def painted(settings: CardSettings) -> dict[int, Card]:
    """The cards in play that have squares of their own, by their places."""
    return {place: card for place, card in enumerate(settings.all_cards) if card.squares and not card.off}


def cards_on(settings: CardSettings, square: int) -> dict[int, Card]:
    return {place: card for place, card in painted(settings).items() if square in card.squares}


def badge(card: Card, place: int) -> Markup:
    """Its icon, or else its number."""
    return _disc(card.icon or place + 1)


def _disc(sign: object) -> Markup:
    disc = tag("circle", r=46, fill="#fff", stroke="#000", stroke_opacity=0.45, stroke_width=4)
    return joined([disc, lettering(sign, 56, "#000")])


def badges(cards: Mapping[int, Card]) -> list[Markup]:
    """For cards by their places. If they are many, the last badge counts the rest."""
    row = [badge(card, place) for place, card in cards.items()]
    if len(row) > _MOST_IN_A_ROW:
        row[_MOST_IN_A_ROW - 1 :] = [_disc(f"+{len(row) - _MOST_IN_A_ROW + 1}")]
    return row


def marks_on(settings: CardSettings, square: int, *, crowded: bool = False) -> Markup:
    """Large on an empty square. Along its lower edge if something stands there, or if there are several."""
    row = badges(cards_on(settings, square))
    if len(row) == 1 and not crowded:
        return placed(3, 7, *row, scale=0.62)
    return joined(placed(29 * (at - 1), 29, one, scale=0.34) for at, one in enumerate(row))
