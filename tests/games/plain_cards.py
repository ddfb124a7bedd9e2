"""Rule cards written a second time, plainly, from the rules in words. Nothing here comes from the workbench.

A game is a run of *phases*, each a generator that yields a `Question` and is sent the answer. Between two
phases the game's attributes are its whole position, so it can be copied. A family subclasses `PlainGame`, and
gives `standing`, its own numbers (`read`, `write`) and its phases.
"""

import operator
from typing import NamedTuple

HOLDS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "multiple-of": lambda number, value: value != 0 and number % value == 0,
    "not-multiple-of": lambda number, value: value == 0 or number % value != 0,
}
CHANGES = {
    "=": lambda _, value: value,
    "+=": operator.add,
    "-=": operator.sub,
    "*=": operator.mul,
    "/=": operator.floordiv,
}


class Question(NamedTuple):
    """A roll, such as `dice` or `event`, or a choice among `options` for `seat` (from 0)."""

    kind: str
    seat: int
    options: tuple = ()


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Holds the winner and the reason."""


def cut(number, most):
    return max(0, min(number, most))


class PlainGame:
    def __init__(self, settings, players):
        """`settings` has every setting, and cards as a file holds them, with spaces round signs."""
        self.settings, self.players = settings, players
        self.cards = [card for card in settings["cards"] if not card.get("off")]
        self.coins = [settings["start_coins"]] * players
        self.misses = [0] * players
        self.acted = [[0] * len(self.cards) for _ in range(players)]
        self.seat, self.round, self.again = 0, 1, False
        self.rival = self.event = None
        self.acted_in_move = []
        self.phase = "begin_turn"
        self.ending = None  # The winner (None for a draw) and the reason.

    def play_phase(self):
        try:
            self.phase = yield from getattr(self, self.phase)()
        except GameOver as over:
            self.ending = over.args

    def play(self):
        while self.ending is None:
            yield from self.play_phase()

    def begin_turn(self):
        if self.misses[self.seat]:
            self.misses[self.seat] -= 1
            return self.end_turn()
        yield from self.moment("turn")
        return "roll"

    def end_turn(self):
        if self.again:
            self.again = False
        elif self.seat + 1 < self.players:
            self.seat += 1
        else:
            self.end_round()
            self.seat, self.round = 0, min(self.round + 1, 99)
        return "begin_turn"

    def end_round(self):
        pass

    def others(self):
        return [(self.seat + later) % self.players for later in range(1, self.players)]

    def place(self):
        """Where the moving token is, in a game with a board."""

    def square(self):
        return self.place()

    def read(self, name):
        match name:
            case "coins" | "misses":
                return getattr(self, name)[self.seat]
            case "rival_coins" | "rival_misses":
                return getattr(self, name.removeprefix("rival_"))[self.rival]
            case "seat":
                return self.seat + 1
            case "round":
                return self.round
            case "lead":
                return self.standing(self.seat) - self.standing(self.rival)
            case "event":
                return self.event
        return int(name)

    def write(self, name, value):
        counter = name.removeprefix("rival_")
        whose = self.seat if counter == name else self.rival
        getattr(self, counter)[whose] = cut(value, {"coins": 99, "misses": 9}[counter])

    def holds(self, condition):
        number, sign, value = condition.split()
        return HOLDS[sign](self.read(number), self.read(value))

    def moment(self, when):
        """Try this moment's cards. Returns the action that ended it, "moved" if the token was, or None."""
        ended_by = None
        for index, card in enumerate(self.cards):
            if card["when"] == when and (yield from self.acts(index, card)):
                ended_by = self.act(index, card)
                if ended_by:
                    break
        self.rival = self.event = None
        return ended_by

    def acts(self, index, card):
        self.rival = max(self.others(), key=self.standing, default=None)
        if card.get("uses") and self.acted[self.seat][index] >= card["uses"]:
            return False
        if card["when"] == "land":
            applies = (
                self.square() in card["squares"] if card.get("squares") else index not in self.acted_in_move
            )
            if not applies:
                return False
        conditions = card.get("if", [])
        if not all(self.holds(condition) for condition in conditions if "event" not in condition):
            return False
        if self.event is None and any("event" in line for line in [*conditions, *card["then"]]):
            self.event = yield Question("event", self.seat)
        if not all(self.holds(condition) for condition in conditions):
            return False
        return not card.get("may") or (yield Question("may", self.seat, (index,)))

    def act(self, index, card):
        self.acted[self.seat][index] += 1
        if card["when"] == "land":
            self.acted_in_move.append(index)
        before, last_action = self.place(), None
        for effect in card["then"]:
            match effect.split():
                case ["again"]:
                    self.again = True
                case [action]:
                    last_action = action
                case ["swap", one, other]:
                    first, second = self.read(one), self.read(other)
                    self.write(one, second)
                    self.write(other, first)
                case [_, "/=", value] if self.read(value) == 0:
                    pass
                case [number, change, value]:
                    self.write(number, CHANGES[change](self.read(number), self.read(value)))
        if last_action in ("win", "lose"):
            raise GameOver(self.seat if last_action == "win" else self.rival, "card")
        return last_action or ("moved" if self.place() != before else None)
