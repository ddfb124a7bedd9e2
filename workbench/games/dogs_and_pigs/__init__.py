"""Dogs & Pigs, by Bombard Games, on our reconstruction of its board."""

from typing import TYPE_CHECKING, Any

from workbench.games.bots import Strategy
from workbench.games.dogs_and_pigs.blocks import BLOCKS
from workbench.games.dogs_and_pigs.rulebook import write_rules
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.starters import starters
from workbench.games.game import Game

if TYPE_CHECKING:
    from workbench.games.family import Family


def _load() -> "Family[DogsAndPigsSettings, Any, Any]":
    from workbench.games.dogs_and_pigs.family import FAMILY

    return FAMILY


DOGS_AND_PIGS = Game(
    name="Dogs & Pigs",
    settings=DogsAndPigsSettings,
    endings={
        "race": "Won the race",
        "stones": "Won on stones",
        "forfeit": "Double refused",
        "card": "Won by a card",
    },
    strategies={
        "random": Strategy("Random", "Makes any legal move."),
        "runner": Strategy("Runner", "Always moves the token that is furthest ahead."),
        "hunter": Strategy("Hunter", "Captures whenever it can, and otherwise runs."),
        "expert": Strategy("Expert", "Weighs progress, danger, stones and your replies."),
    },
    simple_bots=("random", "runner", "hunter"),
    seconds_per_roll=8,
    rulebook=write_rules,
    load=_load,
    starters=starters,
    blocks=BLOCKS,
)
