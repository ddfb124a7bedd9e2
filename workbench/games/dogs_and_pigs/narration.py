"""What happened in a game of Dogs & Pigs, and why a move is blocked, in plain sentences."""

from collections.abc import Sequence

from workbench.games.cards import codes as moments
from workbench.games.dogs_and_pigs.rules import (
    ANSWERING,
    CAPTURED,
    FORFEIT,
    MOVING,
    NO_MOVE,
    OFFERING,
    RESTARTING,
    ROLLED,
    ROLLING,
    SETTING_UP,
    DogsAndPigsState,
    blocks,
    rules_of,
)
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.words import counted, listed


def narrate(
    settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState, names: Sequence[str]
) -> str:
    """One beat, or nothing for the choice not to double."""
    name = names[before.seat]
    if before.moment:
        return f"{_carried_on(settings, before, after, name)}{_bowl(settings, before, after)}".strip()
    if before.phase == SETTING_UP:
        return _setting_up(after)
    if before.phase == ROLLING:
        return f"{name} {_roll(settings, before, after)}{_bowl(settings, before, after)}"
    if before.phase == MOVING:
        return f"{name} {_move(settings, after, before.seat)}{_bowl(settings, before, after)}"
    if before.phase == RESTARTING:
        return f"{name} restarted the {animal(settings, before.seat)} on square {after.restarted_on}."
    if before.phase == OFFERING:
        return f"{name} offered to double the stakes." if after.phase == ANSWERING else ""
    if after.ending == FORFEIT:
        return f"{name} refused the double."
    return f"{name} accepted the double. The cube shows {after.cube}."


def animal(settings: DogsAndPigsSettings, seat: int) -> str:
    """'pig' or 'dog'."""
    return settings.sides[seat].removesuffix("s")


def landing(settings: DogsAndPigsSettings, seat: int, square: int, steps: int) -> int:
    """Where a move would end, on the board or off it."""
    return square + int(steps) * settings.path(settings.sides[seat]).step


def blocked_moves(
    settings: DogsAndPigsSettings, state: DogsAndPigsState, seat: int, steps: int
) -> dict[int, str]:
    """The square of each token that cannot move this far → what it would do: 'land on a boulder'."""
    other = animal(settings, 1 - seat)
    obstacles = (
        "a boulder",
        f"another {animal(settings, seat)}",
        f"a {other} on a safe square",
        f"a {other} that is safe in the {settings.sides[seat]}’ home row",
    )
    blocked_by = blocks(rules_of(settings), state, seat)
    in_the_way = {
        square: f"land on {obstacle}"
        for obstacle, squares in zip(obstacles, blocked_by, strict=True)
        for square in as_list(squares)
    }
    blocked = {}
    for square in as_list(state.tokens[seat]):
        target = landing(settings, seat, square, steps)
        if not 1 <= target <= settings.squares:
            blocked[square] = "go past the end of the path"
        elif target in in_the_way:
            blocked[square] = in_the_way[target]
    return blocked


def _setting_up(after: DogsAndPigsState) -> str:
    if not after.last_roll:
        return "The roll for the boulders showed no dots, so it is made again."
    return f"The dice placed the boulders. They are on squares {listed(as_list(after.boulders))}."


def _carried_on(
    settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState, name: str
) -> str:
    """What followed the cards of a moment."""
    if after.event in (ROLLED, NO_MOVE):
        return f"{name} got {_use_of_roll(settings, before, after)}"
    if after.event == CAPTURED:
        return f"{name} {_capture(settings, after, before.seat)}"
    if before.moment == moments.CAPTURE and after.restarted_on:
        return f"The {animal(settings, 1 - before.seat)} restarts on square {after.restarted_on}."
    return ""


def _roll(settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState) -> str:
    dots = int(after.last_roll).bit_count()
    rolled = f"rolled {counted(dots, 'dot') if dots else 'no dots'}"
    if after.moment == moments.ROLL:
        return f"{rolled}."
    if after.steps and after.event == NO_MOVE:
        return f"{rolled}, but a move of {after.steps} would {_obstacles(settings, before, after)}"
    return f"{rolled}: {_use_of_roll(settings, before, after)}"


def _use_of_roll(settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState) -> str:
    if after.steps and after.event == NO_MOVE:
        return f"a move of {after.steps}, but it would {_obstacles(settings, before, after)}"
    return f"{f'a move of {after.steps}' if after.steps else 'no move'}.{_extra_roll(after)}"


def _obstacles(settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState) -> str:
    reasons = dict.fromkeys(blocked_moves(settings, before, before.seat, after.steps).values())
    return f"{listed(reasons, 'or')}.{_extra_roll(after)}"


def _extra_roll(after: DogsAndPigsState) -> str:
    return " That earns an extra roll." if after.rolls_again else ""


def _move(settings: DogsAndPigsSettings, after: DogsAndPigsState, seat: int) -> str:
    moved = f"moved a {animal(settings, seat)} from {after.moved_from} to {after.moved_to}"
    return f"{moved} and {_capture(settings, after, seat)}" if after.event == CAPTURED else f"{moved}."


def _capture(settings: DogsAndPigsSettings, after: DogsAndPigsState, seat: int) -> str:
    stones = f", for {counted(settings.capture_value, 'grey stone')}" if settings.capture_value else ""
    restart = f" It restarts on square {after.restarted_on}." if after.restarted_on else ""
    return f"captured a {animal(settings, 1 - seat)}{stones}.{restart}"


def _bowl(settings: DogsAndPigsSettings, before: DogsAndPigsState, after: DogsAndPigsState) -> str:
    changes = zip(settings.sides, after.bowl - before.bowl, strict=True)
    return "".join(
        f" The {side} {'put a counter in the bowl' if change > 0 else 'took a counter back'}."
        for side, change in changes
        if change
    )
