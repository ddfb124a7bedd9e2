"""Work that was returned for another go. Its assignment stays open to the student until it is marked anew."""

from workbench.classroom.access import Visit


def is_returned(visit: Visit, person_id: int, assignment_id: int | None) -> bool:
    """Whether the last of their hand-ins that the teacher answered came back for another go."""
    return bool(
        visit.value(
            """SELECT returned FROM hand_ins WHERE person_id = ? AND assignment_id = ?
               AND marked_at IS NOT NULL ORDER BY id DESC""",
            *(person_id, assignment_id),
        )
    )


def returned_in(visit: Visit, design_id: int) -> int | None:
    """The assignment in which this design waits to be revised, if it does."""
    assignment_id: int | None = visit.value(
        """SELECT hand_ins.assignment_id FROM hand_ins JOIN versions ON versions.id = version_id
           WHERE design_id = ? AND returned AND receipt IS NOT NULL
           AND versions.handed_at = hand_ins.handed_at ORDER BY hand_ins.id DESC""",
        design_id,
    )
    return assignment_id
