"""Plugs Dogs & Pigs into the shared code."""

import math

from workbench.games.cards.codes import WON_BY_CARD
from workbench.games.dogs_and_pigs import bots, expert, measures, numbers, position, rules
from workbench.games.dogs_and_pigs.lab import DogsAndPigsLab
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.family import Family, OwnExpert


class _OwnExpert(OwnExpert[DogsAndPigsSettings]):
    layout = bots.DogsAndPigsBots

    def description(self, settings: DogsAndPigsSettings) -> str | None:
        if settings.cards_in_play:
            return None
        return "The expert is strong but not perfect: it weighs progress, danger, stones and your replies."

    def prepare(self, seated: bots.DogsAndPigsBots, settings: DogsAndPigsSettings) -> None:
        """The general experts leave doubling to this one."""
        seated.may_double[:] = [not bots.is_simple(strategy) for strategy in seated.strategies[:2]]
        if bots.EXPERT in seated.strategies or (settings.stakes and seated.may_double.any()):
            expert.prepare(seated.expert, settings)


def _fewest_positions(settings: DogsAndPigsSettings) -> float:
    """Half of the ways to place the tokens, with each count of captures."""
    if settings.card_actions() & {"win", "lose"} and settings.tokens < 3:
        return 0
    free = max(2 * settings.tokens, (settings.squares - len(settings.boulders)) // math.gcd(*settings.moves))
    placings = math.comb(free, settings.tokens) * math.comb(free - settings.tokens, settings.tokens)
    return placings * float(settings.captures_to_win or 1) ** 2


def _why_unsolvable(settings: DogsAndPigsSettings) -> str | None:
    if settings.stakes and settings.doubling_cube:
        return "With the doubling cube, players play for counters and not just to win. Turn it off to solve."
    return None


FAMILY = Family(
    rules_of=rules.rules_of,
    start=rules.start,
    endings={"race": rules.RACE, "stones": rules.STONES, "forfeit": rules.FORFEIT, "card": WON_BY_CARD},
    apply_roll=rules.apply_roll,
    apply_choice=rules.apply_choice,
    standing=position.standing,
    traits=position.traits,
    forget=position.forget,
    is_side_bet=position.is_side_bet,
    choose=bots.choose,
    strategies={"random": bots.RANDOM, "runner": bots.RUNNER, "hunter": bots.HUNTER, "expert": bots.EXPERT},
    is_real_choice=measures.is_real_choice,
    carry_on=rules.carry_on,
    read_number=numbers.read_number,
    write_number=numbers.write_number,
    observe=measures.observe,
    result=measures.DogsAndPigsResult,
    watch=measures.DogsAndPigsWatch,
    lab=DogsAndPigsLab(),
    own_expert=_OwnExpert(),
    turns_ahead=lambda settings: 1,
    fewest_positions=_fewest_positions,
    why_unsolvable=_why_unsolvable,
    how_to_shrink="Try fewer tokens, a narrower board, or fewer captures to win.",
)
