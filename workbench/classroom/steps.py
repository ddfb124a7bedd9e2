"""Which step of a lesson each person is on. They move on by themselves, unless the teacher holds them."""

import sqlite3
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.lessons import current_row, require_current, set_lesson_from
from workbench.lessons import Lesson, LessonStep


class Place(NamedTuple):
    """Where one person is in a lesson. Steps are counted from 0."""

    lesson_id: int
    lesson: Lesson
    at: int
    held_at: int | None  # Nobody goes beyond this step.

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.at]

    @property
    def furthest(self) -> int:
        return len(self.lesson.steps) - 1 if self.held_at is None else self.held_at


class Pace(NamedTuple):
    """Where a class is in its lesson."""

    lesson_id: int
    lesson: Lesson
    held_at: int | None
    students: dict[int, int]  # The step that each is on.


def own_place(who: Who) -> Place | None:
    """None while no lesson is on."""
    with reading(who) as visit:
        row = current_row(visit)
        return _place(visit, row) if row else None


def own_hold(who: Who) -> tuple[int, int | None] | None:
    """A student's lesson, and the step at which their class is held. It is cheap enough to poll."""
    with reading(who) as visit:
        row = current_row(visit) if visit.class_id else None
        return (row["id"], _held_at(visit, *set_lesson_from(visit, row))) if row else None


def go_to(who: Who, lesson_id: int, step: int) -> None:
    with writing(who) as visit:
        place = _place(visit, require_current(visit, lesson_id))
        _require_step(place.lesson, step)
        if step > place.furthest:
            raise NotAllowedError("Your teacher has not opened that step yet.")
        visit.run("INSERT OR REPLACE INTO steps_reached VALUES (?, ?, ?)", lesson_id, visit.person_id, step)


def class_pace(who: Who, class_id: int) -> Pace | None:
    """None while no lesson is on. It is cheap enough to poll."""
    with reading(who, "teacher") as visit:
        return _pace(visit, class_id)


def hold(who: Who, class_id: int, lesson_id: int, step: int | None) -> None:
    """Brings every student to this step and keeps them from going further. None lets them go on."""
    with writing(who, "teacher") as visit:
        pace = _pace(visit, class_id)
        if pace is None or pace.lesson_id != lesson_id:
            raise not_there("lesson")
        if step is not None:
            _require_step(pace.lesson, step)
        visit.run("INSERT OR REPLACE INTO holds VALUES (?, ?)", lesson_id, step)
        visit.db.executemany(
            "INSERT OR REPLACE INTO steps_reached VALUES (?, ?, ?)",
            [(lesson_id, student, own if step is None else step) for student, own in pace.students.items()],
        )


def _place(visit: Visit, row: sqlite3.Row) -> Place:
    lesson_id, lesson = set_lesson_from(visit, row)
    held_at = _held_at(visit, lesson_id, lesson) if row["class_id"] else None
    sql = "SELECT step FROM steps_reached WHERE lesson_id = ? AND person_id = ?"
    own = visit.value(sql, lesson_id, visit.person_id)
    return Place(lesson_id, lesson, _within(lesson, held_at, own), held_at)


def _pace(visit: Visit, class_id: int) -> Pace | None:
    row = visit.row("SELECT * FROM lessons WHERE class_id = ? AND is_on", visit.require_class(class_id)["id"])
    if row is None:
        return None
    lesson_id, lesson = set_lesson_from(visit, row)
    held_at = _held_at(visit, lesson_id, lesson)
    rows = visit.rows(
        """SELECT people.id, step FROM people
           LEFT JOIN steps_reached ON person_id = people.id AND lesson_id = ? WHERE class_id = ?""",
        *(lesson_id, class_id),
    )
    return Pace(lesson_id, lesson, held_at, {student: _within(lesson, held_at, own) for student, own in rows})


def _held_at(visit: Visit, lesson_id: int, lesson: Lesson) -> int | None:
    """The lesson says how the class begins, until the teacher says otherwise."""
    row = visit.row("SELECT step FROM holds WHERE lesson_id = ?", lesson_id)
    if row is None:
        return 0 if lesson.held else None
    return None if row["step"] is None else _within(lesson, None, row["step"])


def _within(lesson: Lesson, held_at: int | None, own: int | None) -> int:
    """A latecomer starts where the class is held. An edit may have taken steps away."""
    if own is None:
        return held_at or 0
    return min(own, len(lesson.steps) - 1 if held_at is None else held_at)


def _require_step(lesson: Lesson, step: int) -> None:
    if step not in range(len(lesson.steps)):
        raise not_there("step")
