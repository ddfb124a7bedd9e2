"""The part of a design's story that came with its file. Versions saved here carry on from it."""

import json
from typing import NamedTuple

from workbench.classroom.access import Visit
from workbench.classroom.design_json import design_from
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
    """Unless the design has a story already, which `suits` has found to hold this one."""
    if story and not _versions_in(visit, design_id):
        visit.run(
            "INSERT OR REPLACE INTO brought_stories VALUES (?, ?, ?, ?)",
            *(design_id, max(chapter.version or 0 for chapter in story), json.dumps(story_data(story)), text),
        )


def _versions_in(visit: Visit, design_id: int) -> set[tuple[int, int]]:
    """Each by its number and the second in which it was saved."""
    rows = visit.rows("SELECT number, saved_at FROM versions WHERE design_id = ?", design_id)
    brought = brought_with(visit, design_id)
    return {(number, int(saved)) for number, saved in rows} | _versions_of(
        brought.chapters if brought else ()
    )


def _versions_of(story: Chapters) -> set[tuple[int, int]]:
    return {(one.version, int(one.saved.timestamp()) if one.saved else 0) for one in story if one.version}
