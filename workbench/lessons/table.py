"""From a parsed lesson file to a lesson, or to a list of everything that is wrong with it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from workbench.analysis.goals import LONGEST_GOAL
from workbench.design import Design, DesignFileError, design_from_table
from workbench.design.limits import FORMAT, check_format
from workbench.design.state import respelled
from workbench.design.text import one_line
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.fields import Switch
from workbench.games.settings import Settings, setting_name
from workbench.lessons.aim import Aim
from workbench.lessons.model import Lesson, LessonStep
from workbench.words import did_you_mean, quoted

LONGEST_TITLE = 120
LONGEST_TEXT = 1000
MOST_STEPS = 12
MOST_ITEMS = 30  # In any other list.
MOST_RIVALS = 4
_MOST_PROBLEMS = 20
_KEYS = ("format", *Lesson.__annotations__)


class _Part:
    """One table of the file. A value that cannot be read adds a problem, and counts as left out."""

    def __init__(self, table: object, name: str, keys: tuple[str, ...], problems: list[str]) -> None:
        self.name, self.problems = name, problems
        self.table = respelled(table, keys) if isinstance(table, Mapping) else {}
        for key in [key for key in self.table if key not in keys][:_MOST_PROBLEMS]:
            self.refuse(f"there is nothing called {quoted(key)}. {did_you_mean(key.lower(), keys)}")

    def refuse(self, problem: str) -> None:
        self.problems.append(f"In {self.name}, {problem}")

    def text(self, key: str, most: int = LONGEST_TEXT, required: bool = False) -> str:
        text = self._text(key, self.table.get(key, ""), most)
        if required and text == "":
            self.refuse(f"{quoted(key)} is missing or empty.")
        return text or ""

    def texts(self, key: str, most: int = MOST_ITEMS) -> tuple[str, ...]:
        return tuple(filter(None, (self._text(key, item, LONGEST_TEXT) for item in self.items(key, most))))

    def names(self, key: str, most: int = MOST_ITEMS) -> list[str]:
        """A list of names, which may also be one text with commas."""
        names = [name.strip() for text in self.texts(key) for name in text.split(",") if name.strip()]
        return self._at_most(key, names, most)

    def items(self, key: str, most: int) -> list[Any]:
        value = self.table.get(key, [])
        return self._at_most(key, value if isinstance(value, list) else [value], most)

    def switch(self, key: str) -> bool:
        try:
            return Switch(key, "").read(self.table.get(key, False))
        except ValueError:
            self.refuse(f"{quoted(key)} must be true or false, not {quoted(self.table[key])}.")
            return False

    def number(self, key: str, most: int, whole: bool = False) -> float:
        typed = str(self.table.get(key, 0)).strip()
        pattern, kind = (r"\.0", "whole number") if whole else (r"\.\d", "number with at most one decimal")
        if re.fullmatch(rf"\d{{1,9}}({pattern})?", typed) and float(typed) <= most:
            return float(typed)
        self.refuse(f"{quoted(key)} must be a {kind} from 0 to {most}, not {quoted(typed)}.")
        return 0

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except WorkbenchError as error:
            self.problems.extend(f"In {self.name}: {line}" for line in str(error).splitlines())

    def _at_most(self, key: str, items: list[Any], most: int) -> list[Any]:
        if len(items) > most:
            self.refuse(f"{quoted(key)} can have up to {most} entries, not {len(items):,}.")
        return items[:most]

    def _text(self, key: str, value: object, most: int) -> str | None:
        if isinstance(value, dict | list):
            self.refuse(f"{quoted(key)} must be text in quotes, not {quoted(value)}.")
        elif len(text := one_line(str(value))) > most:
            self.refuse(f"{quoted(key)} can have up to {most:,} characters, not {len(text):,}.")
        else:
            return text
        return None


def lesson_from_table(table: Mapping[str, Any]) -> Lesson:
    problems: list[str] = []
    top = _Part(table, "the lesson", _KEYS, problems)
    check_format(top.table.get("format", FORMAT))
    design = _design(top)
    start = design.settings
    lesson = Lesson(
        title=top.text("title", LONGEST_TITLE, required=True),
        ages=top.text("ages", LONGEST_TITLE),
        summary=top.text("summary"),
        predict=top.switch("predict"),
        open=_open(top, start) if start else (),
        answers=top.texts("answers"),
        misconceptions=top.texts("misconceptions"),
        goal=_aim(_Part(top.table.get("goal"), "[goal]", tuple(Aim.__annotations__), problems), start),
        steps=_steps(top),
        design=design,
    )
    if more := problems[_MOST_PROBLEMS:]:
        problems[_MOST_PROBLEMS:] = [f"And {len(more)} more."]
    if problems:
        raise DesignFileError("\n".join(problems))
    return lesson


def _design(top: _Part) -> Design:
    table = top.table.get("design")
    with _Part({}, "[design]", (), top.problems).noting():
        design = design_from_table(table if isinstance(table, Mapping) else {})
        if design.settings is None:
            raise WorkbenchError('The lesson needs a game to start from, such as game = "pig".')
        for key in design.facts:
            hint = did_you_mean(key, design_table(design))
            raise WorkbenchError(f"There is nothing called {quoted(key)}. {hint}")
        return design
    return Design()


def design_table(design: Design) -> dict[str, Any]:
    """As much of a design as a lesson holds."""
    assert design.settings
    texts = {key: getattr(design, key) for key in ("title", "credits", "introduction", "house_rules")}
    return {"game": design.settings.game_id, **texts, "settings": design.settings.values()}


def _open(top: _Part, start: Settings) -> tuple[str, ...]:
    names, known = list(map(setting_name, top.names("open"))), start.fields()
    if not names:
        top.refuse("“open” must name at least one setting that students may change.")
    for name in names:
        if name not in known:
            top.refuse(f"“open” names {quoted(name)}, which is not a setting. {did_you_mean(name, known)}")
    return tuple(name for name in known if name in names)


def _aim(part: _Part, start: Settings | None) -> Aim:
    known = len(part.problems)
    champion, rivals = part.text("champion"), part.names("rivals", MOST_RIVALS)
    aim = Aim(
        text=part.text("text", required=True),
        fair=part.switch("fair"),
        both_endings=part.switch("both_endings"),
        minutes=part.number("minutes", LONGEST_GOAL),
        real_choices=part.number("real_choices", 100),
        champion=champion and _bot(part, start, champion),
        rivals=tuple(dict.fromkeys(_bot(part, start, rival) for rival in rivals)),
    )
    if bool(champion) != bool(rivals) or aim.champion in aim.rivals:
        part.refuse('a champion needs other bots as rivals, as in champion = "expert", rivals = ["random"].')
    elif not aim.goals and not rivals and len(part.problems) == known:
        part.refuse("there is nothing to check. Add fair, minutes, real_choices, both_endings or a champion.")
    if start:
        _check_fit(part, aim, start)
    return aim


def _bot(part: _Part, start: Settings | None, name: str) -> str:
    with part.noting():
        return str(game_of(start).bot(name)) if start else name
    return name


def _check_fit(part: _Part, aim: Aim, start: Settings) -> None:
    for goal in aim.goals:
        if not goal.applies(start):
            part.refuse(f"{quoted(goal.label, 100)} cannot be asked of the starting design.")
    if aim.rivals and start.seats < 2:
        part.refuse("a champion needs a design with two or more players.")


def _steps(top: _Part) -> tuple[LessonStep, ...]:
    tables = top.items("steps", MOST_STEPS)
    if not tables:
        top.refuse("there are no steps. Start each with a line that says [[steps]].")
    parts = (
        _Part(table, f"step {number}", LessonStep._fields, top.problems)
        for number, table in enumerate(tables, 1)
    )
    return tuple(
        LessonStep(
            part.text("title", LONGEST_TITLE, required=True),
            part.text("text", required=True),
            int(part.number("minutes", LONGEST_GOAL, whole=True)),
            part.text("teacher"),
        )
        for part in parts
    )
