"""The open design's look, for pages that show lab work, which is done without it."""

from typing import Any

from workbench.games import game_of
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.boards.board import Board
from workbench.ui.kit import session


def retelling(settings: Settings) -> Retelling:
    return Retelling(settings, session.shown().design.look)


def own_board(settings: Settings) -> Board[Any, Any]:
    return board_of(game_of(settings), session.shown().design.look)
