"""Lesson files, which are TOML. They are decoded and repaired just as design files are."""

import re
from dataclasses import asdict
from functools import cache
from typing import Any

import tomli_w

from workbench.design import DesignFileError
from workbench.design.decoding import text_of
from workbench.design.text import plain
from workbench.design.toml_text import (
    END_MARK,
    compact_toml,
    lacks_its_end,
    load_toml,
    split_toml,
    with_end_mark,
)
from workbench.folders import bundled_folder
from workbench.games.cards.codes import MOST_CARDS
from workbench.lessons.checking import LESSON_KEYS, design_table, lesson_from_table
from workbench.lessons.model import Lesson
from workbench.words import quoted

_UNIT = (
    "when-should-you-stop",
    "make-pig-fair",
    "invent-a-rule",
    "repair-goose",
    "repair-an-old-game",
    "build-a-race",
)
_TABLE = re.compile(r"^[ \t]*+\[++ *+(?:goal|steps|design) *+\]++ *+(?:#.*+)?$", re.IGNORECASE | re.MULTILINE)
_KEY = "|".join(key.replace("_", "[-_ ]") for key in LESSON_KEYS)
# A table's heading, or a key and the start of its value, however they are punctuated.
_LESSON_LINE = re.compile(
    rf"""^ *+(?:\[++ *+(?:{_KEY})\b|["']?(?:{_KEY})["']? *+(?:[:="“\[\d]|true|false)).*""",
    re.IGNORECASE | re.MULTILINE,
)
_CAPTION = re.compile(r"\n *+[A-Z][a-z]++:")  # As in an e-mail: "Minutes: about 45".
_SINCE_FORMAT_2 = {"held", "off", "judged", "questions", "leads_to"}
_SAVED_STATE = re.compile(r"^ *+(?:```|~~~) *+json", re.IGNORECASE | re.MULTILINE)


@cache
def bundled_lessons() -> dict[str, Lesson]:
    """By name, in the order of the unit."""
    folder = bundled_folder("designs") / "lessons"
    return {name: read_lesson((folder / f"{name}.toml").read_bytes()) for name in _UNIT}


def is_lesson(content: bytes | str) -> bool:
    """Whether a file is meant as a lesson, even one with mistakes, and not as a design."""
    try:
        text = plain(text_of(content))
    except DesignFileError:
        return False
    return bool(_TABLE.search(text) and split_toml(text) and not _SAVED_STATE.search(text))


def read_lesson(content: bytes | str) -> Lesson:
    """The lesson in a file, or a DesignFileError that names every problem."""
    text = text_of(content)
    if not is_lesson(text) or not (parts := split_toml(text)):
        raise DesignFileError(
            "This is not a whole lesson file: it needs a [goal], [[steps]] and a [design]. "
            "Download a lesson to see one. A design file opens on the Designs page."
        )
    if lacks_its_end(text):
        raise DesignFileError(
            "This lesson file looks cut off. Get the whole file again. "
            f"If you have edited it and nothing is missing, add a last line that says {END_MARK}"
        )
    above, toml = parts
    table, below = load_toml(plain(toml))
    _refuse_lost_lines(_CAPTION.sub("\n", f"\n{above}"))
    _refuse_lost_lines(_CAPTION.sub("\n", below))  # Its first line stays: that is where the TOML broke off.
    return lesson_from_table(table)


def _refuse_lost_lines(left_out: str) -> None:
    """A greeting or a signature can be left out, but not a line that was meant as part of the lesson."""
    if lost := _LESSON_LINE.search(plain(left_out).replace("\t", " ")):
        first = left_out.strip().partition("\n")[0]
        unread = lost[0] if "=" not in lost[0] and "[" not in lost[0] else first
        raise DesignFileError(
            f"The line {quoted(unread.strip())} cannot be read. "
            'Each line should look like minutes = 5 or text = "Play a game.", with words in straight quotes.'
        )


def lesson_table(lesson: Lesson) -> dict[str, Any]:
    """The inverse of `lesson_from_table`."""
    table = {
        "format": lesson.file_format,
        **{key: getattr(lesson, key) for key in ("title", "ages", "summary", "predict", "held")},
        **{key: list(getattr(lesson, key)) for key in ("open", "off", "answers", "misconceptions")},
        **({"extra_cards": lesson.extra_cards} if lesson.extra_cards < MOST_CARDS else {}),
        "goal": _trimmed(asdict(lesson.goal) | {"rivals": list(lesson.goal.rivals)}),
        "steps": [_trimmed(step._asdict() | {"questions": list(step.questions)}) for step in lesson.steps],
        "design": design_table(lesson.design),
    }
    return _trimmed(table)


def _trimmed(table: dict[str, Any]) -> dict[str, Any]:
    """Without the empty keys of format 2, which a workbench that reads only format 1 would refuse."""
    return {key: value for key, value in table.items() if value or key not in _SINCE_FORMAT_2}


def write_lesson(lesson: Lesson) -> str:
    top = lesson_table(lesson)
    goal, steps, design = (top.pop(key) for key in ("goal", "steps", "design"))
    inner = {key: design.pop(key) for key in ("look", "settings") if key in design}
    tables = [("[goal]", goal), *(("[[steps]]", step) for step in steps), ("[design]", design)]
    parts = [f"{heading}\n{tomli_w.dumps(table)}" for heading, table in tables]
    return with_end_mark("\n".join([tomli_w.dumps(top), *parts, compact_toml({"design": inner})]))
