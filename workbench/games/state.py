"""What the rules and the state of every family hold, and the few ways in which all rules change them."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Annotated, TypeVar

from workbench.games.cards import table
from workbench.games.cards.codes import MISSED, MOST_CARDS, TURN
from workbench.games.cards.field import CardSettings
from workbench.games.cards.kept import count_worth_keeping
from workbench.games.cards.table import CardTable
from workbench.games.codes import MOST_SEATS
from workbench.games.compiled import Floats, Int8s, Int16s, UInt32s, compiled, record, widened

NOBODY = -1
MOST_OPTIONS = 8
MOST_KINDS = 1540  # Of roll: three dice with twenty faces, in any order.
LARGEST_SIDE_ROLL = 16


class Rules:
    """The settings as compiled code reads them. A family's subclass adds its own."""

    seats: int
    goal: int  # Roughly the standing at which a player wins. The expert measures leads against it.
    last_round: int  # 0 unless the game lasts a fixed number of rounds.
    rounds_kept: int  # To the cards, any more rounds played than this are all alike.
    is_mirrored: bool  # Two seats have the same game, so that the solver need only know it from one side.
    cards: CardTable
    outcomes: int  # The equally likely results of a roll.
    kinds: int  # Outcomes that the rules cannot tell apart are one kind.
    kind_outcomes: Annotated[Int16s, MOST_KINDS]  # One outcome of each kind, to stand for them all.
    kind_chances: Annotated[Floats, MOST_KINDS]


class Counters:
    """How far the game has come. The loops keep these, and they are no part of a position."""

    rolls: int
    dice_used: int  # These two are places in the two streams of chance.
    choices_made: int
    turns: int  # Those that have begun.


class State(Counters):
    """A game between two actions. A family's subclass adds its own."""

    seat: int  # Who acts next, counting from 0.
    option_count: int  # With no options, that seat must roll.
    options: Annotated[Int16s, MOST_OPTIONS]
    side_roll: int  # 0, or the outcomes of the next roll if it is an uncounted one, such as the event die.
    ending: int
    winner: int
    rounds_played: int

    # For cards.
    again: bool  # Another turn follows this one.
    coins: Annotated[Int8s, MOST_SEATS]
    misses: Annotated[Int8s, MOST_SEATS]
    used: Annotated[UInt32s, MOST_CARDS]  # A count of four bits for each seat: see `times_used`.
    moment: int  # While a card waits for its `may` or the event die. Otherwise 0.
    cards_left: int  # The set still to try at that moment. The lowest is the one that waits.
    event_die: int  # 0 until it is rolled at this moment.
    spent_this_move: int  # The set of `land` cards without squares that have acted in this move.

    # What the last action did. Only words and measures read these.
    event: int  # Such as a bust or a capture, in the family's own codes. It is not about the event die.
    acted: int  # A count of five bits for each card: see `times_acted`.
    missed: int  # A count of four bits for each seat: see `turns_missed`.
    last_event_die: int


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


def add_cards(rules: Rules, settings: CardSettings) -> None:
    table.fill(rules.cards, settings)
    rules.rounds_kept = count_worth_keeping(settings.cards_in_play, "round", {})


def options_of(state: State) -> list[int]:
    options: list[int] = state.options[: state.option_count].tolist()
    return options


@compiled
def offer(state: State, option: int) -> None:
    """Adds an option for the seat to act. The number is what a stored match records."""
    state.options[state.option_count] = option
    state.option_count += 1


@compiled
def open_moment(state: State, moment: int, cards: int) -> None:
    """Queues this set of cards. The family then returns, and its `carry_on` is called after them."""
    state.moment, state.cards_left = moment, cards


@compiled
def begin_turn(rules: Rules, state: State, seat: int) -> None:
    state.seat = seat
    state.turns += 1
    if not rules.cards.in_play:
        return
    if state.misses[seat]:
        state.misses[seat] -= 1
        state.missed += 1 << 4 * seat
        open_moment(state, MISSED, 0)
    elif rules.cards.at[TURN]:
        open_moment(state, TURN, rules.cards.at[TURN])


@compiled
def next_seat(rules: Rules, state: State, seat: int) -> int:
    """Whose turn follows this seat's. It uses up an `again`, and counts the round."""
    if state.again:
        state.again = False
        return seat
    state.rounds_played += seat + 1 == rules.seats
    return 0 if seat + 1 == rules.seats else seat + 1


@compiled
def times_used(state: State, seat: int, card: int) -> int:
    """In this game. Only cards with a limit are counted."""
    return widened(state.used[card]) >> 4 * seat & 15


@compiled
def times_acted(state: State, card: int) -> int:
    """In the last action."""
    return state.acted >> 5 * card & 31


@compiled
def turns_missed(state: State, seat: int) -> int:
    """Just after the last action."""
    return state.missed >> 4 * seat & 15


@compiled
def finish(state: State, ending: int, winner: int) -> None:
    state.ending = ending
    state.winner = winner
    state.option_count = 0
