"""Making and parting pairs. A hand-in's author asks, and the partner agrees to the version they are shown.

Once it is marked, only the teacher can make or part a pair, so nobody can shop for a mark.
"""

import sqlite3
from typing import Literal, NamedTuple

from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.errors import ConflictError, NotAllowedError
from workbench.classroom.hidden_words import BY_TEACHER, hidden_words_of
from workbench.classroom.marks import standings_in
from workbench.classroom.version_view import own_version, readable_version, versions_where
from workbench.design import Design

_PAIRS = """
    SELECT pairs.*, author.nickname AS author, partner.nickname AS partner, author.class_id,
           versions.id AS version_id,
           EXISTS (SELECT 1 FROM versions AS own WHERE own.person_id = partner_id
                   AND own.assignment_id = pairs.assignment_id AND own.receipt IS NOT NULL) AS has_own
    FROM pairs JOIN people AS author ON author.id = author_id
    JOIN people AS partner ON partner.id = partner_id
    JOIN versions ON versions.person_id = author_id AND versions.assignment_id = pairs.assignment_id
                 AND receipt IS NOT NULL"""

# "changed": the partner had agreed to an earlier version. "declined": they said no, or have left the pair.
State = Literal["asked", "changed", "counts", "declined"]


class Pair(NamedTuple):
    """With only as much of the author's hand-in as a partner needs to know it by."""

    id: int
    state: State
    assignment_id: int
    author_id: int
    author: str
    partner_id: int
    partner: str
    version_id: int
    design: Design
    why: str
    changes: tuple[str, ...]
    is_marked: bool
    replaces_own: bool  # Agreeing would take back the reader's own hand-in.


def list_pairs(who: Who, student_id: int | None = None) -> list[Pair]:
    """One's own, or a student's for the teacher, the newest first. A partner loses those they declined."""
    with reading(who) as visit:
        person_id = visit.require_student(student_id)["id"] if student_id else visit.person_id
        sql = (
            f"{_PAIRS} WHERE author_id = ?1 OR partner_id = ?1 AND state != 'declined' ORDER BY pairs.id DESC"
        )
        return [_from_row(visit, row) for row in visit.rows(sql, person_id)]


def possible_partners(who: Who, version_id: int) -> dict[int, str]:
    """The nicknames of those whom the author may ask. There are none once the hand-in is marked."""
    with reading(who, "student") as visit:
        return _possible_partners(visit, own_version(visit, version_id).assignment_id)


def ask_partner(who: Who, version_id: int, partner_id: int) -> None:
    """It takes the place of a request that is still unanswered."""
    with writing(who, "student") as visit:
        version = own_version(visit, version_id)
        if not version.handed_in:
            raise ConflictError("Hand this version in first.")
        _require_unmarked(visit, who.id, version.assignment_id)
        if partner_id not in _possible_partners(visit, version.assignment_id):
            raise NotAllowedError("You cannot ask that student. If you worked together, tell your teacher.")
        mine = "author_id = ? AND assignment_id = ? AND state"
        visit.run(f"DELETE FROM pairs WHERE {mine} = 'asked'", who.id, version.assignment_id)
        if visit.row(f"SELECT 1 FROM pairs WHERE {mine} = 'agreed'", who.id, version.assignment_id):
            raise ConflictError("You have a partner for this hand-in already.")
        visit.run(
            "INSERT INTO pairs (assignment_id, author_id, partner_id) VALUES (?, ?, ?)",
            *(version.assignment_id, who.id, partner_id),
        )


def take_back_request(who: Who, pair_id: int) -> None:
    with writing(who, "student") as visit:
        row = visit.find("request", f"{_PAIRS} WHERE pairs.id = ? AND author_id = ?", pair_id, who.id)
        if row["state"] != "asked":
            raise ConflictError(f"{row['partner']} has just answered. Your teacher can still change it.")
        visit.run("DELETE FROM pairs WHERE id = ?", pair_id)


def agree(who: Who, pair_id: int, shown_id: int) -> None:
    """To the version that was shown, and no later one. It replaces the partner's own unmarked hand-in."""
    with writing(who, "student") as visit:
        row = _request_to_me(visit, pair_id)
        if row["version_id"] != shown_id:
            raise ConflictError(f"{row['author']} has just handed in another version. Look at it first.")
        if row["state"] == "asked":
            _require_unmarked(visit, row["author_id"], row["assignment_id"])
        _require_unmarked(visit, who.id, row["assignment_id"])
        earlier = (
            "SELECT person_id FROM hand_ins WHERE partner_id = ? AND assignment_id = ? AND person_id != ?"
        )
        for (former,) in visit.rows(earlier, who.id, row["assignment_id"], row["author_id"]):
            _require_unmarked(visit, former, row["assignment_id"])
        if _is_in_another_pair(visit, who.id, row["author_id"], row["assignment_id"]):
            raise ConflictError("You have a partner for this already. Your teacher can change that.")
        _join(visit, row["assignment_id"], row["author_id"], who.id, shown_id)


def decline(who: Who, pair_id: int) -> None:
    """Says no, or leaves the pair. The author cannot ask again in this assignment."""
    with writing(who, "student") as visit:
        row = _request_to_me(visit, pair_id)
        if row["state"] == "agreed" and row["agreed_to"] == row["version_id"]:
            _require_unmarked(visit, row["author_id"], row["assignment_id"])
        _leave(visit, row)


def set_partner(who: Who, version_id: int, partner_id: int | None) -> None:
    """The teacher makes a hand-in count for a second student, or with None for its author alone."""
    with writing(who, "teacher") as visit:
        version = readable_version(visit, version_id)
        author_id, assignment_id = version.author_id, version.assignment_id
        if not version.handed_in or assignment_id is None:
            raise ConflictError("The student has just handed in another version. Look again.")
        sql = "DELETE FROM pairs WHERE author_id = ? AND assignment_id = ? AND state != 'declined'"
        visit.run(sql, author_id, assignment_id)
        visit.run(  # The marks of earlier goes leave a former partner too.
            """UPDATE hand_ins SET partner_id = NULL
               WHERE person_id = ? AND assignment_id = ? AND partner_id IS NOT ?""",
            *(author_id, assignment_id, partner_id),
        )
        if partner_id is None:
            return
        classes = {visit.require_student(one)["class_id"] for one in (author_id, partner_id)}
        if len(classes) > 1 or partner_id == author_id:
            raise not_there("student")
        if _is_marked(visit, partner_id, assignment_id):
            raise ConflictError("You have marked that student’s own hand-in, so it stays theirs.")
        if _is_in_another_pair(visit, partner_id, author_id, assignment_id):
            raise ConflictError("That student is in another pair. Part that one first.")
        _join(visit, assignment_id, author_id, partner_id, version_id)


# For the other modules of this package, inside their own transactions.


def leave_any_pair(visit: Visit, partner_id: int, assignment_id: int) -> None:
    sql = "SELECT * FROM pairs WHERE partner_id = ? AND assignment_id = ? AND state = 'agreed'"
    if pair := visit.row(sql, partner_id, assignment_id):
        _leave(visit, pair)


def leave_to_partners(visit: Visit, author_id: int) -> None:
    """Before a student is removed, what they handed in for two becomes the partner's own, with its marks."""
    assignments = visit.rows("SELECT DISTINCT assignment_id FROM hand_ins WHERE person_id = ?", author_id)
    for (assignment_id,) in assignments:
        for go in standings_in(visit, assignment_id, author_id)[author_id].goes:
            if go.author_id == author_id and go.partner_id:
                visit.run(
                    "UPDATE hand_ins SET person_id = ?, partner_id = NULL WHERE id = ?", go.partner_id, go.id
                )
                # A version that only repeats hidden words is about to lose the one that it repeats.
                visit.run(
                    """UPDATE versions
                       SET person_id = ?, design_id = NULL, shared = 0, hidden = iif(hidden, ?, 0)
                       WHERE id = ?
                       AND (receipt IS NULL OR id IN (SELECT version_id FROM paired_hand_ins))""",
                    *(go.partner_id, BY_TEACHER, go.version_id),
                )


def _request_to_me(visit: Visit, pair_id: int) -> sqlite3.Row:
    sql = f"{_PAIRS} WHERE pairs.id = ? AND partner_id = ? AND state != 'declined'"
    return visit.find("request", sql, pair_id, visit.person_id)


def _possible_partners(visit: Visit, assignment_id: int | None) -> dict[int, str]:
    if _is_marked(visit, visit.person_id, assignment_id):
        return {}
    rows = visit.rows(
        """SELECT id, nickname FROM people WHERE class_id = ?1 AND has_joined AND id != ?2 AND id NOT IN (
               SELECT partner_id FROM pairs
               WHERE author_id = ?2 AND assignment_id = ?3 AND state = 'declined')
           ORDER BY nickname""",
        *(visit.class_id, visit.person_id, assignment_id),
    )
    return {row["id"]: row["nickname"] for row in rows}


def _is_marked(visit: Visit, person_id: int, assignment_id: int | None) -> bool:
    sql = "SELECT 1 FROM hand_ins WHERE person_id = ? AND assignment_id = ? AND marked_at IS NOT NULL"
    return bool(visit.row(sql, person_id, assignment_id))


def _require_unmarked(visit: Visit, person_id: int, assignment_id: int | None) -> None:
    if _is_marked(visit, person_id, assignment_id):
        raise NotAllowedError("Your teacher has begun marking this, so only they can change the pair now.")


def _is_in_another_pair(visit: Visit, partner_id: int, author_id: int, assignment_id: int) -> bool:
    sql = """SELECT 1 FROM pairs WHERE assignment_id = ?3 AND state = 'agreed'
             AND ?1 IN (author_id, partner_id) AND ?2 NOT IN (author_id, partner_id)"""
    return bool(visit.row(sql, partner_id, author_id, assignment_id))


def _join(visit: Visit, assignment_id: int, author_id: int, partner_id: int, version_id: int) -> None:
    """Makes the pair. The partner's own hand-in becomes an ordinary version again."""
    theirs = (partner_id, assignment_id)
    visit.run(
        "UPDATE versions SET receipt = NULL, handed_at = NULL WHERE person_id = ? AND assignment_id = ?",
        *theirs,
    )
    visit.run("DELETE FROM hand_ins WHERE person_id = ? AND assignment_id = ?", *theirs)
    visit.run("DELETE FROM pairs WHERE author_id = ? AND assignment_id = ? AND state != 'declined'", *theirs)
    visit.run(
        """INSERT INTO pairs (assignment_id, author_id, partner_id, state, agreed_to)
           VALUES (?, ?, ?, 'agreed', ?)
           ON CONFLICT (author_id, partner_id, assignment_id)
           DO UPDATE SET state = 'agreed', agreed_to = excluded.agreed_to""",
        *(assignment_id, author_id, partner_id, version_id),
    )


def _leave(visit: Visit, pair: sqlite3.Row) -> None:
    """The partner keeps marks that the pair has had, but gets none that come later."""
    visit.run("UPDATE pairs SET state = 'declined', agreed_to = NULL WHERE id = ?", pair["id"])
    visit.run(
        """UPDATE hand_ins SET partner_id = NULL
           WHERE person_id = ? AND assignment_id = ? AND partner_id = ? AND marked_at IS NULL""",
        *(pair["author_id"], pair["assignment_id"], pair["partner_id"]),
    )


def _from_row(visit: Visit, row: sqlite3.Row) -> Pair:
    (version,) = versions_where(visit, row["class_id"], "versions.id = ?", row["version_id"])
    version = version.masked(hidden_words_of(visit, row["author_id"]))
    state = row["state"]
    if state == "agreed":
        state = "counts" if row["agreed_to"] == version.id else "changed"
    return Pair(
        id=row["id"],
        state=state,
        assignment_id=row["assignment_id"],
        author_id=row["author_id"],
        author=row["author"],
        partner_id=row["partner_id"],
        partner=row["partner"],
        version_id=version.id,
        design=version.design,
        why=version.why,
        changes=version.changes,
        is_marked=_is_marked(visit, row["author_id"], row["assignment_id"]),
        replaces_own=bool(row["has_own"]) and row["partner_id"] == visit.person_id,
    )
