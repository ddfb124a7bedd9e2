"""Plugs Pig into the shared code."""

import math

from workbench.games.compiled import record
from workbench.games.family import Family, OwnExpert
from workbench.games.pig import bots, expert, measures, rules, solver
from workbench.games.pig.lab import PigLab
from workbench.games.pig.settings import PigSettings


class _OwnExpert(OwnExpert[PigSettings]):
    layout = bots.PigBots

    def solve(self, settings: PigSettings) -> solver.PigSolution | None:
        return solver.solution_of(settings)

    def description(self, settings: PigSettings) -> str | None:
        return "The expert is not perfect here: it uses a rule that looks at the scores and the odds."

    def prepare(self, seated: bots.PigBots, settings: PigSettings) -> None:
        expert.prepare(seated.expert, settings)

    def warm_up(self) -> None:
        expert.prepare(record(expert.Expert), PigSettings(players=3))
        if solution := self.solve(PigSettings()):
            solution.win_chances(rules.start(PigSettings()))


def _fewest_positions(settings: PigSettings) -> float:
    """Every score for each seat, with each turn total before and after a roll."""
    step = math.gcd(*(face for face in settings.faces if face not in settings.bust_faces))
    return float((settings.target / step) ** (settings.players + 1) * settings.players / 2)


def _why_unsolvable(settings: PigSettings) -> str | None:
    if settings.players > 2:
        return f"Pig can be solved exactly only for 1 or 2 players, and this game has {settings.players}."
    if not settings.ends_at_target:
        return (
            "A turn total could grow without end here, so Pig can be solved exactly only when the first to "
            "reach the target wins (ending = race)."
        )
    return None


FAMILY = Family(
    rules_of=rules.rules_of,
    start=rules.start,
    endings={"target": rules.TARGET, "points": rules.POINTS},
    apply_roll=rules.apply_roll,
    apply_choice=rules.apply_choice,
    standing=rules.standing,
    traits=rules.traits,
    forget=rules.forget,
    choose=bots.choose,
    strategies={"random": bots.RANDOM, "hold": bots.HOLD, "rolls": bots.ROLLS, "expert": bots.EXPERT},
    observe=measures.observe,
    result=measures.PigResult,
    watch=measures.PigWatch,
    lab=PigLab(),
    own_expert=_OwnExpert(),
    rolls_unasked=lambda state: state.event == rules.PUSHED_ON,
    turns_ahead=1,
    fewest_positions=_fewest_positions,
    why_unsolvable=_why_unsolvable,
    how_to_shrink="Try a lower target, or a smaller bust penalty.",
)
