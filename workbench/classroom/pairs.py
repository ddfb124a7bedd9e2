"""Whom a hand-in counts for, inside a transaction. `pairing` makes the pairs."""

from workbench.classroom.access import Visit
from workbench.classroom.marks import standings_in


def author_for(visit: Visit, student_id: int, assignment_id: int) -> int:
    """Whose hand-in and mark count for this student: their partner's, or else their own."""
    sql = "SELECT author_id FROM paired_hand_ins WHERE partner_id = ? AND assignment_id = ?"
    return int(visit.value(sql, student_id, assignment_id) or student_id)


def leave_to_partners(visit: Visit, author_id: int) -> None:
    """Before a student is removed, what they handed in for two becomes the partner's own, with its marks."""
    assignments = visit.rows("SELECT DISTINCT assignment_id FROM hand_ins WHERE person_id = ?", author_id)
    for (assignment_id,) in assignments:
        for go in standings_in(visit, assignment_id, author_id)[author_id].goes:
            if go.author_id == author_id and go.partner_id:
                visit.run(
                    "UPDATE hand_ins SET person_id = ?, partner_id = NULL WHERE id = ?", go.partner_id, go.id
                )
                visit.run(
                    """UPDATE versions SET person_id = ?, design_id = NULL, shared = 0 WHERE id = ?
                       AND (receipt IS NULL OR id IN (SELECT version_id FROM paired_hand_ins))""",
                    *(go.partner_id, go.version_id),
                )
