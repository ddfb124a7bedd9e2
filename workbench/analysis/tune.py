"""Tune for me: a search for the variants of a design that come nearest to a goal."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import isclose
from typing import Any, NamedTuple

from workbench.analysis.dials import dial_named, has_effect, turned
from workbench.analysis.goals import Checked, Goal, check_goals
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.remedies import change_in_words
from workbench.analysis.side_effects import as_if_adopted, new_problems
from workbench.analysis.simulation import FRESH_DICE
from workbench.analysis.work import Step, Work, during, stages
from workbench.errors import WorkbenchError
from workbench.games.bots import EXPERT
from workbench.games.cards.field import cards_of
from workbench.games.lab import Dial
from workbench.games.settings import Settings
from workbench.words import counted

VARIANTS = 3
_SEARCH_GAMES = 1500
_TRIES_PER_DIAL = 30
_FEW_VALUES = 8  # On a dial with no more, all are tried.
_STARTED, _SEARCHED, _SHORTLISTED, _CONFIRMED = 0.05, 0.6, 0.8, 0.9  # The progress at the end of each stage.
_ALIKE = 0.05
_NEAR_ENOUGH = 0.5  # Of a goal's tolerance. Closer than this, the smaller change is the better one.


class _Effort(NamedTuple):
    tries: int
    leaps: tuple[int, ...]  # Places along a dial, each way.
    finalists: int
    games: int  # For each of those.


_USUAL = _Effort(120, (1, 2, 3, 5, 9, 27, 81, 243), 6, USUAL_GAMES)
_WITH_CARDS = _Effort(24, (1, 3, 9, 27), 4, 4000)  # Each variant must first be solved or practised.


def _effort(settings: Settings) -> _Effort:
    return _USUAL if all(card.off for card in cards_of(settings)) else _WITH_CARDS


class Variant(NamedTuple):
    text: str  # The change in words.
    checked: Checked  # Once the tuning is confirmed, on dice that the search never saw.
    problems: str  # The findings that it brings, in words. Empty if there are none.

    @property
    def settings(self) -> Settings:
        return self.checked.settings


@dataclass(frozen=True)
class Tuning:
    start: Checked
    variants: tuple[Variant, ...]  # Best first.
    tried: int
    is_confirmed: bool = True  # Until then the best of many tries may only have been lucky.

    @property
    def text(self) -> str:
        already = "Your design reaches the goal already. " * self.start.met
        if not self.variants:
            return f"{already}These settings have no other values that work. Try other settings."
        tried = f"The lab tried {counted(self.tried, 'change')}."
        if not self.is_confirmed:
            return f"{already}{tried} The best so far could be luck, so use it and see."
        if met := sum(variant.checked.met for variant in self.variants):
            found = counted(met, "more way" if already else "way")
            return f"{already}Found {found} to reach the goal. {tried}"
        return f"{already}{tried} None reaches the goal, and these come nearest. Try other settings."


class _Try(NamedTuple):
    values: Mapping[str, Any]  # Of the dials that were turned.
    score: float  # Lower is better.
    checked: Checked


def tune(
    settings: Settings, goals: Sequence[Goal], may_move: Sequence[str], bot: str = EXPERT, seed: int = SEED
) -> Work[Tuning]:
    """Searches on few games, replays the best on more, and confirms three of them on fresh dice."""
    dials = {dial.name: dial for dial in (dial_named(settings, name) for name in may_move)}
    if not goals or not dials:
        raise WorkbenchError("Choose at least one goal, and at least one setting that may move.")
    start = yield from during(check_goals(settings, goals, bot, USUAL_GAMES, seed), 0, _STARTED, None)
    tries = yield from _search(start, goals, dials, bot, seed)
    so_far = _best_so_far(start, tries)
    del tries[settings]

    def rank(checked: Checked) -> tuple[bool, float]:
        return not checked.met, _score(checked, dials, tries[checked.settings].values)

    shortlist = _shortlist(tries, _effort(settings).finalists)
    finalists = yield from during(
        _each(shortlist, goals, bot, seed, FRESH_DICE), _SEARCHED, _SHORTLISTED, so_far
    )
    best = [checked.settings for checked in sorted(finalists, key=rank)[:VARIANTS]]
    confirmed = yield from during(
        _each(best, goals, bot, seed, 2 * FRESH_DICE), _SHORTLISTED, _CONFIRMED, so_far
    )
    first, *later = stages(1 + len(confirmed), _CONFIRMED, 1)
    before = yield from during(as_if_adopted(settings, (bot,), seed), *first, so_far)
    variants = []
    for found, stage in zip(sorted(confirmed, key=rank), later, strict=True):
        after = yield from during(as_if_adopted(found.settings, (bot,), seed), *stage, so_far)
        change = change_in_words(settings, found.settings)
        variants.append(Variant(change, found, new_problems(before, after)))
    yield Step(1, Tuning(start, tuple(variants), len(tries)))


def _search(
    start: Checked, goals: Sequence[Goal], dials: dict[str, Dial], bot: str, seed: int
) -> Generator[Step[Tuning], None, dict[Settings, _Try]]:
    """Takes the dials in turn, and turns each from the best variant that it was not yet turned from."""
    budget = min(_effort(start.settings).tries, _TRIES_PER_DIAL * (len(dials) + 1))
    tries = {start.settings: _Try({}, _score(start, dials, {}), start)}
    stage_of_try = stages(budget, _STARTED, _SEARCHED)
    explored: set[tuple[Settings, str]] = set()
    for dial in islice(cycle(dials.values()), budget):
        unexplored = [variant for variant in tries if (variant, dial.name) not in explored]
        if not unexplored:
            continue
        base = min(unexplored, key=lambda variant: tries[variant].score)
        explored.add((base, dial.name))
        for variant, values in _neighbours(start.settings, tries[base].values, dial):
            if variant not in tries and len(tries) <= budget:
                work = check_goals(variant, goals, bot, _SEARCH_GAMES, seed)
                checked = yield from during(work, *stage_of_try[len(tries) - 1], _best_so_far(start, tries))
                tries[variant] = _Try(values, _score(checked, dials, values), checked)
    return tries


def _best_so_far(start: Checked, tries: dict[Settings, _Try]) -> Tuning | None:
    """What is left to show if the lab runs out of time."""
    others = {variant: one for variant, one in tries.items() if variant != start.settings}
    variants = tuple(
        Variant(change_in_words(start.settings, variant), tries[variant].checked, "")
        for variant in _shortlist(others, VARIANTS)
    )
    return Tuning(start, variants, len(others), is_confirmed=False) if others else None


def _neighbours(
    settings: Settings, values: Mapping[str, Any], dial: Dial
) -> Iterator[tuple[Settings, Mapping[str, Any]]]:
    here, leaps = _place(dial, values.get(dial.name, dial.now)), _effort(settings).leaps
    for place, value in enumerate(dial.values):
        if len(dial.values) <= _FEW_VALUES or abs(place - here) in leaps:
            changed = {name: to for name, to in values.items() if name != dial.name}
            changed |= {} if value == dial.now else {dial.name: value}
            try:
                variant = turned(settings, changed)
            except WorkbenchError:
                continue
            if all(has_effect(variant, name) for name in changed):
                yield variant, changed


def _shortlist(tries: dict[Settings, _Try], most: int) -> list[Settings]:
    """The best that differ from each other: a target of 93 is no use beside one of 92."""
    chosen: list[Settings] = []
    for variant in sorted(tries, key=lambda variant: tries[variant].score):
        if len(chosen) < most and not any(_alike(tries[variant], tries[other]) for other in chosen):
            chosen.append(variant)
    return chosen


def _alike(one: _Try, other: _Try) -> bool:
    if one.checked.verdicts == other.checked.verdicts:  # On the same dice, so it is the same game.
        return True
    return one.values.keys() == other.values.keys() and all(
        isclose(value, other.values[name], rel_tol=_ALIKE)
        if isinstance(value, int)
        else value == other.values[name]
        for name, value in one.values.items()
    )


def _each(
    variants: list[Settings], goals: Sequence[Goal], bot: str, seed: int, first: int
) -> Work[list[Checked]]:
    checked = []
    for variant, stage in zip(variants, stages(len(variants)), strict=True):
        work = check_goals(variant, goals, bot, _effort(variant).games, seed, first)
        checked.append((yield from during(work, *stage, None)))
    yield Step(1, checked)


def _score(checked: Checked, dials: dict[str, Dial], values: Mapping[str, Any]) -> float:
    """How far from the goals, plus a little for every setting that moved and for how far it did."""
    moves = [
        abs(_place(dials[name], value) - _place(dials[name], dials[name].now)) / len(dials[name].values)
        for name, value in values.items()
    ]
    misses = sum(max(verdict.miss, _NEAR_ENOUGH) for verdict in checked.verdicts)
    return misses + 0.1 * (len(moves) + sum(moves))


def _place(dial: Dial, value: Any) -> int:
    return dial.values.index(value) if value in dial.values else 0
