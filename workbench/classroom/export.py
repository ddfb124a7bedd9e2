"""A class's work as one ZIP: each student's files, and tables for a spreadsheet."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from workbench.classroom.access import Who
from workbench.classroom.class_work import ClassWork, Portfolio, Work, class_work
from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback, class_feedback
from workbench.classroom.predictions import Outcome
from workbench.classroom.versions import Receipt
from workbench.design import Design, file_name, write_design
from workbench.design.vocabulary import feeling_name
from workbench.spreadsheet import csv_text

Row = dict[str, object]  # By heading.
_GOAL = {True: "yes", False: "no", None: "not checked"}


class Papers(NamedTuple):
    """What only the lab can add."""

    files: Mapping[str, str]  # By name.
    goal_met: Mapping[int, bool]  # By student, for the work that was checked.


def class_zip(
    who: Who,
    class_id: int,
    assignment_id: int | None = None,
    *,
    with_notes: bool = False,
    papers: Callable[[list[Work]], Papers] | None = None,
) -> bytes:
    """The summary is of one assignment, with private notes only if asked. Empty tables are left out."""
    feedback, whole = class_feedback(who, class_id), class_work(who, class_id, assignment_id)
    everyone = whole.portfolios
    more, goal_met = papers([one.work for one in everyone]) if papers else Papers({}, {})
    start = whole.starts[whole.assignment_id]
    tables = {
        "summary.csv": [_summary_row(one.work, start, goal_met, with_notes) for one in everyone],
        "versions.csv": [row for one in everyone for row in _version_rows(one, whole)],
        "predictions.csv": [row for one in everyone for row in _prediction_rows(one, whole)],
        "feedback.csv": [row for one in everyone for row in _feedback_rows(one, feedback)],
    }
    files = {"summary.csv": "Nobody has joined this class.", **more}  # Windows cannot open an empty ZIP.
    files.update((name, _csv(rows)) for name, rows in tables.items() if rows)
    for one in everyone:
        for design, stem in _file_stems(one).items():
            for form in ("md", "json"):
                files[f"{stem}.{form}"] = write_design(design, form, one.originals.get(design))
    return _zipped(files)


def _file_stems(portfolio: Portfolio) -> dict[Design, str]:
    """A name for every different design of the student's."""
    work = portfolio.work
    stems = {work.design: work.student.stem} if work.design else {}
    others = [version.design for version in reversed(portfolio.versions)]
    others += portfolio.drafts
    for number, design in enumerate(dict.fromkeys(one for one in others if one not in stems), 1):
        title = file_name(design, "md").removesuffix(".md")
        stems[design] = f"other-work/{work.student.stem}-{number}-{title}"
    return stems


def _summary_row(work: Work, start: str, goal_met: Mapping[int, bool], with_note: bool) -> Row:
    student, receipt, design, lesson = work.student, work.receipt, work.design, work.lesson
    return {
        "Nickname": student.nickname,
        "Title": design and design.title,
        "Game": design and design.game and design.game.name,
        "Changes": "; ".join(work.changes),
        "House rules": design and design.house_rules,
        "Why": receipt and receipt.version.why,
        **_receipt_cells(receipt),
        "Versions": student.versions,
        "Playtests given": student.playtests_given,
        "Playtests got": student.playtests_got,
        "Lesson": lesson and lesson.lesson.title,
        "Starting game": start,
        "Goal reached": lesson and _GOAL[goal_met.get(student.id) if _is_for_goal(work) else False],
        "Goal reached in any try": lesson and _GOAL[lesson.reached or goal_met.get(student.id, False)],
        "File": design and f"{student.stem}.md",
        **({"Note": student.note} if with_note else {}),
    }


def _is_for_goal(work: Work) -> bool:
    settings = work.design.settings if work.design else None
    return bool(work.lesson and settings and work.lesson.is_about(settings))


def _version_rows(portfolio: Portfolio, whole: ClassWork) -> Iterator[Row]:
    stems = _file_stems(portfolio)
    receipts = {receipt.version.id: receipt for receipt in portfolio.receipts}
    for version in reversed(portfolio.versions):
        yield {
            "Nickname": version.author,
            "Version": version.number,
            "Lesson": version.lesson_id and whole.taught[version.lesson_id, version.draft_id].title,
            "Starting game": whole.starts[version.assignment_id],
            "Title": version.design.title,
            "Changes": "; ".join(version.changes),
            "House rules": version.design.house_rules,
            "Why": version.why,
            "Saved": _time(version.saved_at),
            **_receipt_cells(receipts.get(version.id)),
            "File": f"{stems[version.design]}.md",
        }


def _prediction_rows(portfolio: Portfolio, whole: ClassWork) -> Iterator[Row]:
    for lesson in reversed(portfolio.lessons):
        for made in lesson.predictions:
            yield {
                "Nickname": portfolio.work.student.nickname,
                "Lesson": whole.taught[lesson.id, made.draft_id].title,
                "Changes": "; ".join(made.changes),
                **_outcome_cells("Predicted", made.guess),
                "Why": made.why,
                **_outcome_cells("Found", made.result),
                "Explanation": made.explanation,
            }


def _feedback_rows(portfolio: Portfolio, feedback: list[Feedback]) -> Iterator[Row]:
    numbers = {version.id: version.number for version in portfolio.versions}
    for answer in reversed(feedback):
        if answer.version_id in numbers:
            yield {
                "Designer": answer.author,
                "Version": numbers[answer.version_id],
                "Tester": answer.tester,
                "Feelings": "; ".join(map(feeling_name, answer.feelings)),
                "Luck or choices": LUCK_OR_CHOICES[answer.luck_or_choices],
                "Rule to change": answer.as_shown.rule_to_change,
            }


def _receipt_cells(receipt: Receipt | None) -> Row:
    return {"Handed in": receipt and _time(receipt.handed_at), "Receipt": receipt and receipt.code}


def _outcome_cells(which: str, outcome: Outcome | None) -> Row:
    wins = outcome.first_seat_wins if outcome else None
    return {
        f"{which}: seat 1 wins of 100": None if wins is None else round(100 * wins, 1),
        f"{which}: minutes": outcome and round(outcome.minutes, 1),
    }


def _time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


def _csv(rows: list[Row]) -> str:
    """With a byte-order mark, by which Excel knows UTF-8."""
    return "\ufeff" + csv_text([list(rows[0]), *(list(row.values()) for row in rows)])


def _zipped(files: Mapping[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return buffer.getvalue()
