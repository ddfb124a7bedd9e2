"""Plugs Pig into the shared loops."""

from workbench.errors import WorkbenchError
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
from workbench.games.pig.solver import PigSolution, has_given_up, solution_of, why_out_of_range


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
    default_settings = PigSettings()
    state_layout, result_layout, watch_layout = PigState, PigResult, PigWatch
    compiled_replay = staticmethod(_replay)
    compiled_play_out = staticmethod(_play_out)
    compiled_choose = staticmethod(choose)
    rules = staticmethod(rules_of)
    bots = staticmethod(bots_of)
    start = staticmethod(start)

    def rolls_unasked(self, state: PigState) -> bool:
        return state.event == PUSHED_ON

    def why_unsolvable(self, settings: PigSettings) -> str | None:
        if reason := why_out_of_range(settings):
            return reason
        if solution_of(settings) is None:
            return (
                "Scores fall back so often in this game that the exact solver gave up. "
                "Try a lower target or a smaller bust penalty."
            )
        return None

    def solve(self, settings: PigSettings) -> PigSolution:
        solution = solution_of(settings)
        if solution is None:
            raise WorkbenchError(self.why_unsolvable(settings))
        return solution

    def describe_expert(self, settings: PigSettings) -> str:
        if why_out_of_range(settings) or has_given_up(settings):
            return "The expert is not perfect here: it uses a rule that looks at the scores and the odds."
        return "The expert plays perfectly here: it has worked out the best choice in every position."


ENGINE = PigEngine()
