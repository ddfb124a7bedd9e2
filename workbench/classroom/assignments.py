"""What a class is asked to work on: a set design, a lesson, or at first nothing in particular.

Each assignment has its own frozen settings, gallery, chart and hand-ins. Setting one again brings them back.
"""

import json
import sqlite3
from collections.abc import Collection

from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.design_json import design_from, design_text
from workbench.classroom.design_view import SavedDesign, designs_of
from workbench.classroom.designs import make_open, open_for
from workbench.classroom.restrictions import Restrictions, restrictions_during
from workbench.design import Design
from workbench.games.cards.codes import MOST_CARDS


def set_before(who: Who, class_id: int) -> list[Restrictions]:
    """The designs that the class can go back to, with what was frozen in each. Lessons are not among them."""
    with reading(who, "teacher") as visit:
        earlier = assignments_in(visit, visit.require_class(class_id)["id"])[1:]
        return [restrictions_during(visit, row["id"]) for row in earlier if _was_set(visit, row)]


def is_on_set_design(saved: SavedDesign) -> bool:
    """Whether the open design is one that the current assignment began."""
    start = saved.restrictions.fitted(saved.restrictions.start)
    return saved.assignment_id == saved.used_in and saved.original.settings == start.settings


def back_to_set_design(who: Who) -> SavedDesign:
    """Opens the student's own work on this assignment's game, or else a fresh copy."""
    with writing(who, "student") as visit:
        text = visit.value("SELECT design FROM assignments WHERE id = ?", visit.assignment_id)
        if text is None or visit.assignment_id is None:
            raise not_there("game")
        _open_on_screen(visit, who.id, visit.assignment_id, text)
        return designs_of(visit, who.id)[0]


def assign(
    visit: Visit,
    class_id: int,
    design: Design | None,
    lesson_id: int | None = None,
    frozen: Collection[str] = (),
    extra_cards: int = MOST_CARDS,
) -> None:
    """Another assignment ends the lesson and opens on every screen. With the same one, students carry on."""
    text, known = design_text(design) if design else None, assignments_in(visit, class_id)
    row = _same_among(visit, known, text, lesson_id)
    is_current = row is not None and row is known[0]
    is_revised = row is not None and not (row["design"] and _start(row["design"]) == _start(text))
    if row is None:
        sql = "INSERT INTO assignments (class_id, lesson_id, set_at, design) VALUES (?, ?, ?, ?)"
        assignment_id = visit.run(sql, class_id, lesson_id, visit.now, text)
    else:
        assignment_id = row["id"]
        _set_again(visit, row, text, is_revised)
    visit.run(
        "UPDATE assignments SET frozen = ?, extra_cards = ? WHERE id = ?",
        *(json.dumps(sorted(frozen)), extra_cards, assignment_id),
    )
    if not is_current:
        _switch_to(visit, class_id, assignment_id, lesson_id)
    if text and (is_revised or not is_current):
        for (student_id,) in visit.rows("SELECT id FROM people WHERE class_id = ?", class_id):
            _open_on_screen(visit, student_id, assignment_id, text)
    elif not is_current:  # Everyone keeps the design that they have open.
        sql = "UPDATE designs SET used_in = ? WHERE id IN (SELECT design_id FROM people WHERE class_id = ?)"
        visit.run(sql, assignment_id, class_id)


def assignments_in(visit: Visit, class_id: int) -> list[sqlite3.Row]:
    """The current one first, then the others, the latest first."""
    return visit.rows(
        """SELECT assignments.* FROM assignments JOIN classes ON classes.id = class_id WHERE class_id = ?
           ORDER BY assignments.id = assignment_id DESC, set_at DESC, assignments.id DESC""",
        class_id,
    )


def _same_among(
    visit: Visit, known: list[sqlite3.Row], text: str | None, lesson_id: int | None
) -> sqlite3.Row | None:
    if lesson_id:
        return next((row for row in known if row["lesson_id"] == lesson_id), None)
    alike = [row for row in known if _start(row["design"]) == _start(text)]
    # Failing that, the current lesson's design with other settings frozen is still that lesson.
    candidates = [row for row in alike if _was_set(visit, row)]
    candidates += [row for row in alike if row is known[0] or row["lesson_id"] is None]
    return next(iter(candidates), None)


def _was_set(visit: Visit, row: sqlite3.Row) -> bool:
    """A design on its own. The Pig that a new class starts with counts once it has versions."""
    has_versions = "SELECT 1 FROM versions WHERE assignment_id = ?"
    return row["lesson_id"] is None and bool(row["design"] or visit.value(has_versions, row["id"]))


def _start(text: str | None) -> Design:
    """For comparing. Texts will not do, since a later release may write the same design otherwise."""
    return Restrictions(design_from(text) if text else None).start


def _set_again(visit: Visit, row: sqlite3.Row, text: str | None, is_revised: bool) -> None:
    visit.run("UPDATE assignments SET set_at = ?, design = ? WHERE id = ?", visit.now, text, row["id"])
    if is_revised and text:  # Untouched copies follow. Students who have begun keep theirs.
        visit.run(
            """UPDATE designs SET original = ?1, design = ?1, revision = revision + 1
               WHERE assignment_id = ?2 AND original = ?3 AND design = original""",
            *(text, row["id"], row["design"]),
        )


def _switch_to(visit: Visit, class_id: int, assignment_id: int, lesson_id: int | None) -> None:
    """Playtests are put aside, as their versions leave the gallery."""
    visit.run("UPDATE classes SET assignment_id = ? WHERE id = ?", assignment_id, class_id)
    visit.run("UPDATE lessons SET is_on = 0 WHERE class_id = ? AND id IS NOT ?", class_id, lesson_id)
    visit.run(
        """UPDATE people SET playtest_id = NULL, match_id = NULL
           WHERE class_id = ? AND playtest_id IS NOT NULL""",
        class_id,
    )


def _open_on_screen(visit: Visit, student_id: int, assignment_id: int, text: str) -> None:
    """Their own work on this game, if they have any."""
    theirs = visit.rows(
        """SELECT id, original FROM designs WHERE person_id = ? AND assignment_id = ?
           ORDER BY used_at DESC, id DESC""",
        *(student_id, assignment_id),
    )
    for design_id, original in theirs:
        if design_from(original).settings == design_from(text).settings:
            make_open(visit, student_id, design_id)
            return
    open_for(visit, student_id, assignment_id, text)
