"""The face of a die, in a square of 100 around (0, 0)."""

from functools import lru_cache

from markupsafe import Markup

from workbench.ui.boards.markup import joined, lettering, tag

_CORNERS, _OTHER_CORNERS = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS,
    3: [*_CORNERS, (0, 0)],
    4: [*_CORNERS, *_OTHER_CORNERS],
    5: [*_CORNERS, *_OTHER_CORNERS, (0, 0)],
    6: [*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)],
}


@lru_cache(maxsize=256)
def pips(face: int | None, ink: str) -> Markup:
    """Pips up to 6, else a numeral; None is a die not rolled yet."""
    if face in _PIPS:
        return joined(tag("circle", cx=23 * x, cy=23 * y, r=8.5, fill=ink) for x, y in _PIPS[face])
    return lettering("?" if face is None else face, 44 if face == 100 else 56, ink)
