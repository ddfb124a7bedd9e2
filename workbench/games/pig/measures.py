"""What a simulation notes about a game of Pig."""

from typing import Annotated

from workbench.games.codes import PLAYING
from workbench.games.compiled import Ints, compiled
from workbench.games.pig.bots import EXPERT, RANDOM, PigBots
from workbench.games.pig.expert import expert_banks
from workbench.games.pig.rules import BANK, BANKED, BUSTED, RACE, PigRules, PigState
from workbench.games.results import Result, Watch

HIGHEST_TURN_SCORE = 1500  # Higher turns are counted as this.


class PigResult(Result):
    margin: int  # The winner's lead over the next best; 0 without a winner or a lead.


class PigWatch(Watch):
    turn_scores: Annotated[Ints, HIGHEST_TURN_SCORE + 1]  # Turns by what they banked; a bust is 0.


@compiled
def is_real_choice(rules: PigRules, bots: PigBots, state: PigState, choice: int) -> bool:
    """Whether the expert would stop here although that does not win. With cards, whether this bot did."""
    if rules.ending == RACE and state.scores[state.seat] + state.turn_total >= rules.target:
        return False
    if rules.cards.in_play or not RANDOM <= bots.strategies[state.seat] < EXPERT:
        return choice == BANK
    return expert_banks(rules, bots.expert, state)


@compiled
def _margin(rules: PigRules, state: PigState) -> int:
    runner_up = 0
    for seat in range(rules.seats):
        if seat != state.winner:
            runner_up = max(runner_up, state.scores[seat])
    return max(0, state.scores[state.winner] - runner_up)


@compiled
def observe(rules: PigRules, bots: PigBots, state: PigState, watch: PigWatch, result: PigResult) -> None:
    if state.event in (BUSTED, BANKED):
        result.lost_turns += state.event == BUSTED
        watch.turn_scores[min(state.last_turn_total, HIGHEST_TURN_SCORE) * (state.event == BANKED)] += 1
    if state.ending > PLAYING:
        result.margin = _margin(rules, state)
