"""The students of a class, as the teacher follows and looks after them."""

import sqlite3
from typing import NamedTuple

from workbench.classroom import codes, limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.design_json import design_from
from workbench.classroom.hidden_words import hidden_words_of
from workbench.classroom.matches import vacate_seats
from workbench.classroom.names import names_in
from workbench.classroom.pairing import leave_to_partners
from workbench.classroom.restrictions import Restrictions, restrictions_of
from workbench.classroom.version_view import Version, versions_where
from workbench.design import Design

HERE_FOR = 60  # Seconds since a student's page last asked for anything.

_STUDENTS = """
    WITH saved AS (SELECT id, person_id, shared, handed_at FROM versions WHERE assignment_id = ?2),
         pair AS (SELECT * FROM paired_hand_ins WHERE assignment_id = ?2)
    SELECT people.id, nickname, note, has_joined, design_id, design, original,
           coalesce(pair.handed_at, (SELECT max(handed_at) FROM saved WHERE person_id = people.id))
               AS handed_at,
           CASE people.id WHEN author_id THEN partner_id ELSE author_id END AS partner_id,
           (SELECT count(*) FROM saved WHERE person_id = people.id) AS versions,
           (SELECT count(*) FROM saved WHERE person_id = people.id AND shared) AS shared,
           (SELECT count(*) FROM feedback JOIN saved ON saved.id = version_id
            WHERE feedback.person_id = people.id) AS given,
           (SELECT count(*) FROM saved JOIN feedback ON version_id = saved.id
            WHERE saved.person_id = people.id) AS got
    FROM people LEFT JOIN designs ON designs.id = design_id
    LEFT JOIN pair ON people.id IN (author_id, partner_id)
    WHERE class_id = ?1"""


class Student(NamedTuple):
    """The counts and the hand-in are those of one assignment."""

    id: int
    nickname: str
    note: str  # Private: never for the projector.
    here: bool
    design_id: int | None
    design: Design | None  # The open one, with hidden words masked.
    changes: tuple[str, ...]
    versions: int
    shared: int
    playtests_given: int
    playtests_got: int
    handed_in_at: float | None  # Their own, or their partner's.
    name: str  # On the class list, or else the nickname. Private, like the note.
    has_joined: bool
    partner_id: int | None

    @property
    def stem(self) -> str:
        """Their files' name. It comes from the nickname, so it is unique and safe on any system."""
        return self.nickname.lower().replace(" ", "-")


def live_table(who: Who, class_id: int) -> list[Student]:
    """In the order of the class list, then by nickname. It is cheap enough to poll."""
    with reading(who, "teacher") as visit:
        return students_of(visit, class_id, visit.require_class(class_id)["assignment_id"])


def latest_versions(who: Who, class_id: int) -> list[Version]:
    """The newest version of each design in this assignment, shared or not: the dots of the class chart."""
    with reading(who, "teacher") as visit:
        visit.require_class(class_id)
        return latest_versions_in(visit, class_id)


def set_note(who: Who, student_id: int, note: str) -> None:
    note = limits.checked_line(note, "A note")
    with writing(who, "teacher") as visit:
        visit.require_student(student_id)
        visit.run("UPDATE people SET note = ? WHERE id = ?", note, student_id)


def reset_seat_code(who: Who, student_id: int) -> str:
    """The old code stops working, and the student is signed out everywhere. Their work stays."""
    with writing(who, "teacher") as visit:
        visit.require_student(student_id)
        code = codes.new_seat_code(visit.db)
        visit.run("UPDATE people SET secret = ? WHERE id = ?", code, student_id)
        visit.run("DELETE FROM sign_ins WHERE person_id = ?", student_id)
    who.store.last_seen.pop(student_id, None)
    return codes.in_halves(code)


def remove_student(who: Who, student_id: int) -> None:
    """Deletes the student, with their work and the feedback that they gave. It cannot be undone."""
    with writing(who, "teacher") as visit:
        visit.require_student(student_id)
        vacate_seats(visit, student_id)
        leave_to_partners(visit, student_id)
        visit.run("DELETE FROM people WHERE id = ?", student_id)
    who.store.scrub()


def students_of(visit: Visit, class_id: int, assignment_id: int) -> list[Student]:
    restrictions = restrictions_of(visit.require_class(class_id))
    here = {person for person, seen in visit.store.last_seen.copy().items() if visit.now - seen < HERE_FOR}
    rows = {row["id"]: row for row in visit.rows(_STUDENTS, class_id, assignment_id)}
    names = names_in(visit, class_id)
    return [_from_row(visit, rows[id], name, restrictions, id in here) for id, name in names.items()]


def latest_versions_in(visit: Visit, class_id: int) -> list[Version]:
    return versions_where(
        visit,
        class_id,
        """NOT is_earlier AND NOT EXISTS (
               SELECT 1 FROM versions AS later WHERE later.person_id = versions.person_id
               AND later.number > versions.number AND later.story_id = versions.story_id
               AND later.assignment_id = versions.assignment_id)""",
    )


def _from_row(visit: Visit, row: sqlite3.Row, name: str, restrictions: Restrictions, here: bool) -> Student:
    original = row["original"] and design_from(row["original"])
    design = restrictions.on(original).fitted(design_from(row["design"])) if original else None
    return Student(
        id=row["id"],
        nickname=row["nickname"],
        note=row["note"],
        here=here,
        design_id=row["design_id"],
        design=design and hidden_words_of(visit, row["id"]).masked_design(design),
        changes=restrictions.changes(design, original) if design else (),
        versions=row["versions"],
        shared=row["shared"],
        playtests_given=row["given"],
        playtests_got=row["got"],
        handed_in_at=row["handed_at"],
        name=name,
        has_joined=bool(row["has_joined"]),
        partner_id=row["partner_id"],
    )
