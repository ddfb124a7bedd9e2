"""The teacher's own lessons, which all their classes share.

A class has its own copy of a lesson that it is taught, so nothing that is done here reaches a class.
"""

import sqlite3
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import LimitError
from workbench.lessons import Draft

# Migration 5 copied every class's lessons into the library, even unedited copies of the three that were
# bundled then. Those are not the teacher's own, so they are not listed. This is how their SHA-256 begins.
_READY_MADE_THEN = ("169e7db3d483a4dc", "f384e24865dcd6b8", "3f7de2d84fa7eb02")

_draft_from = lru_cache(maxsize=limits.LESSONS + 50)(Draft)


class Entry(NamedTuple):
    id: int
    draft: Draft
    taught_in: tuple[str, ...]  # Names of classes.


def list_entries(who: Who) -> list[Entry]:
    """The newest first."""
    with reading(who, "teacher") as visit:
        return _entries(visit)


def find_entry(who: Who, entry_id: int | str) -> Entry | None:
    """The id may be any text from an address."""
    with reading(who, "teacher") as visit:
        row = visit.row("SELECT * FROM library WHERE id = ?", entry_id)
        return _entry(visit, row) if row else None


def add_entry(who: Who, draft: Draft) -> int:
    """Gives its id. A lesson that is there already is not added again, so a second click does no harm."""
    with writing(who, "teacher") as visit:
        return _add(visit, draft)


def duplicate(who: Who, draft: Draft) -> int:
    """Adds a copy under a title of its own."""
    with writing(who, "teacher") as visit:
        taken = {entry.draft.title for entry in _entries(visit)}
        titles = (f"{draft.title[:100]} (copy{f' {number}' * (number > 1)})" for number in count(1))
        return _add(visit, draft.with_value(("title",), next(one for one in titles if one not in taken)))


def edit_entry(who: Who, entry_id: int, change: Callable[[Draft], Draft]) -> None:
    """The change is made to the lesson as it is stored now, so two tabs can edit different parts."""
    with writing(who, "teacher") as visit:
        (text,) = visit.find("lesson", "SELECT draft FROM library WHERE id = ?", entry_id)
        changed = change(_draft_from(text))
        visit.run("UPDATE library SET draft = ? WHERE id = ?", _checked_text(changed), entry_id)


def delete_entry(who: Who, entry_id: int) -> None:
    with writing(who, "teacher") as visit:
        visit.run("DELETE FROM library WHERE id = ?", entry_id)


def entry_for_class(who: Who, class_id: int) -> int:
    """The entry that the class's lesson came from. If there is none, the class's copy becomes one."""
    with writing(who, "teacher") as visit:
        sql = "SELECT id, entry_id, lesson FROM lessons WHERE class_id = ? AND is_on"
        lesson_id, entry_id, text = visit.find("lesson", sql, visit.require_class(class_id)["id"])
        if entry_id is None:
            lesson = _draft_from(text).lesson
            assert lesson
            entry_id = _add(visit, Draft.of(lesson))
            visit.run("UPDATE lessons SET entry_id = ? WHERE id = ?", entry_id, lesson_id)
        return int(entry_id)


def _entries(visit: Visit) -> list[Entry]:
    return [
        _entry(visit, row)
        for row in visit.rows("SELECT * FROM library ORDER BY id DESC")
        if not sha256(row["draft"].encode()).hexdigest().startswith(_READY_MADE_THEN)
    ]


def _entry(visit: Visit, row: sqlite3.Row) -> Entry:
    classes = visit.rows(
        "SELECT name FROM classes WHERE id IN (SELECT class_id FROM lessons WHERE entry_id = ?)", row["id"]
    )
    return Entry(row["id"], _draft_from(row["draft"]), tuple(name for (name,) in classes))


def _add(visit: Visit, draft: Draft) -> int:
    entries = _entries(visit)
    for entry in entries:
        if entry.draft == draft or (draft.lesson and entry.draft.lesson == draft.lesson):
            return entry.id
    if len(entries) >= limits.LESSONS:
        raise LimitError(f"You can keep {limits.LESSONS} lessons. Download and delete one to make room.")
    return visit.run("INSERT INTO library (draft) VALUES (?)", _checked_text(draft))


def _checked_text(draft: Draft) -> str:
    if len(draft.text) > limits.LESSON:
        raise LimitError(f"A lesson can hold {limits.LESSON:,} characters in all. Shorten the text.")
    return draft.text
