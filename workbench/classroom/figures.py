"""The figures that stay with a version: what expert bots found when they played it."""

import re

from pydantic import BaseModel, ValidationError, field_validator

NONE_TO_BE_HAD = "{}"  # Stored when the bots could not play a version, so that it is not tried for ever.


class Lengths(BaseModel, frozen=True):
    """Bars that give the share of games by their number of rolls."""

    starts: tuple[int, ...]
    labels: tuple[str, ...]
    shares: tuple[float, ...]


class Figures(BaseModel, frozen=True):
    basis: str  # Which bots and how many games.
    wins: tuple[float, ...]  # By seat. Empty if nobody can win.
    wins_are_exact: bool = False  # Format 1 did not always keep this.
    minutes: float
    rolls: float
    lengths: Lengths
    fairness: str = ""  # The lab's verdict, which needs the intervals. Older figures have none.
    not_counting: str = ""  # Games that nobody won, to end a sentence on the wins.

    @field_validator("basis")
    @classmethod
    def _in_todays_words(cls, basis: str) -> str:
        return re.sub(r", ([^,]+) in every seat", r" between \1 bots", basis)

    @property
    def how_found(self) -> str:
        return "The wins are exact, for perfect play. Length: " * self.wins_are_exact + self.basis


def figures_from(stored: str | None) -> Figures | None:
    """Figures can be worked out again, so ones that cannot be read count as missing."""
    try:
        return Figures.model_validate_json(stored) if stored else None
    except ValidationError:
        return None


def figures_text(figures: Figures | None) -> str:
    """As they are stored. None says that the bots could not play the design."""
    return figures.model_dump_json() if figures else NONE_TO_BE_HAD
