"""CSV that a spreadsheet opens without running anyone's text as a formula."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA_START = re.compile(r"^[\s\x00-\x1f\u200b-\u200f\u2060\ufeff]*[=+\-@＝＋－＠]")
# Where lists are split at semicolons or tabs, what follows one can become a cell of its own.
_FORMULA_AFTER_SPLIT = re.compile(r"""([;\t\r\n][\s"]{0,20})(?=[=+\-@＝＋－＠])""")


def cell(value: object) -> object:
    """Numbers stay numbers. Text that a spreadsheet would work out gets a ' in front."""
    if value is None or isinstance(value, int | float):
        return value
    text = _FORMULA_AFTER_SPLIT.sub(r"\1'", str(value))
    return f"'{text}" if _FORMULA_START.match(text) else text


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Encode it as utf-8-sig, or Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([cell(value) for value in row] for row in rows)
    return text.getvalue()
