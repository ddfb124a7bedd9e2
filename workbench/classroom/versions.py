"""Versions: a design frozen with a line on why. They can be restored, shared and handed in."""

import json
import sqlite3

from workbench.classroom import codes, designs, limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.design_json import design_text
from workbench.classroom.errors import LimitError, NotAllowedError, RestrictedError
from workbench.classroom.figures import Figures, figures_text
from workbench.classroom.hidden_words import hide_repeats
from workbench.classroom.pairing import leave_any_pair
from workbench.classroom.version_view import Receipt as Receipt
from workbench.classroom.version_view import Version as Version
from workbench.classroom.version_view import (
    authored_or_taught,
    own_version,
    readable_version,
    receipts_of,
    versions_where,
)

_START_AGAIN = "Restore this version and save it afresh."


def save_version(who: Who, design_id: int, revision: int, why: str) -> Version:
    """Freezes the design as the tab shows it, in the assignment it was open in. A double click saves one."""
    why = limits.checked_line(why, "The line on why")
    with writing(who) as visit:
        saved = designs.as_shown(visit, design_id, revision)
        return readable_version(visit, add_version(visit, who.id, saved, why))


def save_and_hand_in(who: Who, design_id: int, revision: int, why: str) -> Receipt:
    """Saves a version and hands it in. If the hand-in is refused, the version stays saved.

    With no change and no line on why, it hands in the design's last version instead.
    """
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
    """Gives the new version's id, or the last one's if the design and the line on why are the same."""
    if (last := _last_if_same(visit, saved)) and last["why"] == why:
        return int(last["id"])
    if visit.value("SELECT count(*) FROM versions WHERE person_id = ?", person_id) >= limits.VERSIONS:
        raise LimitError(f"You can keep {limits.VERSIONS} versions. Delete one that you no longer need.")
    number = visit.value(
        """UPDATE designs SET last_number = 1 + max(
               last_number, coalesce((SELECT last_number FROM brought_stories WHERE design_id = ?1), 0))
           WHERE id = ?1 RETURNING last_number""",
        saved.id,
    )
    changes = json.dumps(saved.restrictions.changes(saved.design, saved.original))
    version_id = visit.run(
        """INSERT INTO versions
           (person_id, assignment_id, design_id, story_id, number, saved_at, changes, design, why)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(person_id, saved.used_in, saved.id, saved.id, number, visit.now),
        *(changes, design_text(saved.design), why),
    )
    hide_repeats(visit, person_id)
    return version_id


def record_hand_in(visit: Visit, version_id: int) -> None:
    """Gives the version a receipt, in place of its author's other one for that assignment.

    Triggers log it in `hand_ins`. An author who was someone else's partner leaves that pair.
    """
    theirs = visit.find("version", "SELECT person_id, assignment_id FROM versions WHERE id = ?", version_id)
    visit.run(
        """UPDATE versions SET receipt = NULL, handed_at = NULL
           WHERE person_id = ? AND assignment_id = ? AND receipt IS NOT NULL""",
        *theirs,
    )
    code = codes.in_halves(codes.new_code(codes.RECEIPT_LENGTH))
    sql = "UPDATE versions SET receipt = ?, handed_at = ?, draft_id = NULL WHERE id = ?"
    visit.run(sql, code, visit.now, version_id)
    leave_any_pair(visit, *theirs)


def require_allowed(version: Version) -> None:
    if version.objections:
        raise RestrictedError(" ".join([*version.objections, _START_AGAIN]))


def _last_if_same(visit: Visit, saved: designs.SavedDesign) -> sqlite3.Row | None:
    """The design's last version, unless the design or its assignment has changed since."""
    last = visit.row("SELECT * FROM versions WHERE story_id = ? ORDER BY number DESC LIMIT 1", saved.id)
    is_same = last and (last["assignment_id"], last["design"]) == (saved.used_in, design_text(saved.design))
    return last if is_same else None


def _require_current(version: Version, or_returned: bool = False) -> None:
    if version.is_earlier and not (or_returned and version.can_be_handed_in):
        raise NotAllowedError(f"Your teacher has set another game since you saved this. {_START_AGAIN}")
    require_allowed(version)
