"""What the rest of the workbench knows about a family of games, without loading its compiled rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from workbench.errors import WorkbenchError
from workbench.games.blocks import NO_BLOCKS, Blocks
from workbench.games.bots import ON_REQUEST, RANDOM, USUAL_STRATEGIES, Bot, Strategy, parse_bot
from workbench.games.cards.card import Card
from workbench.games.rulebook import Rulebook
from workbench.games.settings import Settings
from workbench.words import counted

if TYPE_CHECKING:
    from workbench.games.engine import Engine
    from workbench.games.family import Family
    from workbench.games.lab import Lab


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    settings: type[Settings]
    endings: Mapping[str, str]  # Each reason for a win → its label.
    rulebook: Callable[[Any], Rulebook]  # Takes this game's settings.
    # Called at first use, so that work on files never imports numba.
    load: Callable[[], "Family[Any, Any, Any]"]
    strategies: Mapping[str, Strategy] = field(default_factory=lambda: USUAL_STRATEGIES)
    simple_bots: tuple[str, ...] = (RANDOM,)  # The ready-made opponents below the expert, weakest first.
    seconds_per_roll: int = 6  # Our assumption about people at a table, deciding and moving included.
    blocks: Blocks = NO_BLOCKS
    starters: Callable[[Any], Sequence[Card]] = lambda settings: ()  # Ready-made cards, the best first.
    rules_version: int = 1  # Raise it when a rule or the dice are corrected. Older matches keep only results.

    @property
    def id(self) -> str:
        return self.settings.game_id

    @cached_property
    def engine(self) -> "Engine[Any, Any, Any]":
        from workbench.games.engine import Engine

        return Engine(self.id, self.load())

    @property
    def lab(self) -> "Lab[Any]":
        """What analysis needs to know about this game."""
        return self.engine.family.lab

    def bot(self, name: str) -> Bot:
        return parse_bot(name, {**self.strategies, **ON_REQUEST})

    def bot_label(self, name: str) -> str:
        bot = self.bot(name)
        return {**self.strategies, **ON_REQUEST}[bot.strategy].label.format(bot.number)

    def seat_bots(self, names: Sequence[str], seats: int) -> tuple[str, ...]:
        """A checked name for each seat; one name fills every seat."""
        bots = tuple(str(self.bot(name)) for name in names)
        if len(bots) not in (1, seats):
            raise WorkbenchError(
                f"This game has {counted(seats, 'player')}, but {counted(len(bots), 'bot was', 'bots were')} "
                "named. Name one for each player, or one for them all."
            )
        return bots if len(bots) == seats else bots * seats
