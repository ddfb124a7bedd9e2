"""Whom a hand-in counts for, inside a transaction. `pairing` makes the pairs."""

from workbench.classroom.access import Visit


def author_for(visit: Visit, student_id: int, assignment_id: int) -> int:
    """Whose hand-in and mark count for this student: their partner's, or else their own."""
    sql = "SELECT author_id FROM paired_hand_ins WHERE partner_id = ? AND assignment_id = ?"
    return int(visit.value(sql, student_id, assignment_id) or student_id)
