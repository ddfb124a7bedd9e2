"""The rules of the track race. A token to move is chosen by its step."""

from functools import lru_cache

import numpy as np

from workbench.games.cards import codes as moments
from workbench.games.codes import DRAWN
from workbench.games.compiled import compiled, compiled_apart, record, widened
from workbench.games.number_dice import all_rolls, faces_of
from workbench.games.race import track
from workbench.games.race.codes import HOLD, REROLL, SWAP_PLACES
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import (
    BOUNCE,
    CAN_LAND,
    FREE,
    HELD,
    SEND_BACK,
    SUM,
    SWAP,
    RaceRules,
    RaceState,
    end_of_move,
    front_runner,
    is_empty,
    is_taken,
    obstacle,
    put,
    tokens_at,
    tokens_on,
)
from workbench.games.race.vocabulary import DICE_FACTS
from workbench.games.state import (
    NOBODY,
    add_cards,
    begin_turn,
    finish,
    new_rules,
    next_seat,
    offer,
    open_moment,
)

RACE, COINS = 1, 2  # Reasons for a win.
ROLLED, NO_MOVE, MOVED, CAPTURED = range(1, 5)  # Events. The last two come when a token rests.
_FINISHES = {"reach": track.REACH, "exact": track.EXACT, "bounce": BOUNCE, "restart": track.RESTART}
_MEETINGS = {"share": track.SHARE, "send-back": SEND_BACK, "swap": SWAP, "block": track.BLOCK}
_TELLS_SEATS_APART = {"seat", "round", "square"}


def faces_shown(settings: RaceSettings, outcome: int) -> list[int]:
    return faces_of(settings.faces, settings.dice, outcome)


@lru_cache(maxsize=256)
def rules_of(settings: RaceSettings) -> RaceRules:
    rolls, named = all_rolls(settings.faces, settings.dice), settings.card_numbers()
    readings = [roll.as_read(named) for roll in rolls]
    goal = settings.length * settings.tokens
    rules = new_rules(RaceRules, settings.players, goal, len(rolls), readings.__getitem__)
    for name in ("length", "tokens", "stacking", "guards"):
        setattr(rules, name, getattr(settings, name))
    rules.finish, rules.meeting = _FINISHES[settings.finish], _MEETINGS[settings.meeting]
    rules.most_coins_win = settings.ending == "coins"
    standing_for = {readings[outcome]: outcome for outcome in rules.kind_outcomes[: rules.kinds]}
    rules.same_as[: len(rolls)] = [standing_for[reading] for reading in readings]
    rules.facts_of[: len(rolls)] = rolls
    np.add.at(rules.chance_of_steps, rules.facts_of[: len(rolls), SUM], 1 / len(rolls))
    rules.may_enter[list(settings.enter_on) or slice(None)] = True
    rules.is_safe[list(settings.safe_squares)] = True
    for seat in range(settings.players):
        rules.square_at[seat, 1 : settings.length + 1] = route = list(settings.route(seat))
        rules.step_on[seat, route] = range(1, settings.length + 1)
    for start, end in settings.jumps:
        rules.jump_to[start] = end
    add_cards(rules, settings)
    rules.cards.has_coins |= rules.most_coins_win
    later = [card for card in settings.cards_in_play if card.when != "roll"]
    rules.reads_dice = any(DICE_FACTS.keys() & card.named for card in later)
    rules.can_hold = HOLD in rules.cards.action
    rules.is_mirrored = _is_mirrored(settings, rules)
    return rules


def _is_mirrored(settings: RaceSettings, rules: RaceRules) -> bool:
    """Whether two players meet the same things at each step, and no card can tell them apart."""
    if settings.players != 2 or any(card.named & _TELLS_SEATS_APART for card in settings.cards_in_play):
        return False

    def met_by(seat: int) -> list[object]:
        route = rules.square_at[seat]
        jumps, rivals_steps = rules.step_on[seat, rules.jump_to[route]], rules.step_on[1 - seat, route]
        return [met.tolist() for met in (jumps, rivals_steps, rules.is_safe[route], rules.cards.on[route])]

    return met_by(0) == met_by(1)


def start(settings: RaceSettings) -> RaceState:
    state = record(RaceState)
    state.places[:], state.coins[: settings.players] = track.NO_TOKEN, settings.start_coins
    for seat in range(settings.players):
        state.places[seat, : settings.tokens] = [2 * step + FREE for step in sorted(settings.starts(seat))]
    begin_turn(rules_of(settings), state, 0)
    return state


# The end of a turn


@compiled
def _is_anyone_free(rules: RaceRules, state: RaceState) -> bool:
    for seat in range(rules.seats):
        for slot in range(rules.tokens):
            place = state.places[seat, slot]
            if place % 2 == FREE and place // 2 < rules.length:
                return True
    return False


@compiled
def _richest(rules: RaceRules, state: RaceState) -> int:
    richest, most = NOBODY, -1
    for seat in range(rules.seats):
        richest = seat if state.coins[seat] > most else NOBODY if state.coins[seat] == most else richest
        most = max(most, state.coins[seat])
    return richest


@compiled
def _end_turn(rules: RaceRules, state: RaceState) -> None:
    if state.places[state.seat, 0] // 2 == rules.length:  # Even the last token is at the goal.
        winner = _richest(rules, state) if rules.most_coins_win else state.seat
        finish(state, DRAWN if winner == NOBODY else COINS if rules.most_coins_win else RACE, winner)
    elif not rules.can_hold or _is_anyone_free(rules, state):
        begin_turn(rules, state, next_seat(rules, state, state.seat))
    else:
        finish(state, DRAWN, NOBODY)


@compiled
def _after_capture(rules: RaceRules, state: RaceState) -> None:
    if state.moving == rules.length and rules.cards.at[moments.FINISH]:
        open_moment(state, moments.FINISH, rules.cards.at[moments.FINISH])
    else:
        _end_turn(rules, state)


# Coming to rest


@compiled
def _capture(rules: RaceRules, state: RaceState, victim: int, step: int) -> None:
    began_on, back_to = widened(rules.square_at[state.seat, state.began]), 0
    if rules.meeting == SWAP and began_on and is_empty(rules, state, began_on):
        back_to = rules.step_on[victim, began_on]
    put(rules, state, victim, 2 * step + FREE, 2 * back_to + FREE)
    state.event, state.victim, state.victim_to = CAPTURED, victim, back_to


@compiled
def _rest(rules: RaceRules, state: RaceState, is_held: bool) -> None:
    """Frees the other tokens on its square, and captures a rival there."""
    state.event, state.mover = MOVED, state.seat
    if 0 < state.moving < rules.length:
        square = widened(rules.square_at[state.seat, state.moving])
        for seat in range(rules.seats):
            step = widened(rules.step_on[seat, square])
            for slot in range(rules.tokens if rules.can_hold and step else 0):
                state.places[seat, slot] |= state.places[seat, slot] // 2 == step  # The low bit is FREE.
            if rules.meeting in (SEND_BACK, SWAP) and tokens_on(rules, state, seat, square) * (
                seat != state.seat
            ):
                _capture(rules, state, seat, step)
        if is_held:
            put(rules, state, state.seat, 2 * state.moving + FREE, 2 * state.moving + HELD)
    if state.event == CAPTURED and rules.cards.at[moments.CAPTURE]:
        open_moment(state, moments.CAPTURE, rules.cards.at[moments.CAPTURE])
    else:
        _after_capture(rules, state)


# Moving and landing


@compiled
def shift(rules: RaceRules, state: RaceState, end: int) -> None:
    """Takes the moving token to another step."""
    put(rules, state, state.seat, 2 * state.moving + FREE, 2 * end + FREE)
    state.moving = end


@compiled
def head_for(rules: RaceRules, state: RaceState, aim: int) -> None:
    """Moves the token under the `finish` rule. After a bounce, `steps` points backwards."""
    shift(rules, state, end_of_move(rules, aim))
    if aim > rules.length and rules.finish == BOUNCE:
        state.steps = -abs(state.steps)


@compiled
def _note_stop(state: RaceState) -> None:
    state.trail[state.stops] = state.moving
    state.stops += 1


@compiled_apart
def _land(rules: RaceRules, state: RaceState, action: int) -> None:
    """After MOVED_ON the token lands where it now is, and takes any jumps. After other actions it rests."""
    if not state.stops or state.trail[state.stops - 1] != state.moving:
        _note_stop(state)
    while (
        action == moments.MOVED_ON
        and 0 < state.moving < rules.length
        and state.landings < moments.MOST_LANDINGS
    ):
        state.landings += 1
        square = rules.square_at[state.seat, state.moving]
        end = widened(rules.step_on[state.seat, rules.jump_to[square]])
        if not end or obstacle(rules, state, state.moving, end) != CAN_LAND:
            cards = rules.cards.on[square] & ~state.spent_this_move
            if cards:
                open_moment(state, moments.LAND, cards)
                return
            break
        state.jumped |= 1 << state.stops - 1
        shift(rules, state, end)
        _note_stop(state)
    _rest(rules, state, action == HOLD)


@compiled
def apply_choice(rules: RaceRules, state: RaceState, step: int) -> None:
    state.began = state.moving = step
    state.landings = state.spent_this_move = state.stops = state.jumped = 0
    head_for(rules, state, step + state.steps)
    _land(rules, state, moments.MOVED_ON)


@compiled
def may_leave(rules: RaceRules, state: RaceState, place: int) -> bool:
    """Whether the token at this place could move at all on the last roll."""
    step = place // 2
    if place % 2 == HELD or step == rules.length or state.steps <= 0:
        return False
    return step > 0 or rules.may_enter[rules.facts_of[state.last_roll, SUM]] > 0


@compiled_apart
def _use_roll(rules: RaceRules, state: RaceState) -> None:
    """Offers each step from which a token can move. Tokens on one step are one option."""
    before, waiting = -1, tokens_at(state, state.seat, 0)
    for slot in range(max(waiting - 1, 0), rules.tokens - tokens_at(state, state.seat, rules.length)):
        place = widened(state.places[state.seat, slot])
        if place != before and may_leave(rules, state, place):
            step = place // 2
            if obstacle(rules, state, step, end_of_move(rules, step + state.steps)) == CAN_LAND:
                offer(state, step)
        before = place
    state.event = ROLLED if state.option_count else NO_MOVE
    if state.option_count == 1:  # A single option is no choice.
        state.option_count = 0
        apply_choice(rules, state, widened(state.options[0]))
    elif not state.option_count:
        _end_turn(rules, state)


@compiled
def apply_roll(rules: RaceRules, state: RaceState, outcome: int) -> None:
    state.last_roll, state.steps = outcome, rules.facts_of[outcome, SUM]
    if rules.cards.at[moments.ROLL]:
        open_moment(state, moments.ROLL, rules.cards.at[moments.ROLL])
    else:
        _use_roll(rules, state)


# For cards


@compiled
def _swap_places(rules: RaceRules, state: RaceState, rival: int) -> None:
    """Both tokens are lifted first, so that only a third can be in the way."""
    theirs, own = front_runner(rules, state, rival), state.moving
    if own == rules.length or own == theirs // 2:
        return
    put(rules, state, rival, theirs, FREE)
    shift(rules, state, 0)
    can_swap = not (is_taken(rules, state, state.seat, theirs // 2) or is_taken(rules, state, rival, own))
    put(rules, state, rival, FREE, 2 * own + FREE if can_swap else theirs)
    shift(rules, state, theirs // 2 if can_swap else own)


@compiled
def carry_on(rules: RaceRules, state: RaceState, moment: int, action: int, rival: int) -> None:
    if moment == moments.LAND:
        if action == SWAP_PLACES:
            _swap_places(rules, state, rival)
        _land(rules, state, action)
    elif moment == moments.ROLL and action != REROLL:
        _use_roll(rules, state)
    elif moment == moments.CAPTURE:
        _after_capture(rules, state)
    elif moment in (moments.FINISH, moments.MISSED):
        _end_turn(rules, state)
