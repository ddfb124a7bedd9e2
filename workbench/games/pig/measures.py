"""What a simulation notes about a game of Pig."""

from typing import Annotated

from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled
from workbench.games.pig.bots import PigBots
from workbench.games.pig.expert import expert_banks
from workbench.games.pig.rules import BANKED, BUSTED, PUSHED_ON, RACE, SCORED, PigRules, PigState
from workbench.games.results import Result, Watch

HIGHEST_TURN_SCORE = 1500  # Higher turns are counted as this.


class PigResult(Result):
    margin: int  # The winner's lead over the next best; 0 without a winner.


class PigWatch(Watch):
    turn_scores: Annotated[Ints, HIGHEST_TURN_SCORE + 1]  # Turns by what they banked; a bust is 0.


@compiled
def _is_real_choice(rules: PigRules, bots: PigBots, state: PigState) -> bool:
    """Whether the expert would stop here although that does not win."""
    wins = rules.ending == RACE and state.scores[state.seat] + state.turn_total >= rules.target
    return not wins and expert_banks(rules, bots.expert, state)


@compiled
def _margin(rules: PigRules, state: PigState) -> int:
    runner_up = 0
    for seat in range(rules.seats):
        if seat != state.winner:
            runner_up = max(runner_up, state.scores[seat])
    return int(state.scores[state.winner] - runner_up)


@compiled
def observe(rules: PigRules, bots: PigBots, state: PigState, watch: PigWatch, result: PigResult) -> None:
    if state.event == SCORED:
        watch.had_choice |= _is_real_choice(rules, bots, state)
    elif state.event != PUSHED_ON:
        result.lost_turns += state.event == BUSTED
        watch.turn_scores[min(state.last_turn_total, HIGHEST_TURN_SCORE) * (state.event == BANKED)] += 1
        if state.ending > PLAYING:
            result.margin = _margin(rules, state)
