"""The settings of Dogs & Pigs, and their board. Squares count from 1 along the pigs' path."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Annotated, Any

from workbench.games.cards.card import Card
from workbench.games.cards.field import START_COINS, CardSettings, cards_field
from workbench.games.dogs_and_pigs.codes import (
    MOST_COLUMNS,
    MOST_DICE,
    MOST_SQUARES,
    MOST_TOKENS,
    ROWS,
    SLOTS,
)
from workbench.games.dogs_and_pigs.vocabulary import VOCABULARY
from workbench.games.fields import Choice, Number, Numbers, Permission, Switch
from workbench.games.settings import Problem
from workbench.words import counted, listed

SIDES = ("pigs", "dogs")
LONGEST_MOVE = 8
_WITH_STAKES = ("stakes", (True,))
_BETTING = Permission(
    ask="Allow stakes (betting with counters)",
    allowed="Stakes are allowed.",
    forbidden="Stakes are off.",
    warning="This design has stakes. Students get it without them.",
    refusal="Stakes are off, because your teacher has not allowed them in this class.",
)


def _squares(label: str, help: str) -> Numbers:
    return Numbers(label, help, 1, MOST_SQUARES, fewest=0, most=MOST_SQUARES, is_set=True, basic=True)


class DogsAndPigsSettings(CardSettings):
    game_id = "dogs-and-pigs"
    is_one_game = True
    vocabulary = VOCABULARY

    columns: Annotated[int, Number("Board width", "How many squares each row has.", 5, MOST_COLUMNS)] = 9
    tokens: Annotated[int, Number("Tokens", "How many animals each side has.", 1, MOST_TOKENS)] = 4
    boulders: Annotated[tuple[int, ...], _squares("Boulders", "Nobody can land on these squares.")] = ()
    safe_squares: Annotated[tuple[int, ...], _squares("Safe squares", "Nobody can be captured here.")] = ()
    random_boulders: Annotated[
        bool, Switch("Random boulders", "Dice place the boulders in the home rows before each game.")
    ] = False
    capture_value: Annotated[
        int, Number("Capture value", "Grey stones you earn for each capture.", 0, 8, basic=True)
    ] = 1
    grey_per_white: Annotated[
        int, Number("Greys per white", "How many grey stones make one white stone.", 1, 12)
    ] = 8
    stones_needed: Annotated[
        int, Number("Stones needed", "How many white stones win the game.", 1, 8, basic=True)
    ] = 2
    moves: Annotated[
        tuple[int, ...],
        Numbers(
            "Moves",
            "Squares you move for 0 dots, 1 dot, 2 dots and so on.",
            0,
            LONGEST_MOVE,
            fewest=2,
            most=MOST_DICE + 1,
        ),
    ] = (0, 1, 2, 3, 5)
    extra_roll: Annotated[bool, Switch("Extra roll", "A dot on every die gives you another roll.")] = True
    first_side: Annotated[
        str, Choice("First side", "Which side moves first.", {side: side for side in SIDES})
    ] = "pigs"
    stakes: Annotated[bool, Switch("Stakes", "Play for counters in a bowl.", permission=_BETTING)] = False
    stake: Annotated[
        int, Number("Starting stake", "Counters each side puts in the bowl.", 1, 20, only_if=_WITH_STAKES)
    ] = 5
    skip_costs: Annotated[
        bool, Switch("Blocked rolls cost", "A roll you cannot use costs a counter.", only_if=_WITH_STAKES)
    ] = False
    doubling_cube: Annotated[
        bool, Switch("Doubling cube", "Players may offer to double the stakes.", only_if=_WITH_STAKES)
    ] = True
    start_coins: Annotated[int, START_COINS] = 0
    cards: Annotated[tuple[Card, ...], cards_field(VOCABULARY)] = ()

    @classmethod
    def with_defaults(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Boulders and safe squares that are left out get the standard layout for the board's size."""
        columns, tokens = (values.get(name, cls.model_fields[name].default) for name in ("columns", "tokens"))
        beyond = ROWS * columns + 1
        third_slot = tokens + 3
        boulders = {third_slot, beyond // 2, beyond - beyond // 2, beyond - third_slot}
        return {"boulders": tuple(sorted(boulders)), "safe_squares": (columns + 2, 2 * columns - 1), **values}

    def kept_after(self, changes: Mapping[str, object]) -> dict[str, object]:
        """A new width always brings the standard layout. A designer's own survives new tokens if it fits."""
        kept: dict[str, object] = dict(self)
        after = self.model_copy(update=changes)
        is_redrawn = after.tokens != self.tokens and (
            self._has_standard_layout or any(after._layout_conflicts())
        )
        if is_redrawn or after.columns != self.columns:
            del kept["boulders"], kept["safe_squares"]
        return kept

    @property
    def _has_standard_layout(self) -> bool:
        standard = self.with_defaults({"columns": self.columns, "tokens": self.tokens})
        return all(getattr(self, name) == value for name, value in standard.items())

    def conflicts(self) -> Iterator[Problem]:
        yield from self.card_conflicts(self.path("pigs"))
        if self.columns < self.tokens + SLOTS:
            yield Problem(
                ("columns", "tokens"),
                f"With {self.tokens} tokens the board width (columns) must be at least "
                f"{self.tokens + SLOTS}. Use fewer tokens for a narrower board.",
            )
        else:
            yield from self._layout_conflicts()
        if not any(self.moves):
            yield Problem(("moves",), "Nobody could ever move. At least one of the moves must be above 0.")

    def _layout_conflicts(self) -> Iterator[Problem]:
        homes = {*self.homes("pigs"), *self.homes("dogs")}
        for name in ("boulders", "safe_squares"):
            what = f"{self.fields()[name].label} ({name})"
            about = (name, "columns", "tokens")
            if beyond := [square for square in getattr(self, name) if square > self.squares]:
                yield Problem(about, f"{what} must be on squares 1 to {self.squares}, not {listed(beyond)}.")
            if at_home := sorted(homes.intersection(getattr(self, name))):
                yield Problem(about, f"{what} cannot be on a home square: {listed(at_home)}.")
        if both := sorted(set(self.boulders) & set(self.safe_squares)):
            yield Problem(
                ("safe_squares", "boulders", "columns"),
                f"A square cannot be both a boulder and a safe square: {listed(both)}.",
            )
        on_slots = sorted({*self.slots("pigs"), *self.slots("dogs")} & set(self.safe_squares))
        if self.random_boulders and on_slots:
            yield Problem(
                ("random_boulders", "safe_squares", "columns", "tokens"),
                f"A random boulder could land on a safe square: {listed(on_slots)}. "
                "Move the safe square, or turn random boulders (random_boulders) off.",
            )

    @property
    def squares(self) -> int:
        return ROWS * self.columns

    def path(self, side: str) -> range:
        """The squares in the order that this side walks them."""
        forwards = range(1, self.squares + 1)
        return forwards if side == "pigs" else forwards[::-1]

    def homes(self, side: str) -> range:
        return self.path(side)[: self.tokens]

    def slots(self, side: str) -> range:
        """Where a random boulder can go: the four squares after the side's homes."""
        return self.path(side)[self.tokens : self.tokens + SLOTS]

    @property
    def dice(self) -> int:
        return len(self.moves) - 1

    @property
    def sides(self) -> tuple[str, ...]:
        """The side that each seat plays."""
        return SIDES if self.first_side == "pigs" else SIDES[::-1]

    @property
    def captures_to_win(self) -> int | None:
        """None when captures earn nothing, which leaves only the race."""
        greys = self.stones_needed * self.grey_per_white
        return ceil(greys / self.capture_value) if self.capture_value else None

    @property
    def upshot(self) -> str:
        if self.captures_to_win is None:
            return "Race only: captures earn no stones."
        return f"It takes {counted(self.captures_to_win, 'capture')} to win on stones."

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(side.capitalize() for side in self.sides)

    @property
    def ways_to_win(self) -> tuple[str, ...]:
        by_cards = self.cards_change("stones", "rival_stones")
        return ("race", "stones") if self.capture_value or by_cards else ("race",)
