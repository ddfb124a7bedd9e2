"""The rules of the track race in words."""

from workbench.games.race.settings import RaceSettings
from workbench.games.rulebook import Rulebook, steps
from workbench.words import counted


def write_rules(settings: RaceSettings) -> Rulebook:
    return Rulebook(counted(settings.players, "player"), ("a board",), steps({"Roll": "Roll and move."}), "")
