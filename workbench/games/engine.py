"""A game's compiled rules, as Python calls them. Play and simulation both go through here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from workbench.errors import WorkbenchError
from workbench.games.bots import EXPERT, Bot
from workbench.games.codes import ROLL
from workbench.games.compiled import Records, record, records
from workbench.games.dice import BOTS, DICE, luck_at, stream
from workbench.games.results import Result, Watch
from workbench.games.settings import Settings
from workbench.games.state import State

GameSettings = TypeVar("GameSettings", bound=Settings)
GameState = TypeVar("GameState", bound=State)


class Batch(NamedTuple):
    results: Records  # A Result for each game.
    watch: Any  # The game's Watch, with its counts over all of them.


class Solution(Protocol):
    """Perfect play, worked out exactly."""

    @property
    def first_seat_wins(self) -> float: ...

    @property
    def banks_early(self) -> bool: ...

    def win_chances(self, state: Any) -> tuple[float, ...]:
        """Each seat's chance of winning from this state."""


class Engine(ABC, Generic[GameSettings, GameState]):
    default_settings: GameSettings
    state_layout: ClassVar[type[State]]
    result_layout: ClassVar[type[Result]]
    watch_layout: ClassVar[type[Watch]]
    # The game's compiled wrappers of loops.replay and loops.play_out, and its `choose`.
    compiled_replay: Callable[..., None]
    compiled_play_out: Callable[..., None]
    compiled_choose: Callable[..., int]

    @abstractmethod
    def rules(self, settings: GameSettings) -> Any:
        """The settings as a record. Callers share it and must not change it."""

    @abstractmethod
    def bots(self, settings: GameSettings, seats: tuple[Bot, ...]) -> Any:
        """A bot for each seat as a record, shared likewise."""

    @abstractmethod
    def start(self, settings: GameSettings) -> GameState: ...

    @abstractmethod
    def rolls_unasked(self, state: GameState) -> bool:
        """Whether the next roll is made for a person, who has asked for it already or has no part in it."""

    def why_unsolvable(self, settings: GameSettings) -> str | None:
        """A sentence, or None if `solve` works."""
        return "Only Pig can be solved exactly. This game has too many positions."

    def solve(self, settings: GameSettings) -> Solution:
        raise WorkbenchError(self.why_unsolvable(settings))

    @abstractmethod
    def describe_expert(self, settings: GameSettings) -> str:
        """A sentence on whether the expert is perfect here. It never waits for the solver."""

    def warm_up(self) -> None:
        """Compiles all that this game needs, or loads it from the cache, so that nobody waits later."""
        settings, expert = self.default_settings, Bot(EXPERT)
        self.play(settings, (expert,) * settings.seats, 0, range(1))
        state = self.start(settings)
        while not state.options:
            state = self.replay(settings, 0, 0, [ROLL], state)[-1]
        self.bot_action(settings, expert, state, 0, 0)
        if self.why_unsolvable(settings) is None:
            self.solve(settings).win_chances(state)

    def replay(
        self,
        settings: GameSettings,
        seed: int,
        game: int,
        actions: Sequence[int],
        start: GameState | None = None,
    ) -> Records:
        """The state before these actions, and after each. An illegal one is a ValueError."""
        states = self._states(settings, start, len(actions) + 1)
        dice = stream(seed, game, DICE)
        self.compiled_replay(self.rules(settings), dice, np.array(actions, np.int64), states)
        return states

    def bot_action(self, settings: GameSettings, bot: Bot, state: GameState, seed: int, game: int) -> int:
        """What this bot does next: the same as it would in that game of a simulation."""
        if not state.options:
            return ROLL
        luck = luck_at(stream(seed, game, BOTS), int(state.choices_made))
        bots = self.bots(settings, (bot,) * settings.seats)
        return int(self.compiled_choose(self.rules(settings), bots, state, luck))

    def play(
        self,
        settings: GameSettings,
        seats: tuple[Bot, ...],
        seed: int,
        games: range,
        start: GameState | None = None,
    ) -> Batch:
        """Lets bots play these games of the seed, from the beginning or from a given state."""
        batch = Batch(records(self.result_layout, len(games)), record(self.watch_layout))
        rules, bots, states = (
            self.rules(settings),
            self.bots(settings, seats),
            self._states(settings, start, 2),
        )
        self.compiled_play_out(rules, bots, states, seed, games.start, batch.watch, batch.results)
        return batch

    def _states(self, settings: GameSettings, start: GameState | None, count: int) -> Records:
        states = records(self.state_layout, count)
        states[0] = self.start(settings) if start is None else start
        return states
