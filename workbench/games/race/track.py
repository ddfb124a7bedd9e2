"""The track and the tokens on it: where a move ends, and whether a token can land there.

Dice make an `if` hard for the processor to guess, so the busiest lines multiply by a condition instead.
"""

from typing import Annotated

from workbench.games.cards.codes import MOST_LANDINGS, MOST_SQUARES
from workbench.games.codes import MOST_OUTCOMES
from workbench.games.compiled import Bytes, Floats, Int8s, Int16s, bits_in, compiled, widened
from workbench.games.number_dice import Roll
from workbench.games.race.codes import (
    HIGHEST_FACE,
    LONGEST,
    MOST_DICE,
    MOST_PLAYERS,
    MOST_TOKENS,
)
from workbench.games.state import Rules, State

REACH, EXACT, BOUNCE, RESTART = range(4)  # The `finish` setting.
SHARE, SEND_BACK, SWAP, BLOCK = range(4)  # The `meeting` setting.
# Why a token cannot land.
CAN_LAND, PAST_THE_GOAL, OWN_TOKEN, RIVAL_BLOCKS, SEVERAL_RIVALS, RIVAL_IS_SAFE, RIVAL_IS_GUARDED = range(7)

# A token's *place* is twice its step, plus 1 if it is free. So a free token is further than a held one.
HELD, FREE = 0, 1
SUM = 0  # The column of `facts_of` that has the sum of the dice.
SLOTS, NO_TOKEN = 8, 255  # Each seat's row of places is padded to one length, which is searched far faster.
_EACH_BYTE = int.from_bytes(bytes([1] * MOST_TOKENS))


class RaceRules(Rules):
    length: int
    tokens: int
    finish: int
    meeting: int
    stacking: bool
    guards: bool
    most_coins_win: bool
    can_hold: bool  # Some card holds tokens.
    reads_dice: bool  # Some card asks about them after the moment `roll`.
    square_at: Annotated[Int16s, MOST_PLAYERS, LONGEST + 1]  # By seat and step.
    step_on: Annotated[Int16s, MOST_PLAYERS, MOST_SQUARES + 1]  # By seat and square; 0 off the route.
    jump_to: Annotated[Int16s, MOST_SQUARES + 1]
    is_safe: Annotated[Int8s, MOST_SQUARES + 1]
    may_enter: Annotated[Int8s, HIGHEST_FACE * MOST_DICE + 1]  # By roll.
    chance_of_steps: Annotated[Floats, HIGHEST_FACE * MOST_DICE + 1]
    facts_of: Annotated[Int16s, MOST_OUTCOMES, len(Roll._fields)]
    same_as: Annotated[Int16s, MOST_OUTCOMES]  # The outcome that stands for each one's kind.


class RaceState(State):
    places: Annotated[Bytes, MOST_PLAYERS, SLOTS]  # Each seat's tokens, the furthest last.
    last_roll: int  # As an outcome: `faces_shown` reads it.
    steps: int
    # The last move, or the one under way.
    began: int  # The step that the token left.
    moving: int  # The step that it is on now.
    landings: int
    # Only words and measures read these.
    trail: Annotated[Int8s, MOST_LANDINGS + 4]  # Each step that it stopped on.
    mover: int  # The seat that moved it.
    stops: int  # The length of `trail`.
    jumped: int  # The set of those stops that it left by a jump.
    victim: int  # The seat of the token that it captured.
    victim_to: int  # The step to which that token went.


def tokens_of(rules: RaceRules, state: RaceState, seat: int) -> list[tuple[int, bool]]:
    """Each token's step and whether it is held, the furthest last."""
    return [(place // 2, place % 2 == HELD) for place in state.places[seat, : rules.tokens].tolist()]


@compiled
def tokens_at(state: RaceState, seat: int, step: int) -> int:
    """How many of this seat's tokens are on this step.

    All are compared at once, each in a byte of one number. Adding 127 sets the top bit where they differ.
    """
    row = 0
    for slot in range(SLOTS):
        row |= widened(state.places[seat, slot]) << 8 * slot
    differences = (row >> 1 & 127 * _EACH_BYTE) ^ step * _EACH_BYTE
    return MOST_TOKENS - bits_in(differences + 127 * _EACH_BYTE & 128 * _EACH_BYTE)


@compiled
def tokens_on(rules: RaceRules, state: RaceState, seat: int, square: int) -> int:
    step = widened(rules.step_on[seat, square])
    return tokens_at(state, seat, step) * (step > 0)


@compiled
def put(rules: RaceRules, state: RaceState, seat: int, old: int, new: int) -> None:
    """Moves a token from one place to another. One pass drops the old and inserts the new, in order."""
    places, before = state.places, 0
    for slot in range(SLOTS - 1):
        here, after = widened(places[seat, slot]), widened(places[seat, slot + 1])
        without_old = here if here < old else after
        places[seat, slot], before = min(without_old, max(before, new)), without_old


@compiled
def end_of_move(rules: RaceRules, aim: int) -> int:
    """The step on which a move towards this one ends. Past the goal, if the move cannot be made."""
    if aim <= rules.length or rules.finish == EXACT:
        return max(aim, 0)
    if rules.finish == BOUNCE:
        return max(0, 2 * rules.length - aim)
    return rules.length if rules.finish == REACH else 0


@compiled
def _is_guarded(rules: RaceRules, state: RaceState, seat: int, step: int) -> bool:
    behind = step > 1 and tokens_at(state, seat, step - 1) > 0
    return behind or (step + 1 < rules.length and tokens_at(state, seat, step + 1) > 0)


@compiled
def obstacle(rules: RaceRules, state: RaceState, start: int, end: int) -> int:
    """Why the mover's token cannot go from one step to another, or CAN_LAND."""
    if end > rules.length:
        return PAST_THE_GOAL
    if end == 0 or end == rules.length:
        return CAN_LAND
    if not rules.stacking and tokens_at(state, state.seat, end) > (end == start):
        return OWN_TOKEN
    square, rivals, rival = widened(rules.square_at[state.seat, end]), 0, 0
    for seat in range(0 if rules.meeting == SHARE else rules.seats):
        there = tokens_on(rules, state, seat, square) * (seat != state.seat)
        rivals, rival = rivals + there, seat if there else rival
    if rules.meeting == BLOCK or rivals > 1:
        return CAN_LAND if not rivals else RIVAL_BLOCKS if rules.meeting == BLOCK else SEVERAL_RIVALS
    if rules.guards and rivals and not rules.is_safe[square]:
        is_guarded = _is_guarded(rules, state, rival, widened(rules.step_on[rival, square]))
        return RIVAL_IS_GUARDED if is_guarded else CAN_LAND
    return RIVAL_IS_SAFE if rivals & rules.is_safe[square] else CAN_LAND


@compiled
def is_taken(rules: RaceRules, state: RaceState, seat: int, step: int) -> bool:
    """Whether someone else is barred from moving a token of this seat to this step."""
    if step == 0:
        return False
    if rules.meeting == SHARE:
        return not rules.stacking and tokens_at(state, seat, step) > 0
    return not is_empty(rules, state, widened(rules.square_at[seat, step]))


@compiled
def is_empty(rules: RaceRules, state: RaceState, square: int) -> bool:
    count = 0
    for seat in range(rules.seats):
        count += tokens_on(rules, state, seat, square)
    return count == 0


@compiled
def front_runner(rules: RaceRules, state: RaceState, seat: int) -> int:
    """The place of this seat's furthest token that is not at the goal."""
    slot = rules.tokens - 1 - tokens_at(state, seat, rules.length)
    return widened(state.places[seat, max(slot, 0)])
