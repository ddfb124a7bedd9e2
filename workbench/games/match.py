"""A match between people and bots: its settings, a seed and every action. All else is replayed from those."""

import json
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from workbench.errors import WorkbenchError
from workbench.games import GAMES, game_of
from workbench.games.codes import DRAWN, PLAYING, ROLL
from workbench.games.game import Game
from workbench.games.look import PLAIN, Look
from workbench.games.look_reading import read_look
from workbench.games.settings import Settings
from workbench.words import counted

if TYPE_CHECKING:
    from workbench.games.compiled import Records

DRAW, GAVE_UP = "draw", "gave-up"
_BOT_ACTIONS_AT_ONCE = 40  # Bots alone could play for ever, and people want to follow them.
_ROLLS_AT_ONCE = 200  # So could rolls that nobody is asked for.


class Player(NamedTuple):
    name: str
    bot: str | None = None


class Outcome(NamedTuple):
    winner: int | None  # A seat.
    ending: str  # One of Game.endings, DRAW or GAVE_UP.
    rolls: int


@dataclass(frozen=True)
class Match:
    settings: Settings
    players: tuple[Player, ...]
    seed: int
    length: int
    games: tuple[tuple[int, ...], ...] = ((),)  # The actions of each game so far.
    outcomes: tuple[Outcome, ...] = ()
    rules_version: int = 1  # That of its family, when it began.
    look: Look = PLAIN

    @classmethod
    def start(cls, settings: Settings, players: Sequence[Player], seed: int, length: int = 3) -> Self:
        if len(players) != settings.seats:
            raise WorkbenchError(f"This game needs {counted(settings.seats, 'player')}.")
        for player in players:
            if player.bot is not None:
                game_of(settings).bot(player.bot)
        return cls(
            settings, tuple(players), seed, length, rules_version=game_of(settings).rules_version
        ).after_bots()

    @property
    def game(self) -> Game:
        return game_of(self.settings)

    @property
    def number(self) -> int:
        """Which game is on the table, counting from 0."""
        return len(self.games) - 1

    @property
    def step(self) -> int:
        """Grows with every change, so that a move can name the position it was meant for."""
        return sum(map(len, self.games)) + self.number + len(self.outcomes)

    @property
    def can_replay(self) -> bool:
        return self.rules_version == self.game.rules_version

    @property
    def is_over(self) -> bool:
        return len(self.outcomes) >= self.length or not self.can_replay

    @cached_property
    def states(self) -> "Records":
        return self.states_of(self.number)

    def states_of(self, number: int) -> "Records":
        """One game's opening state, and its state after each action."""
        if not self.can_replay:
            raise WorkbenchError("The rules were corrected after this match, so only its results are kept.")
        return self.game.engine.replay(self.settings, self.seed, number, self.games[number])

    def seated(self, number: int) -> tuple[int, ...]:
        """The player in each seat. Everyone moves up a seat between games."""
        return tuple((seat + number) % len(self.players) for seat in range(len(self.players)))

    @property
    def mover(self) -> int | None:
        """The player who acts next, or None when the game has ended."""
        if len(self.outcomes) > self.number or not self.can_replay:
            return None
        return self.seated(self.number)[self.states[-1].seat]  # type: ignore[no-any-return]

    @property
    def waits_for_bot(self) -> bool:
        return self.mover is not None and self.players[self.mover].bot is not None

    @property
    def tally(self) -> tuple[int, ...]:
        """Games won by each player."""
        winners = [self.seated(n)[seat] for n, (seat, _, _) in enumerate(self.outcomes) if seat is not None]
        return tuple(winners.count(player) for player in range(len(self.players)))

    def after(self, action: int) -> Self:
        """The match after a person's action and the bots' replies."""
        if self.mover is None or self.waits_for_bot:
            raise WorkbenchError("It is not your turn.")
        try:
            action = operator.index(action)  # A NumPy number could not be stored.
            state = self._state_after(self.states[-1], action)
        except (TypeError, ValueError, OverflowError):
            raise WorkbenchError("That move is not allowed now.") from None
        return self._played_on(state, [action])

    def after_bots(self) -> Self:
        """The match after bots have played until a person must act, or for a while."""
        return self if self.mover is None else self._played_on(self.states[-1], [])

    def given_up_by(self, player: int) -> Self:
        """Ends the game on the table. Of two players the other wins; of more, nobody does."""
        if self.mover is None:
            raise WorkbenchError("This game has ended already.")
        if player not in range(len(self.players)):
            raise WorkbenchError("Only a player can give this game up.")
        winner = 1 - self.seated(self.number).index(player) if len(self.players) == 2 else None
        return replace(self, outcomes=(*self.outcomes, Outcome(winner, GAVE_UP, int(self.states[-1].rolls))))

    def next_game(self) -> Self:
        if self.is_over or self.mover is not None:
            raise WorkbenchError("The match is over." if self.is_over else "Finish this game first.")
        return replace(self, games=(*self.games, ())).after_bots()

    def _played_on(self, state: Any, actions: list[int]) -> Self:
        engine, seated = self.game.engine, self.seated(self.number)
        while state.ending == PLAYING:
            bot = self.players[seated[state.seat]].bot
            is_unasked = state.side_roll or engine.family.rolls_unasked(state)
            if not state.option_count and is_unasked and len(actions) < _ROLLS_AT_ONCE:
                action = ROLL
            elif bot is not None and len(actions) < _BOT_ACTIONS_AT_ONCE:
                action = engine.bot_action(self.settings, self.game.bot(bot), state, self.seed, self.number)
            else:
                break
            actions.append(action)
            state = self._state_after(state, action)
        games = (*self.games[:-1], (*self.games[-1], *actions))
        return replace(self, games=games, outcomes=(*self.outcomes, *self._outcome(state)))

    def _state_after(self, state: Any, action: int) -> Any:
        return self.game.engine.replay(self.settings, self.seed, self.number, [action], state)[1]

    def _outcome(self, state: Any) -> list[Outcome]:
        if state.ending == PLAYING:
            return []
        if state.ending == DRAWN:
            return [Outcome(None, DRAW, int(state.rolls))]
        reasons = {code: name for name, code in self.game.engine.family.endings.items()}
        return [Outcome(int(state.winner), reasons[int(state.ending)], int(state.rolls))]

    def to_json(self) -> str:
        stored = {
            "game": self.game.id,
            "settings": self.settings.values(),
            "players": self.players,
            "seed": self.seed,
            "length": self.length,
            "games": self.games,
            "outcomes": self.outcomes,
            "rules_version": self.rules_version,
        }
        if look := self.look.plain():
            stored["look"] = look
        return json.dumps(stored, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        return cls(
            _settings_from(stored["game"], json.dumps(stored["settings"])),
            tuple(Player(*player) for player in stored["players"]),
            stored["seed"],
            stored["length"],
            tuple(map(tuple, stored["games"])),
            tuple(Outcome(*outcome) for outcome in stored["outcomes"]),
            stored["rules_version"],
            _look_from(json.dumps(stored.get("look") or {})),
        )


@lru_cache(maxsize=512)
def _settings_from(game: str, text: str) -> Settings:
    """A match is read twice at every move, and its settings never change."""
    return GAMES[game].settings.parse(json.loads(text))


@lru_cache(maxsize=512)
def _look_from(text: str) -> Look:
    return read_look(json.loads(text))
