"""Landing cards as brushes, for the editor of any board; see brushes.js."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from workbench.errors import WorkbenchError
from workbench.games.cards.card import Card
from workbench.ui.boards.markup import tag

FILES = ("boards/brushes.js", "boards/brushes.css")
# The bar keeps its size through the first strokes. The other ready-made cards are under "Add a rule".
_USUAL_NUMBER = 3


class Brush(NamedTuple):
    id: str
    name: str
    icon: str
    squares: tuple[int, ...] = ()


def brush_id(place: int) -> str:
    return f"card-{place}"


def brushes(cards: Sequence[Card], starters: Sequence[Card]) -> list[Brush]:
    """The landing cards in play, then ready-made ones, which become cards at their first stroke."""
    own = [
        Brush(brush_id(place), card.name or f"Card {place + 1}", card.icon or str(place + 1), card.squares)
        for place, card in enumerate(cards)
        if card.when == "land" and not card.off
    ]
    new = [
        Brush(_new_id(starter), starter.name, starter.icon)
        for starter in starters
        if starter.when == "land"
        and not any(starter.name == card.name or starter.icon == card.icon for card in cards)
    ]
    return own + new[: max(1, _USUAL_NUMBER - len(own))]


def _new_id(starter: Card) -> str:
    return f"new-{starter.name}"


def after_stroke(
    cards: Sequence[Card], starters: Sequence[Card], brush: str, square: int, *, paint: bool
) -> list[Card]:
    """The cards after one square is painted or rubbed out."""
    changed = list(cards)
    for place, card in enumerate(cards):
        # A second stroke may be on its way before the browser hears that the first made a card.
        if card.when == "land" and brush in (brush_id(place), _new_id(card)):
            squares = {*card.squares, square} if paint else {*card.squares} - {square}
            if card.squares and not squares:  # With no squares it would act on all of them.
                raise WorkbenchError("That is its last square. Paint another one first, or delete its rule.")
            changed[place] = replace(card, squares=tuple(sorted(squares)))
            return changed
    for starter in starters:
        if paint and brush == _new_id(starter):
            return [*cards, replace(starter, squares=(square,))]
    raise WorkbenchError("That rule has changed. Pick a brush and try again.")


def brush_bar(offered: Sequence[Brush], *tools: Markup, is_locked: bool) -> Markup:
    """The board's own tools come first."""
    buttons = [
        tag(
            "button.button",
            tag("span.emoji", brush.icon, aria_hidden="true"),
            tag("span.name", brush.name),
            data_tool=brush.id,
        )
        for brush in offered
        if not is_locked
    ]
    return tag("div.tools", *tools, *buttons, role="toolbar", aria_label="What to place")
