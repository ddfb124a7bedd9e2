"""Plugs Pig into the shared loops."""

from workbench.games import loops
from workbench.games.compiled import Ints, Records, compiled
from workbench.games.engine import Engine
from workbench.games.pig.bots import Bots, bots_of, choose
from workbench.games.pig.measures import PigResult, PigWatch, observe
from workbench.games.pig.rules import (
    PUSHED_ON,
    PigState,
    Rules,
    apply_choice,
    apply_roll,
    outcomes,
    rules_of,
    start,
)
from workbench.games.pig.settings import PigSettings


@compiled
def _replay(rules: Rules, dice: int, actions: Ints, states: Records) -> None:
    loops.replay(outcomes, apply_roll, apply_choice, rules, dice, actions, states)


@compiled
def _play_out(
    rules: Rules, bots: Bots, states: Records, seed: int, first: int, watch: PigWatch, results: Records
) -> None:
    loops.play_out(
        outcomes, apply_roll, apply_choice, choose, observe, rules, bots, states, seed, first, watch, results
    )


class PigEngine(Engine[PigSettings, PigState]):
    state_layout, result_layout, watch_layout = PigState, PigResult, PigWatch
    compiled_replay = staticmethod(_replay)
    compiled_play_out = staticmethod(_play_out)
    compiled_choose = staticmethod(choose)
    rules = staticmethod(rules_of)
    bots = staticmethod(bots_of)
    start = staticmethod(start)

    def rolls_unasked(self, state: PigState) -> bool:
        return state.event == PUSHED_ON


ENGINE = PigEngine()
