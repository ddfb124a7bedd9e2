"""The teacher's class list. A listed student has a nickname and a seat code before they first join."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.classroom import codes, limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import ConflictError, LimitError
from workbench.classroom.names import names_in
from workbench.classroom.pasted_names import words_of
from workbench.errors import WorkbenchError
from workbench.words import quoted

_SEATS = """
    SELECT people.id, nickname, coalesce(name, '') AS name, has_joined, NOT (
               has_joined OR EXISTS (SELECT 1 FROM versions WHERE versions.person_id = people.id)
               OR EXISTS (SELECT 1 FROM pairs WHERE partner_id = people.id)) AS is_unused
    FROM people LEFT JOIN names ON names.person_id = people.id WHERE class_id = ?"""


class Seat(NamedTuple):
    id: int
    nickname: str
    name: str  # Empty for a student who is not on the list.
    has_joined: bool
    is_unused: bool  # Nobody has signed in, and nothing was handed in for them.


def seats(who: Who, class_id: int) -> list[Seat]:
    """In the list's order, and then those without a name."""
    with reading(who, "teacher") as visit:
        return _seats(visit, class_id)


def already_listed(who: Who, class_id: int, names: Sequence[str]) -> list[str | None]:
    """For each name, how the list has it, or None if it is new."""
    return _paired_off(names, seats(who, class_id))


def add_names(who: Who, class_id: int, names: Sequence[str]) -> int:
    """Adds those that are new, and says how many."""
    names = [name for name in map(_checked, names) if name]
    with writing(who, "teacher") as visit:
        before = _seats(visit, class_id)
        new = [name for name, known in zip(names, _paired_off(names, before), strict=True) if known is None]
        if len(before) + len(new) > limits.STUDENTS_PER_CLASS:
            raise LimitError(
                f"A class can have {limits.STUDENTS_PER_CLASS} students, "
                f"and these would make {len(before) + len(new)}. None was added."
            )
        taken = {seat.nickname for seat in before}
        for name in new:
            taken.add(nickname := codes.new_nickname(taken))
            student_id = visit.run(
                """INSERT INTO people (role, class_id, nickname, secret, has_joined)
                   VALUES ('student', ?, ?, ?, 0)""",
                *(class_id, nickname, codes.new_seat_code(visit.db)),
            )
            visit.run("INSERT INTO names (person_id, name) VALUES (?, ?)", student_id, name)
        return len(new)


def set_name(who: Who, student_id: int, name: str) -> None:
    """Gives a student a name, or corrects it."""
    name = _checked(name)
    with writing(who, "teacher") as visit:
        everyone = _seats(visit, visit.require_student(student_id)["class_id"])
        if not name:
            raise WorkbenchError("Type a name. To take one off the list, press “Remove the name”.")
        is_listed = any(seat.name for seat in everyone if seat.id == student_id)
        if not is_listed and _paired_off([name], [seat for seat in everyone if seat.is_unused])[0]:
            raise ConflictError(
                f"{quoted(name, limits.NAME)} is on the class list. Match them to it instead."
            )
        visit.run(
            """INSERT INTO names (person_id, name) VALUES (?, ?)
               ON CONFLICT (person_id) DO UPDATE SET name = excluded.name""",
            *(student_id, name),
        )


def match(who: Who, student_id: int, listed_id: int) -> None:
    """A student who joined with the class code takes a listed name. They keep their own seat code."""
    with writing(who, "teacher") as visit:
        known = {seat.id: seat for seat in _seats(visit, visit.require_student(student_id)["class_id"])}
        if known[student_id].name:
            raise ConflictError("That student has a name already. Remove it first.")
        if listed_id not in known or not known[listed_id].is_unused:
            raise ConflictError("That name has just been taken or removed. Look at the list again.")
        visit.run("UPDATE names SET person_id = ? WHERE person_id = ?", student_id, listed_id)
        visit.run(
            """UPDATE people SET note = trim(note || ' ' || (SELECT note FROM people WHERE id = ?))
               WHERE id = ?""",
            *(listed_id, student_id),
        )
        visit.run("DELETE FROM people WHERE id = ?", listed_id)


def remove_name(who: Who, student_id: int) -> None:
    """The student keeps their work under their nickname. An unused seat goes with its name."""
    with writing(who, "teacher") as visit:
        everyone = _seats(visit, visit.require_student(student_id)["class_id"])
        _forget(visit, [seat for seat in everyone if seat.id == student_id])
    who.store.scrub()


def remove_names(who: Who, class_id: int) -> None:
    with writing(who, "teacher") as visit:
        _forget(visit, _seats(visit, class_id))
    who.store.scrub()


def _seats(visit: Visit, class_id: int) -> list[Seat]:
    rows = {row["id"]: row for row in visit.rows(_SEATS, visit.require_class(class_id)["id"])}
    return [Seat(*rows[student_id]) for student_id in names_in(visit, class_id)]


def _forget(visit: Visit, chosen: Sequence[Seat]) -> None:
    for seat in chosen:
        visit.run("DELETE FROM names WHERE person_id = ?", seat.id)
        if seat.is_unused:
            visit.run("DELETE FROM people WHERE id = ?", seat.id)


def _checked(name: str) -> str:
    return limits.checked_line(unicodedata.normalize("NFC", name), "A name", limits.NAME)


def _paired_off(names: Sequence[str], listed: Sequence[Seat]) -> list[str | None]:
    """Each listed name answers for one student: with its words in the same order if possible, else in any."""
    free = [seat.name for seat in listed if seat.name]
    found: list[str | None] = [None] * len(names)
    keys: tuple[Callable[[str], object], ...] = (words_of, lambda name: sorted(words_of(name)))
    for key in keys:
        free_keys = [*map(key, free)]
        for at, name in enumerate(names):
            if found[at] is None and key(name) in free_keys:
                place = free_keys.index(key(name))
                found[at] = free.pop(place)
                del free_keys[place]
    return found
