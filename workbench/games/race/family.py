"""Plugs the track race into the shared code."""

import math

from workbench.games.cards.codes import WON_BY_CARD
from workbench.games.codes import RANDOM_BOT
from workbench.games.family import Family
from workbench.games.race import bots, measures, numbers, position, rules
from workbench.games.race.lab import RaceLab
from workbench.games.race.settings import RaceSettings

_FEW_TOKENS = 6  # With more, looking through the reply takes about seven times as long, and gains little.


def _fewest_positions(settings: RaceSettings) -> float:
    """The ways to spread each side's tokens over its route."""
    steps = max(settings.tokens, settings.length // max(1, math.gcd(*settings.faces)) - len(settings.jumps))
    return float(math.comb(steps, settings.tokens)) ** settings.players / 2


FAMILY = Family(
    rules_of=rules.rules_of,
    start=rules.start,
    endings={"race": rules.RACE, "coins": rules.COINS, "card": WON_BY_CARD},
    apply_roll=rules.apply_roll,
    apply_choice=rules.apply_choice,
    standing=position.standing,
    traits=position.traits,
    forget=position.forget,
    mirror=position.mirror,
    choose=bots.choose,
    strategies={"random": RANDOM_BOT, "runner": bots.RUNNER, "hunter": bots.HUNTER},
    carry_on=rules.carry_on,
    read_number=numbers.read_number,
    write_number=numbers.write_number,
    observe=measures.observe,
    result=measures.RaceResult,
    watch=measures.RaceWatch,
    lab=RaceLab(),
    turns_ahead=lambda settings: 2 if settings.tokens * settings.players <= _FEW_TOKENS else 1,
    fewest_positions=_fewest_positions,
    how_to_shrink="Try fewer tokens, fewer players or a shorter track.",
)
