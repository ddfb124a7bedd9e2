"""Predict first: a person's predictions in a lesson, and the figures that they unlock."""

import json
import sqlite3
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.design_json import design_from
from workbench.classroom.designs import as_shown
from workbench.classroom.errors import ConflictError
from workbench.classroom.lessons import current_row, require_current, set_lesson_from
from workbench.classroom.marks import goal_verdict
from workbench.classroom.restrictions import CARDS, restrictions_in
from workbench.classroom.same_game import is_same_game
from workbench.design import bundled_designs
from workbench.errors import WorkbenchError
from workbench.games.cards.field import cards_of
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings
from workbench.lessons import Lesson

LONGEST_GAME = 1000  # Minutes.


class Outcome(NamedTuple):
    """What is predicted, and what the bots then find."""

    first_seat_wins: float | None  # A share from 0 to 1. None for a player alone, or if nobody ever won.
    minutes: float


class Prediction(NamedTuple):
    id: int
    settings: Settings  # The ones that it was made on.
    changes: tuple[str, ...]  # From the lesson's starting design, in words.
    guess: Outcome
    why: str
    result: Outcome | None  # None until its author has been shown it.
    explanation: str
    draft_id: int | None = None  # Of the lesson, if its title or goal has changed since.


@dataclass(frozen=True)
class LessonWork:
    """A lesson, and what one person has done in it."""

    id: int
    lesson: Lesson
    start: Settings  # The lesson's, without what the class may not use.
    predictions: tuple[Prediction, ...]  # Oldest first.
    reached: bool  # One of their designs has met the goal, or the teacher has judged so.
    edit: tuple[Settings, Settings] | None = None  # Their open design, as it began and as it is.
    verdict: bool | None = None  # The teacher's, on a goal that they judge. None until they have said.

    def is_about(self, settings: Settings) -> bool:
        return is_same_game(settings, self.start, self.edit)

    def is_borrowed(self, settings: Settings) -> bool:
        """Whether they only opened another ready-made design, which is no way to reach a goal."""
        is_untouched = self.edit == (settings, settings) and settings != self.start
        return is_untouched and any(design.settings == settings for design in bundled_designs().values())

    def changed_in(self, settings: Settings) -> set[str]:
        """The settings that make this a different game from the starting one."""
        names = {change.setting for change in settings.changes_from(self.start)}
        if not self._card_changes(settings):
            names.discard(CARDS)
        return set(filter(settings.matters, names))

    def _card_changes(self, settings: Settings) -> set[Hashable]:
        """Each card that came into play or left it, or else their new order. Names change nothing."""
        before, after = (
            [card for card in cards_of(unnamed(one)) if not card.off] for one in (self.start, settings)
        )
        had, has = Counter(before), Counter(after)
        if had == has and before != after:
            return {tuple(after)}
        return {(card, has[card]) for card in had | has if had[card] != has[card]}

    @property
    def predicted(self) -> set[str]:
        """The settings whose change some prediction was about."""
        return {name for prediction in self.predictions for name in self.changed_in(prediction.settings)}

    def unpredicted(self, settings: Settings) -> set[str]:
        """One prediction covers a setting at any value, but only the cards that it was made on."""
        known = (self._card_changes(prediction.settings) for prediction in self.predictions)
        has_new_cards = self._card_changes(settings).difference(*known)
        return (self.changed_in(settings) - self.predicted) | ({CARDS} if has_new_cards else set())

    def reveals(self, settings: Settings) -> bool:
        """The one rule of predict first: whether this person may see figures for these settings."""
        if not self.lesson.predict or not self.is_about(settings):
            return True
        return bool(self.predictions) and not self.unpredicted(settings)


def current_work(who: Who) -> LessonWork | None:
    """The lesson that is on for this person now."""
    with reading(who) as visit:
        return work_now(visit)


def work_on_open_design(who: Who) -> LessonWork | None:
    """The lesson in which one's open design was last saved as a version, or else opened."""
    with reading(who) as visit:
        row = visit.row(
            """SELECT * FROM lessons WHERE design_id = ?1 OR id = (
                   SELECT lesson_id FROM assignments WHERE id = coalesce(
                       (SELECT assignment_id FROM versions WHERE design_id = ?1 ORDER BY id DESC),
                       (SELECT assignment_id FROM designs WHERE id = ?1)))
               ORDER BY is_on DESC""",
            visit.design_id,
        )
        return _work(visit, row, visit.person_id) if row else None


def latest_work(who: Who, student_id: int) -> LessonWork | None:
    """A student's latest lesson, on or ended."""
    with reading(who) as visit:
        return next(iter(lesson_work_of(visit, student_id)), None)


def predict(who: Who, lesson_id: int, design_id: int, revision: int, guess: Outcome, why: str) -> None:
    """Commits to a prediction about the design as the tab shows it. It can never be changed."""
    with writing(who) as visit:
        settings = as_shown(visit, design_id, revision).design.settings
        work = _work(visit, require_current(visit, lesson_id), visit.person_id)
        if settings is None or work.reveals(settings):
            raise ConflictError("The figures for this game are already open, so it is too late to predict.")
        guess, why = _checked(guess, settings), _line(why, "Your reason", "Write a few words on why.")
        visit.run(
            "INSERT INTO predictions (lesson_id, person_id, settings, guess, why) VALUES (?, ?, ?, ?, ?)",
            *(lesson_id, visit.person_id, json.dumps(settings.values()), json.dumps(guess), why),
        )


def attach_result(who: Who, prediction_id: int, result: Outcome) -> None:
    """Keeps what the bots found, so that reports need not play again. The first result stays."""
    with writing(who) as visit:
        _require_own(visit, prediction_id)
        sql = "UPDATE predictions SET result = coalesce(result, ?) WHERE id = ?"
        visit.run(sql, json.dumps(result), prediction_id)


def explain(who: Who, prediction_id: int, explanation: str) -> None:
    """One line on the result. Unlike the prediction, it can be rewritten."""
    with writing(who) as visit:
        _require_own(visit, prediction_id)
        line = _line(explanation, "Your explanation", "Write one line on why it came out like that.")
        visit.run("UPDATE predictions SET explanation = ? WHERE id = ?", line, prediction_id)


def work_now(visit: Visit) -> LessonWork | None:
    row = current_row(visit)
    return _work(visit, row, visit.person_id) if row else None


def lesson_work_of(visit: Visit, student_id: int) -> list[LessonWork]:
    """What a student did in each lesson of their class, the latest first."""
    rows = visit.rows(
        "SELECT * FROM lessons WHERE class_id = ? ORDER BY is_on DESC, set_at DESC, id DESC",
        visit.require_student(student_id)["class_id"],
    )
    return [_work(visit, row, student_id) for row in rows]


def _work(visit: Visit, row: sqlite3.Row, person_id: int) -> LessonWork:
    lesson_id, lesson = set_lesson_from(visit, row)
    start = restrictions_in(visit, row["class_id"]).unfrozen.fitted_settings(lesson.start)
    theirs = "WHERE lesson_id = ? AND person_id = ?"
    made = visit.rows(f"SELECT * FROM predictions {theirs} ORDER BY id", lesson_id, person_id)
    verdict = goal_verdict(visit, person_id, lesson_id) if lesson.goal.judged else None
    checked = visit.row(f"SELECT 1 FROM goals_reached {theirs}", lesson_id, person_id)
    reached = bool(verdict if lesson.goal.judged else checked)
    predictions = tuple(_from_row(one, start) for one in made)
    return LessonWork(lesson_id, lesson, start, predictions, reached, _open_edit(visit, person_id), verdict)


def _open_edit(visit: Visit, person_id: int) -> tuple[Settings, Settings] | None:
    sql = "SELECT original, design FROM designs WHERE id = (SELECT design_id FROM people WHERE id = ?)"
    row = visit.row(sql, person_id)
    original, now = (design_from(text).settings for text in row) if row else (None, None)
    return (original, now) if original and now else None


def _from_row(row: sqlite3.Row, start: Settings) -> Prediction:
    settings = start.parse(json.loads(row["settings"]))
    return Prediction(
        id=row["id"],
        settings=settings,
        changes=tuple(map(str, settings.changes_from(start))),
        guess=Outcome(*json.loads(row["guess"])),
        why=row["why"],
        result=Outcome(*json.loads(row["result"])) if row["result"] else None,
        explanation=row["explanation"],
        draft_id=row["draft_id"],
    )


def _require_own(visit: Visit, prediction_id: int) -> None:
    sql = "SELECT 1 FROM predictions WHERE id = ? AND person_id = ?"
    visit.find("prediction", sql, prediction_id, visit.person_id)


def _checked(guess: Outcome, settings: Settings) -> Outcome:
    wins, minutes = guess
    if settings.seats > 1 and (wins is None or not 0 <= wins <= 1):
        raise WorkbenchError("Say how many games out of 100 the first player wins, from 0 to 100.")
    if not 0 < minutes <= LONGEST_GAME:
        raise WorkbenchError(f"Say how many minutes a game takes: more than 0, and up to {LONGEST_GAME:,}.")
    return Outcome(wins if settings.seats > 1 else None, minutes)


def _line(text: str, what: str, if_empty: str) -> str:
    if line := limits.checked_line(text, what):
        return line
    raise WorkbenchError(if_empty)
