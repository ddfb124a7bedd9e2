"""What a class is asked to work on: a set design, a lesson, or at first nothing in particular.

Each assignment has its own gallery, class chart and hand-ins. Setting one again brings them back.
"""

import sqlite3

from workbench.classroom.access import Visit
from workbench.classroom.designs import make_open, open_for
from workbench.classroom.stored import design_from, design_text
from workbench.design import Design


def assign(visit: Visit, class_id: int, design: Design | None, lesson_id: int | None = None) -> None:
    """Another assignment ends the lesson and opens on every screen. With the same one, students carry on."""
    text, known = design_text(design) if design else None, assignments_in(visit, class_id)
    assignment_id = _id_among(known, text, lesson_id) or visit.run(
        "INSERT INTO assignments (class_id, lesson_id, set_at) VALUES (?, ?, ?)",
        class_id,
        lesson_id,
        visit.now,
    )
    visit.run("UPDATE assignments SET set_at = ?, design = ? WHERE id = ?", visit.now, text, assignment_id)
    if known and assignment_id == known[0]["id"]:
        return
    visit.run("UPDATE classes SET assignment_id = ? WHERE id = ?", assignment_id, class_id)
    visit.run("UPDATE lessons SET is_on = 0 WHERE class_id = ? AND id IS NOT ?", class_id, lesson_id)
    for (student_id,) in visit.rows("SELECT id FROM people WHERE class_id = ?", class_id):
        if under_way := visit.value(
            "SELECT id FROM designs WHERE person_id = ? AND assignment_id = ? ORDER BY used_at DESC, id DESC",
            *(student_id, assignment_id),
        ):
            make_open(visit, student_id, under_way)
        elif text:
            open_for(visit, student_id, assignment_id, text)


def assignments_in(visit: Visit, class_id: int) -> list[sqlite3.Row]:
    """The current one first, then the others, the latest first."""
    return visit.rows(
        """SELECT assignments.* FROM assignments JOIN classes ON classes.id = class_id WHERE class_id = ?
           ORDER BY assignments.id = assignment_id DESC, set_at DESC, assignments.id DESC""",
        class_id,
    )


def _id_among(known: list[sqlite3.Row], text: str | None, lesson_id: int | None) -> int | None:
    if lesson_id:
        return next((row["id"] for row in known if row["lesson_id"] == lesson_id), None)
    # The current lesson's design, set again with other settings frozen, is still that lesson.
    candidates = known[:1] + [row for row in known[1:] if row["lesson_id"] is None]
    return next((row["id"] for row in candidates if _parsed(row["design"]) == _parsed(text)), None)


def _parsed(text: str | None) -> Design | None:
    """Texts will not do for comparing, since a later release may write the same design otherwise."""
    return design_from(text) if text else None
