"""What the teacher has fixed: the settings frozen in an assignment, and those that a class may not use.

Students' designs are stored as they made them and fitted each time they are read. So no path can miss a
restriction, one that comes later applies at once, and lifting one brings the student's own value back.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from workbench.classroom.access import CLASSES, Visit
from workbench.classroom.errors import RestrictedError
from workbench.classroom.permissions import PERMISSIONS, forbidden_by
from workbench.classroom.same_game import is_same_game
from workbench.classroom.stored import design_from
from workbench.design import Design, bundled_designs
from workbench.games.fields import Change
from workbench.games.settings import Settings, SettingsError
from workbench.words import listed

HOUSE_RULES, INTRODUCTION = "House rules", "Introduction"


@dataclass(frozen=True)
class Restrictions:
    set_design: Design | None = None
    frozen: frozenset[str] = frozenset()  # Settings of the set design's game.
    forbidden: frozenset[str] = frozenset()  # Those of PERMISSIONS that the teacher has not allowed.
    frozen_by: str = "your teacher"
    began_as: Settings | None = None  # See `on`.

    def on(self, original: Design) -> "Restrictions":
        """Those on the design that began as this one. No edit makes it the set game, or stops it being so."""
        return replace(self, began_as=original.settings)

    @property
    def start(self) -> Design:
        """What people start from, before it is fitted."""
        return self.set_design or bundled_designs()["pig"]

    @property
    def unfrozen(self) -> "Restrictions":
        """For records, such as versions: they keep values that were frozen later, but no forbidden ones."""
        return Restrictions(forbidden=self.forbidden)

    def permits(self, settings: Settings) -> bool:
        """Whether they use nothing that is forbidden, whatever is frozen."""
        return not any(map(settings.uses, self.forbidden))

    def frozen_in(self, settings: Settings) -> frozenset[str]:
        """The settings to show as fixed. Designs of another game have none."""
        return self.frozen if self._set_for(settings) else frozenset()

    def is_disguised(self, design: Design, original: Design) -> bool:
        """Whether an upload is the set game by its settings, though its file says it began as another."""
        settings = design.settings
        return bool(settings and self._set_for(settings) and not self.on(original)._set_for(settings))

    def objections(self, settings: Settings | None) -> list[str]:
        """A sentence for each way in which these settings are not allowed."""
        if settings is None:
            return []
        found = [PERMISSIONS[name].refusal for name in sorted(self.forbidden) if settings.uses(name)]
        if self.frozen and (fixed := self._set_for(settings)):
            broken = [change for change in settings.changes_from(fixed) if change.setting in self.frozen]
            if broken:
                values = listed(dict.fromkeys(_frozen_value(fixed, change) for change in broken))
                found.append(f"{self.frozen_by.capitalize()} has frozen {values}.")
        return found

    def require(self, settings: Settings | None) -> None:
        if objections := self.objections(settings):
            raise RestrictedError(" ".join(objections))

    def fitted(self, design: Design) -> Design:
        """The nearest design that is allowed."""
        if design.settings is None or not self.objections(design.settings):
            return design
        return design.with_settings(self.fitted_settings(design.settings))

    def with_own_values(self, edited: Design, stored: Design) -> Design:
        """An edit of the fitted design, with the values put back that fitting had covered."""
        shown = self.fitted(stored).settings
        if shown and stored.settings and edited.settings:
            changes = edited.settings.changes_from(shown)
            with suppress(SettingsError):
                own = stored.settings.changed({name: getattr(edited.settings, name) for name, *_ in changes})
                if self.fitted_settings(own) == edited.settings:
                    return edited.with_settings(own)
        return edited

    def fitted_settings(self, settings: Settings) -> Settings:
        settings = settings.without(self.forbidden)
        fixed = self._set_for(settings)
        return _pinned(settings, fixed, self.frozen) if fixed else settings

    def changes(self, design: Design, original: Design) -> tuple[str, ...]:
        """The change in words: from the set design, or for another game from the design's own original."""
        own = self.on(original)
        start = self.set_design if design.settings and own._set_for(design.settings) else None
        return (*own._rule_changes(design, original), *word_changes(design, start or original, original))

    def _rule_changes(self, design: Design, original: Design) -> tuple[str, ...]:
        if design.settings is None:
            return ()
        base = self._set_for(design.settings) or self.fitted(original).settings
        if base is None or base.game_id != design.settings.game_id:
            base = type(design.settings).parse({})
        return tuple(map(str, design.settings.changes_from(base)))

    def _set_for(self, settings: Settings) -> Settings | None:
        """The set design's settings, if it is the same game."""
        fixed = self.set_design.settings if self.set_design else None
        edit = (self.began_as, settings) if self.began_as else None
        return fixed.without(self.forbidden) if fixed and is_same_game(settings, fixed, edit) else None


def _frozen_value(fixed: Settings, change: Change) -> str:
    """A list of items is only named: it would take too long to spell out."""
    label = fixed.fields()[change.setting].label
    return f"{label} at {change.before}" if change.label == label else label


def word_changes(design: Design, start: Design, original: Design) -> Iterator[str]:
    """Only that they changed, so that no typed text gets where changes are shown."""
    if design.house_rules != start.house_rules:
        yield _worded(HOUSE_RULES, start.house_rules, design.house_rules)
    if design.introduction not in (start.introduction, original.introduction):
        yield _worded(INTRODUCTION, start.introduction, design.introduction)


def of_settings(changes: Iterable[str]) -> tuple[str, ...]:
    """Those changes that the bots play."""
    return tuple(change for change in changes if not change.startswith((HOUSE_RULES, INTRODUCTION)))


def _worded(what: str, before: str, after: str) -> str:
    return f"{what} {'changed' if before and after else 'added' if after else 'removed'}"


def restrictions_of(class_row: sqlite3.Row) -> Restrictions:
    return Restrictions(
        design_from(class_row["design"]) if class_row["design"] else None,
        frozenset(json.loads(class_row["frozen"])),
        forbidden_by(class_row["allowed"]),
    )


def restrictions_in(visit: Visit, class_id: int | None) -> Restrictions:
    """The designer and the teacher are in no class, and have none."""
    if class_id is None:
        return Restrictions()
    return restrictions_of(visit.find("class", f"{CLASSES} WHERE classes.id = ?", class_id))


def restrictions_during(visit: Visit, assignment_id: int | None) -> Restrictions:
    """Those of one assignment, which need not be the current one."""
    if assignment_id is None:
        return Restrictions()
    sql = """SELECT design, assignments.frozen, allowed
             FROM assignments JOIN classes ON classes.id = class_id WHERE assignments.id = ?"""
    return restrictions_of(visit.find("class", sql, assignment_id))


def _pinned(settings: Settings, fixed: Settings, names: frozenset[str]) -> Settings:
    """Settings with `names` taken from `fixed`, along with any others that would then clash."""
    try:
        return settings.parse({**dict(settings), **{name: getattr(fixed, name) for name in names}})
    except SettingsError as error:
        more = names.union(*(problem.settings for problem in error.problems))
        return _pinned(settings, fixed, more) if more != names else fixed
