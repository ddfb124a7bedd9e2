"""The story of a design, as its files tell it: a chapter for each version. It names nobody."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    NonNegativeInt,
    TypeAdapter,
    ValidationError,
)

from workbench.design.json_text import dump_json
from workbench.design.limits import STORY_BYTES, STORY_LINES, DesignFileError
from workbench.design.text import one_line

START = 0  # The number of the chapter on the design as it began.
_HIGHEST_VERSION = 1_000_000  # In a file. The design that it opens numbers on from there.

Line = Annotated[str, AfterValidator(one_line)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
# From 1970, because a computer whose clock was reset still saves versions.
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class Found(BaseModel, frozen=True):
    """What the bots found."""

    wins: tuple[Annotated[float, Field(ge=0, le=1)], ...] = ()  # By player. Empty if nobody can win.
    minutes: float = Field(ge=0, le=1e9)
    basis: Line = ""


class Said(BaseModel, frozen=True):
    """What the testers said, all together."""

    count: Count
    felt: dict[Line, Count] = {}
    decided_by: dict[Line, Count] = {}
    would_change: tuple[Line, ...] = ()


class Chapter(BaseModel, frozen=True):
    version: NonNegativeInt | None = None  # None for changes that were downloaded but not yet a version.
    saved: Moment | None = None
    why: Line = ""
    changes: tuple[Line, ...] = ()  # Since the chapter before.
    figures: Found | None = None
    testers: Said | None = None


Chapters = tuple[Chapter, ...]  # The oldest first.
_CHAPTERS = TypeAdapter(Chapters)


def story_data(story: Sequence[Chapter]) -> list[dict[str, Any]]:
    """As JSON values: the latest chapters, as many as a file has room for."""
    kept, size, lines = [], 0, 0
    for chapter in reversed(story):
        data = chapter.model_dump(mode="json", exclude_defaults=True)
        text = dump_json(data)
        size, lines = size + len(text.encode()), lines + text.count("\n") + 1
        if size > STORY_BYTES or lines > STORY_LINES:
            break
        kept.append(data)
    return kept[::-1]


def read_story(data: object) -> Chapters:
    try:
        story = _CHAPTERS.validate_python(data)
    except ValidationError as error:
        raise DesignFileError("The story is not a list of versions.") from error
    numbers = [chapter.version for chapter in story if chapter.version is not None]
    if numbers != sorted(set(numbers)) or max(numbers, default=0) > _HIGHEST_VERSION:
        raise DesignFileError("The story’s version numbers are out of order, or too high.")
    return story


def unknown_keys(data: object) -> list[str]:
    """Those that `read_story` passes over. They are no damage, since a newer workbench may add some."""
    try:
        _CHAPTERS.validate_python(data, extra="forbid")
    except ValidationError as error:
        return [*dict.fromkeys(str(found["loc"][-1]) for found in error.errors())]
    return []
