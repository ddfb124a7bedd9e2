"""A design's cards as a whole: which can be added, and what must come with them."""

from collections.abc import Collection, Sequence

from workbench.games import game_of
from workbench.games.cards.card import Card, Update
from workbench.games.cards.field import CardSettings
from workbench.ui.designer.editor.cards.parts import ICONS

_MOST_STARTERS = 12
_COINS_TO_SPEND = 3


def suitable_starters(settings: CardSettings, frozen: Collection[str]) -> list[Card]:
    """Those that would work in this design, and are not in it yet."""
    names = {card.name for card in settings.all_cards}
    can_have_coins = "start_coins" not in frozen or settings.uses("start_coins")
    return [
        card
        for card in game_of(settings).starters(settings)
        if card.name not in names
        and (settings.seats > 1 or not settings.vocabulary.about_rivals(card))
        and (can_have_coins or not _spends_coins(card))
    ][:_MOST_STARTERS]


def blank_card(settings: CardSettings) -> Card:
    """The start of "Make my own". Its one effect suits every moment, so that any can be picked first."""
    vocabulary = settings.vocabulary
    number = next(
        name
        for name, number in vocabulary.numbers.items()
        if not number.needs_rival and all(map(number.can_change_at, vocabulary.moments))
    )
    icon = next(icon for icon in ICONS if all(icon != card.icon for card in settings.all_cards))
    return Card(when=next(iter(vocabulary.moments)), effects=(Update(number, "+=", 1),), icon=icon)


def adding(card: Card, settings: CardSettings) -> dict[str, object]:
    """The changes that add a card. One that spends coins brings some, if there are none."""
    needs_coins = _spends_coins(card) and not settings.uses("start_coins")
    return {"cards": [*settings.all_cards, card]} | ({"start_coins": _COINS_TO_SPEND} if needs_coins else {})


def _spends_coins(card: Card) -> bool:
    return any(isinstance(effect, Update) and effect[:2] == ("coins", "-=") for effect in card.effects)


def uses_coins(cards: Sequence[Card]) -> bool:
    return any(card.named & {"coins", "rival_coins"} for card in cards)


def title(card: Card, place: int) -> str:
    return card.name or f"Card {place + 1}"
