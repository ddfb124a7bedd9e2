"""What a design file may hold, and the refusal when it does not."""

import re

from workbench.errors import WorkbenchError
from workbench.words import quoted

NEWEST_FORMAT = 2
MOST_BYTES = 1024 * 1024
DEEPEST = 50
STORY_BYTES, STORY_LINES = 100_000, 3_000  # So that a file with a story still opens in a class.
LONGEST_HEADING = 300  # In a file.
# For what is typed in the app.
TEXT_LIMITS = {"title": 120, "credits": 500, "introduction": 5_000, "house_rules": 5_000, "section": 20_000}


class DesignFileError(WorkbenchError):
    """A file cannot be opened. If `can_skip_saved_state`, its prose can be opened alone."""

    def __init__(self, message: str, can_skip_saved_state: bool = False) -> None:
        super().__init__(message.encode(errors="replace").decode())  # It may quote half a character.
        self.can_skip_saved_state = can_skip_saved_state


class TooNewError(DesignFileError):
    """A later workbench wrote the file, so opening part of it would lose the rest."""


def check_format(stated: object) -> None:
    found = re.fullmatch(r"0*([1-9]\d{0,30})(\.0)?", str(stated).strip())
    if not found:
        raise DesignFileError(f"The file’s format must be a whole number such as 1, not {quoted(stated)}.")
    if int(found[1]) > NEWEST_FORMAT:
        raise TooNewError(
            f"A newer workbench saved this file, in format {found[1]}. "
            f"This one reads up to format {NEWEST_FORMAT}. Update the workbench to open it."
        )


def too_deep() -> DesignFileError:
    return DesignFileError(f"The file’s data is nested too deeply. The limit is {DEEPEST} levels.")


def check_depth(value: object) -> None:
    """Level by level, since recursion is what a deep value would break."""
    level = [value]
    for _ in range(DEEPEST):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if any(isinstance(inner, dict | list) for inner in level):
        raise too_deep()
