"""Cards as a setting of a family."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from workbench.games.cards.card import LARGEST_VALUE, MOST_USES, Card, Condition, Update
from workbench.games.cards.changes import LABEL, card_changes, shown
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.cards.reading import read_card
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.fields import Change, Field, Items, Number, Part
from workbench.games.refusals import RefusalError
from workbench.games.settings import Problem, Settings
from workbench.words import listed, quoted

START_COINS = Number(
    "Starting coins", "Coins that each player has for your rule cards.", 0, 99, since_format=2
)


@dataclass(frozen=True, eq=False)
class CardField(Field):
    vocabulary: Vocabulary

    @property
    def allowed(self) -> str:
        return "a table with “when” and “then”"

    def read(self, value: object) -> Card:
        table = value.plain() if isinstance(value, Card) else value
        if not isinstance(table, Mapping):
            raise ValueError
        try:
            return read_card(table, self.vocabulary)
        except RefusalError as error:
            name = table.get("name")
            raise RefusalError(f"{quoted(name)}. {error}" if name else str(error)) from None

    def plain(self, value: Card) -> object:
        return value.plain()

    def show(self, value: Card) -> str:
        return shown(value, self.vocabulary)

    def parts(self, value: Card) -> Iterator[Part]:
        """Named by place, as in `if1` and `then2`."""
        for key, name in (("if", "conditions"), ("then", "effects")):
            for place, part in enumerate(getattr(value, name)):
                if isinstance(part, Condition | Update) and isinstance(part.value, int):
                    field = _number_in(part, f"the {part.value} after “{key}”")
                    yield Part(
                        f"{key}{place + 1}", field, part.value, partial(_with_value, value, name, place)
                    )
        if value.uses:
            uses = Number("uses", "Times that each player can use it.", 1, MOST_USES)
            yield Part("uses", uses, value.uses, lambda number: replace(value, uses=number))


def _number_in(part: Condition | Update, label: str) -> Number:
    """Only `lead` is ever below 0, so elsewhere negative numbers are tried only if the card has one."""
    is_signed = part.number == "lead" or int(part.value) < 0
    return Number(label, "A number on the card.", -LARGEST_VALUE * is_signed, LARGEST_VALUE)


def _with_value(card: Card, name: str, place: int, number: int) -> Card:
    parts = list(getattr(card, name))
    parts[place] = parts[place]._replace(value=number)
    changed: dict[str, Any] = {name: tuple(parts)}
    return replace(card, **changed)


@dataclass(frozen=True, eq=False)
class Cards(Items):
    item: CardField

    @property
    def allowed(self) -> str:
        return f"a list of up to {self.most} cards, each with “when” and “then”"

    def changes(self, setting: str, before: tuple[Card, ...], after: tuple[Card, ...]) -> Iterator[Change]:
        return card_changes(setting, before, after, self.item.vocabulary)


def cards_field(vocabulary: Vocabulary) -> Cards:
    one = CardField(LABEL, "One rule of your own.", vocabulary)
    return Cards("Rule cards", "Rules of your own.", one, MOST_CARDS, since_format=2)


class CardSettings(Settings):
    """For a family with cards. Its last two fields are `start_coins` and `cards`."""

    vocabulary: ClassVar[Vocabulary]

    @property
    def all_cards(self) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = vars(self)["cards"]
        return cards

    @property
    def cards_in_play(self) -> list[Card]:
        return [card for card in self.all_cards if not card.off]

    def card_actions(self) -> set[str]:
        return {action for card in self.cards_in_play for action in card.actions}

    def card_numbers(self) -> set[str]:
        """Those that the cards in play read or change."""
        return {number for card in self.cards_in_play for number in card.named}

    def cards_change(self, *numbers: str) -> bool:
        """Whether a card in play changes any of these."""
        return any(card.changed.intersection(numbers) for card in self.cards_in_play)

    def card_conflicts(self, squares: Container[int] = ()) -> Iterator[Problem]:
        """`squares` are those of the board."""
        for number, card in enumerate(self.all_cards, 1):
            which = f"{LABEL} {number}" + f" ({quoted(card.name)})" * bool(card.name)
            words = self.vocabulary.about_rivals(card)
            if words and self.seats == 1 and not card.off:
                yield Problem(
                    ("cards", "players"),
                    f"{which} needs a rival ({words[0]}), and this game is for one player. "
                    "Change the card or switch it off, or add a player.",
                )
            if beyond := [square for square in card.squares if square not in squares]:
                yield Problem(
                    ("cards",),
                    f"{which} is off the board, on square{'s' * (len(beyond) > 1)} {listed(beyond)}. "
                    "Move the card first.",
                )


def cards_of(settings: Settings) -> tuple[Card, ...]:
    """All its cards, those that are switched off too. A family without cards has none."""
    return settings.all_cards if isinstance(settings, CardSettings) else ()
