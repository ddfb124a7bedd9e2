"""Sets of squares, kept as the bits of one number."""

from collections.abc import Iterable

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from workbench.games.compiled import compiled, compiled_as


@compiled
def only(square: int) -> int:
    return 1 << square


@compiled
def has(squares: int, square: int) -> bool:
    return squares >> square & 1 == 1


@compiled_as(lambda squares: trailing_zeros(squares))
def lowest(squares: int) -> int:
    return highest(squares & -squares)


@compiled_as(lambda squares: 63 - leading_zeros(squares))
def highest(squares: int) -> int:
    return int(squares).bit_length() - 1


@compiled
def how_many(squares: int) -> int:
    count = 0
    while squares:
        squares &= squares - 1
        count += 1
    return count


def as_set(squares: Iterable[int]) -> int:
    return sum(1 << square for square in set(squares))


def as_list(squares: int) -> list[int]:
    squares = int(squares)
    return [square for square in range(squares.bit_length()) if squares >> square & 1]
