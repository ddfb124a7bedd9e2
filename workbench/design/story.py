"""The story of a design, as its files tell it: a chapter for each version. It names nobody."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from workbench.design.json_text import dump_json
from workbench.design.limits import STORY_BYTES, STORY_LINES, DesignFileError
from workbench.design.text import one_line

START = 0  # The number of the chapter on the design as it began.

Line = Annotated[str, AfterValidator(one_line)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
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
    version: Count | None = None  # None for changes that went into a file before they went into a version.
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
        raise DesignFileError("its story is not a list of versions") from error
    numbers = [chapter.version for chapter in story if chapter.version is not None]
    if numbers != sorted(set(numbers)):
        raise DesignFileError("its versions are out of order")
    return story
