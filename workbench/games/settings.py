"""What the settings of all games share: checking them, changing them, and saying what changed."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model, model_validator

from workbench.errors import WorkbenchError
from workbench.games.fields import Change, Field
from workbench.games.refusals import in_plain_words
from workbench.words import quoted


class Problem(NamedTuple):
    settings: tuple[str, ...]  # The settings that it is about.
    text: str


class SettingsError(WorkbenchError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(problem.text for problem in problems))
        self.problems = problems


class Settings(BaseModel):
    """One game's settings. An instance is always playable; make one from users' input with `parse`."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    game_id: ClassVar[str]
    since_format: ClassVar[int] = 1  # The first file format that has this family.
    is_one_game: ClassVar[bool] = False  # Its bundled designs are variants, not games of their own.
    worth_trying: ClassVar[tuple[str, ...]] = ()  # The editor shows these with the basic settings.

    @classmethod
    @cache
    def fields(cls) -> dict[str, Field]:
        return {name: field.metadata[0] for name, field in cls.model_fields.items()}

    @classmethod
    def parse(cls, typed: Mapping[str, object]) -> Self:
        """Settings from values as people type them, or a SettingsError that lists every problem."""
        values, problems = cls._read_each(typed)
        unreadable = {name for problem in problems for name in problem.settings}
        settings = cls.model_construct(**cls.with_defaults(values))
        problems += [found for found in settings.conflicts() if unreadable.isdisjoint(found.settings)]
        if problems:
            raise SettingsError(problems)
        return settings

    @classmethod
    @cache
    def _each_alone(cls) -> type[BaseModel]:
        """The same fields without the checks between them, so that one bad value hides no other problem."""
        fields: dict[str, Any] = {name: (Annotated[Any, field], None) for name, field in cls.fields().items()}
        return create_model(cls.__name__, __config__=cls.model_config, **fields)

    @classmethod
    def _read_each(cls, typed: Mapping[str, object]) -> tuple[dict[str, Any], list[Problem]]:
        values: dict[str, Any] = {}
        problems = []
        for key, value in typed.items():
            name = setting_name(key)
            subject = f"{cls.fields()[name].label} ({name})" if name in cls.fields() else quoted(key)
            try:
                read = getattr(cls._each_alone().model_validate({name: value}), name)
            except ValidationError as error:
                text = in_plain_words(error.errors()[0], subject, cls.fields(), "There is no setting")
                problems.append(Problem((name,) if name in cls.fields() else (), text))
                continue
            if values.setdefault(name, read) != read:
                problems.append(Problem((name,), f"{subject} is given twice. Keep one."))
        return values, problems

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, values: dict[str, Any]) -> dict[str, Any]:
        return cls.with_defaults(values)

    @model_validator(mode="after")
    def _refuse_conflicts(self) -> Self:
        if problems := list(self.conflicts()):
            raise SettingsError(problems)
        return self

    def changed(self, changes: Mapping[str, object]) -> Self:
        """A copy with these settings changed, and any others that must follow them."""
        named = {setting_name(key) for key in changes}
        kept = self.kept_after(self._read_each(changes)[0])
        return self.parse({**{name: kept[name] for name in kept if name not in named}, **changes})

    def values(self) -> dict[str, Any]:
        """The settings as JSON and TOML hold them, without the newer ones that are at their defaults."""
        return {
            name: field.plain(getattr(self, name))
            for name, field in self.fields().items()
            if field.since_format == 1 or self.uses(name)
        }

    @property
    def file_format(self) -> int:
        """The oldest that can hold these settings."""
        used = [field.since_format for name, field in self.fields().items() if self.uses(name)]
        return max([self.since_format, *used])

    def changes_from(self, original: "Settings") -> list[Change]:
        """What differs from other settings of the same game."""
        return [
            change
            for name, field in self.fields().items()
            if getattr(original, name) != getattr(self, name)
            for change in field.changes(name, getattr(original, name), getattr(self, name))
        ]

    def matters(self, name: str) -> bool:
        """Whether this setting has any effect, given the others."""
        condition = self.fields()[name].only_if
        return condition is None or getattr(self, condition[0]) in condition[1]

    def leading(self) -> list[str]:
        """The settings to show first: those that set this design apart, and then the basic ones.

        Each is followed by those that depend on it, whether or not they matter now.
        """
        fields = self.fields()
        usual = [name for name, field in fields.items() if field.basic or name in self.worth_trying]
        chosen = [*(name for name in fields if name not in usual and self.uses(name)), *usual]
        depends_on = {name: field.only_if[0] for name, field in fields.items() if field.only_if}
        return [
            name
            for head in chosen
            if depends_on.get(head) not in chosen
            for name in (head, *(other for other in depends_on if depends_on[other] == head))
        ]

    def uses(self, name: str) -> bool:
        """Whether this game has such a setting, and it is not at its default."""
        return name in self.fields() and getattr(self, name) != type(self).model_fields[name].default

    def without(self, names: Collection[str]) -> Self:
        """With any of these settings that it uses back at their defaults."""
        defaults = {name: type(self).model_fields[name].default for name in names if self.uses(name)}
        return self.changed(defaults) if defaults else self

    # Notebooks may call these two on any game's settings.

    @property
    def has_stakes(self) -> bool:
        return self.uses("stakes")

    def without_stakes(self) -> Self:
        return self.without(["stakes"])

    # What each game fills in.

    @classmethod
    def with_defaults(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Adds the defaults that depend on other settings."""
        return values

    def kept_after(self, changes: Mapping[str, object]) -> dict[str, object]:
        """The settings that stay when these changes are made; those left out go back to their defaults."""
        return dict(self)

    def conflicts(self) -> Iterator[Problem]:
        """The problems between settings that are each in range."""
        return iter(())

    @property
    def seat_names(self) -> tuple[str, ...]:
        """A name per seat, in playing order."""
        raise NotImplementedError

    @property
    def ways_to_win(self) -> tuple[str, ...]:
        """The endings that a designer would want to see used."""
        raise NotImplementedError

    @property
    def upshot(self) -> str:
        """What the settings add up to, if that takes working out. The editor always shows it."""
        return ""

    @property
    def seats(self) -> int:
        return len(self.seat_names)


GameSettings = TypeVar("GameSettings", bound=Settings)


def setting_name(typed: str) -> str:
    """' Bust faces' and 'bust-faces' both mean bust_faces."""
    return re.sub(r"[\s-]+", "_", typed.strip().lower())
