"""How rules are compiled: numba's settings, and records that compiled code reads by field name."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from workbench.folders import cache_folder
from workbench.games.cache import SealedCache, rules_folder

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
SmallFloats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Records = NDArray[Any]
_NUMBERS: dict[object, type] = {
    int: np.int64,
    float: np.float64,
    bool: np.bool_,
    Ints: np.int64,
    Floats: np.float64,
    SmallFloats: np.float32,
    Bytes: np.uint8,
}

_FOLDER = rules_folder(cache_folder(), Path(__file__).parent)


def compiled(function: Function) -> Function:
    """Compiles a function that other compiled code, or Python, calls. It lets other threads run."""
    dispatcher = numba.njit(nogil=True, forceinline=True, boundscheck=True)(function)
    if _FOLDER:
        dispatcher._cache = SealedCache(_FOLDER, function)
    return cast(Function, dispatcher)


def generic(function: Function) -> Function:
    """Compiles a function that takes a game's rules as arguments. Only inlined can it be cached."""
    return cast(Function, numba.njit(inline="always", boundscheck=True)(function))


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    """The record that a class describes: `seat: int`, or `scores: Annotated[Ints, 8]` for an array."""
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(layout, include_extras=True).items():
        kind, *shape = get_args(hint) if hasattr(hint, "__metadata__") else (hint,)
        fields.append((name, _NUMBERS.get(kind) or dtype_of(kind), tuple(shape)))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def records(layout: type, count: int) -> Records:
    return np.zeros(count, dtype_of(layout))


def record(layout: type[Record]) -> Record:
    """One record with every field zero."""
    return cast(Record, records(layout, 1)[0])
