"""A class's work as one ZIP: each student's files, and tables for a spreadsheet."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from workbench.classroom.access import Who
from workbench.classroom.class_work import ClassWork, Portfolio, Work, all_class_work, class_work
from workbench.classroom.gradebook import gradebook
from workbench.classroom.marks import Criterion, Standing
from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback, class_feedback
from workbench.classroom.predictions import Outcome
from workbench.classroom.version_view import Receipt
from workbench.design import Design, file_name, safe_name, write_design
from workbench.design.retold import retold_lines
from workbench.design.vocabulary import feeling_name
from workbench.lessons import Lesson
from workbench.spreadsheet import csv_text

Row = dict[str, object]  # By heading.
_GOAL = {True: "yes", False: "no", None: "not checked"}
_VERDICT = {**_GOAL, None: "not judged"}
_NOBODY = "Nobody has joined this class."


class Papers(NamedTuple):
    """What only the lab can add to one assignment."""

    files: Mapping[str, str]  # By name.
    goal_met: Mapping[int, bool]  # By student, for the work that was checked.


Printer = Callable[[list[list[Work]]], list[Papers]]  # For each assignment. They share the lab's time.


def class_zip(
    who: Who,
    class_id: int,
    assignment_id: int | None = None,
    *,
    with_notes: bool = False,
    papers: Printer | None = None,
) -> bytes:
    """The summary is of one assignment, with private notes only if asked. Empty tables are left out."""
    folders = {"": class_work(who, class_id, assignment_id)}
    return _zipped(_files(folders, class_feedback(who, class_id), with_notes, papers))


def unit_zip(who: Who, class_id: int, *, with_notes: bool = False, papers: Printer | None = None) -> bytes:
    """A folder for each assignment, and the gradebook."""
    folders = {
        f"{assignment.number:02}-{safe_name(assignment.title, 'zip').removesuffix('.zip')}/": whole
        for assignment, whole in all_class_work(who, class_id)
    }
    files = _files(folders, class_feedback(who, class_id), with_notes, papers)
    return _zipped({**files, "gradebook.csv": gradebook_csv(who, class_id)})


def gradebook_csv(who: Who, class_id: int) -> str:
    """A row for each student, with a few columns for each assignment."""
    book = gradebook(who, class_id)
    rows: list[Row] = [
        {"Name": name, "Nickname": book.nicknames[student]}
        | {
            f"{assignment.name}: {heading}": value
            for assignment in book.assignments
            for heading, value in _mark_cells(
                book.standings[assignment.id][student], assignment.lesson
            ).items()
        }
        for student, name in book.names.items()
    ]
    return _csv(rows) if rows else _NOBODY


def _files(
    folders: Mapping[str, ClassWork], feedback: list[Feedback], with_notes: bool, papers: Printer | None
) -> dict[str, str]:
    works = [[one.work for one in whole.portfolios] for whole in folders.values()]
    printed = papers(works) if papers else [Papers({}, {})] * len(works)
    files: dict[str, str] = {}
    stems = defaultdict[int, dict[Design, str]](dict)  # By student.
    for (folder, whole), more in zip(folders.items(), printed, strict=True):
        files.update(
            (folder + name, text) for name, text in _assignment_files(whole, more, with_notes).items()
        )
        for work in (one.work for one in whole.portfolios):
            if work.design:
                stems[work.student.id].setdefault(work.design, folder + work.student.stem)
    whole = next(iter(folders.values()))
    tables = defaultdict[str, list[Row]](list)
    for one in whole.portfolios:
        others = _other_stems(one, stems[one.work.student.id])
        for design, stem in others.items():
            files.update(_design_files(stem, design, one))
        tables["versions.csv"] += _version_rows(one, whole, stems[one.work.student.id] | others)
        tables["predictions.csv"] += _prediction_rows(one, whole)
        tables["feedback.csv"] += _feedback_rows(one, feedback)
    return files | {name: _csv(rows) for name, rows in tables.items() if rows}


def _assignment_files(whole: ClassWork, papers: Papers, with_notes: bool) -> dict[str, str]:
    works = [one.work for one in whole.portfolios]
    names = {work.student.id: work.student.name for work in works}
    start = whole.starts[whole.assignment_id]
    tables = {
        "summary.csv": [_summary_row(work, start, names, papers.goal_met, with_notes) for work in works],
        "marks.csv": [row for work in works for row in _go_rows(work)],
        "answers.csv": [
            {**_who_cells(work), "Question": answer.question.text, "Answer": answer.text}
            for work in works
            for answer in work.answers
        ],
    }
    files = {"summary.csv": _NOBODY, **papers.files}  # Windows cannot open an empty ZIP.
    files.update((name, _csv(rows)) for name, rows in tables.items() if rows)
    for one in whole.portfolios:
        if one.work.design:
            files.update(_design_files(one.work.student.stem, one.work.design, one))
    return files


def _design_files(stem: str, design: Design, portfolio: Portfolio) -> dict[str, str]:
    original, story = portfolio.backgrounds[design]
    return {f"{stem}.{form}": write_design(design, form, original, story) for form in ("md", "json")}


def _other_stems(portfolio: Portfolio, placed: Mapping[Design, str]) -> dict[Design, str]:
    """A name for every different design of the student's that has no place yet."""
    designs = [*(version.design for version in reversed(portfolio.versions)), *portfolio.drafts]
    stems = {}
    for number, design in enumerate(dict.fromkeys(one for one in designs if one not in placed), 1):
        title = file_name(design, "md").removesuffix(".md")
        stems[design] = f"other-work/{portfolio.work.student.stem}-{number}-{title}"
    return stems


def _who_cells(work: Work) -> Row:
    return {"Name": work.student.name, "Nickname": work.student.nickname}


def _summary_row(
    work: Work, start: str, names: Mapping[int, str], goal_met: Mapping[int, bool], with_note: bool
) -> Row:
    student, receipt, design, lesson = work.student, work.receipt, work.design, work.lesson
    return {
        **_who_cells(work),
        "Partner": student.partner_id and names[student.partner_id],
        "Title": design and design.title,
        "Game": design and design.game and design.game.name,
        "Changes": "; ".join(retold_lines(design, work.changes)),
        "House rules": design and design.house_rules,
        "Why": receipt and receipt.version.why,
        **_receipt_cells(receipt),
        "Versions": student.versions,
        "Playtests given": student.playtests_given,
        "Playtests got": student.playtests_got,
        "Lesson": lesson and lesson.lesson.title,
        "Starting game": start,
        **_goal_cells(work, goal_met.get(student.id)),
        "Used the tuner": _GOAL[work.used_tuner],
        **_mark_cells(work.standing),
        "File": design and f"{student.stem}.md",
        **({"Note": student.note} if with_note else {}),
    }


def _goal_cells(work: Work, is_met: bool | None) -> Row:
    now = ever = None
    if work.lesson and work.lesson.lesson.goal.judged:
        now = _VERDICT[work.standing.goal_met]
        ever = _GOAL[True] if any(go.goal_met for go in work.standing.goes) else now
    elif work.lesson:
        now, ever = _GOAL[is_met if _is_for_goal(work) else False], _GOAL[work.lesson.reached or bool(is_met)]
    return {"Goal reached": now, "Goal reached in any try": ever}


def _mark_cells(standing: Standing, lesson: Lesson | None = None) -> Row:
    """With the verdict, if `lesson` has a goal that the teacher judges."""
    return {
        "Status": standing.status,
        **_criterion_cells(standing.criteria, standing.marks),
        **({f"Total out of {standing.out_of}": standing.total} if standing.criteria else {}),
        **({"Goal reached": _VERDICT[standing.goal_met]} if lesson and lesson.goal.judged else {}),
        "Comment": standing.comment,
    }


def _criterion_cells(criteria: Iterable[Criterion], marks: Mapping[int | None, int]) -> Row:
    return {f"{one.wording} (out of {one.out_of})": marks.get(one.id) for one in criteria}


def _go_rows(work: Work) -> Iterator[Row]:
    for go in work.standing.answered:
        yield {
            **_who_cells(work),
            "Handed in": _time(go.handed_at),
            **_criterion_cells(work.standing.criteria, go.marks),
            "Goal reached": None if go.goal_met is None else _GOAL[go.goal_met],
            "Returned": _GOAL[go.returned],
            "Comment": go.comment,
        }


def _is_for_goal(work: Work) -> bool:
    settings = work.design.settings if work.design else None
    return bool(work.lesson and settings and work.lesson.is_about(settings))


def _version_rows(portfolio: Portfolio, whole: ClassWork, stems: Mapping[Design, str]) -> Iterator[Row]:
    receipts = {receipt.version.id: receipt for receipt in portfolio.receipts}
    for version in reversed(portfolio.versions):
        yield {
            **_who_cells(portfolio.work),
            "Version": version.number,
            "Lesson": version.lesson_id and whole.taught[version.lesson_id, version.draft_id].title,
            "Starting game": whole.starts[version.assignment_id],
            "Title": version.design.title,
            "Changes": "; ".join(retold_lines(version.design, version.changes)),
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
                **_who_cells(portfolio.work),
                "Lesson": whole.taught[lesson.id, made.draft_id].title,
                "Changes": "; ".join(made.changes),
                **_outcome_cells("Predicted", made.guess),
                "Why": made.why,
                **_outcome_cells("Found", made.result),
                "Explanation": made.explanation,
            }


def _feedback_rows(portfolio: Portfolio, feedback: list[Feedback]) -> Iterator[Row]:
    versions = {version.id: version for version in portfolio.versions}
    for answer in reversed(feedback):
        if answer.version_id in versions:
            yield {
                "Name": portfolio.work.student.name,
                "Designer": answer.author,
                "Title": versions[answer.version_id].design.title,
                "Version": versions[answer.version_id].number,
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
        f"{which}: Player 1 wins of 100": None if wins is None else round(100 * wins, 1),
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
