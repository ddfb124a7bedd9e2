"""A class's work as one ZIP: each student's files, and a summary for a spreadsheet."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.designs import SavedDesign, designs_of
from workbench.classroom.restrictions import Restrictions, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.versions import Receipt, receipts_of
from workbench.design import Design, file_name, write_design
from workbench.spreadsheet import csv_text

_COLUMNS = (
    *("Nickname", "Title", "Game", "Changes", "Why", "Handed in", "Receipt"),
    *("Versions", "Playtests given", "Playtests got", "File"),
)


class Work(NamedTuple):
    student: Student
    receipt: Receipt | None
    design: Design | None  # What they handed in, or else what they worked on last.
    changes: tuple[str, ...]
    others: tuple[Design, ...]  # Earlier hand-ins among them.
    source: SavedDesign | None  # The design that it came from, as it is now, unless that was deleted.
    is_current: bool  # False if it was done before the teacher set today's design.

    @property
    def stem(self) -> str:
        """Their files' name. It comes from the nickname, so it is unique and safe on any system."""
        return self.student.nickname.lower().replace(" ", "-")


Papers = Callable[[list[Work]], Mapping[str, str]]  # More files for the ZIP, by name.


def class_zip(who: Who, class_id: int, *, with_notes: bool = False, papers: Papers | None = None) -> bytes:
    """The teacher's private notes are in the summary only when asked for."""
    works = class_work(who, class_id)
    files = {"summary.csv": _summary(works, with_notes).encode("utf-8-sig")}
    for work in works:
        files.update((name, text.encode()) for name, text in _design_files(work))
    if papers:
        files.update((name, text.encode()) for name, text in papers(works).items())
    return _zipped(files)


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
    given = restrictions.set_design and restrictions.stakes_only.fitted(restrictions.set_design)
    # A design that the teacher has just set is open and untouched, and must not pass for the student's work.
    source = min(saved, key=lambda one: one.design == one.original, default=None)
    is_current = source is not None and (source.original == given or source.is_open)
    has_moved_on = source is not None and is_current and source.design != source.original
    receipt = next((one for one in receipts[:1] if not (one.is_earlier and has_moved_on)), None)
    design, changes = None, tuple[str, ...]()
    if receipt:
        design, changes, is_current = receipt.version.design, receipt.version.changes, not receipt.is_earlier
        source = next((one for one in saved if one.id == receipt.version.design_id), None)
    elif source:
        rules = restrictions if is_current else restrictions.stakes_only
        design = rules.fitted(source.design)
        changes = rules.changes(design, source.original)
    others = [one.version.design for one in receipts] + [one.design for one in saved]
    others = [other for other in dict.fromkeys(others) if other not in (design, given)]
    source = source and replace(source, restrictions=restrictions)
    return Work(student, receipt, design, changes, tuple(others), source, is_current)


def _design_files(work: Work) -> Iterator[tuple[str, str]]:
    for form in ("md", "json"):
        if work.design:
            yield f"{work.stem}.{form}", write_design(work.design, form)
        for number, design in enumerate(work.others, 1):
            yield f"other-work/{work.stem}-{number}-{file_name(design, form)}", write_design(design, form)


def _summary(works: list[Work], with_notes: bool) -> str:
    if with_notes:
        return csv_text([(*_COLUMNS, "Note"), *((*_row(work), work.student.note) for work in works)])
    return csv_text([_COLUMNS, *map(_row, works)])


def _row(work: Work) -> tuple[object, ...]:
    student, receipt, design = work.student, work.receipt, work.design
    return (
        student.nickname,
        design and design.title,
        design and design.game and design.game.name,
        "; ".join(work.changes),
        receipt and receipt.version.why,
        receipt and f"{datetime.fromtimestamp(receipt.handed_at):%Y-%m-%d %H:%M}",
        receipt and receipt.code,
        student.versions,
        student.playtests_given,
        student.playtests_got,
        design and f"{work.stem}.md",
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return buffer.getvalue()
