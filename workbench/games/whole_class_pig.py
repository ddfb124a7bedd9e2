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
from workbench.games.cards.card import Card, Swap
from workbench.games.codes import ROLL
from workbench.games.dice import DICE, drawn, one_of
from workbench.games.pig import PIG
from workbench.games.pig.odds import odds_of
from workbench.games.pig.rules import (
    AGAIN,
    BANK,
    BANKED,
    BUSTED,
    PigState,
    faces_shown,
    rules_of,
)
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.vocabulary import DICE_FACTS
from workbench.games.settings import Settings
from workbench.games.state import times_acted
from workbench.words import counted, listed

_MOST_ROLLS_TO_A_BUST = 300  # Cards can make a bust as rare as they like.
_SAME_FOR_ALL = {*DICE_FACTS, "rolls", "turn_total", "round"}  # For everyone who is still in.
_USUAL_HOLD = 20


def why_left_out(card: Card) -> str:
    """Why the class cannot play this card on a shared roll, or nothing if it can."""
    if card.may:
        return "it asks a player to choose"
    if "event" in card.named:
        return "it needs the event die"
    if PigSettings.vocabulary.about_rivals(card) or card.named & {"seat", "target"}:
        return "the class has no playing order, rivals or target"
    if "misses" in card.named or set(card.actions) - {"bust", "save"}:
        return "everyone plays every round, and decides when to bank"
    if card.when != "bank" and (card.actions or "turn_total" in card.changed):
        changes = [one for one in card.updates if one.number == "turn_total" or isinstance(one, Swap)]
        if card.uses or not replace(card, effects=tuple(changes)).named <= _SAME_FOR_ALL:
            return "it would not do the same for everyone who is still in"
    return ""


class Round(NamedTuple):
    rolls: range  # Their places among the game's rolls.
    total: int  # Of its good rolls.
    busted: bool
    acted: tuple[int, ...] = ()  # The cards that acted on its last roll.


@dataclass(frozen=True)
class WholeClassPig:
    settings: PigSettings  # Each student's own game: one player, for a set number of rounds.
    seed: int
    rolls: tuple[int, ...] = ()  # As outcomes.

    @classmethod
    def start(cls, design: Settings | None, rounds: int, seed: int) -> Self:
        """It takes the dice and bust settings of a Pig design, and the cards that suit a shared roll."""
        if not isinstance(design, PigSettings):
            raise WorkbenchError("The whole class can only play Pig together.")
        cards = [replace(card, off=card.off or bool(why_left_out(card))) for card in design.cards]
        if design.bust_faces or any("bust" in card.actions for card in cards if not card.off):
            alone = {"players": 1, "ending": "rounds", "rounds": rounds, "cards": cards}
            settings = PigSettings.parse(design.values() | alone)
            if not settings.cards_in_play or not cls(settings, 0).rolled().rolled_to_bust().can_bank:
                return cls(settings, seed)
        raise WorkbenchError(
            "With the rule cards that suit a shared roll, a round might never end in a bust."
        )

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
            state = self._rolled_on(state, outcome)
            if state.event == BUSTED:
                rounds.append(Round(range(first, done), int(state.last_turn_total), True, self._acted(state)))
                first = done
        unfinished = Round(range(first, len(self.rolls)), int(state.turn_total), False, self._acted(state))
        return [*rounds, unfinished] if unfinished.rolls else rounds

    def _acted(self, state: PigState) -> tuple[int, ...]:
        """Of the cards that act alike for everyone who is still in."""
        return tuple(
            place
            for place, card in enumerate(self.settings.cards)
            if card.when != "turn" and not card.uses and times_acted(state, place)
            if replace(card, effects=()).named <= _SAME_FOR_ALL
        )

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
        outcome = self._own_roll(len(self.rolls)) if faces is None else self._outcome(faces)
        return replace(self, rolls=(*self.rolls, outcome))

    def rolled_to_bust(self) -> Self:
        """After the game's own dice have ended the round, or have been rolled a great many times."""
        state, rolls = PIG.engine.start(self.settings), list(self.rolls)
        for outcome in rolls:
            state = self._rolled_on(state, outcome)
        while rolls and state.event != BUSTED and len(rolls) < len(self.rolls) + _MOST_ROLLS_TO_A_BUST:
            rolls.append(self._own_roll(len(rolls)))
            state = self._rolled_on(state, rolls[-1])
        return replace(self, rolls=tuple(rolls))

    def _rolled_on(self, state: PigState, outcome: int) -> PigState:
        return self._after(state, [AGAIN, ROLL] if state.option_count else [ROLL], outcome)

    def _own_roll(self, number: int) -> int:
        luck = drawn(self.seed, 0, DICE, number)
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
        best = odds_of(self.settings).break_even if self.settings.bust_faces else _USUAL_HOLD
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
                if state.event in (BANKED, BUSTED):
                    break
        return int(state.scores[0])

    def _after(self, state: PigState, actions: list[int], outcome: int = 0) -> PigState:
        after: PigState = PIG.engine.replay(self.settings, 0, 0, actions, state, [outcome] * len(actions))[-1]
        return after
