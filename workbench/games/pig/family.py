"""Plugs Pig into the shared code."""

import math

from workbench.games.cards.codes import WON_BY_CARD
from workbench.games.compiled import record
from workbench.games.family import Family, OwnExpert
from workbench.games.pig import bots, expert, measures, position, rules, solver
from workbench.games.pig.lab import PigLab
from workbench.games.pig.settings import PigSettings


class _OwnExpert(OwnExpert[PigSettings]):
    layout = bots.PigBots

    def solve(self, settings: PigSettings) -> solver.PigSolution | None:
        return solver.solution_of(settings)

    def description(self, settings: PigSettings) -> str | None:
        if settings.cards_in_play:
            return None
        return "The expert is not perfect here: it uses a rule that looks at the scores and the odds."

    def prepare(self, seated: bots.PigBots, settings: PigSettings) -> None:
        if not settings.cards_in_play:
            expert.prepare(seated.expert, settings)

    def warm_up(self) -> None:
        expert.prepare(record(expert.Expert), PigSettings(players=3))
        if solution := self.solve(PigSettings()):
            solution.win_chances(rules.start(PigSettings()))


def _fewest_positions(settings: PigSettings) -> float:
    """Every score for each seat, with each turn total before and after a roll. Some cards cut that short."""
    stops = {action for card in settings.cards_in_play if card.when == "roll" for action in card.actions}
    if not rules.rules_of(settings).kept.is_capped:
        return 0 if stops & {"bust", "bank", "win", "lose"} else math.inf
    if settings.card_actions() & {"win", "lose"}:
        return 0
    step = math.gcd(*(face for face in settings.faces if face not in settings.bust_faces))
    uses = math.prod(card.uses + 1 for card in settings.cards_in_play)
    return float((settings.target / step) ** (settings.players + 1) * settings.players / 2 * uses)


def _why_unsolvable(settings: PigSettings) -> str | None:
    if settings.players > 2:
        return f"Pig can be solved exactly only for 1 or 2 players, and this game has {settings.players}."
    if settings.players == 1 and settings.ending == "rounds":
        return "A player alone is solved for the fewest turns, so the game needs a target (ending = race)."
    if not (settings.ends_at_target or settings.cards_in_play):
        return (
            "A turn total could grow without end here, so Pig can be solved exactly only when the first to "
            "reach the target wins (ending = race)."
        )
    return None


FAMILY = Family(
    rules_of=rules.rules_of,
    start=rules.start,
    endings={"target": rules.TARGET, "points": rules.POINTS, "card": WON_BY_CARD},
    apply_roll=rules.apply_roll,
    apply_choice=rules.apply_choice,
    standing=position.standing,
    traits=position.traits,
    forget=position.forget,
    choose=bots.choose,
    strategies={"random": bots.RANDOM, "hold": bots.HOLD, "rolls": bots.ROLLS, "expert": bots.EXPERT},
    is_real_choice=measures.is_real_choice,
    carry_on=rules.carry_on,
    read_number=rules.read_number,
    write_number=rules.write_number,
    observe=measures.observe,
    result=measures.PigResult,
    watch=measures.PigWatch,
    lab=PigLab(),
    own_expert=_OwnExpert(),
    rolls_unasked=lambda state: state.event == rules.PUSHED_ON,
    turns_ahead=lambda settings: 1,
    fewest_positions=_fewest_positions,
    why_unsolvable=_why_unsolvable,
    how_to_shrink="Try a lower target, a smaller bust penalty, or fewer rule cards.",
)
