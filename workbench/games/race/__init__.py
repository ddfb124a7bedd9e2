"""The track race: one family of rules for Snakes and Ladders, Goose, Ur, Senet and designers' own boards."""

from typing import TYPE_CHECKING, Any

from workbench.games.bots import Strategy
from workbench.games.game import Game
from workbench.games.race.blocks import BLOCKS
from workbench.games.race.rulebook import write_rules
from workbench.games.race.settings import RaceSettings
from workbench.games.race.starters import starters

if TYPE_CHECKING:
    from workbench.games.family import Family


def _load() -> "Family[RaceSettings, Any, Any]":
    from workbench.games.race.family import FAMILY

    return FAMILY


TRACK_RACE = Game(
    name="Track race",
    settings=RaceSettings,
    endings={"race": "Won the race", "coins": "Most coins", "card": "Won by a card"},
    strategies={
        "random": Strategy("Random", "Makes any legal move."),
        "runner": Strategy("Runner", "Always moves the token that is furthest ahead."),
        "hunter": Strategy("Hunter", "Captures whenever it can, and otherwise runs."),
        "expert": Strategy("Expert", "Plays as well as the workbench can."),
    },
    simple_bots=("random", "runner", "hunter"),
    seconds_per_roll=6,
    rulebook=write_rules,
    blocks=BLOCKS,
    load=_load,
    starters=starters,
)
