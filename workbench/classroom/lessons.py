"""The lesson that a class is on, or that someone without a class takes with one of their designs.

The whole lesson is stored, so it outlives changes to the bundled ones. An ended lesson keeps its predictions.
A "draft" here is a lesson as it was before its title or goal changed, not the library's `Draft`.
"""

import json
import sqlite3
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.classes import set_design_in
from workbench.classroom.design_json import design_from, design_text
from workbench.classroom.designs import add_design, make_open
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.marks import goal_verdict
from workbench.games.cards.codes import MOST_CARDS
from workbench.lessons import Lesson, read_lesson, write_lesson

Taught = dict[tuple[int | None, int | None], Lesson]  # By lesson and draft. The latest draft is None.

_lesson_from = lru_cache(maxsize=64)(read_lesson)


class SetLesson(NamedTuple):
    id: int
    lesson: Lesson  # A student gets it without the teacher's notes.


class Progress(NamedTuple):
    predictions: int
    explained: int
    reached: bool


def set_lesson(who: Who, class_id: int, lesson: Lesson, entry_id: int | None = None) -> None:
    """Sets its design and freezes what is not open. The very same lesson carries on where the class left it.

    `entry_id` says where in the teacher's library it is from.
    """
    with writing(who, "teacher") as visit:
        _teach(visit, visit.require_class(class_id)["id"], lesson, None, entry_id)


def earlier_form(who: Who, class_id: int, lesson: Lesson, entry_id: int | None = None) -> SetLesson | None:
    """The class's copy of this lesson: an identical one, or else the latest that it could be an edit of."""
    with reading(who, "teacher") as visit:
        had = _had_by(visit, "class_id", visit.require_class(class_id)["id"])
        forms = (row for row in had if _is_form_of(row, lesson, entry_id))
        row = _identical(had, lesson) or next(forms, None)
        return set_lesson_from(visit, row) if row else None


def revise_lesson(
    who: Who, class_id: int, lesson: Lesson, lesson_id: int | None = None, entry_id: int | None = None
) -> None:
    """Replaces that lesson, or else the one that is on. With the same starting settings, work carries on."""
    with writing(who, "teacher") as visit:
        had = _had_by(visit, "class_id", visit.require_class(class_id)["id"])
        row = next((row for row in had if (row["id"] == lesson_id if lesson_id else row["is_on"])), None)
        keeps_start = row is not None and _lesson_from(row["lesson"]).start == lesson.start
        _teach(visit, class_id, lesson, row if keeps_start else None, entry_id)


def end_lesson(who: Who, class_id: int) -> None:
    """Students keep their designs, with every setting open again."""
    with writing(who, "teacher") as visit:
        if row := _on_in(visit, visit.require_class(class_id)["id"]):
            set_design_in(visit, class_id, _lesson_from(row["lesson"]).design, (), row["id"])
            visit.run("UPDATE lessons SET is_on = 0 WHERE id = ?", row["id"])


def freeze(who: Who, class_id: int, frozen: Collection[str] = (), extra_cards: int = MOST_CARDS) -> None:
    """Changes what is frozen and the limit on cards, and nothing else: a lesson that is on goes on."""
    with writing(who, "teacher") as visit:
        class_ = visit.require_class(class_id)
        lesson_id = visit.value("SELECT lesson_id FROM assignments WHERE id = ?", class_["assignment_id"])
        design = class_["design"] and design_from(class_["design"])
        set_design_in(visit, class_id, design, frozen, lesson_id, extra_cards)


def class_lesson(who: Who, class_id: int) -> SetLesson | None:
    with reading(who, "teacher") as visit:
        row = _on_in(visit, visit.require_class(class_id)["id"])
        return set_lesson_from(visit, row) if row else None


def class_copies(who: Who, class_id: int) -> list[Lesson]:
    """Every lesson that the class has had, in the form in which it last had it."""
    with reading(who, "teacher") as visit:
        rows = visit.rows(
            "SELECT lesson FROM lessons WHERE class_id = ?", visit.require_class(class_id)["id"]
        )
    return [_lesson_from(row["lesson"]) for row in rows]


def class_progress(who: Who, class_id: int) -> dict[int, Progress]:
    """By student. It is empty while no lesson is on, and cheap enough to poll."""
    with reading(who, "teacher") as visit:
        visit.require_class(class_id)
        rows = visit.rows(
            """SELECT people.id, count(predictions.id), count(nullif(explanation, '')),
                      EXISTS (SELECT 1 FROM goals_reached AS reached
                              WHERE reached.lesson_id = lessons.id AND reached.person_id = people.id)
               FROM people JOIN lessons ON lessons.class_id = people.class_id AND is_on
               LEFT JOIN predictions ON lesson_id = lessons.id AND person_id = people.id
               WHERE people.class_id = ? GROUP BY people.id""",
            class_id,
        )
        found = {
            person: Progress(made, explained, bool(reached)) for person, made, explained, reached in rows
        }
        if (row := _on_in(visit, class_id)) and set_lesson_from(visit, row).lesson.goal.judged:
            for person, progress in found.items():
                found[person] = progress._replace(reached=bool(goal_verdict(visit, person, row["id"])))
    return found


def start_lesson(who: Who, lesson: Lesson) -> None:
    """Without a class: opens a copy of the lesson's design, or the one on which it is already under way.

    A lesson that has been reworded since, by an update or by its teacher, carries on in the new words.
    """
    with writing(who) as visit:
        if visit.class_id:
            raise NotAllowedError("In a class, your teacher chooses the lesson.")
        under_way = visit.rows(
            """SELECT lessons.* FROM lessons JOIN designs ON designs.id = design_id
               WHERE person_id = ? AND is_on ORDER BY set_at DESC, lessons.id DESC""",
            visit.person_id,
        )
        reworded = (row for row in under_way if _sets_the_same_task(_lesson_from(row["lesson"]), lesson))
        row = _identical(under_way, lesson) or next(reworded, None)
        design_id = row["design_id"] if row else add_design(visit, design_text(lesson.design))
        make_open(visit, visit.person_id, design_id)
        _switch_on(visit, "design_id", design_id, lesson, row)


def leave_lesson(who: Who, lesson_id: int) -> None:
    """Without a class: the design stays, with every setting open again."""
    with writing(who) as visit:
        if require_current(visit, lesson_id)["class_id"]:
            raise NotAllowedError("In a class, your teacher ends the lesson.")
        visit.run("UPDATE lessons SET is_on = 0 WHERE id = ?", lesson_id)


def mark_reached(who: Who, lesson_id: int) -> None:
    """Notes that one of this person's designs has met the goal."""
    with writing(who) as visit:
        require_current(visit, lesson_id)
        visit.run("INSERT OR IGNORE INTO goals_reached VALUES (?, ?)", lesson_id, visit.person_id)


# For the other modules of this package, inside their own transactions.


def current_row(visit: Visit) -> sqlite3.Row | None:
    """A student's lesson is their class's. Anyone else's belongs to their open design."""
    if visit.class_id:
        return _on_in(visit, visit.class_id)
    return visit.row("SELECT * FROM lessons WHERE design_id = ? AND is_on", visit.design_id)


def require_current(visit: Visit, lesson_id: int) -> sqlite3.Row:
    row = current_row(visit)
    if row is None or row["id"] != lesson_id:
        raise not_there("lesson")
    return row


def set_lesson_from(visit: Visit, row: sqlite3.Row) -> SetLesson:
    lesson = _lesson_from(row["lesson"])
    return SetLesson(row["id"], lesson.without_notes() if visit.role == "student" else lesson)


def lessons_as_taught(visit: Visit, class_id: int) -> Taught:
    rows = visit.rows(
        """SELECT id, NULL, lesson FROM lessons WHERE class_id = ?1 UNION ALL
           SELECT lesson_id, drafts.id, drafts.lesson
           FROM lesson_drafts AS drafts JOIN lessons ON lessons.id = lesson_id WHERE class_id = ?1""",
        class_id,
    )
    return {(lesson_id, draft_id): _lesson_from(text) for lesson_id, draft_id, text in rows}


def _keep_draft(visit: Visit, row: sqlite3.Row) -> None:
    """The work done so far keeps the title and the goal that it was done under."""
    draft_id = visit.run(
        "INSERT INTO lesson_drafts (lesson_id, lesson) VALUES (?, ?)", row["id"], row["lesson"]
    )
    visit.run(
        """UPDATE versions SET draft_id = ? WHERE draft_id IS NULL
           AND assignment_id = (SELECT id FROM assignments WHERE lesson_id = ?)""",
        *(draft_id, row["id"]),
    )
    visit.run(
        "UPDATE predictions SET draft_id = ? WHERE draft_id IS NULL AND lesson_id = ?", draft_id, row["id"]
    )


def _on_in(visit: Visit, class_id: int) -> sqlite3.Row | None:
    return visit.row("SELECT * FROM lessons WHERE class_id = ? AND is_on", class_id)


def _had_by(visit: Visit, owner: str, owner_id: int) -> list[sqlite3.Row]:
    return visit.rows(f"SELECT * FROM lessons WHERE {owner} = ? ORDER BY set_at DESC, id DESC", owner_id)


def _identical(rows: list[sqlite3.Row], lesson: Lesson) -> sqlite3.Row | None:
    as_stored = _lesson_from(write_lesson(lesson))
    return next((row for row in rows if _lesson_from(row["lesson"]) == as_stored), None)


def _is_form_of(row: sqlite3.Row, lesson: Lesson, entry_id: int | None) -> bool:
    """It must have the same starting settings, since the predictions were made from those."""
    had = _lesson_from(row["lesson"])
    is_same_entry = entry_id is not None and row["entry_id"] == entry_id
    return had.start == lesson.start and (is_same_entry or had.title == lesson.title)


def _sets_the_same_task(one: Lesson, other: Lesson) -> bool:
    is_same_start = (one.title, one.start, one.closed) == (other.title, other.start, other.closed)
    return is_same_start and one.goal.asks_the_same_as(other.goal)


def _teach(
    visit: Visit, class_id: int, lesson: Lesson, replaced: sqlite3.Row | None, entry_id: int | None
) -> None:
    lesson_id = _switch_on(visit, "class_id", class_id, lesson, replaced)
    sql = "UPDATE lessons SET entry_id = library.id FROM library WHERE lessons.id = ? AND library.id = ?"
    visit.run(sql, lesson_id, entry_id)
    set_design_in(visit, class_id, lesson.design, lesson.closed, lesson_id, lesson.extra_cards)


def _switch_on(
    visit: Visit, owner: str, owner_id: int, lesson: Lesson, draft: sqlite3.Row | None = None
) -> int:
    """Stores the lesson, in place of `draft` or an identical one, as the only one that is on. Gives its id.

    `owner` is the column that says whose it is: "class_id" or "design_id".
    """
    draft = draft or _identical(_had_by(visit, owner, owner_id), lesson)
    if draft:
        before = _lesson_from(draft["lesson"])
        if (before.title, before.goal) != (lesson.title, lesson.goal):
            _keep_draft(visit, draft)
        if not before.goal.asks_the_same_as(lesson.goal):
            visit.run("DELETE FROM goals_reached WHERE lesson_id = ?", draft["id"])
    visit.run(f"UPDATE lessons SET is_on = 0 WHERE {owner} = ?", owner_id)
    lesson_id = visit.run(
        f"""INSERT INTO lessons (id, {owner}, set_at, closed, extra_cards, lesson) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE
            SET is_on = 1, set_at = excluded.set_at, closed = excluded.closed,
                extra_cards = excluded.extra_cards, lesson = excluded.lesson""",
        *(
            draft and draft["id"],
            owner_id,
            visit.now,
            json.dumps(sorted(lesson.closed)),
            lesson.extra_cards,
            write_lesson(lesson),
        ),
    )
    return int(draft["id"] if draft else lesson_id)
