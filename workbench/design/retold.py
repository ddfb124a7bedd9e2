"""Changes and figures are kept in the game's own words, and get a look's names as they are shown."""

from collections.abc import Callable, Iterable

from workbench.design.model import Design
from workbench.games.retelling import Retelling


def retold(design: Design) -> Callable[[str], str]:
    """Puts the look's names into a text. Use it only for a reader who may see those names."""
    return Retelling(design.settings, design.look) if design.settings else str


def retold_lines(design: Design | None, lines: Iterable[str]) -> list[str]:
    return [*map(retold(design) if design else str, lines)]
