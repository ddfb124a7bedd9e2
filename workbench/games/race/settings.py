"""The settings of the track race. A token is at a *step* of its route, and each step is on a *square*."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from workbench.games.cards.card import Card
from workbench.games.cards.codes import MOST_SQUARES
from workbench.games.cards.field import START_COINS, CardSettings, cards_field
from workbench.games.codes import MOST_OUTCOMES
from workbench.games.fields import Change, Choice, Items, Number, Numbers, Switch
from workbench.games.race.codes import (
    HIGHEST_FACE,
    LONGEST,
    MOST_DICE,
    MOST_FACES,
    MOST_JUMPS,
    MOST_PLAYERS,
    MOST_TOKENS,
    SHORTEST,
)
from workbench.games.race.lists import Jump, RouteList, StartList, jump_changes
from workbench.games.race.routes import Lists, refitted_routes, refitted_starts
from workbench.games.race.vocabulary import VOCABULARY
from workbench.games.settings import Problem, Settings
from workbench.words import counted, listed

USUAL_DICE = {"coin": (0, 1)} | {f"d{sides}": tuple(range(1, sides + 1)) for sides in (4, 6, 8, 10, 12, 20)}
FINISHES = {"reach": "any roll", "exact": "exact roll", "bounce": "bounce back", "restart": "start again"}
MEETINGS = {"share": "share the square", "send-back": "send it back", "swap": "swap places", "block": "block"}
ENDINGS = {"first": "first to finish", "coins": "most coins"}
_WITH_CAPTURES = ("meeting", ("send-back", "swap"))
LADDER, SNAKE, JUMP = "ladder", "snake", "jump"


class RaceSettings(CardSettings):
    game_id = "race"
    since_format = 2
    vocabulary = VOCABULARY

    players: Annotated[int, Number("Players", "How many people take turns.", 1, MOST_PLAYERS, basic=True)] = 2
    length: Annotated[
        int, Number("Length", "Steps from the start to the goal.", SHORTEST, LONGEST, basic=True)
    ] = 30
    routes: Annotated[
        Lists,
        RouteList(
            "Routes",
            "The squares that each player runs along, in order.",
            Numbers("Route", "", 1, MOST_SQUARES, fewest=1, most=LONGEST),
            MOST_PLAYERS,
        ),
    ] = ()
    tokens: Annotated[int, Number("Tokens", "How many each player has.", 1, MOST_TOKENS, basic=True)] = 1
    start_steps: Annotated[
        Lists,
        StartList(
            "Starting steps",
            "Where each player’s tokens begin.",
            Numbers("Start of player", "", 0, LONGEST - 1, fewest=1, most=MOST_TOKENS),
            MOST_PLAYERS,
        ),
    ] = ()
    faces: Annotated[
        tuple[int, ...],
        Numbers(
            "Die faces",
            "The numbers on the die. A d6 has 1 to 6.",
            0,
            HIGHEST_FACE,
            2,
            MOST_FACES,
            presets=USUAL_DICE,
        ),
    ] = (1, 2, 3, 4, 5, 6)
    dice: Annotated[
        int, Number("Dice", "How many you roll at once. They add up.", 1, MOST_DICE, basic=True)
    ] = 1
    enter_on: Annotated[
        tuple[int, ...],
        Numbers(
            "Rolls to start",
            "A token leaves the start only on one of these. With none, any roll will do.",
            0,
            HIGHEST_FACE * MOST_DICE,
            fewest=0,
            most=HIGHEST_FACE * MOST_DICE + 1,
            is_set=True,
        ),
    ] = ()
    finish: Annotated[
        str, Choice("Finishing", "What happens when a roll would go past the goal.", FINISHES, basic=True)
    ] = "reach"
    meeting: Annotated[
        str, Choice("Meeting", "What happens when you land on someone else’s token.", MEETINGS, basic=True)
    ] = "share"
    stacking: Annotated[bool, Switch("Stacking", "Your own tokens may share a square.")] = False
    safe_squares: Annotated[
        tuple[int, ...],
        Numbers(
            "Safe squares",
            "Nobody can land on a token here.",
            1,
            MOST_SQUARES,
            fewest=0,
            most=MOST_SQUARES,
            is_set=True,
            only_if=_WITH_CAPTURES,
        ),
    ] = ()
    guards: Annotated[
        bool, Switch("Guards", "Two of your tokens side by side are safe.", only_if=_WITH_CAPTURES)
    ] = False
    jumps: Annotated[
        Lists,
        Items("Ladders and snakes", "Land on one end, and go to the other.", Jump("Jump", ""), MOST_JUMPS),
    ] = ()
    ending: Annotated[str, Choice("Winner", "Who wins when a player has finished.", ENDINGS)] = "first"
    start_coins: Annotated[int, START_COINS] = 0
    cards: Annotated[tuple[Card, ...], cards_field(VOCABULARY)] = ()

    def route(self, seat: int) -> Sequence[int]:
        """The square of each step, from step 1 to the goal."""
        return self.routes[seat] if self.routes else range(1, self.length + 1)

    def starts(self, seat: int) -> Sequence[int]:
        return self.start_steps[seat] if self.start_steps else (0,) * self.tokens

    @property
    def squares(self) -> list[int]:
        """Those on any route."""
        return sorted({square for route in self.all_routes for square in route})

    @property
    def all_routes(self) -> list[Sequence[int]]:
        return [*map(self.route, range(self.players))]

    @property
    def goals(self) -> set[int]:
        return {route[-1] for route in self.all_routes}

    def jump_name(self, start: int, end: int) -> str:
        return f"{self.jump_kind(start, end)} from {start} to {end}"

    def jump_kind(self, start: int, end: int) -> str:
        """LADDER if it takes all who can use it forward, SNAKE if back, and otherwise JUMP."""
        routes = [route for route in self.all_routes if start in route and end in route]
        climbs = {route.index(end) > route.index(start) for route in routes}
        return LADDER if climbs == {True} else SNAKE if climbs == {False} else JUMP

    def changes_from(self, original: Settings) -> list[Change]:
        changes = [change for change in super().changes_from(original) if change.setting != "jumps"]
        if isinstance(original, RaceSettings) and original.jumps != self.jumps:
            changes += jump_changes(original.jumps, self.jumps, original.jump_kind, self.jump_kind)
        return sorted(changes, key=lambda change: [*self.fields()].index(change.setting))

    @property
    def upshot(self) -> str:
        moves_coins = self.cards_change("coins", "rival_coins")
        is_level = self.ending == "coins" and self.players > 1 and not moves_coins
        return "No rule card gives or takes coins yet, so nobody can have the most." * is_level

    @property
    def jump_ends(self) -> dict[int, int]:
        """By the square that each leaves."""
        return {jump[0]: jump[1] for jump in self.jumps}

    @property
    def captures(self) -> bool:
        return self.meeting in _WITH_CAPTURES[1] and self.players > 1

    @property
    def has_choices(self) -> bool:
        return self.tokens > 1 or any(card.may for card in self.cards_in_play)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(f"Player {seat + 1}" for seat in range(self.players))

    @property
    def ways_to_win(self) -> tuple[str, ...]:
        return ("race",) if self.ending == "first" else ("coins",)

    def kept_after(self, changes: Mapping[str, object]) -> dict[str, object]:
        """Routes and starting steps follow the players, the tokens and the length."""
        after = self.model_copy(update=changes)
        if "routes" not in changes and (after.players, after.length) != (self.players, self.length):
            routes = refitted_routes(self.routes, after.players, after.length)
            after = after.model_copy(update={"routes": routes})
        kept: dict[str, object] = {**dict(self), "routes": after.routes}
        if any(after._route_conflicts()):
            return kept
        if after.players < self.players and after.length == self.length:
            kept |= self.cleared(set(self.squares) - set(after.squares))  # Nobody is left to pass them.
        if any(after._start_conflicts()):
            kept["start_steps"] = refitted_starts(self.start_steps, after.all_routes, after.tokens)
        return kept

    def cleared(self, squares: Collection[int], goals: Collection[int] = ()) -> dict[str, object]:
        """The changes that take everything off these squares and `goals`. A jump may still end on a goal."""
        bare = {*squares, *goals}
        kept: dict[str, object] = {
            "jumps": tuple(jump for jump in self.jumps if jump[0] not in bare and jump[1] not in squares),
            "safe_squares": tuple(square for square in self.safe_squares if square not in bare),
            "cards": tuple(
                replace(card, squares=left)
                for card in self.cards
                # A card that lost all its squares would act on every one.
                if (left := tuple(square for square in card.squares if square not in bare))
                or not card.squares
            ),
        }
        return {name: value for name, value in kept.items() if value != getattr(self, name)}

    def conflicts(self) -> Iterator[Problem]:
        if (outcomes := len(self.faces) ** self.dice) > MOST_OUTCOMES:
            yield Problem(
                ("dice", "faces"),
                f"{self.dice} dice (dice) with {len(self.faces)} faces can fall in {outcomes:,} ways, and "
                f"the limit is {MOST_OUTCOMES:,}. Use fewer dice or fewer faces.",
            )
        if problems := list(self._route_conflicts()):
            yield from problems
            return
        yield from self._start_conflicts()
        yield from self._square_conflicts()
        yield from self.card_conflicts(self.squares)

    def _route_conflicts(self) -> Iterator[Problem]:
        about = ("routes", "players", "length")
        if self.routes and len(self.routes) != self.players:
            have = counted(len(self.routes), "route")
            yield Problem(
                about, f"Routes (routes) has {have} for {counted(self.players, 'player')}. Give one for each."
            )
        earlier = {square for route in self.routes for square in route[:-1]}
        for number, route in enumerate(self.routes, 1):
            which = f"Route {number} (routes)"
            if len(route) != self.length:
                yield Problem(
                    about, f"{which} has {counted(len(route), 'square')}, but the length is {self.length}."
                )
            elif twice := _repeated(route):
                yield Problem(about, f"{which} passes square {listed(twice)} more than once.")
            elif route[-1] in earlier:
                yield Problem(about, f"{which} ends on square {route[-1]}, which another route only passes.")

    def _start_conflicts(self) -> Iterator[Problem]:
        about, what = ("start_steps", "players", "tokens", "length", "routes"), "Starting steps (start_steps)"
        if not self.start_steps:
            return
        if len(self.start_steps) != self.players or {*map(len, self.start_steps)} != {self.tokens}:
            each = f"{counted(self.players, 'list')} of {counted(self.tokens, 'step')}"
            yield Problem(about, f"{what} must have {each}: a step for each token of each player.")
        elif beyond := sorted({step for steps in self.start_steps for step in steps if step >= self.length}):
            yield Problem(
                about, f"{what} must come before the goal, at {self.length}, so not {listed(beyond, 'or')}."
            )
        elif shared := _repeated(
            [
                self.route(seat)[step - 1]
                for seat, steps in enumerate(self.start_steps)
                for step in steps
                if step
            ]
        ):
            yield Problem(about, f"{what} put two tokens on square {listed(shared)}.")

    def _square_conflicts(self) -> Iterator[Problem]:
        board = set(self.squares)
        for name, used in (("safe_squares", self.safe_squares), ("jumps", sum(self.jumps, ()))):
            if off := sorted(set(used) - board):
                yield Problem(
                    (name, "length", "routes"),
                    f"{self.fields()[name].label} ({name}) must be on the board, and it has no square "
                    f"{listed(off, 'or')}.",
                )
        if twice := _repeated([start for start, _ in self.jumps]):
            yield Problem(("jumps",), f"Only one ladder or snake (jumps) can leave square {listed(twice)}.")
        if stays := [start for start, end in self.jumps if start == end]:
            yield Problem(
                ("jumps",), f"The jump (jumps) from square {listed(stays)} must lead to another square."
            )


def _repeated(numbers: Sequence[int]) -> list[int]:
    return sorted(number for number, times in Counter(numbers).items() if times > 1)
