"""Plugs Dogs & Pigs into the shared loops."""

from workbench.games import loops
from workbench.games.compiled import Ints, Records, compiled
from workbench.games.dogs_and_pigs.bots import Bots, bots_of, choose
from workbench.games.dogs_and_pigs.measures import DogsAndPigsResult, DogsAndPigsWatch, observe
from workbench.games.dogs_and_pigs.rules import (
    SETTING_UP,
    DogsAndPigsState,
    Rules,
    apply_choice,
    apply_roll,
    outcomes,
    rules_of,
    start,
)
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.engine import Engine


@compiled
def _replay(rules: Rules, dice: int, actions: Ints, states: Records) -> None:
    loops.replay(outcomes, apply_roll, apply_choice, rules, dice, actions, states)


@compiled
def _play_out(
    rules: Rules,
    bots: Bots,
    states: Records,
    seed: int,
    first: int,
    watch: DogsAndPigsWatch,
    results: Records,
) -> None:
    loops.play_out(
        outcomes, apply_roll, apply_choice, choose, observe, rules, bots, states, seed, first, watch, results
    )


class DogsAndPigsEngine(Engine[DogsAndPigsSettings, DogsAndPigsState]):
    default_settings = DogsAndPigsSettings()
    state_layout, result_layout, watch_layout = DogsAndPigsState, DogsAndPigsResult, DogsAndPigsWatch
    compiled_replay = staticmethod(_replay)
    compiled_play_out = staticmethod(_play_out)
    compiled_choose = staticmethod(choose)
    rules = staticmethod(rules_of)
    bots = staticmethod(bots_of)
    start = staticmethod(start)

    def rolls_unasked(self, state: DogsAndPigsState) -> bool:
        return state.phase == SETTING_UP

    def describe_expert(self, settings: DogsAndPigsSettings) -> str:
        return "The expert is strong but not perfect: it weighs progress, danger, stones and your replies."


ENGINE = DogsAndPigsEngine()
