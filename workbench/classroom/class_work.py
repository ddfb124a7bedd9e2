"""Which of a student's designs counts as their work in an assignment, for the teacher's ZIP and reports."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, not_there, reading
from workbench.classroom.answers import Answer, answers_in
from workbench.classroom.assignments import assignments_in
from workbench.classroom.design_json import design_from
from workbench.classroom.design_view import SavedDesign, designs_of
from workbench.classroom.hidden_words import HiddenWords, hidden_words_of
from workbench.classroom.lessons import Taught, lessons_as_taught
from workbench.classroom.marks import Standing, standings_in
from workbench.classroom.predictions import LessonWork, lesson_work_of
from workbench.classroom.restrictions import Restrictions, restrictions_during, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.stories import Story, design_story, version_story
from workbench.classroom.tuner_use import tuner_users_in
from workbench.classroom.version_view import Receipt, Version, original_of, receipts_of, versions_where
from workbench.design import Design, bundled_designs
from workbench.design.story import Chapters
from workbench.lessons import Lesson


class Work(NamedTuple):
    """What a student did in one assignment."""

    student: Student
    author_id: int  # Whose design it is: their own, or their partner's.
    standing: Standing
    lesson: LessonWork | None  # With the title and goal that it had when they handed in.
    receipt: Receipt | None
    design: Design | None  # What they handed in, or else what they changed last.
    changes: tuple[str, ...]
    source: SavedDesign | None  # The design that it came from, as it is now, unless that was deleted.
    answers: list[Answer]
    used_tuner: bool


class Background(NamedTuple):
    """What a design's file carries beside the design."""

    original: Design | None
    story: Chapters


class Portfolio(NamedTuple):
    """Everything that a student has, the latest first. Hidden words are masked, except in `work.source`."""

    work: Work
    lessons: list[LessonWork]
    versions: list[Version]
    receipts: list[Receipt]
    drafts: list[Design]  # Without the ready-made ones that they only opened.
    backgrounds: dict[Design, Background]  # Of each version and draft.


class ClassWork(NamedTuple):
    portfolios: list[Portfolio]  # In the class's order. Their `work` is all of the same assignment.
    assignment_id: int
    starts: dict[int | None, str]  # By assignment, the title of the design that it starts from.
    taught: Taught


class Assignment(NamedTuple):
    id: int
    number: int  # In the order in which they were first set.
    title: str
    lesson: Lesson | None

    @property
    def name(self) -> str:
        return f"{self.number}. {self.title}"


class _Holdings(NamedTuple):
    """What a student has, whichever assignment is asked about."""

    words: HiddenWords
    lessons: list[LessonWork]
    versions: list[Version]
    receipts: list[Receipt]
    saved: list[SavedDesign]
    own: list[SavedDesign]  # Without the ready-made ones that they only opened.
    stories: dict[int, Story]  # By `story_id`, which is the design's id while it is there.
    backgrounds: dict[Design, Background]


def class_work(who: Who, class_id: int, assignment_id: int | None = None) -> ClassWork:
    """On one assignment: unless another is named, the latest that anyone has begun."""
    with reading(who, "teacher") as visit:
        visit.require_class(class_id)
        return _class_work(visit, class_id, [assignment_id or _latest_begun(visit, class_id)])[0]


def all_class_work(who: Who, class_id: int) -> list[tuple[Assignment, ClassWork]]:
    with reading(who, "teacher") as visit:
        every = assignments_of(visit, visit.require_class(class_id)["id"])
        return list(zip(every, _class_work(visit, class_id, [one.id for one in every]), strict=True))


def assignments_of(visit: Visit, class_id: int) -> list[Assignment]:
    """The oldest first. The Pig that a class starts with drops out, if it moved on before anyone began."""
    rows, taught = assignments_in(visit, class_id), lessons_as_taught(visit, class_id)
    counted = [row for row in rows if row is rows[0] or row["design"] or _is_begun(visit, row)]
    found = []
    for number, row in enumerate(sorted(counted, key=itemgetter("id")), 1):
        lesson = taught.get((row["lesson_id"], None))
        found.append(Assignment(row["id"], number, lesson.title if lesson else _start_title(row), lesson))
    return found


def _class_work(visit: Visit, class_id: int, assignment_ids: list[int]) -> list[ClassWork]:
    known = {row["id"]: row for row in assignments_in(visit, class_id)}
    if not known.keys() >= set(assignment_ids):
        raise not_there("lesson")
    taught, starts = lessons_as_taught(visit, class_id), {id: _start_title(row) for id, row in known.items()}
    holdings = cache(partial(_holdings, visit, class_id, _ready_made(visit, class_id)))

    def portfolios(assignment: sqlite3.Row) -> Iterator[Portfolio]:
        rules = restrictions_during(visit, assignment["id"])
        standings = standings_in(visit, assignment["id"])
        tuned = tuner_users_in(visit, class_id, assignment["id"])
        for student in students_of(visit, class_id, assignment["id"]):
            author_id = _author_for(visit, student.id, assignment["id"])
            theirs, authors = holdings(student.id), holdings(author_id)
            receipt, version, source = _counted(authors, assignment["id"], rules)
            design, changes = _content(version, source)
            background = design and _background(authors, design, version, source)
            design = design and authors.words.masked_design(design)
            lesson = next((one for one in theirs.lessons if one.id == assignment["lesson_id"]), None)
            if lesson and receipt:
                lesson = replace(lesson, lesson=taught[lesson.id, receipt.version.draft_id])
            answers = answers_in(visit, lesson.id, student.id)[student.id] if lesson else []
            work = Work(
                *(student, author_id, standings[student.id], lesson, receipt, design, changes, source),
                answers=answers,
                used_tuner=student.id in tuned,
            )
            drafts = [theirs.words.masked_design(one.design) for one in theirs.own]
            backgrounds = theirs.backgrounds | ({design: background} if design and background else {})
            yield Portfolio(work, theirs.lessons, theirs.versions, theirs.receipts, drafts, backgrounds)

    return [ClassWork(list(portfolios(known[id])), id, starts, taught) for id in assignment_ids]


def _author_for(visit: Visit, student_id: int, assignment_id: int) -> int:
    """Whose hand-in and mark count for this student: their partner's, or else their own."""
    sql = "SELECT author_id FROM paired_hand_ins WHERE partner_id = ? AND assignment_id = ?"
    return int(visit.value(sql, student_id, assignment_id) or student_id)


def _start_title(assignment: sqlite3.Row) -> str:
    return design_from(assignment["design"]).title if assignment["design"] else Restrictions().start.title


def _ready_made(visit: Visit, class_id: int) -> set[Design]:
    set_designs = [design_from(row["design"]) for row in assignments_in(visit, class_id) if row["design"]]
    given = [*bundled_designs().values(), *set_designs]
    return {*given, *map(restrictions_in(visit, class_id).unfrozen.fitted, given)}


def _latest_begun(visit: Visit, class_id: int) -> int:
    """If nobody has begun any assignment, the current one."""
    rows = assignments_in(visit, class_id)
    return int(next((row for row in rows if _is_begun(visit, row)), rows[0])["id"])


def _is_begun(visit: Visit, assignment: sqlite3.Row) -> bool:
    signs = """SELECT 1 FROM versions WHERE assignment_id = ?1
               UNION ALL SELECT 1 FROM predictions WHERE lesson_id = ?2
               UNION ALL SELECT 1 FROM designs WHERE assignment_id = ?1 AND design != original LIMIT 1"""
    if visit.row(signs, assignment["id"], assignment["lesson_id"]):
        return True
    opened = visit.rows("SELECT DISTINCT design FROM designs WHERE assignment_id = ?", assignment["id"])
    return bool(opened) and not _ready_made(visit, assignment["class_id"]).issuperset(
        design_from(text) for (text,) in opened
    )


def _holdings(visit: Visit, class_id: int, ready_made: set[Design], student_id: int) -> _Holdings:
    words = hidden_words_of(visit, student_id)
    receipts = [one._replace(version=one.version.masked(words)) for one in receipts_of(visit, student_id)]
    typed = versions_where(visit, class_id, "versions.person_id = ?", student_id)
    versions = [version.masked(words) for version in typed]
    unfrozen = restrictions_in(visit, class_id).unfrozen  # No freeze rewrites another assignment's work.
    saved = designs_of(visit, student_id, unfrozen)
    own = [one for one in saved if not (one.is_untouched and one.design in ready_made)]
    stories = {id: version_story(visit, one) for id, one in {one.story_id: one for one in typed}.items()}
    stories |= {one.id: design_story(visit, one.id) for one in own if one.id not in stories}
    lessons = lesson_work_of(visit, student_id)
    theirs = _Holdings(words, lessons, versions, receipts, saved, own, stories, {})
    for draft in own:
        theirs.backgrounds[words.masked_design(draft.design)] = _background(theirs, draft.design, None, draft)
    for version in reversed(versions):
        original = original_of(visit, version)
        story = _story_up_to(theirs, version)
        theirs.backgrounds[version.design] = Background(original and words.masked_design(original), story)
    return theirs


def _background(
    theirs: _Holdings, design: Design, version: Version | None, source: SavedDesign | None
) -> Background:
    """Of a version, or else of its source as that is now."""
    if version:
        return theirs.backgrounds[version.design]._replace(story=_story_up_to(theirs, version))
    assert source
    story = theirs.stories.get(source.id, Story(source.id)).leading_to(design)
    return Background(theirs.words.masked_design(source.original), story)


def _story_up_to(theirs: _Holdings, version: Version) -> Chapters:
    return tuple(entry.chapter for entry in theirs.stories[version.story_id].up_to(version.id).entries)


def _counted(
    theirs: _Holdings, assignment_id: int, rules: Restrictions
) -> tuple[Receipt | None, Version | None, SavedDesign | None]:
    """What stands for their work: the hand-in, else the design they made, else their last version in it."""
    receipt = next((one for one in theirs.receipts if one.version.assignment_id == assignment_id), None)
    source = next((one for one in theirs.own + theirs.saved if one.assignment_id == assignment_id), None)
    version = receipt.version if receipt else None
    if not version and source not in theirs.own:  # They carried on with an earlier design, or deleted theirs.
        version = next((one for one in theirs.versions if one.assignment_id == assignment_id), None)
    if version:
        source = next((one for one in theirs.saved if one.id == version.design_id), None)
    return receipt, version, source and replace(source, restrictions=rules.on(source.original))


def _content(version: Version | None, source: SavedDesign | None) -> tuple[Design | None, tuple[str, ...]]:
    if version:
        return version.design, version.changes
    if source is None:
        return None, ()
    design = source.restrictions.fitted(source.design)
    return design, source.restrictions.changes(design, source.original)
