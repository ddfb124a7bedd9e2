"""Which of a student's designs counts as their work, for the teacher's ZIP and the reports."""

import sqlite3
from dataclasses import replace
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.assignments import assignments_in
from workbench.classroom.designs import SavedDesign, designs_of
from workbench.classroom.predictions import LessonWork, lesson_work_of
from workbench.classroom.restrictions import Restrictions, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.stored import design_from
from workbench.classroom.versions import Receipt, Version, receipts_of, versions_where
from workbench.design import Design, bundled_designs


class Work(NamedTuple):
    """What a student did in one assignment."""

    student: Student
    lesson: LessonWork | None
    receipt: Receipt | None
    design: Design | None  # What they handed in, or else what they changed last.
    changes: tuple[str, ...]
    source: SavedDesign | None  # The design that it came from, as it is now, unless that was deleted.


class Portfolio(NamedTuple):
    """Everything that a student has, from every assignment. The lists have the latest first."""

    work: Work  # In the latest assignment that they have begun.
    lessons: list[LessonWork]
    versions: list[Version]
    receipts: list[Receipt]
    drafts: list[Design]  # Without the ready-made ones that they only opened.


def portfolios(who: Who, class_id: int) -> list[Portfolio]:
    """By nickname."""
    with reading(who, "teacher") as visit:
        assignments = assignments_in(visit, visit.require_class(class_id)["id"])
        tables = [students_of(visit, class_id, assignment["id"]) for assignment in assignments]
        today = restrictions_in(visit, class_id)
        set_designs = [design_from(row["design"]) for row in assignments if row["design"]]
        ready_made = set(map(today.stakes_only.fitted, [*bundled_designs().values(), *set_designs]))
        return [_portfolio(visit, today, ready_made, assignments, rows) for rows in zip(*tables, strict=True)]


def _portfolio(
    visit: Visit,
    today: Restrictions,
    ready_made: set[Design],
    assignments: list[sqlite3.Row],
    in_each: tuple[Student, ...],
) -> Portfolio:
    student_id, class_id = in_each[0].id, assignments[0]["class_id"]
    lessons, receipts = lesson_work_of(visit, student_id), receipts_of(visit, student_id)
    versions = versions_where(visit, class_id, "versions.person_id = ?", student_id)
    earlier = today.stakes_only  # Today's frozen settings must not rewrite an earlier lesson's work.
    saved = designs_of(visit, student_id, earlier)
    own = [one for one in saved if not (one.is_untouched and one.design in ready_made)]

    def work_in(assignment: sqlite3.Row, student: Student) -> Work:
        rules = today if assignment is assignments[0] else earlier
        lesson = next((one for one in lessons if one.id == assignment["lesson_id"]), None)
        receipt = next((one for one in receipts if one.version.assignment_id == assignment["id"]), None)
        source = next((one for one in own + saved if one.assignment_id == assignment["id"]), None)
        version = receipt.version if receipt else None
        if not version and source not in own:  # They carried on with an earlier design, or deleted theirs.
            version = next((one for one in versions if one.assignment_id == assignment["id"]), None)
        if version:
            source = next((one for one in saved if one.id == version.design_id), None)
        source = source and replace(source, restrictions=rules)
        return Work(student, lesson, receipt, *_content(version, source, rules), source)

    def is_begun(work: Work) -> bool:
        has_draft = work.source and any(one.id == work.source.id for one in own)
        return bool(has_draft or work.student.versions or (work.lesson and work.lesson.predictions))

    works = list(map(work_in, assignments, in_each))
    latest = next(filter(is_begun, works), works[0])
    return Portfolio(latest, lessons, versions, receipts, [one.design for one in own])


def _content(
    version: Version | None, source: SavedDesign | None, rules: Restrictions
) -> tuple[Design | None, tuple[str, ...]]:
    if version:
        return version.design, version.changes
    if source is None:
        return None, ()
    design = rules.fitted(source.design)
    return design, rules.changes(design, source.original)
