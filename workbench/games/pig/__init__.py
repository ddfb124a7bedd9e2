"""Pig, the folk dice game."""

from typing import TYPE_CHECKING, Any

from workbench.games.bots import Strategy
from workbench.games.game import Game
from workbench.games.pig.blocks import BLOCKS
from workbench.games.pig.rulebook import write_rules
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.starters import starters

if TYPE_CHECKING:
    from workbench.games.family import Family


def _load() -> "Family[PigSettings, Any, Any]":
    from workbench.games.pig.family import FAMILY

    return FAMILY


PIG = Game(
    name="Pig",
    settings=PigSettings,
    endings={"target": "Reached the target", "points": "Most points", "card": "Won by a card"},
    strategies={
        "random": Strategy("Random", "Tosses a coin to decide whether to bank."),
        "hold": Strategy("Hold at {}", "Banks once its turn total is {} or more.", range(1, 1001)),
        "rolls": Strategy("Stop after {}", "Banks after {} good rolls.", range(1, 101)),
        "expert": Strategy("Expert", "Looks at the scores and the odds."),
    },
    simple_bots=("random", "rolls:3", "hold:20"),
    seconds_per_roll=4,
    rulebook=write_rules,
    load=_load,
    starters=starters,
    blocks=BLOCKS,
)
