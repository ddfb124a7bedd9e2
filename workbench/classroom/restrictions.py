"""What the teacher has fixed: frozen settings, a limit on cards, and settings that a class may not use.

Students' designs are stored as they made them and fitted each time they are read. So no path can miss a
restriction, one that comes later applies at once, and lifting one brings the student's own value back.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from workbench.classroom.access import CLASSES, Visit
from workbench.classroom.design_json import design_from
from workbench.classroom.errors import RestrictedError
from workbench.classroom.permissions import PERMISSIONS, forbidden_by
from workbench.classroom.same_game import is_same_game
from workbench.design import Design, bundled_designs
from workbench.games.cards.card import Card
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.cards.field import cards_of
from workbench.games.fields import Change, Items
from workbench.games.settings import Settings, SettingsError
from workbench.words import counted, listed

HOUSE_RULES, INTRODUCTION = "House rules", "Introduction"
CARDS = "cards"  # The setting.


class Room(NamedTuple):
    """The room for more cards in one design."""

    more: int
    why_not: str  # A sentence for the student. Empty while there is room.


@dataclass(frozen=True)
class Restrictions:
    set_design: Design | None = None
    frozen: frozenset[str] = frozenset()  # Settings of the set design's game.
    forbidden: frozenset[str] = frozenset()  # Those of PERMISSIONS that the teacher has not allowed.
    frozen_by: str = "your teacher"
    began_as: Settings | None = None  # The design's first settings, which decide its game. Set by `on`.
    extra_cards: int = MOST_CARDS  # How many students may have beyond the number in the set design.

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

    def room_for_cards(self, settings: Settings) -> Room:
        """Cards that are switched off count too."""
        if CARDS in self.frozen_in(settings):
            return Room(0, f"{self.frozen_by.capitalize()} has closed rule cards.")
        most = self._most_cards(settings)
        if (more := most - len(cards_of(settings))) > 0:
            return Room(more, "")
        return Room(0, f"{self._card_limit(most)}{' Remove one to make room.' * bool(most)}")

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
        if CARDS not in self.frozen and len(cards_of(settings)) > (most := self._most_cards(settings)):
            found.append(self._card_limit(most))
        return found

    def notices(self, settings: Settings | None) -> list[str]:
        """For the owner of a design that had to be fitted."""
        found = self.objections(settings)
        if found and settings and _covered(settings, self.fitted_settings(settings)):
            found.append("Your other cards are put aside. They come back when there is room for them.")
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
            changes = {
                name: getattr(edited.settings, name) for name, *_ in edited.settings.changes_from(shown)
            }
            aside = _covered(stored.settings, shown) if CARDS in changes else ()
            for kept in ({CARDS: (*changes[CARDS], *aside)}, {}) if aside else ({},):
                with suppress(SettingsError):
                    own = stored.settings.changed(changes | kept)
                    if _shows(self.fitted_settings(own), edited.settings):
                        return edited.with_settings(own)
        return edited

    def fitted_settings(self, settings: Settings) -> Settings:
        settings = settings.without(self.forbidden)
        fixed = self._set_for(settings)
        if fixed is None:
            return settings
        cards, most = cards_of(settings), self._most_cards(settings)
        if len(cards) > most:
            settings = settings.model_copy(update={CARDS: _within(most, cards, cards_of(fixed))})
        return _pinned(settings, fixed, self.frozen)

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
        return _changes_in_words(design.settings, base)

    def _most_cards(self, settings: Settings) -> int:
        fixed = self._set_for(settings) if self.extra_cards < MOST_CARDS else None
        return min(len(cards_of(fixed)) + self.extra_cards, MOST_CARDS) if fixed else MOST_CARDS

    def _card_limit(self, most: int) -> str:
        limiter = self.frozen_by.capitalize() if most < MOST_CARDS else "The workbench"
        return f"{limiter} allows {counted(most, 'rule card') if most else 'no rule cards'} in this game."

    def _set_for(self, settings: Settings) -> Settings | None:
        """The set design's settings, if it is the same game."""
        fixed = self.set_design.settings if self.set_design else None
        edit = (self.began_as, settings) if self.began_as else None
        return fixed.without(self.forbidden) if fixed and is_same_game(settings, fixed, edit) else None


def _within(most: int, cards: tuple[Card, ...], given: tuple[Card, ...]) -> tuple[Card, ...]:
    """The set design's cards stay, and then the student's first ones."""
    places = sorted(range(len(cards)), key=lambda place: cards[place] not in given)
    return tuple(cards[place] for place in sorted(places[:most]))


def _covered(own: Settings, shown: Settings) -> tuple[Card, ...]:
    """The student's cards that fitting has put aside."""
    return tuple((Counter(cards_of(own)) - Counter(cards_of(shown))).elements())


def _shows(fitted: Settings, edited: Settings) -> bool:
    """Whether the edit is what its maker will see. A card that was put aside may fill a freed place."""
    cards = cards_of(edited)
    return dict(fitted) | {CARDS: cards_of(fitted)[: len(cards)]} == dict(edited) | {CARDS: cards}


def _frozen_value(fixed: Settings, change: Change) -> str:
    """A list of items is only named: it would take too long to spell out."""
    field = fixed.fields()[change.setting]
    return field.label if isinstance(field, Items) else f"{field.label} at {change.before}"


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
        extra_cards=class_row["extra_cards"],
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
    sql = """SELECT design, assignments.frozen, extra_cards, allowed
             FROM assignments JOIN classes ON classes.id = class_id WHERE assignments.id = ?"""
    return restrictions_of(visit.find("class", sql, assignment_id))


def _pinned(settings: Settings, fixed: Settings, names: frozenset[str]) -> Settings:
    """Settings with `names` taken from `fixed`, along with any others that would then clash, cards last."""
    try:
        return settings.parse({**dict(settings), **{name: getattr(fixed, name) for name in names}})
    except SettingsError as error:
        more = names.union(*(problem.settings for problem in error.problems))
        if more - {CARDS} > names:
            more -= {CARDS}
        return _pinned(settings, fixed, more) if more != names else fixed


@lru_cache(maxsize=512)
def _changes_in_words(settings: Settings, base: Settings) -> tuple[str, ...]:
    """The teacher's table asks this about every student, every few seconds."""
    return tuple(map(str, settings.changes_from(base)))
