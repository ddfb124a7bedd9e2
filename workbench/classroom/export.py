"""A class's work as one ZIP: each student's files, and tables for a spreadsheet."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime

from workbench.classroom.access import Who
from workbench.classroom.class_work import Work, class_work
from workbench.classroom.predictions import Outcome
from workbench.design import file_name, write_design
from workbench.spreadsheet import csv_text

_COLUMNS = (
    *("Nickname", "Title", "Game", "Changes", "Why", "Handed in", "Receipt"),
    *("Versions", "Playtests given", "Playtests got", "Lesson", "Goal reached", "File"),
)
_PREDICTION_COLUMNS = (
    *("Nickname", "Lesson", "Changes", "Predicted: seat 1 wins of 100", "Predicted: minutes", "Why"),
    *("Found: seat 1 wins of 100", "Found: minutes", "Explanation"),
)

Papers = Callable[[list[Work]], Mapping[str, str]]  # More files for the ZIP, by name.


def class_zip(who: Who, class_id: int, *, with_notes: bool = False, papers: Papers | None = None) -> bytes:
    """The teacher's private notes are in the summary only when asked for."""
    works = class_work(who, class_id)
    files = {"summary.csv": _summary(works, with_notes).encode("utf-8-sig")}
    if predicted := [row for work in works for row in _prediction_rows(work)]:
        files["predictions.csv"] = csv_text([_PREDICTION_COLUMNS, *predicted]).encode("utf-8-sig")
    for work in works:
        files.update((name, text.encode()) for name, text in _design_files(work))
    if papers:
        files.update((name, text.encode()) for name, text in papers(works).items())
    return _zipped(files)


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
    student, receipt, design, lesson = work.student, work.receipt, work.design, work.lesson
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
        lesson and lesson.lesson.title,
        lesson and ("yes" if lesson.reached else "no"),
        design and f"{work.stem}.md",
    )


def _prediction_rows(work: Work) -> Iterator[tuple[object, ...]]:
    for lesson in reversed(work.lessons):
        for made in lesson.predictions:
            about = (work.student.nickname, lesson.lesson.title, "; ".join(made.changes))
            yield *about, *_cells(made.guess), made.why, *_cells(made.result), made.explanation


def _cells(outcome: Outcome | None) -> tuple[float | None, float | None]:
    if outcome is None:
        return None, None
    wins, minutes = outcome
    return None if wins is None else round(100 * wins, 1), round(minutes, 1)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return buffer.getvalue()
