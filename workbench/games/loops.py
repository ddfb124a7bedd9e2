"""The loops that drive any game. Each game calls them from one-line compiled wrappers in its `engine.py`.

A game gives them these compiled functions:

    outcomes(rules, state)                   how many equally likely results the next roll has
    apply_roll(rules, state, outcome)
    apply_choice(rules, state, choice)
    choose(rules, bots, state, luck)         the choice of the bot whose turn it is
    observe(rules, bots, state, watch, result)   notes what the last action did
"""

from collections.abc import Callable
from typing import Any

from workbench.games.codes import PLAYING, ROLL
from workbench.games.compiled import Ints, Records, generic
from workbench.games.dice import BOTS, DICE, luck_at, one_of, stream
from workbench.games.results import Watch, start_watching
from workbench.games.state import NOBODY, State, has

MOST_ROLLS = 5000
Rule = Callable[..., Any]


@generic
def _roll(outcomes: Rule, apply_roll: Rule, rules: object, state: State, luck: int) -> None:
    outcome = one_of(outcomes(rules, state), luck)
    state.dice_used += 1
    apply_roll(rules, state, outcome)


@generic
def _take(apply_choice: Rule, rules: object, state: State, choice: int) -> None:
    if not (0 <= choice < 63 and has(state.options, choice)):
        raise ValueError("That is not one of the options.")
    state.choices_made += 1
    apply_choice(rules, state, choice)


@generic
def replay(
    outcomes: Rule,
    apply_roll: Rule,
    apply_choice: Rule,
    rules: object,
    dice: int,
    actions: Ints,
    states: Records,
) -> None:
    """Fills in the state after each action. `states[0]` is the one before them all."""
    for done in range(len(actions)):
        states[done + 1] = states[done]
        state = states[done + 1]
        if actions[done] == ROLL and state.ending == PLAYING and not state.options:
            _roll(outcomes, apply_roll, rules, state, luck_at(dice, state.dice_used))
        else:
            _take(apply_choice, rules, state, actions[done])


@generic
def play_out(
    outcomes: Rule,
    apply_roll: Rule,
    apply_choice: Rule,
    choose: Rule,
    observe: Rule,
    rules: object,
    bots: object,
    states: Records,
    seed: int,
    first_game: int,
    watch: Watch,
    results: Records,
) -> None:
    """Lets bots play one game for each result, from `states[0]`. `states[1]` is room to play in."""
    state = states[1]
    for game in range(len(results)):
        dice, luck = stream(seed, first_game + game, DICE), stream(seed, first_game + game, BOTS)
        result = results[game]
        states[1] = states[0]
        last_roll = state.rolls + MOST_ROLLS
        start_watching(watch)
        # Luck is drawn a step ahead, so that the processor has it ready after a wrong guess at a branch.
        next_roll, next_choice = luck_at(dice, state.dice_used), luck_at(luck, state.choices_made)
        while state.ending == PLAYING and (state.options or state.rolls < last_roll):
            if not state.options:
                roll, next_roll = next_roll, luck_at(dice, state.dice_used + 1)
                _roll(outcomes, apply_roll, rules, state, roll)
                observe(rules, bots, state, watch, result)
            if state.options:
                choice = choose(rules, bots, state, next_choice)
                next_choice = luck_at(luck, state.choices_made + 1)
                _take(apply_choice, rules, state, choice)
                observe(rules, bots, state, watch, result)
        result.winner = NOBODY if state.ending == PLAYING else state.winner
        result.ending = state.ending
        result.rolls = state.rolls
