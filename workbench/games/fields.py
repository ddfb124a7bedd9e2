"""The kinds of setting. Each carries its label, help and range, and reads values as people type them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from pydantic_core import CoreSchema, core_schema

from workbench.games.refusals import MustBeError, RefusalError
from workbench.words import listed, quoted

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Change(NamedTuple):
    setting: str
    label: str  # Of the setting, or of one item in it.
    before: str  # Empty for an item that was added,
    after: str  # or removed.

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.label}: {self.after} instead of {self.before}"
        return f"{self.label} {'added' if self.after else 'removed'}: {self.after or self.before}"


class Part(NamedTuple):
    """A number inside a value, which a sweep or the tuner can turn."""

    name: str  # It follows the setting's name and a dot. Turning any part must leave it as it is.
    field: "Number"
    now: int
    turned: Callable[[int], object]  # The whole value, with another number here.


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
    since_format: int = 1  # A newer setting is written only when it is not at its default.

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The allowed values, to end the sentence 'It must be …'."""

    @abstractmethod
    def read(self, value: object) -> object:
        """A typed, plain or proper value in its proper, hashable type. Or else ValueError, which
        refuses it with `allowed`, or RefusalError, which has its own sentence.
        """

    def plain(self, value: Any) -> object:
        """The value as JSON and TOML hold it."""
        return [*value] if isinstance(value, tuple) else value

    def show(self, value: Any) -> str:
        return str(value)

    def changes(self, setting: str, before: Any, after: Any) -> Iterator[Change]:
        """How two values differ, given that they do."""
        yield Change(setting, self.label, self.show(before), self.show(after))

    def parts(self, value: Any) -> Iterator[Part]:
        return iter(())

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._validate)

    def _validate(self, value: object) -> object:
        try:
            return self.read(value)
        except RefusalError:
            raise
        except ValueError:
            raise MustBeError(self.allowed) from None


@dataclass(frozen=True, eq=False)
class Number(Field):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def read(self, value: object) -> int:
        return whole_number(value, self.low, self.high)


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
        numbers = [whole_number(item, self.low, self.high) for item in items]
        if self.is_set:
            numbers = sorted(set(numbers))
        if not self.fewest <= len(numbers) <= self.most:
            raise ValueError
        return tuple(numbers)

    def show(self, value: tuple[int, ...]) -> str:
        return listed(value) if self.is_set or not value else ", ".join(map(str, value))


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


@dataclass(frozen=True, eq=False)
class Items(Field):
    """A list of values of another kind, such as pairs or tables. That kind's label names one: 'Jump 2'."""

    item: Field
    most: int

    @property
    def allowed(self) -> str:
        return f"a list of up to {self.most}, each {self.item.allowed}"

    def read(self, value: object) -> tuple[object, ...]:
        if isinstance(value, str) and value.strip().lower() == "none":
            return ()
        items = [value] if isinstance(value, Mapping) else value
        if not isinstance(items, list | tuple) or len(items) > self.most:
            raise ValueError
        return tuple(self._read_item(number, item) for number, item in enumerate(items, 1))

    def _read_item(self, number: int, item: object) -> object:
        try:
            return self.item.read(item)
        except RefusalError as error:
            raise RefusalError(f"{self.item.label} {number}: {error}") from None
        except ValueError:
            must = f"must be {self.item.allowed}, not {quoted(item)}"
            raise RefusalError(f"{self.item.label} {number} {must}.") from None

    def plain(self, value: tuple[Any, ...]) -> list[object]:
        return [*map(self.item.plain, value)]

    def show(self, value: tuple[Any, ...]) -> str:
        return listed(map(self.item.show, value))

    def changes(self, setting: str, before: tuple[Any, ...], after: tuple[Any, ...]) -> Iterator[Change]:
        for kind, old, old_end, new, new_end in SequenceMatcher(None, before, after).get_opcodes():
            places = zip_longest(range(old, old_end), range(new, new_end)) if kind != "equal" else ()
            for was, now in places:
                yield Change(
                    setting,
                    f"{self.item.label} {(was if now is None else now) + 1}",
                    "" if was is None else self.item.show(before[was]),
                    "" if now is None else self.item.show(after[now]),
                )

    def parts(self, value: tuple[Any, ...]) -> Iterator[Part]:
        """Named by place, as in `2.to`."""
        for place, item in enumerate(value):
            for part in self.item.parts(item):

                def turned(number: int, place: int = place, part: Part = part) -> object:
                    return (*value[:place], part.turned(number), *value[place + 1 :])

                field = replace(part.field, label=f"{self.item.label} {place + 1}: {part.field.label}")
                yield Part(f"{place + 1}.{part.name}", field, part.now, turned)


def whole_number(value: object, low: int, high: int) -> int:
    # "1.000" could be one or a thousand, so text may end in ".0" and nothing longer.
    found = re.fullmatch(r"([+-]?\d{1,10})(\.0)?", str(value).strip())
    if not found or not low <= int(found[1]) <= high:
        raise ValueError
    return int(found[1])
