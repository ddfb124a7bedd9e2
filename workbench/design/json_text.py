"""JSON that survives a word processor, and JSON that did not quite."""

import json
import math
import re
from contextlib import suppress
from typing import Any

from workbench.design.limits import DesignFileError, check_depth, too_deep
from workbench.design.text import plain
from workbench.words import quoted

# What would end a fence, pass for JSON's own quotes and spaces, or not be saved at all.
_FRAGILE = re.compile("`(?=``)|[“”„‟\x7f-\xa0\u2028\u2029\ufeff\ud800-\udfff]")
_CURLY = "“”„‟«»"
_STRAIGHT = str.maketrans(_CURLY, '"' * len(_CURLY))
# A string ends at the first quote, of any shape, that JSON's punctuation follows.
_ENDS = rf'["{_CURLY}](?=\s*+(?:[:\]}}]|,\s*+(?:["{_CURLY}\[{{\d-]|true|false|null)))'
_STRING = re.compile(rf'["{_CURLY}]((?:\\.|(?!{_ENDS})[^\n])*+)({_ENDS})?')


def dump_json(value: object, compact: bool = False) -> str:
    layout: dict[str, Any] = {"separators": (",", ":")} if compact else {"indent": 2}
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, **layout)
    return _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def load_json(text: str, start: int = 0) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends. A refusal counts lines in the whole text."""
    errors = []
    for repair in (str, _respaced, _requoted):
        try:
            return _decode(text[:start] + repair(text[start:]), start)
        except json.JSONDecodeError as error:
            errors.append(error)
    for repair in (str, _requoted):  # E-mail breaks long lines at a space, also inside quotes.
        with suppress(json.JSONDecodeError):
            return _decode(text[:start] + repair(text[start:].replace("\n", " ")), start)
    raise _refusal(max(errors, key=lambda error: error.pos))


# Repairs keep every character in its place, so that positions stay true.


def _respaced(text: str) -> str:
    return re.sub(r"[^\S\n]|[\u200b\ufeff]", " ", text)


def _requoted(text: str) -> str:
    def straighten(found: re.Match[str]) -> str:
        inside = re.sub(r"\\.", lambda escape: escape[0].translate(_STRAIGHT), found[1])
        return f'"{inside}"' if found[2] else f'"{inside}'

    return _STRING.sub(straighten, _respaced(text))


def _decode(text: str, start: int) -> tuple[Any, int]:
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite, parse_int=_whole
    )
    try:
        value, end = decoder.raw_decode(text, start)
    except RecursionError:
        raise too_deep() from None
    except _UnclearError as unclear:
        problem, piece = unclear.args
        raise _refusal(json.JSONDecodeError(problem, text, max(text.rfind(piece), start))) from None
    check_depth(value)
    return value, end


class _UnclearError(Exception):
    """What is wrong, and the piece of text to point at."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise _UnclearError(f"{quoted(key)} is given twice with different values", f'"{key}"')
    return found


def _finite(typed: str) -> float:
    if not math.isfinite(number := float(typed)):
        raise _UnclearError(f"{quoted(typed)} is not a number that JSON allows", typed)
    return number


def _whole(typed: str) -> int:
    if len(typed) > 300:
        raise _UnclearError(f"the number {quoted(typed)} is too long", typed)
    return int(typed)


def _refusal(error: json.JSONDecodeError) -> DesignFileError:
    place = f"line {error.lineno}, column {error.colno}"
    rest = plain(error.doc[error.pos :]).strip()
    if "}" not in rest or error.msg.startswith("Unterminated"):
        return DesignFileError(
            f"The saved state is cut off: its JSON is unfinished at {place}. Get the whole file again."
        )
    problem = error.msg.removesuffix(" at").replace("Invalid control character", "a line break inside quotes")
    return DesignFileError(
        f"The saved state is broken JSON at {place}, near {quoted(rest.partition(chr(10))[0], 20)}: "
        f"{problem[0].lower()}{problem[1:]}."
    )
