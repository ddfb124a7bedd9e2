"""Reads `--vary`."""

import re

from workbench.analysis.limits import MOST_POINTS
from workbench.design import parse_assignments
from workbench.errors import WorkbenchError
from workbench.words import quoted

_NUMBER = r"\s*([+-]?\d{1,9})\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")


def varied_values(typed: str) -> tuple[str, list[object]]:
    """The name and values of `target=20..100:10`, `target=[20, 50]` or `ending=race,rounds`."""
    ((name, values),) = parse_assignments([typed]).items()
    if not isinstance(values, str):
        return name, values if isinstance(values, list) else [values]
    if ".." not in values:
        return name, re.findall(r"[^\s,\[\]]+", values)
    found = _RANGE.fullmatch(values)
    if not found or int(found[1]) > int(found[2]) or int(found[3] or 1) < 1:
        raise WorkbenchError(
            f"Write a range from low to high, with a step above 0, as in 20..100:10, not {quoted(values)}."
        )
    numbers = range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))
    if len(numbers) > MOST_POINTS:
        raise WorkbenchError(f"A sweep can have up to {MOST_POINTS} values, and this has {len(numbers):,}.")
    return name, list(numbers)
