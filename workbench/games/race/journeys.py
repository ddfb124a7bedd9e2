"""Where tokens went in an action, read from the states round it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.games.cards.beats import Beat, Played
from workbench.games.cards.codes import LAND, ROLL
from workbench.games.race.rules import CAPTURED, MOVED, rules_of
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import RaceState, tokens_of

BY_ROLL, BY_JUMP, BY_CARD = range(3)


class Leg(NamedTuple):
    """A part of a move, from one step to another."""

    start: int
    end: int
    by: int
    overshoots: bool = False  # The roll reached past the goal, and the token came back.


def square_at(settings: RaceSettings, seat: int, step: int) -> int:
    """0 at the start."""
    return settings.route(seat)[step - 1] if step else 0


def is_ladder(settings: RaceSettings, start: int, end: int) -> bool:
    """Whether a jump is drawn as a ladder: it leads forward, for the first seat that can take it."""
    for route in settings.routes:
        if start in route and end in route:
            return route.index(end) > route.index(start)
    return end > start


def begins_a_move(before: RaceState, after: RaceState) -> bool:
    return before.moment in (0, ROLL) and (after.event in (MOVED, CAPTURED) or after.moment == LAND)


def legs_between(settings: RaceSettings, before: RaceState, after: RaceState) -> list[Leg]:
    """Those that the family's own rules noted in one beat."""
    if begins_a_move(before, after):
        began, end = int(after.began), int(after.trail[0])
        overshoots = began + abs(int(after.steps)) > settings.length > end
        return [Leg(began, end, BY_ROLL, overshoots), *_later_legs(after, 1)]
    return list(_later_legs(after, int(before.stops))) if before.moment == LAND else []


def _later_legs(state: RaceState, first: int) -> Iterator[Leg]:
    for stop in range(first, state.stops):
        by = BY_JUMP if state.jumped >> stop - 1 & 1 else BY_CARD
        yield Leg(int(state.trail[stop - 1]), int(state.trail[stop]), by)


def legs_of(settings: RaceSettings, beats: Sequence[Beat]) -> list[Leg]:
    """Of the token that was moved in this action, which holds at most one move."""
    played = (beat for beat in beats if isinstance(beat, Played))
    return [leg for beat in played for leg in legs_between(settings, beat.before, beat.after)]


def steps_of(settings: RaceSettings, state: RaceState, seat: int) -> Counter[int]:
    """How many of this seat's tokens are on each step."""
    return Counter(step for step, _ in tokens_of(rules_of(settings), state, seat))


def held_steps(settings: RaceSettings, state: RaceState, seat: int) -> set[int]:
    return {step for step, is_held in tokens_of(rules_of(settings), state, seat) if is_held}
