"""The class's gallery, dealing versions to testers, and what the testers report."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.hidden_words import BY_TEACHER, hide_repeats
from workbench.classroom.version_view import (
    Version,
    authored_or_taught,
    readable_version,
    versions_where,
    visible_version,
)
from workbench.design.vocabulary import FEELINGS
from workbench.errors import WorkbenchError
from workbench.words import quoted

LUCK_OR_CHOICES = {"luck": "Mostly luck", "both": "Some of each", "choices": "Mostly choices"}
DEAL_COUNTS_FOR = 15 * 60  # Seconds. After that we assume that the tester has wandered off.

_FEEDBACK = """
    SELECT feedback.*, tester.nickname AS tester, author.nickname AS author
    FROM feedback JOIN people AS tester ON tester.id = feedback.person_id
    JOIN versions ON versions.id = version_id JOIN people AS author ON author.id = versions.person_id"""


class Feedback(NamedTuple):
    id: int
    version_id: int
    author: str  # Of the version.
    tester: str
    feelings: tuple[str, ...]
    luck_or_choices: str
    rule_to_change: str  # Empty when hidden, except for the teacher.
    hidden: bool

    @property
    def as_shown(self) -> "Feedback":
        """Without hidden text. What was ticked still counts."""
        return self._replace(rule_to_change="") if self.hidden else self


class Owed(NamedTuple):
    """Feedback that a tester has yet to give."""

    version_id: int
    author: str


def gallery(who: Who) -> list[Version]:
    """What is shared in the student's class, their own versions included, the newest first."""
    with reading(who, "student") as visit:
        return _gallery(visit)


def news(who: Who) -> tuple[object, ...]:
    """A cheap read for polling. It changes with this assignment's gallery, and with feedback in it."""
    with reading(who) as visit:
        shared = "SELECT count(*), total(id) FROM versions WHERE assignment_id = ? AND shared AND NOT hidden"
        said = """SELECT count(*), max(given_at), total(feedback.hidden * feedback.id)
                  FROM versions JOIN feedback ON version_id = versions.id
                  WHERE assignment_id = ? AND versions.person_id = ?"""
        return (
            *visit.rows(shared, visit.assignment_id)[0],
            *visit.rows(said, visit.assignment_id, who.id)[0],
        )


def current_playtest(who: Who) -> Version | None:
    """The classmate's version that this student is testing, until they give feedback on it."""
    with reading(who) as visit:
        return visible_version(visit, visit.playtest_id)


def feedback_owed(who: Who) -> Owed | None:
    """For the version that this student is testing, even if it has left the gallery since."""
    with reading(who) as visit:
        sql = "SELECT versions.id, nickname FROM versions JOIN people ON people.id = person_id"
        row = visit.row(f"{sql} WHERE versions.id = ?", visit.playtest_id)
        return Owed(*row) if row else None


def deal(who: Who, *, another: bool = False) -> Version | None:
    """The least-tested version that is new to this student, or None. They keep it until they want another."""
    with writing(who, "student") as visit:
        current = visible_version(visit, visit.playtest_id)
        dealt = current if current and not another else _least_tested(visit) or current
        if dealt:
            begin_playtest(visit, dealt)
        return dealt


def choose_playtest(who: Who, version_id: int) -> Version:
    """Like `deal`, for a version picked from the gallery."""
    with writing(who, "student") as visit:
        version = _classmates_version(visit, version_id)
        begin_playtest(visit, version)
        return version


def give_feedback(
    who: Who, version_id: int, feelings: Sequence[str], luck_or_choices: str, rule_to_change: str
) -> None:
    """Ends a playtest. It counts even if the version has left the gallery. A second answer replaces it."""
    rule_to_change = limits.checked_line(rule_to_change, "The rule to change")
    if unknown := [feeling for feeling in feelings if feeling not in FEELINGS]:
        raise WorkbenchError(f"{quoted(unknown[0])} is not one of the feelings on the list.")
    if luck_or_choices not in LUCK_OR_CHOICES:
        raise WorkbenchError("Say whether the game was decided by luck, by choices or by both.")
    felt = json.dumps(list(dict.fromkeys(feelings)))
    with writing(who, "student") as visit:
        if not visit.row("SELECT 1 FROM versions WHERE id = ?", version_id):
            raise NotAllowedError("That version has been deleted, so your feedback could not be sent.")
        if not _has_tested(visit, version_id):
            _classmates_version(visit, version_id)
        visit.run(
            """INSERT INTO feedback
               (version_id, person_id, given_at, feelings, luck_or_choices, rule_to_change)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (version_id, person_id)
               DO UPDATE SET given_at = ?3, feelings = ?4, luck_or_choices = ?5, rule_to_change = ?6""",
            *(version_id, who.id, visit.now, felt, luck_or_choices, rule_to_change),
        )
        visit.run(
            """UPDATE feedback SET hidden = 1 WHERE person_id = ?1 AND version_id = ?2
               AND lower(rule_to_change) IN (SELECT lower(rule_to_change) FROM feedback
                                             WHERE person_id = ?1 AND hidden)""",
            *(who.id, version_id),
        )
        visit.run("UPDATE people SET playtest_id = NULL WHERE id = ? AND playtest_id = ?", who.id, version_id)


def feedback_on(who: Who, version_id: int) -> list[Feedback]:
    """For the version's author and the teacher."""
    with reading(who) as visit:
        authored_or_taught(visit, version_id)
        return feedback_where(visit, "version_id = ?", version_id)


def feedback_given(who: Who, student_id: int | None = None) -> list[Feedback]:
    """One's own answers, or a student's for the teacher."""
    with reading(who) as visit:
        tester_id = visit.require_student(student_id)["id"] if student_id else who.id
        return feedback_where(visit, "tester.id = ?", tester_id)


def class_gallery(who: Who, class_id: int) -> list[Version]:
    """Every version that is shared or hidden, for the teacher to look over."""
    with reading(who, "teacher") as visit:
        visit.require_class(class_id)
        return versions_where(visit, class_id, "shared OR hidden")


def class_feedback(who: Who, class_id: int) -> list[Feedback]:
    with reading(who, "teacher") as visit:
        visit.require_class(class_id)
        return feedback_where(visit, "tester.class_id = ?", class_id)


def hide_version(who: Who, version_id: int, hidden: bool = True) -> None:
    """Takes a version away from classmates and off the projector, with any other that has its words."""
    with writing(who, "teacher") as visit:
        author_id = readable_version(visit, version_id).author_id
        sql = "UPDATE versions SET hidden = ?, cleared = ? WHERE id = ?"
        visit.run(sql, BY_TEACHER if hidden else 0, not hidden, version_id)
        if hidden:  # Their open design, or a version that was unhidden, may well have the same words.
            visit.run("DELETE FROM picks WHERE person_id = ?", author_id)
            visit.run("UPDATE versions SET cleared = 0 WHERE person_id = ?", author_id)
        hide_repeats(visit, author_id)


def hide_feedback(who: Who, feedback_id: int, hidden: bool = True) -> None:
    """Hides what the tester typed, also if they answer again. What they ticked still counts."""
    with writing(who, "teacher") as visit:
        visit.find("feedback", "SELECT id FROM feedback WHERE id = ?", feedback_id)
        visit.run("UPDATE feedback SET hidden = ? WHERE id = ?", hidden, feedback_id)


# For the other modules of this package, inside their own transactions.


def begin_playtest(visit: Visit, version: Version) -> None:
    """Notes that a student is testing this version, unless it is their own."""
    if visit.role == "student" and version.author_id != visit.person_id:
        visit.run(
            "UPDATE people SET playtest_id = ?, dealt_at = ? WHERE id = ?",
            *(version.id, visit.now, visit.person_id),
        )


def feedback_where(visit: Visit, condition: str, value: int) -> list[Feedback]:
    rows = visit.rows(f"{_FEEDBACK} WHERE {condition} ORDER BY given_at DESC, feedback.id DESC", value)
    return [answer if visit.role == "teacher" else answer.as_shown for answer in map(_from_row, rows)]


def _gallery(visit: Visit) -> list[Version]:
    shared = versions_where(
        visit, visit.class_id, "shared AND versions.assignment_id = ?", visit.assignment_id
    )
    return [version for version in shared if version.in_gallery]


def _classmates_version(visit: Visit, version_id: int) -> Version:
    version = readable_version(visit, version_id)
    if version.author_id == visit.person_id:
        raise NotAllowedError("This is your own version. A playtest is of someone else's.")
    return version


def _has_tested(visit: Visit, version_id: int) -> bool:
    """Whether they were dealt this version of someone else's, or have played it."""
    played = """SELECT 1 FROM matches JOIN versions ON versions.id = version_id
                LEFT JOIN guests ON match_id = matches.id
                WHERE version_id = ?1 AND ?2 IN (host_id, guests.person_id) AND versions.person_id != ?2"""
    return visit.playtest_id == version_id or bool(visit.row(played, version_id, visit.person_id))


def _least_tested(visit: Visit) -> Version | None:
    """Tests under way count too, so a class that asks all at once spreads out."""
    under_way = visit.rows(
        "SELECT playtest_id FROM people WHERE class_id = ? AND dealt_at > ?",
        *(visit.class_id, visit.now - DEAL_COUNTS_FOR),
    )
    answered = visit.rows("SELECT version_id FROM feedback WHERE person_id = ?", visit.person_id)
    seen = {visit.playtest_id, *(row[0] for row in answered)}
    tests = Counter(row[0] for row in under_way)
    tests_by_author: Counter[int] = Counter()
    shared = _gallery(visit)
    for version in shared:
        tests[version.id] += version.playtests
        tests_by_author[version.author_id] += tests[version.id]
    fresh = [version for version in shared if version.author_id != visit.person_id and version.id not in seen]
    # Of equals, an author who has had no testers comes first, and their newest version.
    return min(
        fresh, key=lambda version: (tests[version.id], tests_by_author[version.author_id]), default=None
    )


def _from_row(row: sqlite3.Row) -> Feedback:
    return Feedback(
        id=row["id"],
        version_id=row["version_id"],
        author=row["author"],
        tester=row["tester"],
        feelings=tuple(json.loads(row["feelings"])),
        luck_or_choices=row["luck_or_choices"],
        rule_to_change=row["rule_to_change"],
        hidden=bool(row["hidden"]),
    )
