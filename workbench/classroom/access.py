"""Who is asking. Every read and write starts here, and checks inside its own transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from workbench.classroom.errors import NotAllowedError, PausedError, SignedOutError
from workbench.classroom.store import Store

Role = Literal["designer", "teacher", "student"]

# Each class, with the set design and restrictions of its current assignment.
CLASSES = """SELECT classes.*, design, frozen, extra_cards
             FROM classes JOIN assignments ON assignments.id = assignment_id"""
_ONLY_FOR = {"teacher": "Only the teacher can do that.", "student": "That is for students in a class."}


@dataclass(frozen=True)
class Who:
    """A sign-in. Role and class are here for pages to show; what is allowed comes from the database."""

    store: Store = field(repr=False)
    device: str = field(repr=False)
    id: int
    role: Role
    nickname: str
    class_id: int | None
    class_name: str | None


@dataclass(frozen=True)
class Visit:
    """One transaction, and the person behind it as the database has them now."""

    store: Store
    db: sqlite3.Connection
    now: float
    person_id: int
    role: Role
    nickname: str
    class_id: int | None
    assignment_id: int | None  # The one that their class is on.
    design_id: int | None  # Their open design.
    match_id: int | None  # The match that they are at.
    playtest_id: int | None  # The version that they are testing.
    paused: bool
    allowed: str | None  # The class's permitted settings, as JSON. See `permissions.forbidden_by`.

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self.db.execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: object) -> Any:
        row = self.row(sql, *values)
        return None if row is None else row[0]

    def find(self, what: str, sql: str, *values: object) -> sqlite3.Row:
        """The row that must be there."""
        row = self.row(sql, *values)
        if row is None:
            raise not_there(what)
        return row

    def run(self, sql: str, *values: object) -> int:
        """Changes something. After an INSERT, this gives the new row's id."""
        return self.db.execute(sql, values).lastrowid or 0

    def may_read(self, person_id: int, class_id: int | None) -> bool:
        """People read their own work, and the teacher reads every student's."""
        return person_id == self.person_id or (self.role == "teacher" and class_id is not None)

    def require_unpaused(self) -> None:
        if self.paused:
            raise PausedError("Your teacher has paused the class. Your work is safe.")

    def require_class(self, class_id: int) -> sqlite3.Row:
        """A class, for the teacher."""
        return self.find("class", f"{CLASSES} WHERE classes.id = ? AND ? = 'teacher'", class_id, self.role)

    def require_student(self, student_id: int) -> sqlite3.Row:
        """A student, for themselves or the teacher."""
        student = self.find("student", "SELECT * FROM people WHERE id = ? AND role = 'student'", student_id)
        if not self.may_read(student_id, student["class_id"]):
            raise not_there("student")
        return student


def not_there(what: str) -> NotAllowedError:
    return NotAllowedError(f"That {what} is no longer there, or it is not open to you.")


@contextmanager
def reading(who: Who, only: Role | None = None) -> Iterator[Visit]:
    with who.store.reading() as db:
        yield _checked(db, who, only)


@contextmanager
def writing(who: Who, only: Role | None = None, *, even_if_paused: bool = False) -> Iterator[Visit]:
    with who.store.writing() as db:
        visit = _checked(db, who, only)
        if not even_if_paused:
            visit.require_unpaused()
        yield visit


def _checked(db: sqlite3.Connection, who: Who, only: Role | None) -> Visit:
    row = db.execute(
        """SELECT person_id, role, nickname, class_id, assignment_id, design_id, match_id, playtest_id,
                  coalesce(paused, 0) AS paused, allowed
           FROM sign_ins JOIN people ON people.id = person_id LEFT JOIN classes ON classes.id = class_id
           WHERE device = ? AND person_id = ?""",
        (who.device, who.id),
    ).fetchone()
    if row is None:
        raise SignedOutError("You are signed out on this device. Reload the page to sign in again.")
    if only and row["role"] != only:
        raise NotAllowedError(_ONLY_FOR[only])
    now = who.store.last_seen[who.id] = who.store.clock()
    return Visit(who.store, db, now, **row)
