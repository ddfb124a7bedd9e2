"""The loops that drive any family: replaying actions, and letting bots play."""

from typing import NamedTuple

from workbench.games.actions import (
    keep_position,
    key_of,
    open_game,
    outcomes,
    roll,
    slot_of,
    take,
    turn_to_first_seat,
)
from workbench.games.codes import MOST_ROLLS, PLAYING, RANDOM_BOT, ROLL, SEARCHING
from workbench.games.compiled import Bytes, Ints, Records, Words, compiled, compiled_apart, lowest_bit
from workbench.games.dice import BOTS, DICE, luck_at, one_of, stream
from workbench.games.expert.judgement import Judgement
from workbench.games.expert.search import Room, best_branch
from workbench.games.hooks import choose, is_real_choice, is_side_bet, observe, standing
from workbench.games.results import Result, Watch, note_cards, note_gap, note_leader, start_watching
from workbench.games.seats import Bots
from workbench.games.state import NOBODY, Rules, State


class Experts(NamedTuple):
    """What the two general experts go by."""

    keys: Words  # The hash table of a solved game's positions.
    best: Bytes  # The best branch of the position in each of its slots.
    judgement: Judgement
    room: Room


class Job(NamedTuple):
    """Games for bots to play."""

    bots: Bots
    experts: Experts
    states: Records  # Two: one to play in, and the one that each game starts from.
    seed: int
    first_game: int
    most_actions: int
    watch: Watch
    results: Records


@compiled
def replay(rules: Rules, seed: int, game: int, real_rolls: Ints, actions: Ints, states: Records) -> None:
    """Fills in the state after each action. `states[0]` is the one before them all.

    Rolls come from that game's stream, unless `real_rolls` has an outcome for each action.
    """
    dice = stream(seed, game, DICE)
    open_game(rules, states[0])
    for done in range(len(actions)):
        states[done + 1] = states[done]
        state, action = states[done + 1], actions[done]
        if action == ROLL and state.ending == PLAYING and not state.option_count:
            drawn = one_of(outcomes(rules, state), luck_at(dice, state.dice_used))
            state.dice_used += 1
            state.rolls += state.side_roll == 0
            roll(rules, state, real_rolls[done] if len(real_rolls) else drawn)
        elif _is_option(state, action):
            state.choices_made += 1
            take(rules, state, action)
        else:
            raise ValueError("That is not one of the options.")


@compiled
def _is_option(state: State, action: int) -> bool:
    for place in range(state.option_count):  # noqa: SIM110 (numba has no generator expressions)
        if state.options[place] == action:
            return True
    return False


@compiled_apart
def _experts_branch(rules: Rules, experts: Experts, states: Records, strategy: int) -> int:
    room = experts.room
    room.states[0] = states[0]
    keep_position(rules, room.states[0])
    room.states[0].turns = 0
    if strategy == SEARCHING:
        return best_branch(rules, experts.judgement, room, room.tree.turns_ahead)
    turn_to_first_seat(rules, room.states[0])
    return int(experts.best[slot_of(experts.keys, key_of(room.words, 0))])


@compiled
def _decide(rules: Rules, bots: Bots, experts: Experts, states: Records, luck: int) -> int:
    """The choice of the bot whose turn it is in `states[0]`."""
    state = states[0]
    strategy = bots.strategies[state.seat]
    # At a `may`, random tosses a coin and the other simple bots accept.
    if strategy >= 0 and rules.cards.in_play and state.moment:
        return int(state.options[one_of(2, luck) if strategy == RANDOM_BOT else 0])
    if strategy >= 0 or is_side_bet(state):
        return choose(rules, bots, state, luck)
    branch = _experts_branch(rules, experts, states, strategy) if state.option_count > 1 else 0
    return int(state.options[branch])


@compiled
def _note_turn(rules: Rules, state: State, watch: Watch, result: Result) -> None:
    """A turn has just ended."""
    result.choice_turns += watch.had_choice
    watch.had_choice = False
    ahead, best = NOBODY, -1
    for seat in range(rules.seats):
        own = watch.standings[seat] = standing(rules, state, seat)
        ahead = seat if own > best else NOBODY if own == best else ahead
        best = max(best, own)
    if state.ending > PLAYING:
        note_leader(watch, result, state.winner)
        result.comeback = 4 * watch.furthest_behind[state.winner] >= max(1, watch.standings[state.winner])
    else:
        note_leader(watch, result, ahead)
        for seat in range(rules.seats):
            note_gap(watch, seat, best - watch.standings[seat])


@compiled_apart
def play_out(rules: Rules, job: Job) -> None:
    """Lets bots play one game for each of the job's results."""
    # Both calls are inlined. In the first copy, LLVM can then drop all the code for cards and for more seats.
    if rules.seats == 2 and not rules.cards.in_play:
        _play_games(rules, job)
    else:
        _play_games(rules, job)


@compiled
def _play_games(rules: Rules, job: Job) -> None:
    bots, experts, states, seed, first_game, most_actions, watch, results = job
    state = states[0]
    for game in range(len(results)):
        dice, luck = stream(seed, first_game + game, DICE), stream(seed, first_game + game, BOTS)
        result = results[game]
        states[0] = states[1]
        rolls, dice_used, choices, turn = 0, state.dice_used, state.choices_made, state.turns
        last_action = dice_used + choices + most_actions
        start_watching(watch)
        note_cards(state, watch, result)
        # Luck is drawn a step ahead, so that the processor has it ready after a mispredicted branch.
        next_roll, next_choice = luck_at(dice, dice_used), luck_at(luck, choices)
        while state.ending == PLAYING and dice_used + choices < last_action:
            if not state.option_count:
                if rolls == MOST_ROLLS:
                    break
                outcome = one_of(outcomes(rules, state), next_roll)
                dice_used += 1
                rolls += state.side_roll == 0
                next_roll = luck_at(dice, dice_used)
                roll(rules, state, outcome)
                turn = _note_action(rules, bots, state, watch, result, turn)
            if state.option_count:
                choice = watch.last_choice = _decide(rules, bots, experts, states, next_choice)
                if rules.cards.in_play and state.moment:
                    watch.card_offers[lowest_bit(state.cards_left)] += 1
                    watch.had_choice = True
                else:
                    watch.had_choice |= is_real_choice(rules, bots, state, choice)
                choices += 1
                next_choice = luck_at(luck, choices)
                take(rules, state, choice)
                turn = _note_action(rules, bots, state, watch, result, turn)
        result.winner = NOBODY if state.ending == PLAYING else state.winner
        result.ending = state.ending
        result.rolls = state.rolls + rolls
        result.turns = state.turns - (state.ending == PLAYING)


@compiled
def _note_action(rules: Rules, bots: Bots, state: State, watch: Watch, result: Result, turn: int) -> int:
    """Takes the number of the turn in which the action was played, and returns the number of the turn now."""
    if state.turns != turn or state.ending != PLAYING:
        _note_turn(rules, state, watch, result)
    if rules.cards.in_play:
        note_cards(state, watch, result)
    observe(rules, bots, state, watch, result)
    return state.turns
