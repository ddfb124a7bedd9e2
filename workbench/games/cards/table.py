"""Cards as compiled code reads them: rows of numbers, so that a new card compiles nothing."""

from typing import Annotated

from workbench.games.cards import codes
from workbench.games.cards.card import Card, Swap, Value
from workbench.games.cards.codes import (
    MOMENTS,
    MOST_CARDS,
    MOST_CONDITIONS,
    MOST_EFFECTS,
    MOST_SQUARES,
    NUMBERS,
)
from workbench.games.cards.field import CardSettings
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.compiled import Int16s, Ints

_COMPARISONS = {
    "=": codes.EQUAL,
    "!=": codes.UNEQUAL,
    "<": codes.BELOW,
    "<=": codes.AT_MOST,
    ">": codes.ABOVE,
    ">=": codes.AT_LEAST,
    "multiple-of": codes.MULTIPLE,
    "not-multiple-of": codes.NOT_MULTIPLE,
}
_CHANGES = {"=": codes.SET, "+=": codes.ADD, "-=": codes.SUBTRACT, "*=": codes.MULTIPLY, "/=": codes.DIVIDE}


class CardTable:
    """Sets of cards are kept as bits. A row is an operation, a number, and a second number or a constant."""

    in_play: int
    at: Annotated[Ints, MOMENTS]  # The cards of each moment.
    on: Annotated[Int16s, MOST_SQUARES + 1]  # The `land` cards of each square.
    once_a_move: int  # The `land` cards without squares.
    limited: int  # Those with `uses`.
    optional: int  # Those with `may`.
    with_event: int
    with_rival: int
    has_coins: bool
    highest: Annotated[Ints, NUMBERS]  # 0 for a number that is not cut.
    # By card. Its conditions that name `event` are its last.
    uses: Annotated[Ints, MOST_CARDS]
    action: Annotated[Ints, MOST_CARDS]  # The one that ends the moment, if it has one.
    plain_conditions: Annotated[Ints, MOST_CARDS]  # How many do not name `event`.
    all_conditions: Annotated[Ints, MOST_CARDS]
    effect_count: Annotated[Ints, MOST_CARDS]
    conditions: Annotated[Ints, MOST_CARDS, MOST_CONDITIONS, 4]
    effects: Annotated[Ints, MOST_CARDS, MOST_EFFECTS, 4]


def fill(table: CardTable, settings: CardSettings) -> None:
    known = settings.vocabulary
    for number in known.numbers.values():
        table.highest[number.code] = number.highest
    table.has_coins = not settings.card_numbers().isdisjoint({"coins", "rival_coins"})
    for place, card in enumerate(settings.all_cards):
        if not card.off:
            _join_sets(table, known, card, 1 << place)
            _write_rows(table, known, card, place)


def _join_sets(table: CardTable, known: Vocabulary, card: Card, bit: int) -> None:
    table.in_play |= bit
    table.at[known.moments[card.when]] |= bit
    if card.when == "land":
        table.on[list(card.squares) or slice(None)] |= bit
        table.once_a_move |= bit * (not card.squares)
    table.limited |= bit * bool(card.uses)
    table.optional |= bit * card.may
    table.with_event |= bit * ("event" in card.named)
    table.with_rival |= bit * bool(known.about_rivals(card))


def _write_rows(table: CardTable, known: Vocabulary, card: Card, place: int) -> None:
    def row(operation: int, number: str, value: Value) -> tuple[int, ...]:
        second = (known.numbers[value].code, 0) if isinstance(value, str) else (codes.CONSTANT, value)
        return operation, known.numbers[number].code, *second

    conditions = sorted(card.conditions, key=lambda condition: "event" in condition)
    for at, (number, comparison, value) in enumerate(conditions):
        table.conditions[place, at] = row(_COMPARISONS[comparison], number, value)
    table.plain_conditions[place] = sum("event" not in condition for condition in conditions)
    table.all_conditions[place] = len(conditions)
    effects = [
        row(codes.SWAP if isinstance(one, Swap) else _CHANGES[one.change], one.number, one.value)
        for one in card.updates
    ]
    for action in map(known.actions.__getitem__, card.actions):
        if action.ends_moment:
            table.action[place] = action.code
        else:
            effects.append((action.code, 0, codes.CONSTANT, 0))
    for at, effect in enumerate(effects):
        table.effects[place, at] = effect
    table.uses[place], table.effect_count[place] = card.uses, len(effects)
