"""A lesson as the teacher has typed it so far. It may be unfinished or wrong, and is kept all the same."""

import secrets
import tomllib
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import tomli_w

from workbench.design import Design, DesignFileError, design_from_table
from workbench.errors import WorkbenchError
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.settings import Settings
from workbench.lessons.checking import MOST_STEPS, design_table, lesson_from_table
from workbench.lessons.files import lesson_table, read_lesson, write_lesson
from workbench.lessons.model import Lesson
from workbench.lessons.needs import Need, needs_of
from workbench.lessons.options import HINTS
from workbench.words import without_names

Table = dict[str, Any]
Place = tuple[str, ...]  # Such as ("title",), ("goal", "text"), or ("steps", a step's id, "text").


@dataclass(frozen=True)
class Draft:
    text: str  # TOML with the keys of a lesson file, so every lesson that we wrote is a draft.

    @classmethod
    def blank(cls, design: Design) -> Self:
        """The tools that would give the answer away start switched off."""
        table = {"off": ["tuner", *HINTS], "goal": {"judged": True}, "steps": [{}]}
        return cls(tomli_w.dumps(table)).with_design(design)

    @classmethod
    def of(cls, lesson: Lesson) -> Self:
        return cls(tomli_w.dumps(lesson_table(lesson)))

    @property
    def title(self) -> str:
        return " ".join(self.get(("title",), "").split()) or "Untitled lesson"

    @cached_property
    def design(self) -> Design:
        return design_from_table(self._table["design"])

    @property
    def start(self) -> Settings:
        assert self.design.settings
        return self.design.settings

    @property
    def open(self) -> list[str]:
        """Those of another game stay in the draft, in case that game comes back."""
        return [name for name in self.get(("open",), []) if name in self.start.fields()]

    @property
    def step_ids(self) -> list[str]:
        """A step keeps its id when it moves, so an edit from an older tab reaches the right one."""
        return [step["id"] for step in self._table["steps"]]

    def get(self, place: Place, blank: Any) -> Any:
        return _holder(self._table, place).get(place[-1], blank)

    def typed(self, place: Place) -> str:
        """As a text box shows it. A list has a line for each entry, and 0 is left blank."""
        value = self.get(place, "") or ""
        if isinstance(value, list):
            return "\n".join(value)
        return value if isinstance(value, str) else f"{value:g}"

    @property
    def lesson(self) -> Lesson | None:
        """None until it needs nothing more."""
        return self._checked[0]

    @property
    def needs(self) -> tuple[Need, ...]:
        return self._checked[1]

    def with_value(self, place: Place, value: object) -> Self:
        table = self._read()
        _holder(table, place)[place[-1]] = value
        return type(self)(tomli_w.dumps(table))

    def with_design(self, design: Design) -> Self:
        if design.settings is None:
            raise WorkbenchError(
                "That design has no game that the workbench can play. "
                "Open it on the Designs page and choose one for it."
            )
        return self.with_value(("design",), design_table(design))

    def with_new_step(self) -> Self:
        if len(self.step_ids) >= MOST_STEPS:
            raise WorkbenchError(f"A lesson can have up to {MOST_STEPS} steps.")
        return self.with_value(("steps",), [*self._table["steps"], {"id": secrets.token_hex(4)}])

    def without_step(self, step_id: str) -> Self:
        return self.with_value(("steps",), [step for step in self._table["steps"] if step["id"] != step_id])

    def with_step_at(self, step_id: str, position: int) -> Self:
        steps = [step for step in self._table["steps"] if step["id"] != step_id]
        steps.insert(position, _step(self._table, step_id))
        return self.with_value(("steps",), steps)

    def _read(self) -> Table:
        table = tomllib.loads(self.text)
        table["steps"] = [{"id": str(number), **step} for number, step in enumerate(table["steps"])]
        return table

    @cached_property
    def _table(self) -> Table:
        return self._read()

    @cached_property
    def _checked(self) -> tuple[Lesson | None, tuple[Need, ...]]:
        """It passes the same checks as a file, and must open again as one, since a class stores that."""
        table = self._as_in_a_file()
        if needs := needs_of(table, self.start):
            return None, needs
        try:
            return read_lesson(write_lesson(lesson_from_table(table))), ()
        except DesignFileError as error:
            return None, (Need("Game", without_names(str(error))),)

    def _as_in_a_file(self) -> Table:
        table: Table = self._read() | {"open": self.open}
        if "cards" not in self.open:
            table["extra_cards"] = MOST_CARDS
        for step in table["steps"]:
            del step["id"]
        for part in (table, table["goal"], *table["steps"]):
            for key, value in list(part.items()):
                if isinstance(value, str) and not value.strip():
                    del part[key]
                elif key in ("answers", "misconceptions", "questions") and isinstance(value, str):
                    part[key] = value.splitlines()
        return table


def _holder(table: Table, place: Place) -> Table:
    if len(place) == 1:
        return table
    return _step(table, place[1]) if place[0] == "steps" else table[place[0]]


def _step(table: Table, step_id: str) -> Table:
    found: Table | None = next((step for step in table["steps"] if step["id"] == step_id), None)
    if found is None:
        raise WorkbenchError("That step has been removed in another tab.")
    return found
