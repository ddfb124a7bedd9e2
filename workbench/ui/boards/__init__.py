"""How each game is drawn. A new game's board is a folder here and an entry in BOARDS."""

from typing import Any

from workbench.games.game import Game
from workbench.games.look import PLAIN, Look
from workbench.ui.boards.board import Board
from workbench.ui.boards.dogs_and_pigs.board import DogsAndPigsBoard
from workbench.ui.boards.pig.board import PigBoard
from workbench.ui.boards.race.board import RaceBoard

BOARDS: dict[str, type[Board[Any, Any]]] = {
    "pig": PigBoard,
    "dogs-and-pigs": DogsAndPigsBoard,
    "race": RaceBoard,
}


def board_of(game: Game, look: Look = PLAIN) -> Board[Any, Any]:
    return BOARDS[game.id](look)
