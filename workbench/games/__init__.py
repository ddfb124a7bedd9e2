"""The games that can be played. A new one is a folder here and an entry in GAMES."""

from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.game import Game
from workbench.games.pig import PIG
from workbench.games.race import TRACK_RACE
from workbench.games.settings import Settings

GAMES = {game.id: game for game in (PIG, DOGS_AND_PIGS, TRACK_RACE)}


def game_of(settings: Settings) -> Game:
    return GAMES[settings.game_id]
