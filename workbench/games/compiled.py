"""How rules are compiled: numba's settings, and records that compiled code reads by field name."""

import dis
import inspect
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from workbench.folders import cache_folder
from workbench.games.cache import SealedCache, rules_folder
from workbench.games.linking import ApartCompiler, EntryCompiler, InliningCompiler

AnyFunction = Callable[..., Any]
Function = TypeVar("Function", bound=AnyFunction)
Record = TypeVar("Record")
Ints = NDArray[np.int64]
Int32s = NDArray[np.int32]
Int16s = NDArray[np.int16]
Int8s = NDArray[np.int8]
UInt32s = NDArray[np.uint32]
Places = Int32s  # Indexes into other arrays.
Words = NDArray[np.uint64]  # Raw memory, or hashes of it.
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Float32s = NDArray[np.float32]
Records = NDArray[Any]
_INTEGERS = (np.int64, np.int32, np.int16, np.int8, np.uint64, np.uint32, np.uint8)
_NUMBERS: dict[object, type] = {int: np.int64, float: np.float64, bool: np.bool_} | {
    NDArray[kind]: kind  # type: ignore[valid-type]
    for kind in (*_INTEGERS, np.float64, np.float32)
}

_FOLDER = rules_folder(cache_folder(), Path(__file__).parent)
# Without numba's runtime, code cannot make arrays, and need not count references to those that it is given.
_OPTIONS = {"boundscheck": True, "_nrt": False, "no_cfunc_wrapper": True}
_INLINED: dict[AnyFunction, bool] = {}  # Every function that compiled code can call → whether it is inlined.


def compiled(function: Function, *, inline: bool = True) -> Function:
    """Lets compiled code call this function. Called from Python it is plain Python, and compiles nothing."""
    _INLINED[function] = inline
    compiler = InliningCompiler if inline else ApartCompiler
    return cast(Function, register_jitable(**_OPTIONS, pipeline_class=compiler)(function))


def compiled_apart(function: Function) -> Function:
    """As `compiled`, but never inlined: a large function would be compiled again in each of its callers."""
    return compiled(function, inline=False)


def compiled_as(native: AnyFunction) -> Callable[[Function], Function]:
    """Compiled code runs `native` in place of the decorated function, which stays for Python to call."""

    def register(function: Function) -> Function:
        overload(function, _OPTIONS | {"pipeline_class": InliningCompiler}, strict=False)(lambda *_: native)
        return function

    return register


@compiled_as(lambda bits: trailing_zeros(bits))
def lowest_bit(bits: int) -> int:
    return int(bits & -bits).bit_length() - 1


@compiled_as(lambda bits: 63 - leading_zeros(bits))
def highest_bit(bits: int) -> int:
    return int(bits).bit_length() - 1


@compiled
def bits_in(bits: int) -> int:
    """How many are set. LLVM knows this loop, and makes one instruction of it."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@compiled_as(lambda number: np.int64(number))
def widened(number: Any) -> int:
    """Any integer as an int64. numba would compile a function anew for each integer type it is given."""
    return int(number)


def entry(function: Function, made_with: bytes = b"") -> Function:
    """A way in from Python to compiled code. It is kept between runs, and lets other threads run."""
    dispatcher = numba.njit(nogil=True, pipeline_class=EntryCompiler, **_OPTIONS)(function)
    if _FOLDER:
        dispatcher._cache = SealedCache(_FOLDER, function, made_with)
    return cast(Function, dispatcher)


def entries_for(family: str, own: Mapping[AnyFunction, AnyFunction]) -> Callable[[Function], Function]:
    """Makes entries to copies of shared code, in which a family's `own` functions stand for the hooks.

    numba could take them as arguments instead, but it cannot keep such code between runs.
    """
    sources = b"".join(Path(file).read_bytes() for file in sorted(set(map(inspect.getfile, own.values()))))

    def copy_of(function: AnyFunction) -> AnyFunction:
        names = function.__globals__
        read = (step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL")
        called = {name: names[name] for name in read if _is_compiled(names.get(name))}
        swapped = {name: for_family(callee) for name, callee in called.items()}
        if swapped == called:
            return function
        copy = FunctionType(function.__code__, names | swapped)
        copy.__qualname__ = f"{family}.{function.__qualname__}"
        return compiled(copy, inline=_INLINED[function])

    @cache
    def for_family(function: AnyFunction) -> AnyFunction:
        return own.get(function) or copy_of(function)

    def entry_to(function: Function) -> Function:
        way_in = FunctionType(_way_in.__code__, globals() | {"_inner": for_family(function)})
        way_in.__qualname__ = f"{family}.to_{function.__qualname__}"
        return cast(Function, entry(way_in, sources))

    return entry_to


_inner: AnyFunction


def _way_in(*arguments: Any) -> Any:
    """The template for an entry, which only calls `_inner`.

    If `_inner` were the entry, numba would compile its callees twice: for it, and for other callers.
    """
    return _inner(*arguments)  # noqa: F821 (each copy is given its own)


def _is_compiled(thing: object) -> bool:
    return isinstance(thing, FunctionType) and thing in _INLINED


def _struct_of(layout: type) -> np.dtype[Any]:
    """The record that a class describes: `seat: int`, or `scores: Annotated[Ints, 8]` for an array."""
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(layout, include_extras=True).items():
        kind, *shape = get_args(hint) if hasattr(hint, "__metadata__") else (hint,)
        fields.append((name, _NUMBERS.get(kind) or _struct_of(kind), tuple(shape)))
    return _without_gaps(np.dtype(fields, align=True))


def _without_gaps(struct: np.dtype[Any]) -> np.dtype[Any]:
    """NumPy's copies leave the gaps between fields unset, and a position's key is made of its bytes."""
    fields, end = [], 0
    for name, (kind, offset, *_) in [*(struct.fields or {}).items(), ("", (None, struct.itemsize))]:
        fields += [(f"gap_{end}", np.dtype((np.uint8, (offset - end,))))] * (offset > end)
        if kind is not None:
            fields.append((name, kind))
            end = offset + kind.itemsize
    return np.dtype(fields, align=True)


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    return np.dtype((np.record, _struct_of(layout)))


def records(layout: type, count: int) -> Records:
    return np.zeros(count, dtype_of(layout))


def record(layout: type[Record]) -> Record:
    """One record with every field zero."""
    return cast(Record, records(layout, 1)[0])


def words_of(rows: Records) -> Words:
    """The same memory, as a row of 64-bit words for each record."""
    return rows.view(np.uint64).reshape(len(rows), rows.itemsize // 8)
