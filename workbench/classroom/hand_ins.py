"""One hand-in: what the teacher reads, a file handed in for a student, and the student's other go."""

from dataclasses import replace
from typing import NamedTuple

from workbench.classroom import brought, limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.answers import Answer, answers_in
from workbench.classroom.design_json import design_text
from workbench.classroom.design_view import designs_of
from workbench.classroom.designs import make_open, open_for
from workbench.classroom.errors import LimitError
from workbench.classroom.marks import require_assignment
from workbench.classroom.predictions import Prediction, lesson_work_of
from workbench.classroom.restrictions import restrictions_during
from workbench.classroom.stories import version_story
from workbench.classroom.tuner_use import tuner_users_in
from workbench.classroom.version_view import Version, own_version, visible_version
from workbench.classroom.versions import add_version, record_hand_in
from workbench.design import Design, Opened

BROUGHT = "Handed in by the teacher, from a file"


class Evidence(NamedTuple):
    """What one student did in the assignment, beside the game."""

    student_id: int
    predictions: tuple[Prediction, ...]
    answers: list[Answer]
    used_tuner: bool


class HandIn(NamedTuple):
    version: Version | None  # None if its author has replaced and deleted it.
    set_design: Design | None
    evidence: list[Evidence]  # The author's, then a partner's.


def read_hand_in(who: Who, hand_in_id: int, partner_id: int | None = None) -> HandIn:
    with reading(who, "teacher") as visit:
        row = visit.find(
            "hand-in",
            """SELECT person_id, version_id, assignment_id, class_id, lesson_id
               FROM hand_ins JOIN assignments ON assignments.id = assignment_id WHERE hand_ins.id = ?""",
            hand_in_id,
        )
        lesson_id = row["lesson_id"]
        tuned = tuner_users_in(visit, row["class_id"], row["assignment_id"])
        evidence = []
        for student in filter(None, (row["person_id"], partner_id)):
            made = next(
                (one.predictions for one in lesson_work_of(visit, student) if one.id == lesson_id), ()
            )
            answers = answers_in(visit, lesson_id, student)[student] if lesson_id else []
            evidence.append(Evidence(student, made, answers, student in tuned))
        set_design = restrictions_during(visit, row["assignment_id"]).set_design
        return HandIn(visible_version(visit, row["version_id"]), set_design, evidence)


def hand_in_file(who: Who, student_id: int, assignment_id: int, opened: Opened) -> int:
    """Adds the design to the student's list, without opening it, and hands it in. Gives the hand-in's id.

    Frozen settings stay as the file has them, so that the teacher marks what was brought.
    """
    text, original = design_text(opened.design), design_text(opened.original or opened.design)
    if (size := max(len(text), len(original))) > limits.STUDENT_DESIGN:
        raise LimitError(
            f"In a class a design can hold {limits.STUDENT_DESIGN:,} characters, and this one has {size:,}."
        )
    with writing(who, "teacher") as visit:
        class_id = require_assignment(visit, assignment_id)
        visit.find("student", "SELECT 1 FROM people WHERE id = ? AND class_id = ?", student_id, class_id)
        theirs = (student_id, assignment_id)
        is_in_already = """SELECT 1 FROM versions WHERE person_id = ? AND assignment_id = ?
                           AND receipt IS NOT NULL AND design = ? AND why = ?"""
        if not visit.row(is_in_already, *theirs, text, BROUGHT):
            if visit.value("SELECT count(*) FROM designs WHERE person_id = ?", student_id) >= limits.DESIGNS:
                raise LimitError(f"A student can keep {limits.DESIGNS} designs. Ask them to delete one.")
            design_id = visit.run(
                """INSERT INTO designs (person_id, assignment_id, used_in, used_at, original, design)
                   VALUES (?1, ?2, ?2, ?3, ?4, ?5)""",
                *(*theirs, visit.now, original, text),
            )
            brought.keep(visit, design_id, opened.story, text)
            rules = restrictions_during(visit, assignment_id)
            saved = next(one for one in designs_of(visit, student_id, rules.unfrozen) if one.id == design_id)
            record_hand_in(visit, add_version(visit, student_id, replace(saved, restrictions=rules), BROUGHT))
        return int(
            visit.value("SELECT max(id) FROM hand_ins WHERE person_id = ? AND assignment_id = ?", *theirs)
        )


def have_another_go(who: Who, hand_in_id: int) -> None:
    """Opens the returned design as its author left it, in its own assignment, wherever the class is now."""
    with writing(who, "student") as visit:
        sql = "SELECT version_id FROM hand_ins WHERE id = ? AND returned"
        version = own_version(visit, visit.find("hand-in", sql, hand_in_id)["version_id"])
        design_id = _design_to_revise(visit, hand_in_id)
        if design_id is None:
            story = version_story(visit, version).up_to(version.id).leading_to(version.design)
            design_id = open_for(
                visit, who.id, version.assignment_id, design_text(version.design), story=story
            )
        make_open(visit, who.id, design_id)
        visit.run("UPDATE designs SET used_in = ? WHERE id = ?", version.assignment_id, design_id)


def is_open_for_another_go(who: Who, hand_in_id: int) -> bool:
    with reading(who, "student") as visit:
        sql = "SELECT assignment_id FROM hand_ins WHERE id = ? AND person_id = ?"
        assignment_id = visit.find("hand-in", sql, hand_in_id, who.id)["assignment_id"]
        used_in = visit.value("SELECT used_in FROM designs WHERE id = ?", visit.design_id)
        return bool(used_in == assignment_id and visit.design_id == _design_to_revise(visit, hand_in_id))


def _design_to_revise(visit: Visit, hand_in_id: int) -> int | None:
    """The design that was handed in. If that was deleted, one that carries on its story, if there is any."""
    sql = "SELECT * FROM versions WHERE id = (SELECT version_id FROM hand_ins WHERE id = ?)"
    version = visit.row(sql, hand_in_id)
    return (version["design_id"] or brought.carrying_on(visit, version)) if version else None
