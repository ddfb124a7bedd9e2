"""Plays the cards of a moment, in any family.

A family opens a moment and returns. The runner tries its cards, and then hands back to the family's
`carry_on`, which may open the next. To wait for a `may` or the event die, a state keeps only the moment, the
cards still to try and the die.
"""

from workbench.games.cards import codes
from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled, compiled_apart, lowest_bit
from workbench.games.hooks import carry_on, read_number, standing, write_number
from workbench.games.state import Rules, State, finish, offer, times_used

UNASKED = -1  # In place of the option that answers a `may`.


@compiled
def _rival(rules: Rules, state: State) -> int:
    """The other player with the highest standing. Of several, the first after the one to act."""
    if rules.seats == 2:
        return 1 - state.seat
    rival, best = state.seat, -1
    for later in range(1, rules.seats):
        seat = (state.seat + later) % rules.seats
        theirs = standing(rules, state, seat)
        if theirs > best:
            rival, best = seat, theirs
    return rival


@compiled
def _read(rules: Rules, state: State, number: int, rival: int) -> int:
    if number >= codes.LEAD:
        return read_number(rules, state, number, rival)
    if number <= codes.RIVAL_COINS:
        return int(state.coins[state.seat if number == codes.COINS else rival])
    if number <= codes.RIVAL_MISSES:
        return int(state.misses[state.seat if number == codes.MISSES else rival])
    if number == codes.ROUND:
        return min(state.rounds_played + 1, codes.HIGHEST_COUNT)
    return state.seat + 1 if number == codes.SEAT else state.event_die


@compiled_apart
def _write(rules: Rules, state: State, number: int, rival: int, value: int) -> None:
    if rules.cards.highest[number]:
        value = min(max(value, 0), rules.cards.highest[number])
    if number >= codes.LEAD:
        write_number(rules, state, number, rival, value)
    elif number <= codes.RIVAL_COINS:
        state.coins[state.seat if number == codes.COINS else rival] = value
    else:
        state.misses[state.seat if number == codes.MISSES else rival] = value


@compiled
def _operands(rules: Rules, state: State, rows: Ints, card: int, row: int, rival: int) -> tuple[int, int]:
    """The two values that a condition compares, or that an effect combines."""
    second = rows[card, row, 2]
    value = rows[card, row, 3] if second == codes.CONSTANT else _read(rules, state, second, rival)
    return _read(rules, state, rows[card, row, 1], rival), value


@compiled
def _compares(comparison: int, number: int, value: int) -> bool:
    if comparison >= codes.MULTIPLE:
        return (value != 0 and number % value == 0) == (comparison == codes.MULTIPLE)
    if number == value:
        return comparison in (codes.EQUAL, codes.AT_MOST, codes.AT_LEAST)
    if number < value:
        return comparison in (codes.UNEQUAL, codes.BELOW, codes.AT_MOST)
    return comparison in (codes.UNEQUAL, codes.ABOVE, codes.AT_LEAST)


@compiled
def _changed(change: int, number: int, value: int) -> int:
    if change == codes.ADD:
        return number + value
    if change == codes.SUBTRACT:
        return number - value
    if change == codes.MULTIPLY:
        return number * value
    return number // value if change == codes.DIVIDE else value


@compiled
def _applies(rules: Rules, state: State, card: int, rival: int) -> bool:
    """Until the event die is rolled, the conditions that name it are left aside."""
    cards = rules.cards
    if cards.uses[card] and times_used(state, state.seat, card) == cards.uses[card]:
        return False
    for row in range(cards.all_conditions[card] if state.event_die else cards.plain_conditions[card]):
        number, value = _operands(rules, state, cards.conditions, card, row, rival)
        if not _compares(cards.conditions[card, row, 0], number, value):
            return False
    return True


@compiled
def _act(rules: Rules, state: State, card: int, rival: int) -> int:
    """Does the card's effects. Returns the action that ends the moment, or NO_ACTION."""
    cards, is_landing = rules.cards, state.moment == codes.LAND
    step = read_number(rules, state, codes.STEP, rival) if is_landing else 0
    state.acted += (state.acted >> 5 * card & 31 < 31) << 5 * card  # The count stops at 31.
    state.used[card] += (cards.uses[card] > 0) << 4 * state.seat
    state.spent_this_move |= cards.once_a_move & 1 << card
    for row in range(cards.effect_count[card]):
        change = cards.effects[card, row, 0]
        if change == codes.AGAIN:
            state.again = True
            continue
        number, value = _operands(rules, state, cards.effects, card, row, rival)
        if change != codes.DIVIDE or value:
            _write(rules, state, cards.effects[card, row, 1], rival, _changed(change, number, value))
        if change == codes.SWAP:
            _write(rules, state, cards.effects[card, row, 2], rival, number)
    if (
        cards.action[card] == codes.NO_ACTION
        and is_landing
        and read_number(rules, state, codes.STEP, rival) != step
    ):
        return codes.MOVED_ON
    return int(cards.action[card])


@compiled_apart
def run_cards(rules: Rules, state: State, answer: int) -> None:
    """Plays on from an open moment, until a roll or a choice is needed or the game is over."""
    cards = rules.cards
    while state.moment and state.ending == PLAYING:
        action, rival = codes.NO_ACTION, state.seat
        while state.cards_left and action == codes.NO_ACTION:
            card = lowest_bit(state.cards_left)
            rival = _rival(rules, state) if cards.with_rival >> card & 1 else state.seat
            if _applies(rules, state, card, rival):
                if cards.with_event >> card & 1 and not state.event_die:
                    state.side_roll = codes.EVENT_DIE
                    return
                is_optional = cards.optional >> card & 1
                if is_optional and answer == UNASKED:
                    offer(state, codes.USE + 2 * card)
                    offer(state, codes.USE + 2 * card + 1)
                    return
                if not is_optional or answer == codes.USE + 2 * card:
                    action = _act(rules, state, card, rival)
                    if action in (codes.WIN, codes.LOSE):
                        finish(state, codes.WON_BY_CARD, state.seat if action == codes.WIN else rival)
            state.cards_left, answer = state.cards_left & state.cards_left - 1, UNASKED
        moment, state.moment, state.cards_left = state.moment, 0, 0
        state.last_event_die, state.event_die = state.event_die or state.last_event_die, 0
        if state.ending == PLAYING:
            carry_on(rules, state, moment, action, rival)
