"""Signing in and out. A browser holds a random token, and signing in binds that token to a person."""

import hashlib
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from workbench.classroom import codes, limits, links
from workbench.classroom.access import Who, reading, writing
from workbench.classroom.errors import LimitError, NotAllowedError, TooManyTriesError, WrongCodeError
from workbench.classroom.links import Link
from workbench.classroom.store import Store
from workbench.errors import WorkbenchError

_DESIGNER_DEVICE = "designer"
_SEATS = "SELECT id, secret FROM people WHERE role = 'student'"


class Pulse(NamedTuple):
    """When this differs from the last one, the person's screen is out of date."""

    paused: bool
    design: tuple[int, int] | None  # The open design's id and revision.
    match: tuple[int, int, int] | None  # The current match's id and step, and how many people are at it.
    # The assignment and lesson, what is frozen or allowed, vacated places, hidden versions, and pairs.
    task: tuple[object, ...]

    @property
    def assignment_id(self) -> object:
        return self.task[0]


def new_token() -> str:
    """A value for a browser's cookie."""
    return secrets.token_urlsafe(32)


def is_token(token: str | None) -> bool:
    """Whether a cookie is long enough to be one of ours. A browser with any other needs a new one."""
    return isinstance(token, str) and re.fullmatch(r"[\w-]{32,128}", token, re.ASCII) is not None


def designer(store: Store) -> Who:
    """The one user of plain `workbench`. Never call this while serving a class."""
    with store.reading() as db:
        return _who(store, db, _DESIGNER_DEVICE)


def signed_in(store: Store, token: str | None) -> Who | None:
    if not is_token(token):
        return None
    with store.reading() as db:
        return _find_who(store, db, _device(token))


def join(
    store: Store, token: str | None, class_code: str, address: str | None = None, link: Link | None = None
) -> Who:
    """Makes a new student, unless this device is in that class already. Pages must give the address."""
    device, code = _device(token), codes.as_stored(class_code)
    with _trying(store, device) as db:
        class_id = links.class_of_link(db, link) if link and link.code == code else None
        if class_id is None:
            class_id = store.throttle.owner_of(code, db.execute("SELECT id, code FROM classes"), address)
        if class_id is None:
            raise WrongCodeError("No class has that code. Check it against the one your teacher shows.")
        already = _find_who(store, db, device)
        if already and already.class_id == class_id:
            store.throttle.forgive(device)
            return already
        # This try stays counted, which slows a device that joins again and again.
        return _bind(store, db, device, _add_student(store, db, class_id, address))


def invited_to(store: Store, link: Link) -> int | None:
    """The id of the class that gave out this link, if one did."""
    with store.reading() as db:
        return links.class_of_link(db, link)


def is_in_class(who: Who, class_code: str) -> bool:
    with reading(who) as visit:
        own = visit.db.execute("SELECT id, code FROM classes WHERE id = ?", (visit.class_id,))
        return codes.owner_of(codes.as_stored(class_code), own) is not None


def resume(
    store: Store, token: str | None, seat_code: str, address: str | None = None, link: Link | None = None
) -> Who:
    """Signs a student in on another device. It works in a locked class too."""
    device, code = _device(token), codes.as_stored(seat_code)
    with _trying(store, device) as db:
        person_id = None
        if class_id := links.class_of_link(db, link):
            with suppress(TooManyTriesError):
                classmates = db.execute(f"{_SEATS} AND class_id = ?", (class_id,))
                person_id = store.throttle.owner_of(code, classmates, address, class_id)
        person_id = person_id or store.throttle.owner_of(code, db.execute(_SEATS), address)
        if person_id is None:
            raise WrongCodeError("Nobody has that seat code. Check it, or ask your teacher to look yours up.")
        store.throttle.forgive(device)
        return _bind(store, db, device, person_id)


def resume_by_link(store: Store, token: str | None, link: Link) -> Who:
    """For the QR code on a seat card. Its key cannot be guessed, so nobody waits."""
    device = _device(token)
    with store.writing() as db:
        seat = links.is_genuine(db, link) and db.execute(f"{_SEATS} AND secret = ?", (link.code,)).fetchone()
        if not seat:
            raise WrongCodeError("That seat card no longer works. Ask your teacher for your seat code.")
        return _bind(store, db, device, seat["id"])


def sign_in_teacher(store: Store, token: str | None, secret: str) -> Who:
    """The secret cannot be guessed, so the teacher never waits."""
    device = _device(token)
    with store.writing() as db:
        teachers = db.execute("SELECT id, secret FROM people WHERE role = 'teacher' AND secret IS NOT NULL")
        person_id = codes.owner_of(secret.strip(), teachers)
        if person_id is None:
            raise WrongCodeError(
                "That is not the teacher's link. Use the one that the workbench printed when it started."
            )
        return _bind(store, db, device, person_id)


def sign_out(who: Who) -> None:
    """On this device only. The person's work stays as it is."""
    if who.device != _DESIGNER_DEVICE:
        with who.store.writing() as db:
            db.execute("DELETE FROM sign_ins WHERE device = ? AND person_id = ?", (who.device, who.id))
        who.store.last_seen.pop(who.id, None)


def seat_code(who: Who, student_id: int | None = None) -> str:
    """A student's own seat code, or any student's for the teacher."""
    with reading(who) as visit:
        return codes.in_halves(visit.require_student(student_id or visit.person_id)["secret"])


def seat_link(who: Who, student_id: int) -> Link:
    with reading(who) as visit:
        return links.link_to(visit.db, visit.require_student(student_id)["secret"])


def teacher_secret(store: Store) -> str:
    """For the link that the server prints. It stays the same from one start to the next."""
    with store.writing() as db:
        db.execute("UPDATE people SET secret = ? WHERE role = 'teacher' AND secret IS NULL", (new_token(),))
        return str(db.execute("SELECT secret FROM people WHERE role = 'teacher'").fetchone()[0])


def reset_teacher_secret(who: Who) -> str:
    """The old link stops working, and the teacher's other devices are signed out."""
    secret = new_token()
    with writing(who, "teacher") as visit:
        visit.run("UPDATE people SET secret = ? WHERE id = ?", secret, visit.person_id)
        visit.run("DELETE FROM sign_ins WHERE person_id = ? AND device != ?", visit.person_id, who.device)
    return secret


def pulse(who: Who) -> Pulse:
    """A cheap read for polling. Like every call, it also counts the person as here."""
    with reading(who) as visit:
        revision, step, present, frozen, lesson, vacated, hidden, pairs = visit.rows(
            """SELECT (SELECT revision FROM designs WHERE id = ?1), (SELECT step FROM matches WHERE id = ?2),
                      (SELECT count(*) FROM people WHERE match_id = ?2),
                      (SELECT frozen FROM assignments WHERE id = ?3),
                      (SELECT lesson FROM lessons WHERE class_id = ?4 AND is_on),
                      (SELECT count(*) FROM guests WHERE match_id = ?2 AND vacated),
                      (SELECT total(id) FROM versions WHERE hidden AND (person_id = ?5 OR id = ?6
                       OR id = (SELECT version_id FROM matches WHERE id = ?2))),
                      (SELECT group_concat(pairs.id || state || (agreed_to IS versions.id) || versions.id)
                       FROM pairs JOIN versions ON person_id = author_id AND receipt IS NOT NULL
                       AND versions.assignment_id = pairs.assignment_id
                       WHERE author_id = ?5 OR partner_id = ?5)""",
            *(visit.design_id, visit.match_id, visit.assignment_id, visit.class_id),
            *(visit.person_id, visit.playtest_id),
        )[0]
    return Pulse(
        bool(visit.paused),
        (visit.design_id, revision) if visit.design_id else None,
        (visit.match_id, step, present) if visit.match_id else None,
        (visit.assignment_id, frozen, visit.allowed, lesson, vacated, hidden, pairs),
    )


def _device(token: str | None) -> str:
    if token is None or not is_token(token):
        raise WorkbenchError("The workbench needs a cookie to know you. Allow cookies and reload the page.")
    return hashlib.sha256(token.encode()).hexdigest()


@contextmanager
def _trying(store: Store, device: str) -> Iterator[sqlite3.Connection]:
    """A transaction for one try at a code. A try refused by a shared limit does not count for the device."""
    store.throttle.admit(device)
    try:
        with store.writing() as db:
            yield db
    except (TooManyTriesError, LimitError):
        store.throttle.forgive(device)
        raise


def _add_student(store: Store, db: sqlite3.Connection, class_id: int, address: str | None) -> int:
    if db.execute("SELECT locked FROM classes WHERE id = ?", (class_id,)).fetchone()[0]:
        raise NotAllowedError(
            "This class is locked. If you joined before, use your seat code. If not, ask your teacher."
        )
    taken = {row[0] for row in db.execute("SELECT nickname FROM people WHERE class_id = ?", (class_id,))}
    if len(taken) >= limits.STUDENTS_PER_CLASS:
        raise LimitError(f"This class is full: it has {len(taken)} students. Tell your teacher.")
    if address:
        store.throttle.admit_newcomer(class_id, address)
    added = db.execute(
        "INSERT INTO people (role, class_id, nickname, secret) VALUES ('student', ?, ?, ?)",
        (class_id, codes.new_nickname(taken), codes.new_seat_code(db)),
    )
    return added.lastrowid or 0


def _bind(store: Store, db: sqlite3.Connection, device: str, person_id: int) -> Who:
    db.execute("REPLACE INTO sign_ins VALUES (?, ?)", (device, person_id))
    db.execute("UPDATE people SET has_joined = 1 WHERE id = ?", (person_id,))
    store.last_seen[person_id] = store.clock()
    return _who(store, db, device)


def _find_who(store: Store, db: sqlite3.Connection, device: str) -> Who | None:
    row = db.execute(
        """SELECT people.id, role, nickname, class_id, classes.name
           FROM sign_ins JOIN people ON people.id = person_id LEFT JOIN classes ON classes.id = class_id
           WHERE device = ?""",
        (device,),
    ).fetchone()
    return Who(store, device, *row) if row else None


def _who(store: Store, db: sqlite3.Connection, device: str) -> Who:
    who = _find_who(store, db, device)
    assert who
    return who
