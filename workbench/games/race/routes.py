"""The ready-made ways to run a track, called *courses*, as routes, and starting steps that fit them."""

from collections.abc import Sequence

Lists = tuple[tuple[int, ...], ...]
COURSES = {
    "shared": "The same way",
    "opposite": "Opposite ways",
    "ring": "From different starts",
    "mirrored": "In lanes that join",
}
LANE_OUT = 2  # Squares that a mirrored route has to itself, just before the goal.


def lane_in(length: int) -> int:
    """Squares that a mirrored route has to itself at its start."""
    return min(4, (length - 4) // 2)


def routes_for(course: str, players: int, length: int) -> Lists:
    """A goal is never a square that someone else passes, so it lies beyond the ends or inside the ring."""
    if course == "shared":
        return ()
    return tuple(tuple(_route(course, seat, players, length)) for seat in range(players))


def _route(course: str, seat: int, players: int, length: int) -> Sequence[int]:
    if course == "opposite":
        return range(length, 0, -1) if seat % 2 else range(2, length + 2)
    if course == "ring":
        first = seat * (length - 1) // players + 1
        return [*range(first, length), *range(1, first), length]
    if seat % 2 == 0:
        return range(1, length + 1)
    lane = lane_in(length)
    own = range(length + 1, length + 1 + lane + LANE_OUT)
    return [*own[:lane], *range(lane + 1, length - LANE_OUT), *own[lane:], length]


def course_of(routes: Lists) -> str | None:
    """None for routes of a designer's own."""
    if not routes:
        return "shared"
    players, length = len(routes), len(routes[0])
    if set(routes) == {tuple(range(1, length + 1))}:
        return "shared"
    return next((course for course in COURSES if routes_for(course, players, length) == routes), None)


def refitted_routes(routes: Lists, players: int, length: int) -> Lists:
    """A course is made anew. A designer's own routes are handed out in turn, and keep their length."""
    if course := course_of(routes):
        return routes_for(course, players, length)
    return tuple(routes[seat % len(routes)] for seat in range(players))


def refitted_starts(starts: Lists, routes: Sequence[Sequence[int]], tokens: int) -> Lists:
    """New tokens begin at the start. One whose square is gone or taken goes back to the nearest free one."""
    taken: set[int] = set()
    fitted = []
    for seat, route in enumerate(routes):
        steps = []
        for wanted in (*(starts[seat] if seat < len(starts) else ()), *[0] * tokens)[:tokens]:
            nearest = range(min(wanted, len(route) - 1), 0, -1)
            steps.append(step := next((step for step in nearest if route[step - 1] not in taken), 0))
            if step:
                taken.add(route[step - 1])
        fitted.append(tuple(steps))
    return tuple(fitted) if taken else ()
