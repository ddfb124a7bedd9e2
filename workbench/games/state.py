"""What the state of every game holds, and sets of small numbers kept as bits."""

from collections.abc import Iterable

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from workbench.games.compiled import compiled

MOST_SEATS = 8
NOBODY = -1


class State:
    seat: int  # Who acts next, counting from 0.
    options: int  # The set of that seat's choices; empty when it must roll.
    ending: int
    winner: int
    rolls: int
    event: int  # What the last action did, in the game's own codes.
    dice_used: int  # How far along the two streams of chance the game is.
    choices_made: int


@compiled
def finish(state: State, ending: int, winner: int) -> None:
    state.ending = ending
    state.winner = winner
    state.options = 0


@compiled
def only(member: int) -> int:
    return 1 << member


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@compiled
def lowest(members: int) -> int:
    member: int = trailing_zeros(members)
    return member


@compiled
def highest(members: int) -> int:
    member: int = 63 - leading_zeros(members)
    return member


@compiled
def how_many(members: int) -> int:
    count = 0
    while members:
        members &= members - 1
        count += 1
    return count


def as_set(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


def as_list(members: int) -> list[int]:
    members = int(members)
    return [member for member in range(members.bit_length()) if members >> member & 1]
