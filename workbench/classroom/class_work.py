"""Which of a student's designs counts as their work in an assignment, for the teacher's ZIP and reports."""

import sqlite3
from dataclasses import replace
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, not_there, reading
from workbench.classroom.assignments import assignments_in
from workbench.classroom.designs import SavedDesign, designs_of
from workbench.classroom.hidden_words import hidden_words_of
from workbench.classroom.lessons import Taught, lessons_as_taught
from workbench.classroom.predictions import LessonWork, lesson_work_of
from workbench.classroom.restrictions import Restrictions, restrictions_during, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.stored import design_from
from workbench.classroom.versions import Receipt, Version, original_of, receipts_of, versions_where
from workbench.design import Design, bundled_designs


class Work(NamedTuple):
    """What a student did in one assignment."""

    student: Student
    lesson: LessonWork | None  # With the title and goal that it had when they handed in.
    receipt: Receipt | None
    design: Design | None  # What they handed in, or else what they changed last.
    changes: tuple[str, ...]
    source: SavedDesign | None  # The design that it came from, as it is now, unless that was deleted.


class Portfolio(NamedTuple):
    """Everything that a student has, the latest first. Hidden words are masked, except in `work.source`."""

    work: Work
    lessons: list[LessonWork]
    versions: list[Version]
    receipts: list[Receipt]
    drafts: list[Design]  # Without the ready-made ones that they only opened.
    originals: dict[Design, Design | None]  # What each version and draft started from.


class ClassWork(NamedTuple):
    portfolios: list[Portfolio]  # By nickname. Their `work` is all of the same assignment.
    assignment_id: int
    starts: dict[int | None, str]  # By assignment, the title of the design that it starts from.
    taught: Taught


def assignments_with_work(who: Who, class_id: int) -> dict[int, str]:
    """Their titles, the latest first. If nobody has begun any, the current one."""
    with reading(who, "teacher") as visit:
        taught = lessons_as_taught(visit, visit.require_class(class_id)["id"])
        return {
            row["id"]: taught[row["lesson_id"], None].title if row["lesson_id"] else _start_title(row)
            for row in _begun(visit, class_id)
        }


def class_work(who: Who, class_id: int, assignment_id: int | None = None) -> ClassWork:
    """On one assignment: unless another is named, the latest that anyone has begun."""
    with reading(who, "teacher") as visit:
        known = {row["id"]: row for row in assignments_in(visit, visit.require_class(class_id)["id"])}
        chosen = known.get(assignment_id or _begun(visit, class_id)[0]["id"])
        if chosen is None:
            raise not_there("lesson")
        ready_made, taught = _ready_made(visit, class_id), lessons_as_taught(visit, class_id)
        students = students_of(visit, class_id, chosen["id"])
        everyone = [_portfolio(visit, student, chosen, ready_made, taught) for student in students]
        return ClassWork(everyone, chosen["id"], {id: _start_title(row) for id, row in known.items()}, taught)


def _start_title(assignment: sqlite3.Row) -> str:
    return design_from(assignment["design"]).title if assignment["design"] else Restrictions().start.title


def _ready_made(visit: Visit, class_id: int) -> set[Design]:
    set_designs = [design_from(row["design"]) for row in assignments_in(visit, class_id) if row["design"]]
    given = [*bundled_designs().values(), *set_designs]
    return {*given, *map(restrictions_in(visit, class_id).unfrozen.fitted, given)}


def _begun(visit: Visit, class_id: int) -> list[sqlite3.Row]:
    assignments, ready_made = assignments_in(visit, class_id), _ready_made(visit, class_id)

    def is_begun(row: sqlite3.Row) -> bool:
        signs = """SELECT 1 FROM versions WHERE assignment_id = ?1
                   UNION ALL SELECT 1 FROM predictions WHERE lesson_id = ?2
                   UNION ALL SELECT 1 FROM designs WHERE assignment_id = ?1 AND design != original LIMIT 1"""
        opened = "SELECT DISTINCT design FROM designs WHERE assignment_id = ?"
        return bool(visit.row(signs, row["id"], row["lesson_id"])) or any(
            design_from(text) not in ready_made for (text,) in visit.rows(opened, row["id"])
        )

    return list(filter(is_begun, assignments)) or assignments[:1]


def _portfolio(
    visit: Visit, student: Student, assignment: sqlite3.Row, ready_made: set[Design], taught: Taught
) -> Portfolio:
    rules, words = restrictions_during(visit, assignment["id"]), hidden_words_of(visit, student.id)
    lessons = lesson_work_of(visit, student.id)
    receipts = [one._replace(version=one.version.masked(words)) for one in receipts_of(visit, student.id)]
    typed = versions_where(visit, assignment["class_id"], "versions.person_id = ?", student.id)
    versions = [version.masked(words) for version in typed]
    saved = designs_of(visit, student.id, rules.unfrozen)  # No freeze rewrites another assignment's work.
    own = [one for one in saved if not (one.is_untouched and one.design in ready_made)]

    lesson = next((one for one in lessons if one.id == assignment["lesson_id"]), None)
    receipt = next((one for one in receipts if one.version.assignment_id == assignment["id"]), None)
    source = next((one for one in own + saved if one.assignment_id == assignment["id"]), None)
    version = receipt.version if receipt else None
    if lesson and version:
        lesson = replace(lesson, lesson=taught[lesson.id, version.draft_id])
    if not version and source not in own:  # They carried on with an earlier design, or deleted theirs.
        version = next((one for one in versions if one.assignment_id == assignment["id"]), None)
    if version:
        source = next((one for one in saved if one.id == version.design_id), None)
    source = source and replace(source, restrictions=rules.on(source.original))
    design, changes = _content(version, source)
    work = Work(student, lesson, receipt, design and words.masked_design(design), changes, source)

    pairs = [(one.design, original_of(visit, one)) for one in versions]
    pairs += [(one.design, one.original) for one in own]
    pairs += [(design, source.original)] if design and source else []
    originals = {words.masked_design(made): start and words.masked_design(start) for made, start in pairs}
    drafts = [words.masked_design(one.design) for one in own]
    return Portfolio(work, lessons, versions, receipts, drafts, originals)


def _content(version: Version | None, source: SavedDesign | None) -> tuple[Design | None, tuple[str, ...]]:
    if version:
        return version.design, version.changes
    if source is None:
        return None, ()
    design = source.restrictions.fitted(source.design)
    return design, source.restrictions.changes(design, source.original)
