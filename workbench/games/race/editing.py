"""What a designer can do to a track. Each edit is one step for Undo, and is made whole or refused."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from workbench.errors import WorkbenchError
from workbench.games.look import LARGEST_GRID, Cell, Look
from workbench.games.race.codes import LONGEST, MOST_JUMPS, SHORTEST
from workbench.games.race.layout import is_drawn
from workbench.games.race.routes import course_of, routes_for
from workbench.games.race.settings import RaceSettings
from workbench.words import counted, listed, quoted

_DRAWING = "your drawn path"


class Edited(NamedTuple):
    settings: RaceSettings
    look: Look
    losses: Sequence[str] = ()  # What goes with it unasked, such as "the ladder from 4 to 14".


def starting_seats(settings: RaceSettings) -> dict[int, int]:
    """By square, the seat whose token begins there."""
    return {
        settings.route(seat)[step - 1]: seat
        for seat in range(settings.players)
        for step in settings.starts(seat)
        if step
    }


def _routes_with(settings: RaceSettings, *squares: int) -> list[Sequence[int]]:
    return [route for route in settings.all_routes if all(square in route for square in squares)]


# Things on the squares.


def why_nobody_stops(settings: RaceSettings, square: int) -> str:
    """Why a card or a safe square would do nothing here, if it would."""
    if square in settings.goals:
        return f"Square {square} is the goal, and nothing else happens there."
    end = settings.jump_ends.get(square)
    if end and _routes_with(settings, square) == _routes_with(settings, square, end):
        return f"Nobody stops on square {square}, because of the {settings.jump_name(square, end)}."
    return ""


def with_jump(settings: RaceSettings, start: int, end: int) -> RaceSettings:
    """The new jump replaces any that leaves the same square."""
    jumps = settings.jump_ends | {start: end}
    if start in settings.goals:
        raise WorkbenchError(f"Square {start} is the goal, and a token never leaves it.")
    if not _routes_with(settings, start, end):
        raise WorkbenchError(f"No player passes both square {start} and square {end}.")
    if any(start in card.squares for card in settings.cards_in_play):
        raise WorkbenchError(f"Square {start} has a rule on it, which nobody would stop for. Erase it first.")
    if len(jumps) > MOST_JUMPS:
        raise WorkbenchError(f"A board can have up to {MOST_JUMPS} ladders and snakes. Erase one first.")
    return settings.changed({"jumps": [*jumps.items()]})


def with_safe_square(settings: RaceSettings, square: int, *, is_safe: bool) -> RaceSettings:
    if is_safe and (reason := why_nobody_stops(settings, square)):
        raise WorkbenchError(reason)
    others = [other for other in settings.safe_squares if other != square]
    return settings.changed({"safe_squares": others + [square] * is_safe})


def with_head_start(settings: RaceSettings, seat: int, square: int) -> RaceSettings:
    """The seat's last token begins on the square. If one of theirs is there, it goes back to the start."""
    if seat not in range(settings.players) or square not in settings.route(seat):
        raise WorkbenchError(f"Square {square} is not on that player’s route.")
    if square in settings.goals:
        raise WorkbenchError(f"Square {square} is the goal, so nobody can start there.")
    if starting_seats(settings).get(square, seat) != seat:
        raise WorkbenchError(f"Someone else starts on square {square}. Each token needs its own square.")
    starts = [list(settings.starts(other)) for other in range(settings.players)]
    own, step = starts[seat], settings.route(seat).index(square) + 1
    if step in own:
        own[own.index(step)] = 0
    else:
        own[own.index(min(own))] = step
    return settings.changed({"start_steps": starts if any(map(any, starts)) else []})


def erased(settings: RaceSettings, look: Look, square: int, locked: Collection[str] = ()) -> Edited:
    """Takes everything off the square but what is locked. A card that was only there goes, as a loss."""
    changes = settings.cleared({square})
    if (seat := starting_seats(settings).get(square)) is not None:
        changes["start_steps"] = with_head_start(settings, seat, square).start_steps
    if not changes:
        raise WorkbenchError(f"There is nothing to erase on square {square}.")
    changes = {name: value for name, value in changes.items() if name not in locked}
    if not changes:
        raise WorkbenchError(f"What is on square {square} is fixed, so it stays as it is.")
    cards = [card for card in settings.cards if card.squares == (square,) and "cards" in changes]
    return Edited(settings.changed(changes), look, [f"{_rule(card.name)} altogether" for card in cards])


# The track itself.


def with_shape(settings: RaceSettings, look: Look, shape: str) -> Edited:
    return Edited(settings, replace(look, shape=shape, cells=()), [_DRAWING] * is_drawn(settings, look))


def with_length(settings: RaceSettings, look: Look, typed: str) -> Edited:
    field = settings.fields()["length"]
    try:
        length: Any = field.read(typed)
    except ValueError:
        raise WorkbenchError(f"The length must be {field.allowed}, not {quoted(typed)}.") from None
    course = course_of(settings.routes)
    if length == settings.length:
        return Edited(settings, look)
    if not is_drawn(settings, look):
        return _relaid(settings, look, course or "shared", length)
    if course in (None, "mirrored"):
        return _undrawn(settings, look, course or "shared", length)
    if length > settings.length:
        raise WorkbenchError("You drew this path. To make it longer, press Draw and add squares.")
    return _relaid(settings, replace(look, cells=look.cells[: length + _spare(course)]), course, length)


def with_course(settings: RaceSettings, look: Look, course: str) -> Edited:
    """A drawn path keeps its squares where it can, so then the length may change by one."""
    now = course_of(settings.routes)
    if course == now:
        return Edited(settings, look)
    if not is_drawn(settings, look):
        shape = "ring" if course == "ring" else look.shape
        return _relaid(settings, replace(look, shape=shape), course, settings.length)
    if now is None or "mirrored" in (now, course):
        return _undrawn(settings, look, course, settings.length)
    return _along(settings, look, course, look.cells[: settings.squares[-1]])


def with_path(settings: RaceSettings, look: Look, cells: Sequence[Cell]) -> Edited:
    """A path has no branches, so mirrored routes become one track."""
    course = course_of(settings.routes)
    if len(set(cells)) < len(cells) or not all(0 <= n < LARGEST_GRID for cell in cells for n in cell):
        raise WorkbenchError("A path must stay on the grid, and cannot cross itself.")
    edited = _along(settings, look, course if course in ("opposite", "ring") else "shared", cells)
    return edited._replace(losses=["the two lanes"] * (course == "mirrored") + [*edited.losses])


def _spare(course: str) -> int:
    """Squares beyond the length: running opposite ways takes a goal at each end."""
    return int(course == "opposite")


def _along(settings: RaceSettings, look: Look, course: str, cells: Sequence[Cell]) -> Edited:
    """With the track laid along these cells, which set its length."""
    fewest, most = SHORTEST + _spare(course), LONGEST + _spare(course)
    if not fewest <= len(cells) <= most:
        raise WorkbenchError(f"The path needs {fewest} to {most} squares, and yours has {len(cells)}.")
    drawn = replace(look, shape="drawn", cells=tuple(cells))
    return _relaid(settings, drawn, course, len(cells) - _spare(course))


def _undrawn(settings: RaceSettings, look: Look, course: str, length: int) -> Edited:
    """For a change that the drawn path cannot follow, so that it gives way to a ready-made shape."""
    plain = replace(look, shape="ring" if course == "ring" else "snake", cells=())
    edited = _relaid(settings, plain, course, length)
    return edited._replace(losses=[_DRAWING, *edited.losses])


def _relaid(settings: RaceSettings, look: Look, course: str, length: int) -> Edited:
    """Things keep the numbers of their squares. Those that are left off the board or on a goal go."""
    was_own = course_of(settings.routes) is None
    if (course, length) == (course_of(settings.routes), settings.length):
        return Edited(settings, look)
    track = {"length": length, "routes": routes_for(course, settings.players, length)}
    bare = settings.model_copy(update=track)
    gone = set(settings.squares) - set(bare.squares)
    new_goals = bare.goals - settings.goals
    changes = settings.cleared(gone, new_goals)
    after = settings.changed(track | changes)
    losses = ["this game’s own routes"] * was_own + _cut(settings, after, gone | new_goals)
    return Edited(after, look, losses)


def _cut(before: RaceSettings, after: RaceSettings, squares: set[int]) -> list[str]:
    """In words, what was lost with these squares."""
    jumps = [jump for jump in before.jumps if jump not in after.jumps]
    losses = [f"the {before.jump_name(*jump)}" for jump in jumps]
    if len(jumps) > 3:
        losses = [f"the ladders and snakes that leave squares {listed(sorted(start for start, _ in jumps))}"]
    things: list[tuple[str, Sequence[int]]] = [("safe", before.safe_squares)]
    things += [(f"{_rule(card.name)} on", card.squares) for card in before.cards]
    for name, places in things:
        if cut := [square for square in places if square in squares]:
            losses.append(f"{name} square{'s' * (len(cut) > 1)} {listed(cut)}")
    moved = sum(
        old != new
        for seat in range(before.players)
        for old, new in zip(before.starts(seat), after.starts(seat), strict=True)
    )
    return losses + [f"some of the head start of {counted(moved, 'token')}"] * bool(moved)


def _rule(name: str) -> str:
    return f"the rule {quoted(name)}" if name else "a rule"


def changes_to(before: RaceSettings, after: RaceSettings, locked: Collection[str]) -> Mapping[str, object]:
    """The settings that differ. It is refused if one of them is locked."""
    changes = {name: value for name, value in after if value != getattr(before, name)}
    if fixed := [before.fields()[name].label.lower() for name in changes if name in locked]:
        raise WorkbenchError(f"That would change what is fixed: the {listed(fixed)}.")
    return changes
