"""A person's designs, one of which is open. Every edit is saved at once and can be undone."""

import sqlite3
from collections import Counter
from collections.abc import Sequence

from workbench.classroom import brought, limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.design_json import design_from, design_text, opening_text
from workbench.classroom.design_view import SavedDesign as SavedDesign
from workbench.classroom.design_view import (
    designs_of,
    fitted_design,
    own_design,
    restrictions_on,
    saved_design,
)
from workbench.classroom.errors import ConflictError, LimitError
from workbench.classroom.hidden_words import BY_TEACHER
from workbench.classroom.restrictions import Restrictions, restrictions_during, restrictions_in
from workbench.classroom.returns import returned_in
from workbench.design import Design, Opened
from workbench.design.story import Chapters


def current_design(who: Who) -> SavedDesign:
    """The open design. With none open, it opens the class's set design, or else Pig."""
    with reading(who) as visit:
        if visit.design_id:
            return saved_design(visit, visit.design_id)
    with writing(who, even_if_paused=True) as visit:
        first = design_text(restrictions_in(visit, visit.class_id).start)
        return saved_design(visit, visit.design_id or open_for(visit, who.id, visit.assignment_id, first))


def list_designs(who: Who, student_id: int | None = None) -> list[SavedDesign]:
    """One's own designs, or a student's for the teacher, the last used first."""
    with reading(who) as visit:
        return designs_of(visit, visit.require_student(student_id)["id"] if student_id else who.id)


def copy_numbers(own: Sequence[SavedDesign]) -> dict[int, int]:
    """By id, each design's place among those of its title, in the order in which they were first opened."""
    seen, numbers = Counter[str](), {}
    in_order = sorted(own, key=lambda saved: saved.id)
    # The Pig that everyone is given unasked counts last, so that one that they chose is not called a copy.
    if in_order and in_order[0].design == Restrictions().start:
        in_order.append(in_order.pop(0))
    for saved in in_order:
        seen[saved.design.title.casefold()] += 1
        numbers[saved.id] = seen[saved.design.title.casefold()]
    return numbers


def design_names(own: Sequence[SavedDesign]) -> dict[int, str]:
    """By id, such as "Pig" and "Pig (copy 2)"."""
    copies = copy_numbers(own)
    return {one.id: one.design.title + f" (copy {copies[one.id]})" * (copies[one.id] > 1) for one in own}


def open_design(who: Who, design: Design | Opened) -> SavedDesign:
    """Adds a bundled design or an upload to the list, and opens it. Earlier work stays in the list."""
    opened = design if isinstance(design, Opened) else Opened(design)
    text, original = design_text(opened.design), design_text(opened.original or opened.design)
    with writing(who) as visit:
        rules = restrictions_in(visit, visit.class_id)
        if opened.original and rules.is_disguised(opened.design, opened.original):
            original = text
        return saved_design(visit, add_design(visit, text, opening_text(opened), original, opened.story))


def switch_to(who: Who, design_id: int) -> SavedDesign:
    """Opens a design from one's own list."""
    with writing(who) as visit:
        own_design(visit, design_id)
        make_open(visit, visit.person_id, design_id)
        return saved_design(visit, design_id)


def save_design(who: Who, design_id: int, revision: int, design: Design) -> SavedDesign:
    """Saves an edit. `revision` is the one that the tab last showed."""
    text = design_text(design)
    with writing(who) as visit:
        row = own_design(visit, design_id)
        restrictions = restrictions_on(row, restrictions_during(visit, row["used_in"]))
        stored = design_from(row["design"])
        before = restrictions.fitted(stored)
        if design_from(text) != before:
            _require_revision(row, revision)
            if design.game is before.game:  # A design that takes up another game is fitted, like an upload.
                restrictions.require(design.settings)
                if before is not stored:
                    text = design_text(restrictions.with_own_values(design, stored))
            _change(visit, row, text)
        return saved_design(visit, design_id)


def reset_design(who: Who, design_id: int, revision: int) -> SavedDesign:
    """Goes back to the original. It can be undone."""
    with writing(who) as visit:
        row = own_design(visit, design_id)
        if row["design"] != row["original"]:
            _require_revision(row, revision)
            _change(visit, row, row["original"])
        return saved_design(visit, design_id)


def undo(who: Who, design_id: int, revision: int) -> SavedDesign:
    with writing(who) as visit:
        _require_revision(own_design(visit, design_id), revision)
        step = visit.row("SELECT * FROM undo_steps WHERE design_id = ? ORDER BY id DESC LIMIT 1", design_id)
        if step:
            visit.run("DELETE FROM undo_steps WHERE id = ?", step["id"])
            _put(visit, design_id, step["design"])
        return saved_design(visit, design_id)


def dismiss_notices(who: Who, design_id: int) -> SavedDesign:
    """Drops the notices, the sources and the prose's settings. The revision stays."""
    with writing(who) as visit:
        own_design(visit, design_id)
        visit.run("UPDATE designs SET opening = NULL, dismissed = 1 WHERE id = ?", design_id)
        return saved_design(visit, design_id)


def delete_design(who: Who, design_id: int) -> None:
    """Its versions go too, unless they are shared or hidden, have feedback, or are handed in or marked."""
    with writing(who) as visit:
        own_design(visit, design_id)
        visit.run(
            """DELETE FROM versions WHERE design_id = ? AND NOT shared AND receipt IS NULL
               AND hidden != ? AND id NOT IN (SELECT version_id FROM feedback)
               AND NOT EXISTS (SELECT 1 FROM hand_ins WHERE version_id = versions.id
                               AND marked_at IS NOT NULL)""",
            *(design_id, BY_TEACHER),
        )
        visit.run("DELETE FROM designs WHERE id = ?", design_id)


# For the other modules of this package, inside their own transactions.


def open_for(
    visit: Visit,
    person_id: int,
    assignment_id: int | None,
    text: str,
    opening: str | None = None,
    original: str | None = None,
    story: Chapters = (),
) -> int:
    """Adds a design to someone's list, opens it and gives its id.

    An identical one that they have is used instead, unless it is their work in another assignment.
    """
    copies = visit.rows(
        """SELECT id FROM designs WHERE person_id = ? AND original = ? AND design = ? AND (assignment_id IS ?
           OR design = original AND NOT EXISTS (SELECT 1 FROM versions WHERE design_id = designs.id)
           AND NOT EXISTS (SELECT 1 FROM brought_stories WHERE design_id = designs.id))""",
        *(person_id, original or text, text, assignment_id),
    )
    design_id: int = next((id for (id,) in copies if brought.suits(visit, id, story)), None) or visit.run(
        "INSERT INTO designs (person_id, assignment_id, used_at, original, design) VALUES (?, ?, ?, ?, ?)",
        *(person_id, assignment_id, visit.now, original or text, text),
    )
    brought.keep(visit, design_id, story, text)
    # A copy that moves gets a new revision, so that a click meant for the last assignment cannot land here.
    visit.run(
        """UPDATE designs SET revision = revision + (assignment_id IS NOT ?1), assignment_id = ?1,
                              opening = ?2, dismissed = 0 WHERE id = ?3""",
        *(assignment_id, opening, design_id),
    )
    make_open(visit, person_id, design_id)
    return design_id


def make_open(visit: Visit, person_id: int, design_id: int) -> None:
    """A match on the last design is put aside, unless it is a playtest or a classmate is at it."""
    visit.run(
        """UPDATE people SET match_id = NULL WHERE id = ? AND design_id != ?
           AND EXISTS (SELECT 1 FROM matches WHERE matches.id = people.match_id AND version_id IS NULL)
           AND NOT EXISTS (SELECT 1 FROM guests WHERE guests.match_id = people.match_id)""",
        *(person_id, design_id),
    )
    visit.run("UPDATE people SET design_id = ? WHERE id = ?", design_id, person_id)
    visit.run(
        """UPDATE designs SET used_at = ?, used_in = coalesce(?, (
               SELECT classes.assignment_id FROM classes JOIN people ON class_id = classes.id
               WHERE people.id = person_id)) WHERE id = ?""",
        *(visit.now, returned_in(visit, design_id), design_id),
    )


def bring_back(visit: Visit, design_id: int | None, text: str) -> SavedDesign:
    """Opens one's design with this content, as an edit that can be undone, or anew if it was deleted."""
    if design_id is None:
        return saved_design(visit, add_design(visit, text))
    row = own_design(visit, design_id)
    if row["design"] != text:
        _change(visit, row, text)
    make_open(visit, visit.person_id, design_id)
    return saved_design(visit, design_id)


def as_shown(visit: Visit, design_id: int, revision: int) -> SavedDesign:
    """One's own design, provided that it is still what the tab shows."""
    row = own_design(visit, design_id)
    _require_revision(row, revision)
    return fitted_design(visit, row)


def add_design(
    visit: Visit, text: str, opening: str | None = None, original: str | None = None, story: Chapters = ()
) -> int:
    """`open_for` oneself, within the limits."""
    _require_size(visit, text)
    _require_size(visit, original or "")
    design_id = open_for(visit, visit.person_id, visit.assignment_id, text, opening, original, story)
    earlier = visit.value(
        "SELECT count(*) FROM designs WHERE person_id = ? AND id < ?", visit.person_id, design_id
    )
    if earlier >= limits.DESIGNS:
        raise LimitError(f"You can keep {limits.DESIGNS} designs. Delete one that you no longer need.")
    return design_id


def _require_revision(row: sqlite3.Row, revision: int) -> None:
    if row["revision"] != revision:
        raise ConflictError(
            "This design has changed since this page showed it, perhaps in another tab. "
            "Nothing was overwritten. Look at it as it is now, then try again."
        )


def _require_size(visit: Visit, text: str) -> None:
    if visit.role == "student" and len(text) > limits.STUDENT_DESIGN:
        raise LimitError(
            f"In a class a design can hold {limits.STUDENT_DESIGN:,} characters, "
            f"and this one has {len(text):,}. Shorten its text."
        )


def _change(visit: Visit, row: sqlite3.Row, text: str) -> None:
    """Replaces the design, and keeps what it was for undo."""
    _require_size(visit, text)
    visit.run(
        """DELETE FROM undo_steps WHERE id IN (
               SELECT id FROM (SELECT id, count(*) OVER newer AS steps, sum(size) OVER newer AS total
                               FROM undo_steps WHERE design_id = ? WINDOW newer AS (ORDER BY id DESC))
               WHERE steps >= ? OR total > ?)""",
        *(row["id"], limits.UNDO_STEPS, limits.UNDO_HISTORY - len(row["design"])),
    )
    visit.run(
        "INSERT INTO undo_steps (design_id, size, design) VALUES (?, ?, ?)",
        *(row["id"], len(row["design"]), row["design"]),
    )
    _put(visit, row["id"], text)


def _put(visit: Visit, design_id: int, text: str) -> None:
    visit.run(
        "UPDATE designs SET design = ?, revision = revision + 1, used_at = ? WHERE id = ?",
        *(text, visit.now, design_id),
    )
