"""A class's work as one ZIP: each student's files, and a summary for a spreadsheet."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.designs import SavedDesign, designs_of
from workbench.classroom.restrictions import Restrictions, restrictions_in
from workbench.classroom.roster import Student, students_of
from workbench.classroom.versions import Receipt, receipt_of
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
    others: tuple[Design, ...]
    source: SavedDesign | None  # The design that it came from, as it is now, unless that was deleted.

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
    receipt = receipt_of(visit, student.id)
    # A design that the teacher has just set is open and untouched, and must not pass for the student's work.
    saved = sorted(designs_of(visit, student.id, restrictions), key=lambda one: one.design == one.original)
    design, changes, source = None, tuple[str, ...](), None
    if receipt:
        design, changes = receipt.version.design, receipt.version.changes
        source = next((one for one in saved if one.id == receipt.version.design_id), None)
    elif saved:
        source = saved[0]
        design, changes = source.design, restrictions.changes(source.design, source.original)
    given = restrictions.set_design and restrictions.fitted(restrictions.set_design)
    others = tuple(one.design for one in saved if one.design not in (design, given))
    return Work(student, receipt, design, changes, others, source)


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
