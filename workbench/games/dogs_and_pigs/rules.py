"""The rules of Dogs & Pigs. Tokens, boulders and the like are sets of squares, kept as bits."""

from functools import lru_cache
from typing import Annotated

from workbench.games.cards import codes as moments
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Ints, compiled, record
from workbench.games.dogs_and_pigs.codes import MOST_DICE, MOST_SQUARES, REROLL, SLOTS
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_set, has, highest, how_many, lowest, only
from workbench.games.state import (
    NOBODY,
    Rules,
    State,
    add_cards,
    begin_turn,
    finish,
    new_rules,
    next_seat,
    offer,
    open_moment,
)

# A token to move, or a home to restart on, is chosen by its square. The other choices follow the squares.
PLAY_ON, DOUBLE, ACCEPT, REFUSE = range(MOST_SQUARES + 1, MOST_SQUARES + 5)
SETTING_UP, ROLLING, MOVING, RESTARTING, OFFERING, ANSWERING = range(6)  # Phases.
RACE, STONES, FORFEIT = 1, 2, 3  # Reasons for a win.
ROLLED, NO_MOVE, MOVED, CAPTURED, OTHER = range(1, 6)  # Events.
HIGHEST_CUBE = 32


class DogsAndPigsRules(Rules):
    squares: int
    board: int
    direction: Annotated[Ints, 2]  # By seat: 1 for the pigs, −1 for the dogs.
    homes: Annotated[Ints, 2]
    home_sums: Annotated[Ints, 2]  # Of the numbers of the home squares.
    home_row: Annotated[Ints, 2]
    slots: Annotated[Ints, SLOTS]  # The two squares of each slot.
    safe_squares: int
    capture_value: int
    greys_to_win: int
    race_length: int  # The steps that all of a side's tokens take together.
    dice: int
    moves: Annotated[Ints, MOST_DICE + 1]
    extra_roll: bool
    stakes: bool
    skip_costs: bool
    doubling_cube: bool
    reads_dots: bool  # Some card asks about them after the roll.


class DogsAndPigsState(State):
    phase: int
    mover: int  # Whose roll it is. The other seat acts when it restarts a token or answers a double.
    tokens: Annotated[Ints, 2]
    boulders: int
    greys: Annotated[Ints, 2]  # All that were earned, those changed for white stones too.
    bowl: Annotated[Ints, 2]
    cube: int
    last_roll: int  # The set of dice that show a dot.
    steps: int
    rolls_again: bool  # The last roll earned the extra roll.
    may_double: bool
    moved_from: int
    moved_to: int  # While it lands, where the token is now.
    landings: int  # Of this move.
    restarted_on: int


@lru_cache(maxsize=256)
def rules_of(settings: DogsAndPigsSettings) -> DogsAndPigsRules:
    race_length = settings.tokens * (settings.squares - settings.tokens)
    greys_to_win = settings.stones_needed * settings.grey_per_white
    # With this goal, steps and stones are both whole numbers on one scale of standing.
    rules = new_rules(DogsAndPigsRules, 2, race_length * greys_to_win, 2**settings.dice, int.bit_count)
    for name in ("squares", "capture_value", "dice", "extra_roll", "stakes", "skip_costs"):
        setattr(rules, name, getattr(settings, name))
    rules.doubling_cube = settings.stakes and settings.doubling_cube
    rules.race_length, rules.greys_to_win = race_length, greys_to_win
    rules.board, rules.safe_squares = as_set(settings.path("pigs")), as_set(settings.safe_squares)
    rules.moves[: len(settings.moves)] = settings.moves
    rules.slots[:] = [as_set(pair) for pair in zip(*map(settings.slots, settings.sides), strict=True)]
    for seat, side in enumerate(settings.sides):
        rules.direction[seat] = settings.path(side).step
        rules.homes[seat], rules.home_sums[seat] = as_set(settings.homes(side)), sum(settings.homes(side))
        rules.home_row[seat] = as_set(settings.path(side)[: settings.columns])
    add_cards(rules, settings)
    rules.reads_dots = any("roll" in card.named and card.when != "roll" for card in settings.cards_in_play)
    return rules


def start(settings: DogsAndPigsSettings) -> DogsAndPigsState:
    rules, state = rules_of(settings), record(DogsAndPigsState)
    state.tokens[:] = rules.homes
    state.boulders = as_set(settings.boulders)
    state.bowl[:] = settings.stake if settings.stakes else 0
    state.cube, state.coins[:2] = 1, settings.start_coins
    if settings.random_boulders:
        state.side_roll = 2**SLOTS
    else:
        _begin_turn(rules, state, 0)
    return state


# Moving


@compiled
def behind(rules: DogsAndPigsRules, seat: int, squares: int, steps: int) -> int:
    """The squares from which this seat reaches the given ones in so many steps."""
    return squares >> steps if rules.direction[seat] > 0 else squares << steps


@compiled
def first_along_path(rules: DogsAndPigsRules, seat: int, squares: int) -> int:
    return lowest(squares) if rules.direction[seat] > 0 else highest(squares)


@compiled
def protected(rules: DogsAndPigsRules, seat: int, opponents: int) -> tuple[int, int]:
    """The opponents that this seat cannot capture: those on safe squares, and those in its home row."""
    return opponents & rules.safe_squares, opponents & rules.home_row[seat]


@compiled
def blocks(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> tuple[int, int, int, int]:
    """Where this seat cannot land: boulders, its own tokens, safe opponents, opponents in its home row."""
    safe, immune = protected(rules, seat, state.tokens[1 - seat])
    return state.boulders, state.tokens[seat], safe, immune


@compiled
def movable(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int, steps: int) -> int:
    """The tokens that can move this far. A move of 0 lands on the token's own square, so none can."""
    boulders, own, safe, immune = blocks(rules, state, seat)
    return own & behind(rules, seat, rules.board & ~(boulders | own | safe | immune), steps)


@compiled
def _is_stuck(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> bool:
    for dots in range(rules.dice + 1):  # noqa: SIM110 (numba has no generator expressions)
        if movable(rules, state, seat, rules.moves[dots]):
            return False
    return True


@compiled
def _ask(state: DogsAndPigsState, phase: int, seat: int, options: int) -> None:
    """Gives the seat a choice among this set."""
    state.phase, state.seat = phase, seat
    while options:
        offer(state, lowest(options))
        options &= options - 1


@compiled
def _offer_moves(state: DogsAndPigsState, tokens: int) -> None:
    """As `_ask` would, but with a loop of constant length, which makes a simulation about 3% faster."""
    state.phase, state.seat, state.option_count = MOVING, state.mover, how_many(tokens)
    for place in range(how_many(state.tokens[state.mover])):
        state.options[place] = lowest(tokens) if tokens else 0
        tokens &= tokens - 1


@compiled
def _begin_turn(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> None:
    state.phase, state.mover, state.seat = ROLLING, seat, seat
    cards_may_help = rules.cards.at[moments.TURN] | rules.cards.at[moments.ROLL]
    if not cards_may_help and _is_stuck(rules, state, 0) and _is_stuck(rules, state, 1):
        finish(state, DRAWN, NOBODY)
    else:
        begin_turn(rules, state, seat)


@compiled
def _end_turn(rules: DogsAndPigsRules, state: DogsAndPigsState) -> None:
    _begin_turn(rules, state, next_seat(rules, state, state.mover))


@compiled
def _has_ended(rules: DogsAndPigsRules, state: DogsAndPigsState) -> bool:
    """After a move, or a roll that gives none. Only a card can have given the other side its stones."""
    seat, other = state.mover, 1 - state.mover
    if state.tokens[seat] == rules.homes[other]:
        finish(state, RACE, seat)
    elif max(state.greys[seat], state.greys[other]) >= rules.greys_to_win:
        finish(state, STONES, seat if state.greys[seat] >= rules.greys_to_win else other)
    return state.ending != PLAYING


# Stakes


@compiled
def _add_counter(rules: DogsAndPigsRules, state: DogsAndPigsState, seat: int) -> None:
    state.bowl[seat] += rules.stakes


@compiled
def _take_counter(state: DogsAndPigsState, seat: int) -> None:
    state.bowl[seat] = max(0, state.bowl[seat] - 1)


@compiled
def owed_by(state: DogsAndPigsState, loser: int) -> int:
    return int(state.bowl[loser] * state.cube)


@compiled
def payout(state: DogsAndPigsState) -> int:
    """What the loser of a won game pays."""
    return owed_by(state, 1 - state.winner)


# Rolling


@compiled
def with_slot(rules: DogsAndPigsRules, boulders: int, slot: int) -> int:
    """The boulders once those in the home rows are replaced by a slot, counting from 0."""
    return int(boulders & ~(rules.home_row[0] | rules.home_row[1]) | rules.slots[slot])


@compiled
def _place_boulders(rules: DogsAndPigsRules, state: DogsAndPigsState, dots: int) -> None:
    state.event = OTHER
    if dots:
        state.boulders = with_slot(rules, state.boulders, dots - 1)
        _begin_turn(rules, state, 0)
    else:
        state.side_roll = 2**SLOTS


@compiled
def apply_roll(rules: DogsAndPigsRules, state: DogsAndPigsState, outcome: int) -> None:
    dots = how_many(outcome)
    state.last_roll = outcome
    if state.phase == SETTING_UP:
        _place_boulders(rules, state, dots)
        return
    state.steps = rules.moves[dots]
    if rules.cards.at[moments.ROLL]:
        open_moment(state, moments.ROLL, rules.cards.at[moments.ROLL])
    else:
        _use_roll(rules, state, dots)


@compiled
def _use_roll(rules: DogsAndPigsRules, state: DogsAndPigsState, dots: int) -> None:
    seat = state.mover
    state.rolls_again = rules.extra_roll and dots == rules.dice
    state.again |= state.rolls_again
    if rules.stakes and dots == 0:
        _add_counter(rules, state, seat)
    elif rules.stakes and dots == rules.dice:
        _take_counter(state, seat)
    tokens = movable(rules, state, seat, state.steps)
    if tokens:
        state.event = ROLLED
        _offer_moves(state, tokens)
    else:
        state.event = NO_MOVE
        if rules.skip_costs and dots:
            _add_counter(rules, state, seat)
        if not _has_ended(rules, state):
            _end_turn(rules, state)


# Choosing


@compiled
def _after_move(rules: DogsAndPigsRules, state: DogsAndPigsState) -> None:
    if state.may_double:
        _ask(state, OFFERING, state.mover, only(PLAY_ON) | only(DOUBLE))
    else:
        _end_turn(rules, state)


@compiled
def restart_among(rules: DogsAndPigsRules, victim: int, taken: int) -> int:
    """The victim's free homes, or else the first free square on its path."""
    free = rules.board & ~taken
    homes: int = free & rules.homes[victim]
    return homes if homes else only(first_along_path(rules, victim, free))


@compiled
def restart_squares(rules: DogsAndPigsRules, state: DogsAndPigsState, victim: int) -> int:
    return restart_among(rules, victim, state.tokens[0] | state.tokens[1] | state.boulders)


@compiled
def _restart(rules: DogsAndPigsRules, state: DogsAndPigsState, square: int) -> None:
    state.tokens[1 - state.mover] |= only(square)
    state.restarted_on = square
    _after_move(rules, state)


@compiled
def _send_home(rules: DogsAndPigsRules, state: DogsAndPigsState, victim: int) -> None:
    squares = restart_squares(rules, state, victim)
    if how_many(squares) > 1:
        _ask(state, RESTARTING, victim, squares)
    else:
        _restart(rules, state, lowest(squares))


@compiled
def _capture(rules: DogsAndPigsRules, state: DogsAndPigsState, square: int) -> None:
    state.event = CAPTURED
    state.tokens[1 - state.mover] ^= only(square)
    state.greys[state.mover] += rules.capture_value
    _add_counter(rules, state, 1 - state.mover)
    _take_counter(state, state.mover)


@compiled
def _finish_move(rules: DogsAndPigsRules, state: DogsAndPigsState, captured: bool) -> None:
    if _has_ended(rules, state):
        return
    if captured:
        _send_home(rules, state, 1 - state.mover)
    else:
        _after_move(rules, state)


@compiled
def _rest(rules: DogsAndPigsRules, state: DogsAndPigsState) -> None:
    """Only the square where the token rests counts, for a capture or for reaching the goal."""
    square, goal = state.moved_to, rules.homes[1 - state.mover]
    state.event, captures = MOVED, has(state.tokens[1 - state.mover], square)
    if captures:
        _capture(rules, state, square)
    arrives = has(goal, square) and not has(goal, state.moved_from)
    state.may_double = rules.doubling_cube and state.cube < HIGHEST_CUBE and (captures or arrives)
    if captures and rules.cards.at[moments.CAPTURE]:
        open_moment(state, moments.CAPTURE, rules.cards.at[moments.CAPTURE])
    else:
        _finish_move(rules, state, captures)


@compiled
def _land(rules: DogsAndPigsRules, state: DogsAndPigsState) -> None:
    state.landings += 1
    open_moment(state, moments.LAND, rules.cards.on[state.moved_to] & ~state.spent_this_move)


@compiled
def _move(rules: DogsAndPigsRules, state: DogsAndPigsState, square: int) -> None:
    landing = square + state.steps * rules.direction[state.mover]
    state.moved_from, state.moved_to, state.restarted_on = square, landing, 0
    state.tokens[state.mover] ^= only(square) | only(landing)
    if rules.cards.on[landing]:
        state.landings = state.spent_this_move = 0
        _land(rules, state)
    else:
        _rest(rules, state)


@compiled
def apply_choice(rules: DogsAndPigsRules, state: DogsAndPigsState, choice: int) -> None:
    state.event = OTHER
    if state.phase == MOVING:
        _move(rules, state, choice)
    elif state.phase == RESTARTING:
        _restart(rules, state, choice)
    elif choice == DOUBLE:
        _ask(state, ANSWERING, 1 - state.mover, only(ACCEPT) | only(REFUSE))
    elif choice == REFUSE:
        finish(state, FORFEIT, state.mover)
    else:
        if choice == ACCEPT:
            state.cube *= 2
        _end_turn(rules, state)


@compiled
def carry_on(rules: DogsAndPigsRules, state: DogsAndPigsState, moment: int, action: int, rival: int) -> None:
    if moment == moments.MISSED:
        _end_turn(rules, state)
    elif moment == moments.ROLL and action != REROLL:
        _use_roll(rules, state, how_many(state.last_roll))
    elif moment == moments.LAND and action == moments.MOVED_ON and state.landings < moments.MOST_LANDINGS:
        _land(rules, state)
    elif moment == moments.LAND:
        _rest(rules, state)
    elif moment == moments.CAPTURE:
        _finish_move(rules, state, True)
