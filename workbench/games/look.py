"""How a design looks. No rule or figure depends on any of it."""

from dataclasses import dataclass

Cell = tuple[int, int]  # Column and row, from 0 at the top left.
SHAPES = ("snake", "spiral", "ring", "drawn")
LARGEST_GRID = 20


@dataclass(frozen=True)
class Side:
    """What is left empty is as the game has it."""

    name: str = ""
    token: str = ""  # An emoji.
    colour: str = ""


@dataclass(frozen=True)
class Look:
    sides: tuple[Side, ...] = ()  # By seat. There may be fewer or more of them than seats.
    coins: str = ""  # What several of them are called.
    shape: str = "snake"  # Of a track.
    cells: tuple[Cell, ...] = ()  # Of a drawn track: where each square is, from square 1.

    def side(self, seat: int) -> Side:
        return self.sides[seat] if seat < len(self.sides) else Side()


PLAIN = Look()
