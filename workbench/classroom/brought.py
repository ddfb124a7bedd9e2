"""The part of a design's story that came with its file. Versions saved here carry on from it."""

import json
import sqlite3
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit
from workbench.classroom.design_json import design_from
from workbench.classroom.errors import LimitError
from workbench.design import Design
from workbench.design.story import Chapters, read_story, story_data


class Brought(NamedTuple):
    chapters: Chapters
    design: Design  # As it was in that file.


def brought_with(visit: Visit, design_id: int | None) -> Brought | None:
    row = visit.row("SELECT chapters, design FROM brought_stories WHERE design_id = ?", design_id)
    return Brought(read_story(json.loads(row["chapters"])), design_from(row["design"])) if row else None


def suits(visit: Visit, design_id: int, story: Chapters) -> bool:
    """Whether a file with this story can open as this design, and neither story lose a version."""
    known = _versions_in(visit, design_id) if story else None
    return not known or _versions_of(story) <= known


def keep(visit: Visit, design_id: int, story: Chapters, text: str) -> None:
    """Stores the story, unless the design has one already, which `suits` has found to hold this one."""
    if not story or _versions_in(visit, design_id):
        return
    last = max(chapter.version or 0 for chapter in story)
    if last > limits.BROUGHT_NUMBER:
        raise LimitError(
            f"A file's story can go up to version {limits.BROUGHT_NUMBER:,}, and this one goes to {last:,}."
        )
    sql = "INSERT OR REPLACE INTO brought_stories VALUES (?, ?, ?, ?)"
    visit.run(sql, design_id, last, json.dumps(story_data(story)), text)


def carrying_on(visit: Visit, version: sqlite3.Row) -> int | None:
    """The newest of its author's designs that came with this version in its story."""
    rows = visit.rows(
        """SELECT id, chapters FROM brought_stories JOIN designs ON id = design_id
           WHERE person_id = ? AND assignment_id = ? ORDER BY id DESC""",
        *(version["person_id"], version["assignment_id"]),
    )
    wanted = (version["number"], int(version["saved_at"]))
    return next((id for id, told in rows if wanted in _versions_of(read_story(json.loads(told)))), None)


def _versions_in(visit: Visit, design_id: int) -> set[tuple[int, int]]:
    """Each by its number and the second in which it was saved."""
    rows = visit.rows("SELECT number, saved_at FROM versions WHERE design_id = ?", design_id)
    saved_here = {(number, int(saved)) for number, saved in rows}
    brought = brought_with(visit, design_id)
    return saved_here | _versions_of(brought.chapters if brought else ())


def _versions_of(story: Chapters) -> set[tuple[int, int]]:
    return {(one.version, int(one.saved.timestamp()) if one.saved else 0) for one in story if one.version}
