"""Reading marks: the whole class's for the teacher, and a student's own."""

from dataclasses import dataclass
from typing import NamedTuple

from workbench.classroom.access import Who, reading
from workbench.classroom.class_work import Assignment, assignments_of
from workbench.classroom.marks import Standing, standings_in
from workbench.classroom.names import names_in

_ANSWERED = """FROM hand_ins WHERE marked_at IS NOT NULL AND (person_id = ?1 OR partner_id = ?1
               OR id IN (SELECT id FROM paired_hand_ins AS pair JOIN hand_ins USING (version_id, handed_at)
                         WHERE pair.partner_id = ?1))"""


@dataclass(frozen=True)
class Gradebook:
    names: dict[int, str]  # By student, in the class's order.
    nicknames: dict[int, str]
    assignments: list[Assignment]
    current_id: int  # The assignment that the class is on.
    standings: dict[int, dict[int, Standing]]  # By assignment, then by student.

    def queue(self, assignment_id: int) -> dict[int, Standing]:
        """By author: a pair's hand-in is marked once."""
        theirs = {student: self.standings[assignment_id][student] for student in self.names}
        return {id: one for id, one in theirs.items() if one.goes and one.goes[-1].author_id == id}

    def to_mark(self, assignment_id: int) -> int:
        return sum(standing.needs_marking for standing in self.queue(assignment_id).values())


class OwnMarks(NamedTuple):
    title: str  # Of the assignment.
    standing: Standing
    author: str | None  # The nickname of the partner who handed it in.


def gradebook(who: Who, class_id: int) -> Gradebook:
    """It reads no student's design, so it stays quick all year."""
    with reading(who, "teacher") as visit:
        current_id = visit.require_class(class_id)["assignment_id"]
        people = visit.rows("SELECT id, nickname FROM people WHERE class_id = ?", class_id)
        assignments = assignments_of(visit, class_id)
        standings = {one.id: standings_in(visit, one.id) for one in assignments}
        return Gradebook(
            names_in(visit, class_id), dict(map(tuple, people)), assignments, current_id, standings
        )


def own_marks(who: Who) -> list[OwnMarks]:
    """For each assignment in which the teacher has answered this student, the latest answer first."""
    with reading(who) as visit:
        answered = visit.rows(
            f"SELECT assignment_id {_ANSWERED} GROUP BY 1 ORDER BY max(marked_at) DESC", who.id
        )
        if not answered or visit.class_id is None:
            return []
        titles = {one.id: one.title for one in assignments_of(visit, visit.class_id)}
        found = []
        for (assignment_id,) in answered:
            standing = standings_in(visit, assignment_id, who.id)[who.id]
            partner = "SELECT nickname FROM people WHERE id = ? AND id != ?"
            author = visit.value(partner, standing.goes[-1].author_id, who.id)
            found.append(OwnMarks(titles[assignment_id], standing, author))
        return found


def marks_news(who: Who) -> tuple[object, ...]:
    """It changes with this student's marks, and is cheap enough to poll."""
    with reading(who) as visit:
        return tuple(visit.rows(f"SELECT count(*), max(marked_at) {_ANSWERED}", who.id)[0])
