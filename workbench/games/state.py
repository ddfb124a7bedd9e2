"""What the rules and the state of every family hold, and the few ways in which all rules change them."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Annotated, TypeVar

from workbench.games.compiled import Floats, Smalls, compiled, record

NOBODY = -1
MOST_OPTIONS = 8
MOST_KINDS = 1540  # Of roll: three dice with twenty faces, in any order.
LARGEST_SIDE_ROLL = 16


class Rules:
    """The settings as compiled code reads them. A family's subclass adds its own."""

    seats: int
    goal: int  # About the standing that wins.
    last_round: int  # 0 unless the game lasts a fixed number of rounds.
    outcomes: int  # The equally likely results of a roll.
    kinds: int  # Results that the rules cannot tell apart are one kind, which one of them stands for.
    kind_outcomes: Annotated[Smalls, MOST_KINDS]
    kind_chances: Annotated[Floats, MOST_KINDS]


class Counters:
    """How far the game has come. The loops keep these, and they are no part of a position."""

    rolls: int
    dice_used: int  # These two are places in the two streams of chance.
    choices_made: int
    turns: int  # Those that have begun.


class State(Counters):
    """A moment of a game. A family's subclass adds its own."""

    seat: int  # Who acts next, counting from 0.
    option_count: int  # With no options, that seat must roll.
    options: Annotated[Smalls, MOST_OPTIONS]
    side_roll: int  # If the next roll is not of the game's dice, and so not counted: how many results it has.
    ending: int
    winner: int
    rounds_played: int
    event: int  # What the last action did, in the family's own codes. Only words and measures read it.


FamilyRules = TypeVar("FamilyRules", bound=Rules)


def new_rules(
    layout: type[FamilyRules],
    seats: int,
    goal: int,
    outcomes: int = 1,
    as_read: Callable[[int], Hashable] = int,
) -> FamilyRules:
    """Rules with their shared part filled in. `as_read` gives all that the rules see of an outcome."""
    rules = record(layout)
    readings = [as_read(outcome) for outcome in range(outcomes)]
    ways, standing_for = Counter(readings), dict(zip(readings, range(outcomes), strict=True))
    rules.seats, rules.goal, rules.outcomes, rules.kinds = seats, goal, outcomes, len(ways)
    rules.kind_outcomes[: len(ways)] = [standing_for[reading] for reading in ways]
    rules.kind_chances[: len(ways)] = [count / outcomes for count in ways.values()]
    return rules


def options_of(state: State) -> list[int]:
    options: list[int] = state.options[: state.option_count].tolist()
    return options


@compiled
def offer(state: State, option: int) -> None:
    """Adds an option for the seat to act. The number is what a stored match records."""
    state.options[state.option_count] = option
    state.option_count += 1


@compiled
def begin_turn(state: State, seat: int) -> None:
    state.seat = seat
    state.turns += 1


@compiled
def finish(state: State, ending: int, winner: int) -> None:
    state.ending = ending
    state.winner = winner
    state.option_count = 0
