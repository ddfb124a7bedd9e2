"""What the rest of the workbench knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from workbench.errors import WorkbenchError
from workbench.games.blocks import Blocks
from workbench.games.bots import Bot, Strategy, parse_bot
from workbench.games.rulebook import Rulebook
from workbench.games.settings import Settings
from workbench.words import counted

if TYPE_CHECKING:
    from workbench.games.engine import Engine
    from workbench.games.lab import Lab


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    settings: type[Settings]
    endings: Mapping[str, str]  # Each reason for a win, in the order of its code in the rules → its label.
    strategies: Mapping[str, Strategy]
    simple_bots: tuple[str, ...]  # The ready-made opponents below the expert, weakest first.
    seconds_per_roll: int  # Our assumption about people at a table, deciding and moving included.
    rulebook: Callable[[Any], Rulebook]  # Takes this game's settings.
    blocks: Blocks

    @property
    def id(self) -> str:
        return self.settings.game_id

    @cached_property
    def engine(self) -> "Engine[Any, Any]":
        """The compiled rules. They load on first use, so that work on files never imports numba."""
        engine: Engine[Any, Any] = self._module("engine").ENGINE
        return engine

    @cached_property
    def lab(self) -> "Lab[Any]":
        """What analysis needs to know about this game."""
        lab: Lab[Any] = self._module("lab").LAB
        return lab

    def _module(self, name: str) -> Any:
        return import_module(f"{self.settings.__module__.rpartition('.')[0]}.{name}")

    def bot(self, name: str) -> Bot:
        return parse_bot(name, self.strategies)

    def bot_label(self, name: str) -> str:
        bot = self.bot(name)
        return self.strategies[bot.strategy].label.format(bot.number)

    def seat_bots(self, names: Sequence[str], seats: int) -> tuple[str, ...]:
        """A checked name for each seat; one name fills every seat."""
        bots = tuple(str(self.bot(name)) for name in names)
        if len(bots) not in (1, seats):
            raise WorkbenchError(
                f"This game has {counted(seats, 'seat')}, but {counted(len(bots), 'bot was', 'bots were')} "
                "named. Name one for every seat, or one for them all."
            )
        return bots if len(bots) == seats else bots * seats
