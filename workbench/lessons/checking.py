"""From a parsed lesson file to a lesson, or to a list of everything that is wrong with it."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from workbench.analysis.goals import LONGEST_GOAL
from workbench.design import Design, DesignFileError, design_from_table
from workbench.design.limits import check_format
from workbench.design.state import respelled
from workbench.design.text import one_line, tidy
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.fields import Number, Switch
from workbench.games.refusals import MustBeError, RefusalError, in_plain_words
from workbench.games.settings import Settings, setting_name
from workbench.lessons.aim import Aim
from workbench.lessons.model import Lesson, LessonStep
from workbench.lessons.options import AIDS, DESTINATIONS
from workbench.words import did_you_mean, listed, quoted

MOST_STEPS = 12
MOST_QUESTIONS = 4  # On one step.
_MOST_RIVALS = 4
_MOST_PROBLEMS = 20


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise MustBeError("text in quotes")
    return one_line(str(value))


def _list(value: object) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if one_line(str(item))]


def _names(value: object) -> list[str]:
    """Several may be in one text, with commas."""
    return [name.strip() for item in _list(value) for name in _text(item).split(",") if name.strip()]


def _option(typed: str, key: str, options: Mapping[str, str]) -> str:
    name = re.sub(r"[ -]+", "_", typed.lower())
    if name not in options:
        raise RefusalError(f"“{key}” cannot be {quoted(typed)}. Choose from {listed(options)}.")
    return name


def _decimal(most: int) -> BeforeValidator:
    def read(value: object) -> float:
        if not re.fullmatch(r"\d{1,9}(\.\d)?", typed := str(value).strip()) or float(typed) > most:
            raise MustBeError(f"a number with at most one decimal from 0 to {most}")
        return float(typed)

    return BeforeValidator(read)


Title = Annotated[str, Field(max_length=120), BeforeValidator(_text)]
Text = Annotated[str, Field(max_length=1000), BeforeValidator(_text)]
Texts = Annotated[tuple[Text, ...], Field(max_length=30), BeforeValidator(_list)]
Flag = Annotated[bool, Switch("", "")]


class _Table(BaseModel):
    """A table of the file. Its validators' context is the starting settings, if those could be read."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, typed: object) -> dict[str, Any]:
        """Takes keys in any spelling, and counts a required one that is blank as missing."""
        table = respelled(typed, cls.model_fields) if isinstance(typed, Mapping) else {}
        blank = (key for key, field in cls.model_fields.items() if field.is_required() and key in table)
        for key in [key for key in blank if table[key] == [] or not one_line(str(table[key]))]:
            del table[key]
        return table


class _Step(_Table):
    title: Title
    text: Text
    minutes: Annotated[int, Number("", "", 0, LONGEST_GOAL)] = 0
    teacher: Text = ""
    questions: Annotated[tuple[Text, ...], Field(max_length=MOST_QUESTIONS), BeforeValidator(_list)] = ()
    leads_to: Text = ""

    @field_validator("questions")
    @classmethod
    def _each_once(cls, questions: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(questions))

    @field_validator("leads_to")
    @classmethod
    def _leads_somewhere(cls, typed: str, info: ValidationInfo) -> str:
        name = typed and _option(typed, "leads_to", DESTINATIONS)
        if name == "answer" and info.data.get("questions") == ():
            raise RefusalError("the main button leads to the questions, but the step has none.")
        return name


class _Goal(_Table):
    text: Text
    fair: Flag = False
    both_endings: Flag = False
    minutes: Annotated[float, _decimal(LONGEST_GOAL)] = 0.0
    real_choices: Annotated[float, _decimal(100)] = 0.0
    champion: Text = ""
    rivals: Annotated[tuple[Text, ...], Field(max_length=_MOST_RIVALS), BeforeValidator(_names)] = ()
    judged: Flag = False

    @model_validator(mode="after")
    def _suits_the_game(self, info: ValidationInfo) -> Self:
        if start := info.context:
            try:
                self.champion = self.champion and str(game_of(start).bot(self.champion))
                self.rivals = tuple(dict.fromkeys(str(game_of(start).bot(name)) for name in self.rivals))
            except WorkbenchError as error:
                raise RefusalError(error) from error
        if problems := "\n".join(_misfits(Aim(**dict(self)), start)):
            raise RefusalError(problems)
        return self


def _misfits(aim: Aim, start: Settings | None) -> Iterator[str]:
    if bool(aim.champion) != bool(aim.rivals) or aim.champion in aim.rivals:
        yield 'a champion needs other bots as rivals, as in champion = "expert", rivals = ["random"].'
    elif not aim.has_checks and not aim.judged:
        yield (
            "there is nothing to check. Add fair, minutes, real_choices, both_endings or a champion, "
            "or judged = true to judge it yourself."
        )
    for goal in aim.goals:
        if start and not goal.applies(start):
            yield f"{quoted(goal.label, 100)} cannot be asked of the starting design."
    if start and aim.rivals and start.seats < 2:
        yield "a champion needs a design with two or more players."


class _Lesson(_Table):
    format: Any = 1  # `lesson_from_table` checks these two by itself, before the rest.
    design: Any = None
    title: Title
    ages: Title = ""
    summary: Text = ""
    predict: Flag = False
    open: Annotated[Texts, BeforeValidator(_names), Field(default=[], validate_default=True)]
    extra_cards: Annotated[int, Number("", "", 0, MOST_CARDS)] = MOST_CARDS
    held: Flag = False
    off: Annotated[Texts, BeforeValidator(_names)] = ()
    answers: Texts = ()
    misconceptions: Texts = ()
    goal: _Goal
    steps: Annotated[
        tuple[_Step, ...],
        Field(default=[], validate_default=True, max_length=MOST_STEPS),
        BeforeValidator(_list),
    ]

    @field_validator("open")
    @classmethod
    def _names_settings(cls, typed: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        names = [*map(setting_name, typed)]
        known = info.context.fields() if info.context else names
        if not names:
            raise RefusalError("“open” must name at least one setting that students may change.")
        if strays := [
            f"“open” names {quoted(name)}, which is not a setting. {did_you_mean(name, known)}"
            for name in names
            if name not in known
        ]:
            raise RefusalError("\n".join(strays))
        return tuple(name for name in known if name in names)

    @field_validator("off")
    @classmethod
    def _names_aids(cls, typed: tuple[str, ...]) -> tuple[str, ...]:
        names = {_option(name, "off", AIDS) for name in typed}
        return tuple(name for name in AIDS if name in names)

    @field_validator("extra_cards")
    @classmethod
    def _has_open_cards(cls, extra: int, info: ValidationInfo) -> int:
        if extra < MOST_CARDS and "open" in info.data and "cards" not in info.data["open"]:
            raise RefusalError("“extra_cards” limits rule cards, but they are closed. Add cards to “open”.")
        return extra

    @field_validator("steps")
    @classmethod
    def _has_steps(cls, steps: tuple[_Step, ...]) -> tuple[_Step, ...]:
        if not steps:
            raise RefusalError("there are no steps. Start each with a line that says [[steps]].")
        return steps


LESSON_KEYS = tuple({**_Lesson.model_fields, **_Goal.model_fields, **_Step.model_fields})


def lesson_from_table(table: Mapping[str, Any]) -> Lesson:
    table = respelled(table, _Lesson.model_fields)
    check_format(table.get("format", 1))
    try:
        design, problems = _design(table.get("design")), []
    except WorkbenchError as error:
        design, problems = Design(), _placed("[design]", str(error), ":")
    try:
        read = _Lesson.model_validate(table, context=design.settings)
    except ValidationError as error:
        problems += [line for found in error.errors()[:_MOST_PROBLEMS] for line in _in_words(found)]
        more = len(problems[_MOST_PROBLEMS:]) + max(0, error.error_count() - _MOST_PROBLEMS)
        problems[_MOST_PROBLEMS:] = [f"And {more} more."] if more else []
    if problems:
        raise DesignFileError("\n".join(problems))
    return Lesson(
        **read.model_dump(exclude={"format", "design", "goal", "steps"}),
        design=design,
        goal=Aim(**dict(read.goal)),
        steps=tuple(LessonStep(**dict(step)) for step in read.steps),
    )


def errors_in(table: Mapping[str, Any], start: Settings) -> list[ErrorDetails]:
    """pydantic's errors for a lesson whose design is sound. The caller puts them in words."""
    try:
        _Lesson.model_validate(table, context=start)
    except ValidationError as error:
        return error.errors()
    return []


def _in_words(error: ErrorDetails) -> list[str]:
    keys = [key for key in error["loc"] if isinstance(key, str)] or ["title"]
    match error["loc"]:
        case ("steps", int(place), *_):
            where, known = f"step {place + 1}", _Step.model_fields
        case ("goal", *_) if error["loc"][1:] or error["type"] != "missing":
            where, known = "[goal]", _Goal.model_fields
        case _:
            where, known = "the lesson", _Lesson.model_fields
    words = in_plain_words(error, quoted(keys[-1]), known, "there is nothing")
    return _placed(where, words, ":" if words[0].isupper() else ",")


def _placed(where: str, problems: str, mark: str) -> list[str]:
    return [f"In {where}{mark} {line}" for line in problems.split("\n")]


def _design(table: object) -> Design:
    design = design_from_table(table if isinstance(table, Mapping) else {})
    if design.settings is None:
        raise WorkbenchError('The lesson needs a game to start from, such as game = "pig".')
    for key in design.facts:
        hint = did_you_mean(key, design_table(design))
        raise WorkbenchError(f"There is nothing called {quoted(key)}. {hint}")
    return design


def design_table(design: Design) -> dict[str, Any]:
    """As much of a design as a lesson holds."""
    assert design.settings
    texts = {key: tidy(getattr(design, key)) for key in ("title", "credits", "introduction", "house_rules")}
    look = {"look": plain} if (plain := design.look.plain()) else {}
    return {"game": design.settings.game_id, **texts, **look, "settings": design.settings.values()}
