"""One rule card: when something happens, if something holds, then something changes."""

from dataclasses import dataclass
from typing import NamedTuple

Value = int | str  # A whole number, or the name of a number in the game.
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "multiple-of", "not-multiple-of")
CHANGES = ("=", "+=", "-=", "*=", "/=")
LARGEST_VALUE = 999
LONGEST_NAME = 40
MOST_USES = 9


class Condition(NamedTuple):
    number: str
    comparison: str
    value: Value

    def __str__(self) -> str:
        return f"{self.number} {self.comparison} {self.value}"

    def holds_for(self, number: int) -> bool:
        """For a condition whose value is a whole number."""
        value = int(self.value)
        is_multiple = value != 0 and number % value == 0
        results = (
            number == value,
            number != value,
            number < value,
            number <= value,
            number > value,
            number >= value,
        )
        return dict(zip(COMPARISONS, (*results, is_multiple, not is_multiple), strict=True))[self.comparison]


class Update(NamedTuple):
    number: str
    change: str
    value: Value

    def __str__(self) -> str:
        return f"{self.number} {self.change} {self.value}"


class Swap(NamedTuple):
    number: str
    value: str

    def __str__(self) -> str:
        return f"swap {self.number} {self.value}"


Effect = Update | Swap | str  # Or the name of an action.


@dataclass(frozen=True, kw_only=True)
class Card:
    when: str
    effects: tuple[Effect, ...]
    conditions: tuple[Condition, ...] = ()
    squares: tuple[int, ...] = ()
    may: bool = False
    uses: int = 0  # For each player in a game. 0 is no limit.
    off: bool = False  # It is kept, but not played.
    name: str = ""  # The designer's own text, like the icon.
    icon: str = ""

    @property
    def actions(self) -> list[str]:
        return [effect for effect in self.effects if isinstance(effect, str)]

    @property
    def updates(self) -> list[Update | Swap]:
        return [effect for effect in self.effects if not isinstance(effect, str)]

    @property
    def named(self) -> set[str]:
        """The numbers that it reads or changes."""
        parts = (*self.conditions, *self.updates)
        return {word for part in parts for word in (part.number, part.value) if isinstance(word, str)}

    @property
    def changed(self) -> set[str]:
        """The numbers that it changes."""
        swapped = {effect.value for effect in self.updates if isinstance(effect, Swap)}
        return {effect.number for effect in self.updates} | swapped

    def plain(self) -> dict[str, object]:
        """As files hold it, without the keys that are at their defaults."""
        table = {
            "name": self.name,
            "icon": self.icon,
            "when": self.when,
            "squares": [*self.squares],
            "if": [*map(str, self.conditions)],
            "then": [*map(str, self.effects)],
            "may": self.may,
            "uses": self.uses,
            "off": self.off,
        }
        return {key: value for key, value in table.items() if value}
