"""Readies the process for a whole class. benchmarks/load shows what each of these is worth."""

import ctypes
import gc
import platform
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np

_OPEN_FILES = 4096
_MOST_POOLS = -8  # glibc's M_ARENA_MAX.
_NUMPYS_OWN, _look_up = frozenset(dir(np.record)), np.record.__getattribute__


def load_libraries() -> None:
    """Importing blocks everyone, so it is done before anyone is let in."""
    import_module("pandas")  # Streamlit would, in the middle of somebody's click.


def tune_interpreter() -> None:
    # Every query and every message gives up the interpreter. Getting it back would take 5 ms each time.
    sys.setswitchinterval(0.001)
    gc.collect()
    gc.freeze()  # Later collections need not look through the libraries' many objects.
    gc.set_threshold(20_000)  # Most of what a run makes is gone by then.
    _allow_more_open_files()


def share_freed_memory() -> None:
    """On Linux each thread would keep its own pool, and a class's server would grow by hundreds of MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_MOST_POOLS, 1)


def read_fields_directly() -> None:
    """NumPy finds a record's field only after raising an error, and a move reads thousands of fields."""
    np.record.__getattribute__ = _field  # type: ignore[method-assign]


def _field(record: np.record, name: str) -> Any:
    if name in _NUMPYS_OWN:
        return np.void.__getattribute__(record, name)
    try:
        value = np.void.__getitem__(record, name)
    except (KeyError, ValueError):
        return _look_up(record, name)
    is_nested = value.dtype.names is not None
    return _look_up(record, name) if is_nested else value


def _allow_more_open_files() -> None:
    """A tab holds about five, and macOS allows a process 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))
