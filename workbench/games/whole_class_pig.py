"""Pig for a whole class: everyone shares each roll, and each player banks for themselves.

A round goes on until a bust, even when all have banked, so that any strategy can be tried on the same rolls.
A bank is written down as the number of rolls that the game had seen by then.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from workbench.errors import WorkbenchError
from workbench.games.bots import Bot
from workbench.games.codes import ROLL
from workbench.games.dice import DICE, drawn, one_of
from workbench.games.pig import PIG
from workbench.games.pig.odds import odds_of
from workbench.games.pig.rules import (
    AGAIN,
    BANK,
    BUSTED,
    PigState,
    faces_shown,
    rules_of,
)
from workbench.games.pig.settings import PigSettings
from workbench.games.settings import Settings
from workbench.words import counted, listed


class Round(NamedTuple):
    rolls: range  # Their places among the game's rolls.
    total: int  # Of its good rolls.
    busted: bool


@dataclass(frozen=True)
class WholeClassPig:
    settings: PigSettings  # Each student's own game: one player, for a set number of rounds.
    seed: int
    rolls: tuple[int, ...] = ()  # As outcomes.

    @classmethod
    def start(cls, design: Settings | None, rounds: int, seed: int) -> Self:
        """It takes the die and bust settings of a Pig design."""
        if design is None or not cls.suits(design):
            raise WorkbenchError("The whole class can only play Pig together.")
        alone = {"players": 1, "ending": "rounds", "rounds": rounds}
        return cls(PigSettings.parse(design.values() | alone), seed)

    @staticmethod
    def suits(design: Settings | None) -> bool:
        return isinstance(design, PigSettings)

    @classmethod
    def from_values(cls, settings: dict[str, object], seed: int, rolls: Sequence[int]) -> Self:
        return cls(PigSettings.parse(settings), seed, tuple(rolls))

    @cached_property
    def rounds(self) -> list[Round]:
        """Those that have begun, as a player who never banks lives them."""
        state, rounds, first = PIG.engine.start(self.settings), [], 0
        for done, outcome in enumerate(self.rolls, 1):
            state = self._after(state, [AGAIN, ROLL] if state.option_count else [ROLL], outcome)
            if state.event == BUSTED:
                rounds.append(Round(range(first, done), int(state.last_turn_total), True))
                first = done
        unfinished = Round(range(first, len(self.rolls)), int(state.turn_total), False)
        return [*rounds, unfinished] if unfinished.rolls else rounds

    @property
    def can_bank(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].busted

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == self.settings.rounds and not self.can_bank

    def faces(self, roll: int) -> list[int]:
        return faces_shown(self.settings, self.rolls[roll])

    def rolled(self, faces: Sequence[int] | None = None) -> Self:
        """After one more roll: of real dice that show these faces, or else of the game's own."""
        if self.is_over:
            raise WorkbenchError("The last round has been played.")
        return replace(self, rolls=(*self.rolls, self._own_roll() if faces is None else self._outcome(faces)))

    def _own_roll(self) -> int:
        luck = drawn(self.seed, 0, DICE, len(self.rolls))
        return int(one_of(int(rules_of(self.settings).outcomes), luck))

    def _outcome(self, faces: Sequence[int]) -> int:
        on_die = self.settings.faces
        if len(faces) != self.settings.dice or not set(faces) <= set(on_die):
            raise WorkbenchError(
                f"A roll is {counted(self.settings.dice, 'number')}, out of {listed(sorted(set(on_die)))}."
            )
        return sum(on_die.index(face) * len(on_die) ** die for die, face in enumerate(faces))

    def has_banked(self, banks: Collection[int]) -> bool:
        """Whether a player with these banks has banked in the latest round."""
        return bool(self.rounds) and any(bank > self.rounds[-1].rolls.start for bank in banks)

    def score(self, banks: Collection[int]) -> int:
        return self._played(lambda state, rolls_seen: BANK if rolls_seen in banks else AGAIN)

    def strategy_scores(self) -> dict[str, int]:
        """What some fixed plans score on these rolls, by their labels."""
        best = odds_of(self.settings).break_even
        bots = [Bot("rolls", rolls) for rolls in (1, 3, 5)]
        bots += [Bot("hold", min(1000, max(1, round(best * share)))) for share in (0.5, 1, 1.5)]
        return {PIG.bot_label(str(bot)): self._bot_score(bot) for bot in bots}

    def _bot_score(self, bot: Bot) -> int:
        return self._played(lambda state, _: PIG.engine.bot_action(self.settings, bot, state, self.seed, 0))

    def _played(self, choose: Callable[[PigState, int], int]) -> int:
        state = PIG.engine.start(self.settings)
        for round_ in self.rounds:
            for roll in round_.rolls:
                state = self._after(state, [ROLL], self.rolls[roll])
                if state.option_count:
                    state = self._after(state, [choose(state, roll + 1)])
                if not state.good_rolls:
                    break
        return int(state.scores[0])

    def _after(self, state: PigState, actions: list[int], outcome: int = 0) -> PigState:
        after: PigState = PIG.engine.replay(self.settings, 0, 0, actions, state, [outcome] * len(actions))[-1]
        return after
