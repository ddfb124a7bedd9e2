"""Names and icons never affect play, so work on a design is done, and kept, without them."""

from dataclasses import replace

from workbench.games.cards.field import cards_of
from workbench.games.settings import GameSettings, Settings


def unnamed(settings: GameSettings) -> GameSettings:
    cards = tuple(replace(card, name="", icon="") for card in cards_of(settings))
    return settings if cards == cards_of(settings) else settings.model_copy(update={"cards": cards})


def named_like(settings: GameSettings, other: Settings) -> GameSettings:
    """With the other's names and icons, place by place, if it has as many cards."""
    own, theirs = cards_of(settings), cards_of(other)
    if not own or len(own) != len(theirs):
        return settings
    cards = (replace(card, name=like.name, icon=like.icon) for card, like in zip(own, theirs, strict=True))
    return settings.model_copy(update={"cards": tuple(cards)})
