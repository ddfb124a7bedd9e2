"""A stored version as one person sees it: whether they may read it at all, and with which figures."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple

from workbench.classroom.access import Visit, not_there
from workbench.classroom.design_json import design_from
from workbench.classroom.figures import NONE_TO_BE_HAD, Figures, figures_from
from workbench.classroom.hidden_words import REPEATS, HiddenWords
from workbench.classroom.predictions import LessonWork, work_now
from workbench.classroom.restrictions import Restrictions, restrictions_during
from workbench.classroom.returns import is_returned
from workbench.design import Design

_VERSIONS = """
    SELECT versions.*, nickname, people.class_id,
           versions.assignment_id IS NOT classes.assignment_id AS is_earlier,
           (SELECT lesson_id FROM assignments WHERE id = versions.assignment_id) AS lesson_id,
           (SELECT original FROM designs WHERE id = versions.design_id) AS original,
           (SELECT count(*) FROM feedback WHERE version_id = versions.id) AS playtests,
           EXISTS (SELECT 1 FROM hand_ins WHERE version_id = versions.id AND marked_at IS NOT NULL) AS marked
    FROM versions JOIN people ON people.id = versions.person_id
    LEFT JOIN classes ON classes.id = people.class_id"""


@dataclass(frozen=True)
class Version:
    id: int
    number: int  # Within its design.
    author_id: int
    author: str
    assignment_id: int | None
    lesson_id: int | None
    draft_id: int | None  # Of that lesson, if its title or goal has changed since.
    is_earlier: bool  # The class is on another assignment now.
    design_id: int | None  # None once that design is deleted.
    story_id: int  # The same for all versions of a design, even then.
    design: Design
    why: str
    changes: tuple[str, ...]  # From the set design. The story has those from the version before.
    figures: Figures | None
    # These two depend on who reads it.
    is_sealed: bool = field(compare=False)  # Its author must predict before they see its figures.
    needs_figures: bool = field(compare=False)  # They are missing, and the bots could find them.
    saved_at: float
    shared: bool
    hidden: bool
    repeats_hidden: bool  # It is hidden only because it has words of a version that the teacher hid.
    handed_in: bool
    marked: bool
    can_be_handed_in: bool  # Its assignment is the current one, or was returned for another go.
    playtests: int  # How many classmates gave feedback.
    objections: tuple[str, ...]  # Why the class cannot play it, if the teacher has restricted more since.

    @property
    def in_gallery(self) -> bool:
        return self.shared and not (self.hidden or self.is_earlier or self.objections)

    @property
    def can_be_deleted(self) -> bool:
        return not self.why_it_stays

    @property
    def why_it_stays(self) -> str:
        """Why it cannot be deleted. Empty if it can."""
        reasons = {
            "You handed this version in": self.handed_in,
            "Your teacher has marked this version": self.marked,
            "This version has feedback": self.playtests,
            "Your teacher has hidden this version": self.hidden and not self.repeats_hidden,
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    def masked(self, words: HiddenWords) -> "Version":
        return replace(self, design=words.masked_design(self.design), why=words.masked(self.why))


class Receipt(NamedTuple):
    code: str
    handed_at: float
    version: Version


def versions_where(visit: Visit, class_id: int | None, condition: str, *values: object) -> list[Version]:
    """The versions in one class that meet an SQL condition, the newest first."""
    restrictions, lesson = cache(partial(restrictions_during, visit)), cache(partial(work_now, visit))
    sql = f"{_VERSIONS} WHERE people.class_id IS ? AND ({condition}) ORDER BY versions.id DESC"
    return [
        _from_row(visit, row, restrictions(row["assignment_id"]), lesson)
        for row in visit.rows(sql, class_id, *values)
    ]


def visible_version(visit: Visit, version_id: int | None) -> Version | None:
    """A version that is one's own, a student's for the teacher, or in the gallery of one's class."""
    row = visit.row(f"{_VERSIONS} WHERE versions.id = ?", version_id)
    if row is None:
        return None
    version = _from_row(
        visit, row, restrictions_during(visit, row["assignment_id"]), partial(work_now, visit)
    )
    by_classmate = visit.class_id is not None and row["class_id"] == visit.class_id
    may_read = visit.may_read(version.author_id, row["class_id"]) or (by_classmate and version.in_gallery)
    return version if may_read else None


def readable_version(visit: Visit, version_id: int) -> Version:
    version = visible_version(visit, version_id)
    if version is None:
        raise not_there("version")
    return version


def own_version(visit: Visit, version_id: int) -> Version:
    version = readable_version(visit, version_id)
    if version.author_id != visit.person_id:
        raise not_there("version")
    return version


def authored_or_taught(visit: Visit, version_id: int) -> Version:
    """One's own version, or a student's for the teacher. Being in the gallery is not enough."""
    return (readable_version if visit.role == "teacher" else own_version)(visit, version_id)


def original_of(visit: Visit, version: Version) -> Design | None:
    """What its design started from. If that was deleted, the set design stands in."""
    restrictions = restrictions_during(visit, version.assignment_id)
    text = visit.value("SELECT original FROM designs WHERE id = ?", version.design_id)
    original = design_from(text) if text else restrictions.set_design
    return original and restrictions.unfrozen.fitted(original)


def receipts_of(visit: Visit, person_id: int) -> list[Receipt]:
    sql = f"{_VERSIONS} WHERE person_id = ? AND receipt IS NOT NULL ORDER BY is_earlier, handed_at DESC"
    return [
        Receipt(row["receipt"], row["handed_at"], readable_version(visit, row["id"]))
        for row in visit.rows(sql, person_id)
    ]


def _from_row(
    visit: Visit, row: sqlite3.Row, restrictions: Restrictions, lesson: Callable[[], LessonWork | None]
) -> Version:
    stored = design_from(row["design"])
    if row["original"]:
        restrictions = restrictions.on(design_from(row["original"]))
    design = restrictions.unfrozen.fitted(stored)
    objections = tuple(restrictions.objections(stored.settings))
    work = lesson() if row["person_id"] == visit.person_id else None
    is_sealed = bool(work and design.settings and not work.reveals(design.settings))
    figures = figures_from(row["figures"]) if design is stored and not is_sealed else None
    can_be_played = design.settings is not None and not objections and row["figures"] != NONE_TO_BE_HAD
    return Version(
        id=row["id"],
        number=row["number"],
        author_id=row["person_id"],
        author=row["nickname"],
        assignment_id=row["assignment_id"],
        lesson_id=row["lesson_id"],
        draft_id=row["draft_id"],
        is_earlier=bool(row["is_earlier"]),
        design_id=row["design_id"],
        story_id=row["story_id"],
        design=design,
        why=row["why"],
        changes=tuple(json.loads(row["changes"])),
        figures=figures,
        is_sealed=is_sealed,
        needs_figures=can_be_played and figures is None and not is_sealed,
        saved_at=row["saved_at"],
        shared=bool(row["shared"]),
        hidden=bool(row["hidden"]),
        repeats_hidden=row["hidden"] == REPEATS,
        handed_in=row["receipt"] is not None,
        marked=bool(row["marked"]),
        can_be_handed_in=not row["is_earlier"] or is_returned(visit, row["person_id"], row["assignment_id"]),
        playtests=row["playtests"],
        objections=objections,
    )
