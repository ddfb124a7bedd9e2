"""The blocks that a card plainly stands for, in any family."""

from collections.abc import Callable, Mapping
from functools import partial

from workbench.games.blocks import PlayableBlock
from workbench.games.cards.card import Card, Effect, Swap, Update
from workbench.games.cards.field import CardSettings
from workbench.games.cards.phrases import plainest

_COINS_TO_SPEND = 3
_GOOD_ACTIONS = ("again", "win", "save", "reroll", "swap-places")


def _direction(update: Update) -> int:
    """1 if it raises its number, -1 if it lowers it, and 0 if that depends."""
    _, change, value = plainest(update)
    if change == "=" or (isinstance(value, int) and value <= (change in ("*=", "/="))):
        return 0
    return 1 if change in ("+=", "*=") else -1


def _helps(effect: Effect) -> bool:
    """Whether it is good for the player. A swap with the rival counts, as it is for one who is behind."""
    if isinstance(effect, str):
        return effect in _GOOD_ACTIONS
    if isinstance(effect, Swap):
        return effect.number.startswith("rival_") != effect.value.startswith("rival_")
    is_good_to_have = effect.number.startswith("rival_") == effect.number.endswith("misses")
    return _direction(effect) == (1 if is_good_to_have else -1)


def _is_catch_up(card: Card) -> bool:
    is_behind = any(
        (number, value) == ("score", "rival_score")
        or (number == "lead" and isinstance(value, int) and value <= 0)
        for number, comparison, value in card.conditions
        if comparison in ("<", "<=")
    )
    return is_behind and all(map(_helps, card.effects))


def _is_attack(card: Card) -> bool:
    return any(
        _helps(effect) and (isinstance(effect, Swap) or effect.number.startswith("rival_"))
        for effect in card.updates
    )


def _is_bought(card: Card) -> bool:
    costs = [
        effect
        for effect in card.updates
        if isinstance(effect, Update)
        and effect.number in ("coins", "score", "stones")
        and _direction(effect) < 0
    ]
    return card.may and 0 < len(costs) < len(card.effects)


_MEANINGS: dict[str, tuple[str, Callable[[Card], bool]]] = {
    "special-squares": ("core-mechanic", lambda card: bool(card.squares)),
    "one-use-powers": (
        "core-mechanic",
        lambda card: card.uses == 1 and (card.may or all(map(_helps, card.effects))),
    ),
    "catch-up-help": ("core-mechanic", _is_catch_up),
    "spend-to-use": ("core-mechanic", _is_bought),
    "different-powers": (
        "core-mechanic",
        lambda card: any(part.number == "seat" and isinstance(part.value, int) for part in card.conditions),
    ),
    "direct-confrontation": ("player-interaction", _is_attack),
    "extra-turn": ("timing", lambda card: "again" in card.actions),
}


def has_card_for(block: str, settings: CardSettings) -> bool:
    return any(map(_MEANINGS[block][1], settings.cards_in_play))


def with_card(settings: CardSettings, card: Mapping[str, object]) -> dict[str, object]:
    """The changes that add a card, and coins to spend if it needs them."""
    needs_coins = "coins" in str(card.get("if")) and not settings.uses("start_coins")
    return {"cards": [*settings.all_cards, card]} | ({"start_coins": _COINS_TO_SPEND} if needs_coins else {})


def played_by_card(block: str, example: Mapping[str, object]) -> PlayableBlock:
    """The example is the card that a designer who picks the block is offered."""
    group, is_meant = _MEANINGS[block]

    def changes(settings: CardSettings) -> dict[str, object]:
        cards = [*settings.all_cards]
        for place, card in enumerate(cards):
            if card.off and is_meant(card):
                return {"cards": [*cards[:place], {**card.plain(), "off": False}, *cards[place + 1 :]]}
        return with_card(settings, example)

    is_played = partial(has_card_for, block)
    return PlayableBlock(group, block, is_played, changes, is_played)
