"""Writing to terminals, pipes and files, whatever state they are in."""

import errno
import json
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from workbench.errors import WorkbenchError
from workbench.words import quoted

_WIDTH = 100
# Control characters, and those that turn the writing direction round.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAINER = str.maketrans("“”‘’–—−×·", "\"\"''---x-")


def say(*lines: str) -> None:
    _write(_printable("\n".join(lines) + "\n", sys.stdout))


def say_json(value: object) -> None:
    say(json.dumps(value, indent=2))


def say_file(text: str) -> None:
    """A pipe gets exactly the file's bytes."""
    if sys.stdout and sys.stdout.isatty():
        say(text.removesuffix("\n"))
    else:
        _write(text.encode())


def complain(text: str, end: str = "\n") -> None:
    if sys.stderr:
        with suppress(OSError):
            print(_printable(text, sys.stderr), end=end, file=sys.stderr, flush=True)


def wrapped(text: str, first: str = "") -> str:
    """A paragraph that hangs from `first`."""
    width = min(_WIDTH, max(40, shutil.get_terminal_size((_WIDTH, 24)).columns))
    return textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first))


def table(rows: Iterable[Sequence[str]]) -> list[str]:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def check_writable(path: Path) -> None:
    """Before long work, so that it is not wasted."""
    if str(path) == "-":
        raise WorkbenchError("Give the name of a file to write, not “-”.")
    try:
        if path.exists() and not path.is_file():
            raise _unwritable(path, "it is a folder" if path.is_dir() else "it is not an ordinary file")
        folder = path.resolve().parent
        if not folder.is_dir():
            raise _unwritable(path, "its folder does not exist")
        if not os.access(path if path.exists() else folder, os.W_OK):
            raise _unwritable(path, "you do not have permission")
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, getattr(error, "strerror", None) or error) from None


def save(path: Path, content: bytes) -> None:
    """Writes beside the file and then swaps, so that the file is either as it was or complete."""
    check_writable(path)
    target = path.resolve()
    draft = target.with_name(f".workbench-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _unwritable(path: Path, cause: object) -> WorkbenchError:
    return WorkbenchError(f"The file {quoted(path, 200)} cannot be written: {cause}.")


def _printable(text: str, stream: TextIO | None) -> str:
    """Without control characters, and in what the stream's encoding can hold."""
    encoding = getattr(stream, "encoding", None) or "utf-8"

    def held(letter: str) -> str:
        for form in (letter, unicodedata.normalize("NFKD", letter.translate(_PLAINER))):
            if kept := form.encode(encoding, "ignore").decode(encoding):
                return kept
        return "?"

    return re.sub(r"[^\x00-\x7f]", lambda found: held(found[0]), _UNSAFE.sub("", text))


def _write(content: str | bytes) -> None:
    if not sys.stdout:
        return
    try:
        if isinstance(content, bytes):
            sys.stdout.buffer.write(content)
        else:
            sys.stdout.write(content)
        sys.stdout.flush()
    except OSError as error:
        # Python would try the rest again as it exits, and print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The reader has left; Windows says the second.
            sys.exit(0)
        raise WorkbenchError(f"The output cannot be written: {error.strerror}.") from None
