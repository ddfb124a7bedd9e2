"""CSV that a spreadsheet opens without taking anyone's text for a formula or a date."""

import csv
import io
import re
from collections.abc import Iterable

_UNSEEN = r"\s\x00-\x1f\u200b-\u200f\u2060\ufeff"
_SIGN = r"[=+\-@＝＋－＠]"
_FORMULA_START = re.compile(rf"[{_UNSEEN}]*+{_SIGN}")
_LIKE_A_DATE_OR_TIME = re.compile(r"\s*\d+ ?[/:-] ?\d+\s*")  # A chance of 1/6, odds of 5:1, a score of 3-1.
# Where lists are split at semicolons or tabs, what follows one can become a cell of its own.
_AFTER_A_SPLIT = re.compile(rf'([;\t\r\n][{_UNSEEN}"]*+)({_SIGN})?')


def cell(value: object) -> object:
    """Numbers stay numbers. Text that a spreadsheet would work out gets a ' in front."""
    if value is None or isinstance(value, int | float):
        return value
    text = str(value).encode(errors="replace").decode()  # Half a character could not be saved.
    text = _AFTER_A_SPLIT.sub(lambda found: f"{found[1]}'{found[2]}" if found[2] else found[0], text)
    return f"'{text}" if _FORMULA_START.match(text) or _LIKE_A_DATE_OR_TIME.fullmatch(text) else text


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Encode it as utf-8-sig, or Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([cell(value) for value in row] for row in rows)
    return text.getvalue()
