"""Where compiled rules are kept between runs. Trouble with these files only ever costs a fresh compile."""

import hashlib
import inspect
import logging
import os
import pickle
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

_KEPT_SECONDS = 30 * 24 * 60 * 60
_BYTES_NEEDED = 50_000_000  # The last of a disk is for saved work.
_SEAL_BYTES = hashlib.sha256().digest_size


def rules_folder(parent: Path, sources: Path) -> Path | None:
    """A folder for exactly these sources, or None if nothing can be written there.

    numba notices a change only in the compiled function's own file, and would go on running old callees.
    """
    text = b"".join(source.read_bytes() for source in sorted(sources.rglob("*.py")))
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

    def __init__(self, folder: Path, function: Callable[..., Any]) -> None:
        self._folder, self._function = folder, function
        self._source = Path(inspect.getfile(function)).read_bytes()

    def load_overload(self, signature: object, context: Any) -> Any:
        context.refresh()
        key = self._key(signature, context.codegen())
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        seal, code = content[:_SEAL_BYTES], content[_SEAL_BYTES:]
        return CompileResult._rebuild(context, *pickle.loads(code)) if seal == _seal(key, code) else None

    def save_overload(self, signature: object, result: Any) -> None:
        if result.library.has_dynamic_globals:  # It holds addresses that are only good in this process.
            return
        key, code = self._key(signature, result.codegen), dumps(result._reduce())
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


def _seal(key: bytes, code: bytes) -> bytes:
    return hashlib.sha256(key + code).digest()


@cache
def _warn_once(folder: Path, cause: str | None) -> None:
    logging.getLogger(__name__).warning(
        f"The compiled games cannot be kept in {folder}: {cause}. "
        "Everything still works, but every start takes up to a minute until that is put right."
    )


def _remove_unused(parent: Path) -> None:
    """Every start touches its own folder, so these have not been used for a month."""
    for folder in parent.glob("rules-*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)
