"""How a design looks. No rule or figure depends on any of it."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

Cell = tuple[int, int]  # Column and row, from 0 at the top left.
SHAPES = ("snake", "spiral", "ring", "drawn")
LARGEST_GRID = 20
LONGEST_NAME = 20
# All but the first two are from Unicode 6.0 or before, so that old tablets draw them too.
TOKENS = {
    "ninja": "🥷", "pirate": "🏴\u200d☠\ufe0f",
    "pig": "🐷", "dog": "🐶", "cat": "🐱", "mouse": "🐭", "rabbit": "🐰", "panda": "🐼", "tiger": "🐯",
    "frog": "🐸", "monkey": "🐵", "chicken": "🐔", "penguin": "🐧", "turtle": "🐢", "octopus": "🐙",
    "whale": "🐳", "bee": "🐝", "dragon": "🐲", "horse": "🐴", "ghost": "👻", "alien": "👽", "skull": "💀",
    "shadow": "👤", "pumpkin": "🎃", "crown": "👑", "hat": "🎩", "anchor": "⚓", "boat": "⛵", "rocket": "🚀",
    "car": "🚗", "bicycle": "🚲", "football": "⚽", "guitar": "🎸", "apple": "🍎", "pizza": "🍕",
    "doughnut": "🍩", "cactus": "🌵", "moon": "🌙", "star": "⭐", "fire": "🔥", "lightning": "⚡",
    "gem": "💎",
}  # fmt: skip
# Okabe and Ito's set, which people with any common kind of colour blindness can tell apart.
COLOURS = {
    "red": "#D55E00", "blue": "#0072B2", "green": "#009E73", "pink": "#CC79A7",
    "orange": "#E69F00", "sky": "#56B4E9", "black": "#000000", "yellow": "#F0E442",
}  # fmt: skip
MOST_SIDES = len(COLOURS)


@dataclass(frozen=True)
class Side:
    """How one player looks. A part that is left empty is as the game has it."""

    name: str = ""  # The designer's own text.
    token: str = ""  # One of TOKENS.
    colour: str = ""  # One of COLOURS.


_PLAIN_SIDE = Side()


@dataclass(frozen=True)
class Look:
    """Make one from users' input with `read_look`."""

    sides: tuple[Side, ...] = ()  # By seat. There may be fewer or more of them than seats.
    coins: str = ""  # What several of them are called. The designer's own text.
    shape: str = "snake"  # Of a track.
    cells: tuple[Cell, ...] = ()  # Of a drawn track: where each square is, from square 1.
    coin: str = ""  # What one of the coins is called, where that is more than dropping an s.

    def side(self, seat: int) -> Side:
        return self.sides[seat] if seat < len(self.sides) else _PLAIN_SIDE

    def names(self, usual: Sequence[str]) -> tuple[str, ...]:
        """A name for each seat, given the game's own."""
        return tuple(self.side(seat).name or name for seat, name in enumerate(usual))

    def labels(self, usual: Sequence[str]) -> list[str]:
        """Each seat's token and name."""
        return [f"{self.side(seat).token} {name}".strip() for seat, name in enumerate(self.names(usual))]

    def has_sides(self, seats: int) -> bool:
        """Whether any of so many seats has a name or a token of its own."""
        return any(side.name or side.token for side in self.sides[:seats])

    @property
    def one_coin(self) -> str:
        """Unless it was given, the name of the coins without a plural s: "gem", but "glass" and "cactus"."""
        return self.coin or re.sub(r"(?i)(?<=\w[^\Wsu])s$", "", self.coins)

    def colour(self, seat: int) -> str:
        """Empty until a side picks one. From then on the others have colours of the same set."""
        picked = [side.colour for side in self.sides] + [""] * (MOST_SIDES - len(self.sides))
        if picked[seat] or not any(picked):
            return picked[seat]
        usual = list(COLOURS.values())
        if usual[seat] not in picked:
            return usual[seat]
        # The colours that the pickers gave up go to those whose colours they took.
        spare = [colour for colour, own in zip(usual, picked, strict=True) if own and colour not in picked]
        return spare[sum(not picked[other] and usual[other] in picked for other in range(seat))]

    def with_sides(self, sides: Sequence[Side]) -> Self:
        last = max((seat for seat, side in enumerate(sides) if side != Side()), default=-1)
        return replace(self, sides=tuple(sides[: last + 1]))

    def with_side(self, seat: int, **parts: str) -> Self:
        sides = [self.side(other) for other in range(MOST_SIDES)]
        sides[seat] = replace(sides[seat], **parts)
        return self.with_sides(sides)

    def with_coins(self, name: str) -> Self:
        """Renaming the coins drops the word for one of the old ones."""
        return replace(self, coins=name, coin="") if self.coins else replace(self, coins=name)

    def unnamed(self) -> Self:
        """Without what the designer typed."""
        return replace(self.with_sides([replace(side, name="") for side in self.sides]), coins="", coin="")

    def plain(self) -> dict[str, Any]:
        """As files hold it, without what is as the game has it."""
        table = {
            "shape": self.shape != Look.shape and self.shape,
            "cells": [list(cell) for cell in self.cells],
            "coins": self.coins,
            "coin": self.coin,
            "sides": [{key: text for key, text in asdict(side).items() if text} for side in self.sides],
        }
        return {key: value for key, value in table.items() if value}


PLAIN = Look()
