"""What stands on the live board, and the moves that can be made on it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from workbench.games.cards.codes import CAPTURE
from workbench.games.cards.narration import name_of
from workbench.games.dogs_and_pigs.narration import animal, blocked_moves, landing
from workbench.games.dogs_and_pigs.rules import CAPTURED, MOVING, RESTARTING
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.state import options_of
from workbench.ui.boards.card_marks import cards_on, marks_on, painted
from workbench.ui.boards.dogs_and_pigs.ground import HEIGHT, WIDTH, cell, home_of, piece, spot
from workbench.ui.boards.markup import icon, tag, when
from workbench.ui.boards.scene import Position
from workbench.words import listed

HOP = 130  # Milliseconds from one square to the next.
_WAITS_TO_LEAP = 3  # In hops.


def things_on_board(settings: DogsAndPigsSettings, position: Position) -> Iterator[Markup]:
    state = position.state
    for square in settings.safe_squares:
        yield tag("div.spot", piece("safe_squares", f"Safe square {square}"), style=spot(settings, square))
    for square in as_list(state.boulders):
        yield tag("div.spot.boulder", piece("boulders", f"Boulder on {square}"), style=spot(settings, square))
    yield from _card_marks(settings, position)
    for seat in range(2):
        for square in as_list(state.tokens[seat]):
            yield _token(settings, position, seat, square)
    if position.can_act and state.phase == MOVING:
        yield from _moves(settings, position)
    if position.can_act and state.phase == RESTARTING:
        yield from _homes(settings, position)


def _card_marks(settings: DogsAndPigsSettings, position: Position) -> Iterator[Markup]:
    state = position.state
    taken = {*as_list(state.tokens[0] | state.tokens[1] | state.boulders), *settings.safe_squares}
    for square in sorted({square for card in painted(settings).values() for square in card.squares}):
        names = listed(name_of(card, settings.vocabulary) for card in cards_on(settings, square).values())
        crowded = square in taken or home_of(settings, square) is not None
        marks = icon(marks_on(settings, square, crowded=crowded), label=f"{names} on square {square}")
        yield tag(f"div.spot.card-mark{when(crowded, 'aside')}", marks, style=spot(settings, square))


def _token(settings: DogsAndPigsSettings, position: Position, seat: int, square: int) -> Markup:
    route = _route(settings, position, seat, square)
    return tag(
        f"div.spot.token{when(route, 'moved')}",
        piece(settings.sides[seat], f"{animal(settings, seat).capitalize()} on {square}"),
        style=spot(settings, square),
        data_route=" ".join("{:g},{:g}".format(*_offset(settings, square, stop)) for stop in route) or None,
        data_hop=HOP if route else None,
        data_fresh=position.moment if route else None,
    )


def _route(settings: DogsAndPigsSettings, position: Position, seat: int, square: int) -> Sequence[int]:
    """The squares that this token passed in the last action, one for each hop."""
    state, before = position.state, position.before
    if seat == before.mover:
        return movers_route(settings, position) if square == state.moved_to else []
    sent_home = state.event == CAPTURED or before.phase == RESTARTING or before.moment == CAPTURE
    if sent_home and square == state.restarted_on:
        waits = len(movers_route(settings, position)) + 1  # For its captor to arrive.
        return [state.moved_to] * waits + [square]
    return []


def movers_route(settings: DogsAndPigsSettings, position: Position) -> list[int]:
    """Along the path, and then a pause and a leap for each card that moved the token on."""
    state, before = position.state, position.before
    if before.phase != MOVING:
        return []
    if before.moment:
        route = [before.moved_to]
    else:
        route = [landing(settings, before.seat, state.moved_from, step) for step in range(before.steps + 1)]
    for beat in position.beats:
        if beat.after.moved_to != route[-1]:
            route += [route[-1]] * _WAITS_TO_LEAP + [beat.after.moved_to]
    return route if len(route) > 1 else []


def _offset(settings: DogsAndPigsSettings, start: int, end: int) -> tuple[float, float]:
    """From one square to another, in widths of a square."""
    (column, row), (to_column, to_row) = cell(settings, start), cell(settings, end)
    return to_column - column, (to_row - row) * HEIGHT / WIDTH


def _moves(settings: DogsAndPigsSettings, position: Position) -> Iterator[Markup]:
    """A button over each of the mover's tokens, and after it a mark where that token would land."""
    state = position.state
    token, blocked = animal(settings, state.seat), blocked_moves(settings, state, state.seat, state.steps)
    for square in as_list(state.tokens[state.seat]):
        target, style = landing(settings, state.seat, square, state.steps), spot(settings, square)
        if square in blocked:
            why = f"The {token} on {square} cannot move {state.steps}: it would {blocked[square]}."
            yield tag("button.spot.blocked", style=style, aria_label=why, data_why=why)
            if 1 <= target <= settings.squares:
                yield tag("div.spot.obstacle", style=spot(settings, target))
            continue
        captures = target in as_list(state.tokens[1 - state.seat])
        label = f"Move the {token} from {square} to {target}" + " and capture" * captures
        yield tag("button.spot.movable", style=style, aria_label=label, data_action=square)
        yield tag(
            f"div.spot.landing{when(captures, 'capture')}",
            "" if captures else piece(settings.sides[state.seat]),
            style=spot(settings, target),
            data_action=square,
        )


def _homes(settings: DogsAndPigsSettings, position: Position) -> Iterator[Markup]:
    state = position.state
    for square in options_of(state):
        yield tag(
            "button.spot.landing",
            piece(settings.sides[state.seat]),
            style=spot(settings, square),
            aria_label=f"Restart on square {square}",
            data_action=square,
        )
