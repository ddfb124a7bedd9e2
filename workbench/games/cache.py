"""Where compiled rules are kept between runs."""

import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

_KEPT_SECONDS = 30 * 24 * 60 * 60
_BYTES_NEEDED = 50_000_000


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
        return folder if shutil.disk_usage(folder).free > _BYTES_NEEDED else None
    except OSError:
        return None


def _remove_unused(parent: Path) -> None:
    """Every start touches its own folder, so these have not been used for a month."""
    for folder in parent.glob("rules-*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)
