"""A stored design as its owner sees it: fitted to what their teacher or lesson allows."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial

from workbench.classroom.access import Visit, not_there
from workbench.classroom.design_json import design_from, opened_from
from workbench.classroom.restrictions import Restrictions, restrictions_during
from workbench.design import Design, Source
from workbench.games.settings import Settings

_DESIGNS = """
    SELECT designs.*, class_id, people.design_id IS designs.id AS is_open,
           EXISTS (SELECT 1 FROM undo_steps WHERE undo_steps.design_id = designs.id) AS can_undo,
           closed, extra_cards
    FROM designs JOIN people ON people.id = person_id
    LEFT JOIN (SELECT design_id AS lesson_on, closed, extra_cards FROM lessons WHERE is_on)
        ON lesson_on = designs.id"""


@dataclass(frozen=True)
class SavedDesign:
    id: int
    assignment_id: int | None  # The assignment in which it was first opened.
    used_in: int | None  # The one in which it was last open. Its restrictions hold.
    revision: int
    design: Design
    original: Design
    is_open: bool
    can_undo: bool
    used_at: float
    restrictions: Restrictions
    # What reading its file had to say, as in `Opened`, until the owner dismisses it.
    notices: tuple[str, ...]
    sources: tuple[Source, ...]
    prose_settings: Settings | None

    @property
    def is_untouched(self) -> bool:
        return self.design == self.original


def designs_of(visit: Visit, person_id: int, restrictions: Restrictions | None = None) -> list[SavedDesign]:
    """Fitted to these restrictions, or else each to its own."""
    order = "ORDER BY is_open DESC, used_at DESC, designs.id DESC"
    rows = visit.rows(f"{_DESIGNS} WHERE person_id = ? {order}", person_id)
    return [_from_row(row, restrictions) if restrictions else fitted_design(visit, row) for row in rows]


def readable_design(visit: Visit, design_id: int) -> sqlite3.Row:
    """One's own, or a student's for the teacher."""
    row = visit.find("design", f"{_DESIGNS} WHERE designs.id = ?", design_id)
    if not visit.may_read(row["person_id"], row["class_id"]):
        raise not_there("design")
    return row


def own_design(visit: Visit, design_id: int) -> sqlite3.Row:
    sql = f"{_DESIGNS} WHERE designs.id = ? AND person_id = ?"
    return visit.find("design", sql, design_id, visit.person_id)


def fitted_design(visit: Visit, row: sqlite3.Row) -> SavedDesign:
    """A `readable_design`, as its owner sees it."""
    return _from_row(row, restrictions_during(visit, row["used_in"]))


def saved_design(visit: Visit, design_id: int) -> SavedDesign:
    return fitted_design(visit, readable_design(visit, design_id))


def restrictions_on(row: sqlite3.Row, of_class: Restrictions) -> Restrictions:
    """A lesson without a class freezes settings in its own design only."""
    original = design_from(row["original"])
    if row["closed"] is None:
        return of_class.on(original)
    closed = frozenset(json.loads(row["closed"]))
    return Restrictions(original, closed, frozen_by="this lesson", extra_cards=row["extra_cards"]).on(
        original
    )


@contextmanager
def changing_restrictions(visit: Visit, class_id: int) -> Iterator[None]:
    """Gives a new revision to the designs that then read differently. Other students are not interrupted."""

    def as_read() -> dict[int, Settings | None]:
        rules = cache(partial(restrictions_during, visit))
        rows = visit.rows(f"{_DESIGNS} WHERE class_id = ?", class_id)
        return {
            row["id"]: restrictions_on(row, rules(row["used_in"])).fitted(design_from(row["design"])).settings
            for row in rows
        }

    before = as_read()
    yield
    for design_id, settings in as_read().items():
        if before.get(design_id, settings) != settings:
            visit.run("UPDATE designs SET revision = revision + 1, dismissed = 0 WHERE id = ?", design_id)


def _from_row(row: sqlite3.Row, of_class: Restrictions) -> SavedDesign:
    restrictions = restrictions_on(row, of_class)
    stored, notices, sources, prose_settings = opened_from(design_from(row["design"]), row["opening"])
    design = restrictions.fitted(stored)
    if not row["dismissed"]:
        notices = (*restrictions.notices(stored.settings), *notices)
    if prose_settings:
        prose_settings = restrictions.fitted_settings(prose_settings)
    return SavedDesign(
        id=row["id"],
        assignment_id=row["assignment_id"],
        used_in=row["used_in"],
        revision=row["revision"],
        design=design,
        original=restrictions.fitted(design_from(row["original"])),
        is_open=bool(row["is_open"]),
        can_undo=bool(row["can_undo"]),
        used_at=row["used_at"],
        restrictions=restrictions,
        notices=notices,
        sources=sources,
        prose_settings=None if prose_settings == design.settings else prose_settings,
    )
