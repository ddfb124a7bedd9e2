"""One action taken apart, in the order in which things happened, so that it can be told and shown.

With cards, one action can hold a roll, several cards, a bust, missed turns and the next turn's cards. A state
keeps only the sum of those. So the action is played once more, by the same rules run as plain Python.
"""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from workbench.games import actions, game_of
from workbench.games.cards import runner
from workbench.games.cards.codes import LAND, SQUARE, USE
from workbench.games.cards.field import cards_of
from workbench.games.codes import ROLL
from workbench.games.compiled import lowest_bit
from workbench.games.dice import DICE, drawn, one_of
from workbench.games.settings import Settings
from workbench.games.state import State


class Played(NamedTuple):
    """The family's own rules played a roll or a choice, or carried on from `before.moment`."""

    before: Any
    after: Any


class Acted(NamedTuple):
    before: Any
    after: Any
    card: int
    rival: int
    square: int  # That was landed on, or 0 at any other moment.
    numbers: dict[str, tuple[int, int]]  # Each that the card changes, before and after.


Beat = Played | Acted


def waiting_card(state: State) -> int | None:
    """The card that waits for its `may` or for the event die."""
    return lowest_bit(state.cards_left) if state.moment else None


def answers(card: int) -> tuple[int, int]:
    """The options that use this card, and that decline it."""
    return USE + 2 * card, USE + 2 * card + 1


def beats_of_opening(settings: Settings) -> list[Beat]:
    """What cards did before the first action."""
    replay = _Replay(settings)
    replay.actions["open_game"](replay.rules, replay.family.start(settings))
    return replay.beats


def beats_of(settings: Settings, seed: int, game: int, action: int, before: Any, after: Any) -> list[Beat]:
    """Of an action in this game of the seed, which led from one state to the other."""
    if not (before.moment or after.acted or after.missed):
        return [Played(before, after)]
    replay, state = _Replay(settings), before.copy()
    if action == ROLL:
        outcomes = int(actions.outcomes(replay.rules, state))
        outcome = one_of(outcomes, drawn(seed, game, DICE, int(state.dice_used)))
        replay.actions["roll"](replay.rules, state, int(outcome))
    else:
        replay.actions["take"](replay.rules, state, action)
    if not before.moment:  # The family was handed the state without its options.
        replay.beats[0] = Played(before, replay.beats[0].after)
    return replay.beats


class _Replay:
    """The shared rules with one family's hooks, noting each beat that they play."""

    def __init__(self, settings: Settings) -> None:
        engine = game_of(settings).engine
        self.settings, self.family, self.rules = settings, engine.family, engine.rules(settings)
        self.beats: list[Beat] = []
        own = dict(engine.own_hooks)
        own |= {name: self._noting(own[name]) for name in ("apply_roll", "apply_choice", "carry_on")}
        self.runner = _copy_of(runner, own)
        self._act, self.runner["_act"] = self.runner["_act"], self._noting_card
        self.actions = _copy_of(actions, own | {"run_cards": self.runner["run_cards"]})

    def _noting(self, play: Callable[..., None]) -> Callable[..., None]:
        def noted(rules: Any, state: Any, *arguments: int) -> None:
            before, state.event = state.copy(), 0
            before.moment = arguments[0] if play is self.family.carry_on else 0
            play(rules, state, *arguments)
            self.beats.append(Played(before, state.copy()))

        return noted

    def _noting_card(self, rules: Any, state: Any, card: int, rival: int) -> int:
        before, ending = state.copy(), self._act(rules, state, card, rival)
        known, read = self.settings.vocabulary.numbers, self.runner["_read"]  # type: ignore[attr-defined]
        numbers = {
            name: (int(read(rules, before, number.code, rival)), int(read(rules, state, number.code, rival)))
            for name, number in known.items()
            if name in cards_of(self.settings)[card].changed
        }
        square = int(read(rules, before, SQUARE, rival)) if before.moment == LAND else 0
        self.beats.append(Acted(before, state.copy(), card, int(rival), square, numbers))
        return int(ending)


def _copy_of(module: ModuleType, swapped: dict[str, Any]) -> dict[str, Any]:
    """The module's names, with functions that call the swapped ones in place of their own."""
    names = vars(module) | swapped
    for name, function in vars(module).items():
        if isinstance(function, FunctionType) and function.__module__ == module.__name__:
            names[name] = FunctionType(function.__code__, names)
    return names
