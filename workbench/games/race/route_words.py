"""Routes in words: what kind they are, and where each one goes."""

from collections.abc import Sequence

from workbench.words import listed

Routes = Sequence[Sequence[int]]
SAME, OPPOSITE, OWN_STARTS = "the same for everyone", "opposite ways", "own starts on one loop"
MIRRORED, APART, OWN = "lanes that join", "separate lanes", "one for each player"


def kind_of(routes: Routes) -> str:
    first, *others = tracks = [tuple(route[:-1]) for route in routes] or [()]
    if all(track == first for track in others):
        return SAME
    if not shared_squares(routes):
        return APART
    if all(track in (first, first[::-1]) for track in others):
        return OPPOSITE
    if all(track in {first[turn:] + first[:turn] for turn in range(len(first))} for track in others):
        return OWN_STARTS
    steps = {(square, step) for track in tracks for step, square in enumerate(track)}
    return MIRRORED if len({*tracks}) == 2 and len(steps) == len(dict(steps)) else OWN


def shared_squares(routes: Routes) -> list[int]:
    """Those where two players' tokens can meet, which a goal never is."""
    passed = [square for route in routes for square in route[:-1]]
    return [square for square in sorted(set(passed)) if passed.count(square) > 1]


def spans(squares: Sequence[int]) -> list[str]:
    """In their order, with three or more in a row as one: "5 to 12", "20", "9 down to 1"."""
    runs: list[list[int]] = []
    for square in squares:
        if runs and abs(square - runs[-1][-1]) == 1:
            runs[-1].append(square)
        else:
            runs.append([square])
    return [
        part
        for run in runs
        for part in ([f"{run[0]} {'down ' * (run[0] > run[-1])}to {run[-1]}"] if run[2:] else map(str, run))
    ]


def squares_named(squares: Sequence[int], joiner: str = "and") -> str:
    """'square 8', 'square 4 or 8', 'squares 4, 8 and 12 to 15'."""
    parts = spans(squares)
    is_plural = len(squares) > (1 if joiner == "and" else len(parts))
    return f"square{'s' * is_plural} {listed(parts, joiner)}"
