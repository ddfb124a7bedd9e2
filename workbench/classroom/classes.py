"""The teacher's classes: their codes, locking and pausing, and the design that students start from."""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from workbench.classroom import codes, limits
from workbench.classroom.access import CLASSES, Visit, Who, reading, writing
from workbench.classroom.assignments import assign
from workbench.classroom.design_view import changing_restrictions
from workbench.classroom.errors import LimitError
from workbench.classroom.links import Link, link_to
from workbench.classroom.permissions import PERMISSIONS
from workbench.classroom.restrictions import Restrictions, restrictions_of
from workbench.design import Design
from workbench.errors import WorkbenchError
from workbench.games.cards.codes import MOST_CARDS
from workbench.words import did_you_mean, quoted


class Class(NamedTuple):
    id: int
    name: str
    code: str
    locked: bool
    paused: bool
    students: int
    joined: int  # The others are only on the class list.
    restrictions: Restrictions  # With the set design.


class Door(NamedTuple):
    """How students get in, and whether any were lately turned away."""

    link: Link
    too_many_wrong_codes: bool
    too_many_newcomers: bool


def create_class(who: Who, name: str) -> Class:
    name = _checked_name(name)
    with writing(who, "teacher") as visit:
        taken = {row["code"] for row in visit.rows("SELECT code FROM classes")}
        if len(taken) >= limits.CLASSES:
            raise LimitError(f"You can keep {limits.CLASSES} classes. Delete one that has ended.")
        code = codes.new_code(codes.CLASS_CODE_LENGTH, taken)
        class_id = visit.run("INSERT INTO classes (name, code) VALUES (?, ?)", name, code)
        assign(visit, class_id, None)
        return class_of(visit, class_id)


def list_classes(who: Who) -> list[Class]:
    """The newest first."""
    with reading(who, "teacher") as visit:
        return [_from_row(visit, row) for row in visit.rows(f"{CLASSES} ORDER BY classes.id DESC")]


def get_class(who: Who, class_id: int) -> Class:
    with reading(who, "teacher") as visit:
        return class_of(visit, class_id)


def rename_class(who: Who, class_id: int, name: str) -> Class:
    return _set(who, class_id, "name", _checked_name(name))


def lock_class(who: Who, class_id: int, locked: bool = True) -> Class:
    """Nobody new can join a locked class. Seat codes still work."""
    return _set(who, class_id, "locked", locked)


def door(who: Who, class_id: int) -> Door:
    throttle = who.store.throttle
    with reading(who, "teacher") as visit:
        link = link_to(visit.db, visit.require_class(class_id)["code"])
    return Door(link, throttle.has_refused_codes(), throttle.has_refused_newcomers(class_id))


def let_more_join(who: Who, class_id: int) -> None:
    """Only the teacher can tell a large class behind one address from one device that makes students."""
    who.store.throttle.let_more_join(get_class(who, class_id).id)


def pause_class(who: Who, class_id: int, paused: bool = True) -> Class:
    """While a class is paused, its students can change nothing."""
    return _set(who, class_id, "paused", paused)


def allow(who: Who, class_id: int, names: Collection[str]) -> Class:
    """Of the settings that need permission, the class may use these and no others."""
    allowed = json.dumps(sorted(PERMISSIONS.keys() & names))
    with writing(who, "teacher") as visit:
        with changing_restrictions(visit, visit.require_class(class_id)["id"]):
            visit.run("UPDATE classes SET allowed = ? WHERE id = ?", allowed, class_id)
        return class_of(visit, class_id)


def set_design(
    who: Who,
    class_id: int,
    design: Design | None,
    frozen: Collection[str] = (),
    extra_cards: int = MOST_CARDS,
) -> Class:
    """A new design opens for every student, beside their earlier work. With the same one, they carry on."""
    with writing(who, "teacher") as visit:
        set_design_in(visit, class_id, design, frozen, extra_cards=extra_cards)
        return class_of(visit, class_id)


def delete_class(who: Who, class_id: int) -> None:
    """Everything in it goes, from the file as well."""
    with writing(who, "teacher") as visit:
        visit.require_class(class_id)
        visit.run("DELETE FROM classes WHERE id = ?", class_id)
    who.store.scrub()


def set_design_in(
    visit: Visit,
    class_id: int,
    design: Design | None,
    frozen: Collection[str],
    lesson_id: int | None = None,
    extra_cards: int = MOST_CARDS,
) -> None:
    """`set_design` inside a transaction."""
    if extra_cards not in range(MOST_CARDS + 1):
        raise WorkbenchError(f"The limit on rule cards must be from 0 to {MOST_CARDS}.")
    with changing_restrictions(visit, visit.require_class(class_id)["id"]):
        assign(visit, class_id, design, lesson_id, _checked_settings(design, frozen), extra_cards)


def class_of(visit: Visit, class_id: int) -> Class:
    return _from_row(visit, visit.require_class(class_id))


def _from_row(visit: Visit, row: sqlite3.Row) -> Class:
    return Class(
        id=row["id"],
        name=row["name"],
        code=row["code"],
        locked=bool(row["locked"]),
        paused=bool(row["paused"]),
        students=visit.value("SELECT count(*) FROM people WHERE class_id = ?", row["id"]),
        joined=visit.value("SELECT count(*) FROM people WHERE class_id = ? AND has_joined", row["id"]),
        restrictions=restrictions_of(row),
    )


def _set(who: Who, class_id: int, column: str, value: object) -> Class:
    with writing(who, "teacher") as visit:
        visit.run(f"UPDATE classes SET {column} = ? WHERE id = ?", value, class_id)
        return class_of(visit, class_id)


def _checked_name(name: str) -> str:
    name = limits.checked_line(name, "A class's name", limits.NAME)
    if not name:
        raise WorkbenchError("Give the class a name, such as Period 3.")
    return name


def _checked_settings(design: Design | None, names: Collection[str]) -> list[str]:
    for name in names:
        if design is None or design.settings is None:
            raise WorkbenchError("Only the settings of a design with a game can be frozen.")
        if name not in (known := design.settings.fields()):
            raise WorkbenchError(f"There is no setting called {quoted(name)}. {did_you_mean(name, known)}")
    return sorted(set(names))
