"""The kinds of setting. Each carries its label, help and range, and reads values as people type them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from pydantic_core import CoreSchema, core_schema

from workbench.words import listed

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Permission(NamedTuple):
    """The words for a setting that stays at its default in a class, until the teacher allows it."""

    ask: str  # Labels the teacher's tick box.
    allowed: str  # Tells the teacher how things stand,
    forbidden: str  # one way or the other.
    warning: str  # For a teacher who sets a design that uses it, without allowing it.
    refusal: str  # For the student.


@dataclass(frozen=True, eq=False)
class Field(ABC):
    """Annotates a field of a game's settings."""

    label: str
    help: str
    _: KW_ONLY
    basic: bool = False  # Shown first; the others are folded away.
    only_if: tuple[str, tuple[object, ...]] | None = None  # It matters while that setting has such a value.
    permission: Permission | None = None

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The allowed values, to end the sentence 'It must be …'."""

    @abstractmethod
    def read(self, value: object) -> object:
        """The value in its proper type, or ValueError."""

    def show(self, value: Any) -> str:
        return str(value)

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True, eq=False)
class Number(Field):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def read(self, value: object) -> int:
        return _whole_number(value, self.low, self.high)


@dataclass(frozen=True, eq=False)
class Numbers(Field):
    low: int
    high: int
    fewest: int
    most: int
    is_set: bool = False  # Order and repeats mean nothing.
    among: str | None = None  # The editor offers the values of that setting to pick from.
    presets: Mapping[str, tuple[int, ...]] | None = None  # The editor offers these by name.

    @property
    def allowed(self) -> str:
        return f"a list of {self.fewest} to {self.most} whole numbers, each from {self.low} to {self.high}"

    def read(self, value: object) -> tuple[int, ...]:
        if isinstance(value, str):
            words = re.findall(r"[^\s,;\[\]]+", value.lower())
            value = [] if words == ["none"] else [word for word in words if word != "and"]
        items = value if isinstance(value, list | tuple) else [value]
        numbers = [_whole_number(item, self.low, self.high) for item in items]
        if self.is_set:
            numbers = sorted(set(numbers))
        if not self.fewest <= len(numbers) <= self.most:
            raise ValueError
        return tuple(numbers)

    def show(self, value: tuple[int, ...]) -> str:
        return listed(value) if self.is_set else ", ".join(map(str, value))


@dataclass(frozen=True, eq=False)
class Switch(Field):
    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word not in _SWITCH_WORDS:
            raise ValueError
        return _SWITCH_WORDS[word]

    def show(self, value: bool) -> str:
        return "on" if value else "off"


@dataclass(frozen=True, eq=False)
class Choice(Field):
    options: Mapping[str, str]  # Stored name → what people read.

    @property
    def allowed(self) -> str:
        return listed(self.options, "or")

    def read(self, value: object) -> str:
        typed = re.sub(r"[\s_]+", "-", str(value).strip().lower())
        for name, shown in self.options.items():
            if typed in (name, shown.replace(" ", "-")):
                return name
        raise ValueError

    def show(self, value: str) -> str:
        return self.options[value]


def _whole_number(value: object, low: int, high: int) -> int:
    # "1.000" could be one or a thousand, so text may end in ".0" and nothing longer.
    found = re.fullmatch(r"([+-]?\d{1,10})(\.0)?", str(value).strip())
    if not found or not low <= int(found[1]) <= high:
        raise ValueError
    return int(found[1])
