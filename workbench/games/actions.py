"""Playing one action, in any family, and the position that it leads to.

A *position* is a state without anything that cannot affect the rest of the game. Its *key* is a hash.
"""

from hashlib import sha256

import numpy as np

from workbench.games.cards.runner import UNASKED, run_cards
from workbench.games.codes import PLAYING
from workbench.games.compiled import Words, compiled, compiled_apart, widened
from workbench.games.dice import mixed
from workbench.games.hooks import apply_choice, apply_roll, forget, mirror
from workbench.games.state import MOST_OPTIONS, Rules, State, times_used

_MOST_FORCED = 32  # Forced moves could go round for ever.
_MULTIPLIERS = np.array([int.from_bytes(sha256(bytes([n])).digest()[:8]) | 1 for n in range(256)], np.uint64)


@compiled
def outcomes(rules: Rules, state: State) -> int:
    """How many equally likely results the next roll has."""
    return state.side_roll if state.side_roll else rules.outcomes


@compiled
def roll(rules: Rules, state: State, outcome: int) -> None:
    """If a card is waiting, this is its event die. Otherwise it is the family's to play."""
    state.side_roll = 0
    _clear_news(rules, state)
    if _is_at_cards(rules, state):
        state.event_die = outcome + 1
    else:
        apply_roll(rules, state, outcome)
    if _is_at_cards(rules, state):
        run_cards(rules, state, UNASKED)


@compiled
def take(rules: Rules, state: State, choice: int) -> None:
    """If a card is waiting, this is its answer. Otherwise it is the family's to play."""
    state.option_count, is_answer = 0, _is_at_cards(rules, state)
    _clear_news(rules, state)
    if not is_answer:
        apply_choice(rules, state, choice)
    if _is_at_cards(rules, state):
        run_cards(rules, state, choice if is_answer else UNASKED)


@compiled
def _is_at_cards(rules: Rules, state: State) -> bool:
    return rules.cards.in_play != 0 and state.moment != 0


@compiled
def _clear_news(rules: Rules, state: State) -> None:
    """Forgets what the last action did. Without cards that is only `event`, which every action sets anew."""
    if rules.cards.in_play:
        state.event = state.acted = state.missed = state.last_event_die = 0


@compiled
def open_game(rules: Rules, state: State) -> None:
    """Plays the cards at the start of the first turn. At any later state it does nothing."""
    if state.moment and not (state.option_count or state.side_roll):
        run_cards(rules, state, UNASKED)


# The solver and the expert see a position's *branches*: its options, or else the kinds of its roll.


@compiled
def branches(rules: Rules, state: State) -> int:
    if state.ending != PLAYING:
        return 0
    if state.option_count:
        return state.option_count
    return state.side_roll if state.side_roll else rules.kinds


@compiled
def branch_chance(rules: Rules, side_roll: int, branch: int) -> float:
    return 1 / side_roll if side_roll else float(rules.kind_chances[branch])


@compiled_apart
def follow(rules: Rules, state: State, branch: int) -> None:
    """Plays a branch and any forced moves after it. A branch of −1 plays only the forced moves."""
    if branch >= 0 and not state.option_count:
        roll(rules, state, branch if state.side_roll else widened(rules.kind_outcomes[branch]))
        branch = -1
    for _ in range(_MOST_FORCED):
        if branch < 0 and state.option_count != 1:
            return
        take(rules, state, widened(state.options[max(0, branch)]))
        branch = -1


@compiled
def keep_position(rules: Rules, state: State) -> None:
    """Turns a state into its position, except that `turns` is left for the caller to clear or to keep."""
    forget(rules, state)
    state.rolls = state.dice_used = state.choices_made = 0
    state.event = state.acted = state.missed = state.last_event_die = 0
    state.rounds_played = min(state.rounds_played, max(rules.last_round, rules.rounds_kept))
    for place in range(state.option_count, MOST_OPTIONS):
        state.options[place] = 0


@compiled
def turn_to_first_seat(rules: Rules, state: State) -> bool:
    """In a mirrored game, swaps the seats of a position in which the second acts. It says whether it did."""
    if not (rules.is_mirrored and state.seat):
        return False
    mirror(rules, state)
    state.seat = 0
    state.coins[0], state.coins[1] = state.coins[1], state.coins[0]
    state.misses[0], state.misses[1] = state.misses[1], state.misses[0]
    for card in range(len(state.used) if rules.cards.limited else 0):
        state.used[card] = times_used(state, 1, card) | times_used(state, 0, card) << 4
    return True


@compiled
def key_of(words: Words, row: int) -> np.uint64:
    """A hash of a position's bytes, never 0. Among 5 million, the chance of any clash is 1 in 700,000."""
    total = np.uint64(0)
    for column in range(words.shape[1]):
        word = words[row, column]
        total += (word ^ (word >> np.uint64(32))) * _MULTIPLIERS[column]
    return mixed(total) | np.uint64(1)


@compiled
def first_slot(keys: Words, key: np.uint64) -> int:
    """Where `slot_of` starts to look."""
    return int(np.int64(key >> np.uint64(1)) & (len(keys) - 1))


@compiled
def slot_of(keys: Words, key: np.uint64) -> int:
    """Where a key is, or belongs, in a table whose size is a power of two and whose free slots are 0."""
    slot = first_slot(keys, key)
    while keys[slot] != key and keys[slot] != 0:
        slot = (slot + 1) & (len(keys) - 1)
    return slot
