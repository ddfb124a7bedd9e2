"""Cards' names and icons: the only part of a game's settings that a student types."""

from collections.abc import Callable
from dataclasses import replace

from workbench.games.cards.card import Card
from workbench.games.cards.field import cards_of
from workbench.games.settings import Settings


def unnamed(card: Card) -> Card:
    return replace(card, name="", icon="")


def renamed(settings: Settings, rename: Callable[[Card], Card] = unnamed) -> Settings:
    """The same game. Unless told otherwise, with none of its designer's text."""
    cards = cards_of(settings)
    return settings.model_copy(update={"cards": tuple(map(rename, cards))}) if cards else settings


def card_label(card: Card) -> str:
    return f"{card.icon}\N{NO-BREAK SPACE}{card.name}".strip()
