"""A look from a file or from the editor, checked."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from itertools import combinations
from typing import Any

from workbench.errors import WorkbenchError
from workbench.games.fields import whole_number
from workbench.games.look import (
    COLOURS,
    LARGEST_GRID,
    LONGEST_NAME,
    MOST_SIDES,
    SHAPES,
    TOKENS,
    Cell,
    Look,
    Side,
)
from workbench.words import did_you_mean, listed, quoted

_EMOJI_STYLE = "\ufe0f"  # Some keyboards add it to an emoji.


def read_look(typed: object) -> Look:
    """The inverse of `Look.plain`, or a WorkbenchError that names the cause."""
    table = _table(typed, "The look", [field.name for field in fields(Look)])
    cells = _cells(table.get("cells", []))
    shape = str(table.get("shape", "drawn" if cells else Look.shape)).strip().lower()
    if shape not in SHAPES:
        raise WorkbenchError(f"There is no shape called {quoted(shape)}. {did_you_mean(shape, SHAPES)}")
    if shape == "drawn" and not cells:
        raise WorkbenchError("A drawn shape needs cells: a [column, row] for each square.")
    coins = _name(table.get("coins", ""), "The name of the coins")
    look = Look((), coins, shape, cells, _name(table.get("coin", ""), "The name of one coin"))
    return look.with_sides(_sides(table.get("sides", [])))


def _table(typed: object, subject: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(typed, dict):
        raise WorkbenchError(f"{subject} must be a table with {listed(keys, 'or')}, not {quoted(typed)}.")
    table = {}
    for written, value in typed.items():
        key = written.strip().lower().replace("color", "colour")
        if key not in keys:
            raise WorkbenchError(f"{subject} has nothing called {quoted(written)}. {did_you_mean(key, keys)}")
        if key in table:
            raise WorkbenchError(f"{subject} gives its {key} twice. Keep one.")
        table[key] = value
    return table


def _list(typed: object, name: str, most: int) -> Sequence[object]:
    if not isinstance(typed, list):
        raise WorkbenchError(f"The look’s {name} must be a list, not {quoted(typed)}.")
    if len(typed) > most:
        raise WorkbenchError(f"The look can have up to {most} {name}, not {len(typed):,}.")
    return typed


def _cells(typed: object) -> tuple[Cell, ...]:
    squares: dict[Cell, int] = {}
    for square, written in enumerate(_list(typed, "cells", LARGEST_GRID**2), 1):
        cell = _cell(written, square)
        if (first := squares.setdefault(cell, square)) != square:
            raise WorkbenchError(f"Squares {first} and {square} are both on the cell {list(cell)}. Move one.")
    return tuple(squares)


def _cell(typed: object, square: int) -> Cell:
    if isinstance(typed, list):
        with suppress(ValueError):
            column, row = (whole_number(number, 0, LARGEST_GRID - 1) for number in typed)
            return column, row
    raise WorkbenchError(
        f"The cell of square {square} must be a column and a row from 0 to {LARGEST_GRID - 1}, "
        f"such as [3, 0], not {quoted(typed)}."
    )


def _sides(typed: object) -> list[Side]:
    sides = [_side(side, number) for number, side in enumerate(_list(typed, "sides", MOST_SIDES), 1)]
    for (first, one), (second, other) in combinations(enumerate(sides, 1), 2):
        for part, value in vars(one).items():
            if value and value.casefold() == getattr(other, part).casefold():
                raise WorkbenchError(f"Sides {first} and {second} have the same {part}. Each needs its own.")
    return sides


def _side(typed: object, number: int) -> Side:
    table = _table(typed, f"Side {number}", [field.name for field in fields(Side)])
    return Side(
        _name(table.get("name", ""), f"The name of side {number}"),
        _one_of(TOKENS, table.get("token", ""), f"The token of side {number}"),
        _one_of(COLOURS, table.get("colour", ""), f"The colour of side {number}"),
    )


def _name(typed: object, subject: str) -> str:
    if not isinstance(typed, str):
        raise WorkbenchError(f"{subject} must be text in quotes, not {quoted(typed)}.")
    name = " ".join("".join(letter for letter in typed if letter.isprintable() or letter.isspace()).split())
    if len(name) > LONGEST_NAME:
        raise WorkbenchError(f"{subject} can have up to {LONGEST_NAME} characters, not {len(name):,}.")
    return name


def _one_of(known: Mapping[str, str], typed: object, subject: str) -> str:
    """A token or a colour, given by its name or as the emoji or the code itself."""
    text = str(typed).replace(_EMOJI_STYLE, "").strip()
    bare = {value.replace(_EMOJI_STYLE, ""): value for value in known.values()}
    value = known.get(text.lower()) or bare.get(text.upper(), text)
    if value and value not in known.values():
        raise WorkbenchError(f"{subject} cannot be {quoted(typed)}. {did_you_mean(text.lower(), known)}")
    return value
