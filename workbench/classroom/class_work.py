"""Which of a student's designs counts as their work, for the teacher's ZIP and the reports."""

from dataclasses import replace
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.designs import SavedDesign, designs_of
from workbench.classroom.predictions import LessonWork, lesson_work_of
from workbench.classroom.restrictions import Restrictions, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.versions import Receipt, receipts_of
from workbench.design import Design


class Work(NamedTuple):
    student: Student
    lessons: list[LessonWork]  # All that the class has had, the latest first.
    design: Design | None = None
    changes: tuple[str, ...] = ()
    source: SavedDesign | None = None  # The design that it came from, as it is now, unless that was deleted.
    receipt: Receipt | None = None  # If it was handed in.
    is_earlier: bool = False  # It was done before the teacher set today's design.
    others: tuple[Design, ...] = ()  # Earlier hand-ins among them.

    @property
    def stem(self) -> str:
        """Their files' name. It comes from the nickname, so it is unique and safe on any system."""
        return self.student.nickname.lower().replace(" ", "-")

    @property
    def lesson(self) -> LessonWork | None:
        """The one that this work was done in."""
        return next((one for one in self.lessons if not (one.is_on and self.is_earlier)), None)


def class_work(who: Who, class_id: int) -> list[Work]:
    with reading(who, "teacher") as visit:
        students = students_of(visit, class_id)
        restrictions = restrictions_in(visit, class_id)
        return [_work(visit, student, restrictions) for student in students]


def _work(visit: Visit, student: Student, restrictions: Restrictions) -> Work:
    """Their hand-in for the set design, or else what they have changed, or else an earlier hand-in."""
    receipts = receipts_of(visit, student.id)
    # As they made them: today's frozen settings must not rewrite an earlier lesson's work.
    saved = designs_of(visit, student.id, restrictions.stakes_only)
    work = _latest_draft(Work(student, lesson_work_of(visit, student.id)), saved, restrictions)
    has_moved_on = work.source and not work.is_earlier and not _is_untouched(work.source)
    if receipts and not (receipts[0].is_earlier and has_moved_on):
        work = _handed_in(work, saved, receipts[0])
    everything = dict.fromkeys([one.version.design for one in receipts] + [one.design for one in saved])
    return work._replace(
        source=work.source and replace(work.source, restrictions=restrictions),
        others=tuple(other for other in everything if other not in (work.design, _given(restrictions))),
    )


def _latest_draft(work: Work, saved: list[SavedDesign], restrictions: Restrictions) -> Work:
    # A design that the teacher has just set is open and untouched, and must not pass for the student's work.
    source = min(saved, key=_is_untouched, default=None)
    if source is None:
        return work
    is_earlier = source.original != _given(restrictions) and not source.is_open
    rules = restrictions.stakes_only if is_earlier else restrictions
    design = rules.fitted(source.design)
    changes = rules.changes(design, source.original)
    return work._replace(design=design, changes=changes, source=source, is_earlier=is_earlier)


def _handed_in(work: Work, saved: list[SavedDesign], receipt: Receipt) -> Work:
    version = receipt.version
    return work._replace(
        design=version.design,
        changes=version.changes,
        source=next((one for one in saved if one.id == version.design_id), None),
        receipt=receipt,
        is_earlier=receipt.is_earlier,
    )


def _given(restrictions: Restrictions) -> Design | None:
    return restrictions.set_design and restrictions.stakes_only.fitted(restrictions.set_design)


def _is_untouched(saved: SavedDesign) -> bool:
    return saved.design == saved.original
