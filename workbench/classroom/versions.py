"""Versions: a design frozen with a line on why. They can be restored, shared and handed in."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple

from workbench.classroom import codes, designs, limits
from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.errors import LimitError, NotAllowedError, RestrictedError
from workbench.classroom.figures import NONE_TO_BE_HAD, Figures, figures_from, figures_text
from workbench.classroom.hidden_words import REPEATS, HiddenWords, hide_repeats
from workbench.classroom.predictions import LessonWork, work_now
from workbench.classroom.restrictions import Restrictions, restrictions_during
from workbench.classroom.returns import is_returned
from workbench.classroom.stored import design_from, design_text
from workbench.design import Design

_START_AGAIN = "Restore this version and save it afresh."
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
    # These two depend on who reads it. It is sealed, without figures, until its author has predicted it.
    is_sealed: bool = field(compare=False)
    needs_figures: bool = field(compare=False)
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
        """The teacher has it, or it holds the record of playtests or of hidden words."""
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


def save_version(who: Who, design_id: int, revision: int, why: str) -> Version:
    """Freezes the design as the tab shows it, in the assignment that it was open in. Twice gives one."""
    why = limits.checked_line(why, "The line on why")
    with writing(who) as visit:
        saved = designs.as_shown(visit, design_id, revision)
        return readable_version(visit, add_version(visit, who.id, saved, why))


def save_and_hand_in(who: Who, design_id: int, revision: int, why: str) -> Receipt:
    """With nothing new and no line on why, the last version goes in. One that is refused stays saved."""
    why = limits.checked_line(why, "The line on why")
    with writing(who, "student") as visit:
        saved = designs.as_shown(visit, design_id, revision)
        last = None if why else _last_if_same(visit, saved)
        version_id = last["id"] if last else add_version(visit, who.id, saved, why)
    return hand_in(who, version_id)


def list_versions(who: Who, student_id: int | None = None) -> list[Version]:
    """One's own versions, or a student's for the teacher, the newest first."""
    with reading(who) as visit:
        class_id = visit.require_student(student_id)["class_id"] if student_id else visit.class_id
        return versions_where(visit, class_id, "versions.person_id = ?", student_id or who.id)


def latest_numbers(who: Who) -> dict[int, int]:
    """By design, the number of one's last version of it."""
    with reading(who) as visit:
        sql = "SELECT story_id, max(number) FROM versions WHERE person_id = ? GROUP BY story_id"
        return {row[0]: row[1] for row in visit.rows(sql, who.id)}


def restore_version(who: Who, version_id: int) -> designs.SavedDesign:
    """Opens the version's design as it was then. What it replaces is one undo away."""
    with writing(who) as visit:
        own_version(visit, version_id)
        row = visit.find("version", "SELECT design_id, design FROM versions WHERE id = ?", version_id)
        return designs.bring_back(visit, row["design_id"], row["design"])


def delete_version(who: Who, version_id: int) -> None:
    with writing(who) as visit:
        version = own_version(visit, version_id)
        if version.why_it_stays:
            raise NotAllowedError(f"{version.why_it_stays}, so it stays.")
        visit.run("DELETE FROM versions WHERE id = ?", version_id)


def attach_figures(who: Who, version_id: int, figures: Figures | None) -> None:
    """For the author or the teacher. None says that the bots could not play it."""
    text = figures_text(figures)
    with writing(who) as visit:
        authored_or_taught(visit, version_id)
        visit.run("UPDATE versions SET figures = ? WHERE id = ?", text, version_id)


def share(who: Who, version_id: int) -> Version:
    """Puts a version in the class's gallery."""
    with writing(who, "student") as visit:
        version = own_version(visit, version_id)
        if version.design.settings is None:
            raise NotAllowedError(
                "Classmates could not play this design. Try it with one of our games first."
            )
        if version.hidden:
            raise NotAllowedError("Your teacher has hidden words in this version, so it cannot be shared.")
        _require_current(version)
        others = (
            "SELECT count(*) FROM versions WHERE person_id = ? AND assignment_id = ? AND shared AND id != ?"
        )
        if visit.value(others, who.id, visit.assignment_id, version_id) >= limits.SHARED_VERSIONS:
            raise LimitError(
                f"You can share {limits.SHARED_VERSIONS} versions. Take an older one back first."
            )
        visit.run("UPDATE versions SET shared = 1 WHERE id = ?", version_id)
        return readable_version(visit, version_id)


def unshare(who: Who, version_id: int) -> Version:
    """Takes a version out of the gallery. Its feedback and results stay."""
    with writing(who, "student") as visit:
        own_version(visit, version_id)
        visit.run("UPDATE versions SET shared = 0 WHERE id = ?", version_id)
        return readable_version(visit, version_id)


def hand_in(who: Who, version_id: int) -> Receipt:
    """It replaces one for the same assignment. Handing in a version again gives the same receipt."""
    with writing(who, "student") as visit:
        version = own_version(visit, version_id)
        if not version.handed_in:
            _require_current(version, or_returned=True)
            record_hand_in(visit, version_id)
        return next(one for one in receipts_of(visit, who.id) if one.version.id == version_id)


def list_receipts(who: Who, student_id: int | None = None) -> list[Receipt]:
    """One's own hand-ins, or a student's for the teacher. The current assignment's is first."""
    with reading(who) as visit:
        return receipts_of(visit, visit.require_student(student_id)["id"] if student_id else who.id)


def get_receipt(who: Who, student_id: int | None = None) -> Receipt | None:
    return next(iter(list_receipts(who, student_id)), None)


# For the other modules of this package, inside their own transactions.


def add_version(visit: Visit, person_id: int, saved: designs.SavedDesign, why: str) -> int:
    """Of this person's design, in the assignment that it was last open in. Twice gives one."""
    if (last := _last_if_same(visit, saved)) and last["why"] == why:
        return int(last["id"])
    if visit.value("SELECT count(*) FROM versions WHERE person_id = ?", person_id) >= limits.VERSIONS:
        raise LimitError(f"You can keep {limits.VERSIONS} versions. Delete one that you no longer need.")
    last_number = visit.value(
        """SELECT coalesce((SELECT max(number) FROM versions WHERE story_id = ?1),
                           (SELECT last_number FROM brought_stories WHERE design_id = ?1), 0)""",
        saved.id,
    )
    changes = json.dumps(saved.restrictions.changes(saved.design, saved.original))
    version_id = visit.run(
        """INSERT INTO versions
           (person_id, assignment_id, design_id, story_id, number, saved_at, changes, design, why)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(person_id, saved.used_in, saved.id, saved.id, last_number + 1, visit.now),
        *(changes, design_text(saved.design), why),
    )
    hide_repeats(visit, person_id)
    return version_id


def record_hand_in(visit: Visit, version_id: int) -> None:
    """Gives the version a receipt, in place of its author's other one for that assignment."""
    visit.run(
        """UPDATE versions SET receipt = NULL, handed_at = NULL WHERE receipt IS NOT NULL
           AND (person_id, assignment_id) = (SELECT person_id, assignment_id FROM versions WHERE id = ?)""",
        version_id,
    )
    code = codes.in_halves(codes.new_code(codes.RECEIPT_LENGTH))
    sql = "UPDATE versions SET receipt = ?, handed_at = ?, draft_id = NULL WHERE id = ?"
    visit.run(sql, code, visit.now, version_id)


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
    return (readable_version if visit.role == "teacher" else own_version)(visit, version_id)


def original_of(visit: Visit, version: Version) -> Design | None:
    """What its design started from. If that was deleted, the set design stands in."""
    restrictions = restrictions_during(visit, version.assignment_id)
    text = visit.value("SELECT original FROM designs WHERE id = ?", version.design_id)
    original = design_from(text) if text else restrictions.set_design
    return original and restrictions.unfrozen.fitted(original)


def require_allowed(version: Version) -> None:
    if version.objections:
        raise RestrictedError(" ".join([*version.objections, _START_AGAIN]))


def receipts_of(visit: Visit, person_id: int) -> list[Receipt]:
    sql = f"{_VERSIONS} WHERE person_id = ? AND receipt IS NOT NULL ORDER BY is_earlier, handed_at DESC"
    return [
        Receipt(row["receipt"], row["handed_at"], readable_version(visit, row["id"]))
        for row in visit.rows(sql, person_id)
    ]


def _last_if_same(visit: Visit, saved: designs.SavedDesign) -> sqlite3.Row | None:
    """The design's last version, unless the design or its assignment has changed since."""
    last = visit.row("SELECT * FROM versions WHERE story_id = ? ORDER BY number DESC LIMIT 1", saved.id)
    is_same = last and (last["assignment_id"], last["design"]) == (saved.used_in, design_text(saved.design))
    return last if is_same else None


def _require_current(version: Version, or_returned: bool = False) -> None:
    if version.is_earlier and not (or_returned and version.can_be_handed_in):
        raise NotAllowedError(f"Your teacher has set another game since you saved this. {_START_AGAIN}")
    require_allowed(version)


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
