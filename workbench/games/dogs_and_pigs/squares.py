"""Sets of squares, kept as the bits of one number."""

from collections.abc import Iterable

from workbench.games.compiled import bits_in, compiled, highest_bit, lowest_bit

lowest, highest, how_many = lowest_bit, highest_bit, bits_in  # Of the squares in a set.


@compiled
def only(square: int) -> int:
    return 1 << square


@compiled
def has(squares: int, square: int) -> bool:
    return squares >> square & 1 == 1


def as_set(squares: Iterable[int]) -> int:
    return sum(1 << square for square in set(squares))


def as_list(squares: int) -> list[int]:
    squares = int(squares)
    return [square for square in range(squares.bit_length()) if squares >> square & 1]
