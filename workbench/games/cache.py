"""Where compiled rules are kept between runs. Trouble with these files only ever costs a fresh compile."""

import hashlib
import inspect
import logging
import os
import pickle
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numba
import numpy as np
from filelock import FileLock
from numba.core import event
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from workbench.games.linking import code_called_by, load_called

_KEPT_SECONDS = 30 * 24 * 60 * 60
_BYTES_NEEDED = 50_000_000  # The last of a disk is for saved work.
_SEAL_BYTES = hashlib.sha256().digest_size


def compiled_sources(folder: Path) -> list[Path]:
    """The files that machine code is made from. Constants that it reads are in them, or in a `codes.py`."""
    return [
        file
        for file in sorted(folder.rglob("*.py"))
        if file.name in ("codes.py", "compiled.py", "linking.py")
        or re.search(rb"^@(compiled|entry)", file.read_bytes(), re.M)
    ]


def rules_folder(parent: Path, sources: Path) -> Path | None:
    """A folder for exactly these sources, or None if nothing can be written there.

    numba notices a change only in the compiled function's own file, and would go on running old callees.
    """
    text = b"".join(source.read_bytes() for source in compiled_sources(sources))
    folder = parent / f"rules-{hashlib.sha256(text).hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        _remove_unused(parent)
        tempfile.TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free > _BYTES_NEEDED:
            return folder
        _warn_once(parent, "its disk is nearly full")
    except OSError as error:
        _warn_once(parent, error.strerror)
    return None


class SealedCache(NullCache):  # type: ignore[misc]
    """Keeps one function's machine code, in place of numba's own cache, which loads whatever it finds.

    Damaged code can crash the process, so each file begins with a hash of the rest and of all that it was
    compiled from. A file that fails is compiled and written again. There is no index to disagree with.
    """

    takes_turns = False  # With other processes: one compiles a function, and the rest wait and then load it.
    _is_ready: ClassVar[dict["SealedCache", bool]] = {}

    def __init__(self, folder: Path, function: Callable[..., Any], made_with: bytes = b"") -> None:
        self._folder, self._function = folder, function
        self._source = Path(inspect.getfile(function)).read_bytes() + made_with
        self._turn = ExitStack()
        self._is_ready[self] = False

    @classmethod
    def share_ready(cls) -> float:
        """Of the functions imported so far, the share that has been compiled or loaded."""
        ready = list(cls._is_ready.values())
        return sum(ready) / max(len(ready), 1)

    def load_overload(self, signature: object, context: Any) -> Any:
        context.refresh()
        key = self._key(signature, context.codegen())
        if self.takes_turns:
            self._turn.enter_context(FileLock(self._path(key).with_suffix(".lock")))
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        seal, code = content[:_SEAL_BYTES], content[_SEAL_BYTES:]
        if seal != _seal(key, code):
            return None
        self._end_turn()
        called, own = pickle.loads(code)
        for part in called:
            load_called(context.codegen(), part)
        return CompileResult._rebuild(context, *own)

    def save_overload(self, signature: object, result: Any) -> None:
        self._write(signature, result)
        self._end_turn()

    def _end_turn(self) -> None:
        self._is_ready[self] = True
        self._turn.close()

    def _write(self, signature: object, result: Any) -> None:
        if result.library.has_dynamic_globals:  # It holds addresses that are only good in this process.
            return
        key, code = self._key(signature, result.codegen), dumps((code_called_by(result), result._reduce()))
        draft = self._folder / f"{os.urandom(6).hex()}.part"
        try:
            draft.write_bytes(_seal(key, code) + code)
            draft.replace(self._path(key))
        except OSError as error:
            _warn_once(self._folder, error.strerror)
            with suppress(OSError):
                draft.unlink()

    def _key(self, signature: object, codegen: Any) -> bytes:
        tools = (sys.version, numba.__version__, np.__version__, codegen.magic_tuple())
        function = self._function
        place = (function.__module__, function.__qualname__, function.__code__.co_firstlineno)
        enclosed: bytes = dumps([cell.cell_contents for cell in function.__closure__ or ()])
        return repr((place, signature, tools)).encode() + enclosed + self._source

    def _path(self, key: bytes) -> Path:
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:24]}.code"


class NotCompiledError(Exception):
    def __init__(self, can_be_kept: bool) -> None:
        self.can_be_kept = can_be_kept


class _Refusal(event.Listener):  # type: ignore[misc]
    def on_start(self, compiling: Any) -> None:
        raise NotCompiledError(isinstance(compiling.data["dispatcher"]._cache, SealedCache))

    def on_end(self, compiling: Any) -> None:
        pass


@contextmanager
def loading_only() -> Iterator[None]:
    """Whatever would have to be compiled raises NotCompiledError instead, in every thread."""
    with event.install_listener("numba:compile", _Refusal()):
        yield


def _seal(key: bytes, code: bytes) -> bytes:
    return hashlib.sha256(key + code).digest()


@cache
def _warn_once(folder: Path, cause: str | None) -> None:
    logging.getLogger(__name__).warning(
        f"The compiled games cannot be kept in {folder}: {cause}. "
        "Everything still works, but every start takes a minute or two until that is put right."
    )


def _remove_unused(parent: Path) -> None:
    """Every start touches its own folder, so these have not been used for a month."""
    for folder in parent.glob("rules-*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)
