"""Where tokens can get to, worked out from the board. What it rules out is certainly impossible."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from workbench.games.cards.card import Card, Update
from workbench.games.cards.codes import MOST_LANDINGS
from workbench.games.number_dice import all_rolls
from workbench.games.race.rules import rules_of
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import SUM, end_of_move

_MOVING = {"step", "square", "steps", "rival_step"}


class Reach(NamedTuple):
    """Of one seat's tokens, in squares."""

    landed_on: frozenset[int]  # The foot of a ladder is landed on, although nobody stays there.
    dead_ends: frozenset[int]  # A token can rest here, and no rolls take it on to the goal.
    can_finish: bool


@lru_cache(maxsize=64)
def reach_of(settings: RaceSettings) -> tuple[Reach, ...] | None:
    """For each seat. None if a card moves tokens in a way that is not followed here."""
    if any(_moves_tokens(card) and not _plain_move(card) for card in settings.cards_in_play):
        return None
    walks = [_Walk(settings, seat) for seat in range(settings.players)]
    for seat, walk in enumerate(walks):
        walk.explore({*settings.starts(seat), *[0] * settings.captures})
    known = 0
    # A swap leaves a token where a rival's move began.
    while settings.meeting == "swap" and known < (known := sum(len(walk.onward) for walk in walks)):
        rested_on = {square for walk in walks for square in walk.squares(set(walk.onward))}
        for walk in walks:
            walk.explore({walk.step_on[square] for square in rested_on if square in walk.step_on})
    return tuple(walk.reach() for walk in walks)


def loops_of(settings: RaceSettings) -> list[tuple[int, ...]]:
    """The squares of each circle of jumps, and of cards that always move a token by the same amount."""
    found = set()
    for seat in range(settings.players):
        walk = _Walk(settings, seat)
        for step in range(1, settings.length):
            trail = [step]
            while (end := walk.sure_end(trail[-1])) is not None and end not in trail:
                trail.append(end)
            if end == step and len(trail) > 1:
                found.add(tuple(sorted(walk.squares(set(trail)))))
    return sorted(found)


def first_rolls(settings: RaceSettings) -> set[int]:
    """Those that take a token off the start."""
    rolls = _rolls(settings)
    return rolls.intersection(settings.enter_on or rolls)


def _rolls(settings: RaceSettings) -> set[int]:
    return {roll[SUM] for roll in all_rolls(settings.faces, settings.dice)} - {0}


def _moves_tokens(card: Card) -> bool:
    return bool(card.changed & _MOVING) or "swap-places" in card.actions


def _plain_move(card: Card) -> Update | None:
    """Its one change of `step`, if it is painted on squares and goes by a fixed amount or by the roll."""
    moves = [update for update in card.updates if update.number in _MOVING]
    if card.changed & _MOVING != {"step"} or len(moves) != 1 or not card.squares:
        return None
    move = moves[0]
    if not isinstance(move, Update) or set(card.actions) - {"again"}:
        return None
    is_known = isinstance(move.value, int) or move.value == "steps"
    return move if is_known and move.change in ("=", "+=", "-=") else None


def _always_acts(card: Card) -> bool:
    return not (card.conditions or card.may or card.uses)


def _aim(move: Update, step: int, steps: int) -> int:
    amount = steps if move.value == "steps" else int(move.value)
    return {"=": amount, "+=": step + amount, "-=": step - amount}[move.change]


class _Walk:
    """Every move of one seat's token, by step."""

    def __init__(self, settings: RaceSettings, seat: int) -> None:
        self._settings, self._goal, rules = settings, settings.length, rules_of(settings)
        self._square_at = dict(enumerate(settings.route(seat), 1))
        self.step_on = {square: step for step, square in self._square_at.items()}
        self._jumps = {
            self.step_on[start]: self.step_on[end]
            for start, end in settings.jumps
            if start in self.step_on and end in self.step_on
        }
        self._cards = [card for card in settings.cards_in_play if card.when == "land"]
        self._end_of_move = cache(lambda aim: int(end_of_move(rules, aim)))
        self._rests_after = cache(lambda *landing: frozenset(self._land(*landing)))
        self._landed: set[int] = set()
        self.onward: dict[int, set[int]] = {}  # From each step where it can rest, to the next such steps.

    def squares(self, steps: set[int]) -> frozenset[int]:
        return frozenset(self._square_at[step] for step in steps if step)

    def explore(self, steps: set[int]) -> None:
        rolls, entering = _rolls(self._settings), first_rolls(self._settings)
        while steps := steps - self.onward.keys():
            for step in steps:
                usable = () if step == self._goal else rolls if step else entering
                self.onward[step] = {end for roll in usable for end in self._head_for(step + roll, roll, 0)}
            steps = {end for step in steps for end in self.onward[step]}

    def reach(self) -> Reach:
        hopeful = {self._goal}
        while more := {step for step, ends in self.onward.items() if ends & hopeful} - hopeful:
            hopeful |= more
        dead_ends = self.squares(self.onward.keys() - hopeful)
        return Reach(self.squares(self._landed), dead_ends, self._goal in self.onward)

    def sure_end(self, step: int) -> int | None:
        """Where a lone token that lands here is always sent, whatever it rolled."""
        if step in self._jumps or not 0 < step < self._goal:
            return self._jumps.get(step) if step < self._goal else None
        card = next((card for card in self._cards_on(step) if _moves_tokens(card) or card.actions), None)
        move = card and _always_acts(card) and _plain_move(card)
        return self._end_of_move(_aim(move, step, 0)) if move and move.value != "steps" else None

    def _cards_on(self, step: int) -> list[Card]:
        return [card for card in self._cards if not card.squares or self._square_at[step] in card.squares]

    def _head_for(self, aim: int, steps: int, landings: int) -> frozenset[int]:
        end = self._end_of_move(aim)
        if end > self._goal:
            return frozenset()
        return self._rests_after(end, self._steps_after(aim, steps), landings)

    def _steps_after(self, aim: int, steps: int) -> int:
        return -abs(steps) if aim > self._goal and self._settings.finish == "bounce" else steps

    def _land(self, step: int, steps: int, landings: int) -> Iterator[int]:
        """Where a token that lands on this step may come to rest. `steps` is its move, as cards read it."""
        self._landed.add(step)
        if 0 < step < self._goal and landings < MOST_LANDINGS:
            if end := self._jumps.get(step):
                yield from self._rests_after(end, steps, landings + 1)
                if not self._may_be_blocked(end):
                    return
            for card in self._cards_on(step):
                if "hold" in card.actions:
                    yield step
                if not (move := _plain_move(card)):
                    continue
                aim = _aim(move, step, steps)
                end = self._end_of_move(aim)
                if end == step:  # It may have bounced back here, which later cards would notice.
                    yield from self._rests_after(step, self._steps_after(aim, steps), landings + 1)
                elif end <= self._goal:
                    yield from self._head_for(aim, steps, landings + 1)
                    if _always_acts(card) and not self._may_be_blocked(end):
                        return
        yield step

    def _may_be_blocked(self, step: int) -> bool:
        settings = self._settings
        if step in (0, self._goal):
            return False
        if settings.captures and (settings.tokens > 1 or self._square_at[step] in settings.safe_squares):
            return True
        by_rival = settings.meeting == "block" and settings.players > 1
        return by_rival or (settings.tokens > 1 and not settings.stacking)
