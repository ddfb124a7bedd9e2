"""What cards can name in one family."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from workbench.games.cards import codes, words
from workbench.games.cards.card import Card
from workbench.games.cards.words import Words


class Quantity(NamedTuple):
    """A number that cards can read, and perhaps change."""

    code: int
    highest: int = 0  # Changes are cut to between 0 and this. With 0 it can only be read, unless it `moves`.
    moves: bool = False  # Changing it moves a token, if the token can go there.
    only_at: tuple[str, ...] = ()  # The moments at which it is there. With none, all of them.
    not_at: tuple[str, ...] = ()
    changes_at: tuple[str, ...] = ()  # The moments at which it can be changed. With none, wherever it is.
    needs_rival: bool = False

    def is_at(self, moment: str) -> bool:
        return moment not in self.not_at and moment in (self.only_at or (moment,))

    def can_change_at(self, moment: str) -> bool:
        return (
            bool(self.highest or self.moves)
            and self.is_at(moment)
            and moment in (self.changes_at or (moment,))
        )


class Action(NamedTuple):
    code: int
    only_at: tuple[str, ...] = ()
    ends_moment: bool = True
    needs_rival: bool = False


@dataclass(frozen=True, eq=False)
class Vocabulary:
    moments: Mapping[str, int]
    numbers: Mapping[str, Quantity]
    actions: Mapping[str, Action]
    words: Words

    def with_own(
        self,
        moments: Mapping[str, int],
        numbers: Mapping[str, Quantity],
        actions: Mapping[str, Action],
        words: Words,
    ) -> Self:
        """A family's own come first, since those are what its designers reach for."""
        return type(self)(
            {**moments, **self.moments},
            {**numbers, **self.numbers},
            {**actions, **self.actions},
            self.words.with_own(words),
        )

    def about_rivals(self, card: Card) -> list[str]:
        """The card's words that a game for one lacks."""
        numbers = [name for name in sorted(card.named) if self.numbers[name].needs_rival]
        return numbers + [name for name in card.actions if self.actions[name].needs_rival]

    def readable(self, moment: str, seats: int = 2) -> list[str]:
        return [
            name
            for name, number in self.numbers.items()
            if number.is_at(moment) and (seats > 1 or not number.needs_rival)
        ]

    def changeable(self, moment: str, seats: int = 2) -> list[str]:
        return [name for name in self.readable(moment, seats) if self.numbers[name].can_change_at(moment)]

    def swappable(self, moment: str, seats: int = 2) -> list[str]:
        """Those with a range that are not about moving, as the squares to move are."""
        changeable = self.changeable(moment, seats)
        return [
            name for name in changeable if not (self.numbers[name].moves or self.numbers[name].changes_at)
        ]

    def actions_at(self, moment: str, seats: int = 2) -> list[str]:
        return [
            name
            for name, action in self.actions.items()
            if moment in (action.only_at or (moment,)) and (seats > 1 or not action.needs_rival)
        ]


IN_EVERY_GAME = Vocabulary(
    {"turn": codes.TURN},
    {
        "coins": Quantity(codes.COINS, 99),
        "rival_coins": Quantity(codes.RIVAL_COINS, 99, needs_rival=True),
        "misses": Quantity(codes.MISSES, 9),
        "rival_misses": Quantity(codes.RIVAL_MISSES, 9, needs_rival=True),
        "lead": Quantity(codes.LEAD, needs_rival=True),
        "event": Quantity(codes.EVENT),
        "round": Quantity(codes.ROUND),
        "seat": Quantity(codes.SEAT),
    },
    {
        "again": Action(codes.AGAIN, ends_moment=False),
        "win": Action(codes.WIN),
        "lose": Action(codes.LOSE, needs_rival=True),
    },
    words.IN_EVERY_GAME,
)
# For the families that are played on a board.
TOKEN_NUMBERS = {
    name: Quantity(code, moves=True, only_at=("land", "capture"), changes_at=("land",))
    for name, code in (("step", codes.STEP), ("square", codes.SQUARE))
}
