"""What the heat maps of all boards share."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from workbench.ui.kit.plot import shade

Label = Callable[[float], str]  # Writes a count, in few enough letters for a square.
_COLD, _HOT = "#fffcf3", "#0b5454"
_TOO_DARK_FOR_BLACK = 0.72


class Heat(NamedTuple):
    """How one square is drawn."""

    fill: str
    ink: str
    text: str


def heats_of(
    squares: Iterable[int], counts: Mapping[int, float], label: Label
) -> tuple[dict[int, Heat], str]:
    """Each square's heat, and the whole map in words."""
    values = {square: counts.get(square, 0) for square in squares}
    hottest = max(values, key=values.__getitem__)
    heats = {}
    for square, value in values.items():
        share = value / (values[hottest] or 1)
        ink = "#fff" if share > _TOO_DARK_FOR_BLACK else "#111"
        heats[square] = Heat(shade(_COLD, _HOT, share), ink, label(value))
    return heats, f"The board, darker where the count is higher. Square {hottest} has {heats[hottest].text}."
