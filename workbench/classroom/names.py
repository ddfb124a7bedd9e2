"""The teacher's names for students. This is the only way to them, and it opens to nobody else."""

from workbench.classroom.access import Visit, Who, reading


def student_names(who: Who, class_id: int) -> dict[int, str]:
    """What the teacher calls each student: their name on the class list, or else their nickname."""
    with reading(who, "teacher") as visit:
        return names_in(visit, visit.require_class(class_id)["id"])


def names_in(visit: Visit, class_id: int) -> dict[int, str]:
    """By id, in the list's order and then by nickname. Anyone but the teacher gets only nicknames."""
    rows = visit.rows(
        """SELECT people.id, coalesce(name, nickname) FROM people
           LEFT JOIN names ON person_id = people.id AND ? = 'teacher'
           WHERE class_id = ? ORDER BY names.id IS NULL, names.id, nickname""",
        *(visit.role, class_id),
    )
    return {row[0]: row[1] for row in rows}
