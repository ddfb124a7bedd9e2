"""The tokens on the live board: where they stand, how they got there, and which can be picked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from workbench.games.look import Look
from workbench.games.race.journeys import (
    BY_JUMP,
    BY_ROLL,
    Leg,
    held_steps,
    is_ladder,
    legs_of,
    square_at,
    steps_of,
)
from workbench.games.race.narration import blocked_moves, landing, place_name
from workbench.games.race.settings import RaceSettings
from workbench.games.state import options_of
from workbench.ui.boards.markup import icon, lettering, placed, tag, when
from workbench.ui.boards.race import art
from workbench.ui.boards.race.art import Point
from workbench.ui.boards.race.ground import CELL, centres, door, view_box
from workbench.ui.boards.scene import Position

_HOP, _LONGEST_JOURNEY = 150, 4000  # Milliseconds.
_LONGEST_WALK = 12  # A card that moves a token further makes it fly.
# By the number of sides on a square: their size, and where each stands.
_HUDDLES: dict[int, tuple[float, Sequence[Point]]] = {
    1: (0.68, [9 + 15j]),
    2: (0.6, [-20 + 20j, 22 - 12j]),
    3: (0.54, [-24 + 24j, 26 + 24j, 12 - 22j]),
    4: (0.52, [-24 + 25j, 25 + 25j, 25 - 24j, -24 - 24j]),
    5: (0.45, [-29 + 29j, 29 + 29j, 29 - 29j, -29 - 29j, 0]),
    6: (0.43, [-35 + 23j, 23j, 35 + 23j, 35 - 21j, -21j, -35 - 21j]),
}


class Journey(NamedTuple):
    seat: int
    end: int  # A step.
    points: list[Point]


class Tokens:
    """One position's pieces, as elements that lie over the ground."""

    def __init__(self, settings: RaceSettings, look: Look, position: Position) -> None:
        self.settings, self.look, self.position = settings, look, position
        self.state, self.at = position.state, centres(settings, look)
        self.journeys = list(self._journeys())
        hops = max((len(journey.points) - 1 for journey in self.journeys), default=0)
        self.hop = min(_HOP, _LONGEST_JOURNEY // max(1, hops))
        self.travel_time = self.hop * hops
        is_choosing = position.can_act and position.playing and self.state.option_count
        self.options = options_of(self.state) if is_choosing else []
        self.blocked = blocked_moves(settings, self.state) if is_choosing else {}

    def point(self, seat: int, step: int) -> Point:
        """The start is just outside the first square."""
        if step:
            return self.at[square_at(self.settings, seat, step)]
        return self.point(seat, 1) + door(self.settings, self.look, seat) * CELL * 0.6

    # How they got there

    def _journeys(self) -> Iterator[Journey]:
        """The mover's, and then those of the tokens that it or a card displaced."""
        before, legs, waiting = self.position.before, legs_of(self.settings, self.position.beats), 0
        if legs:
            points = [point for leg in legs for point in self._way(int(before.seat), leg)]
            waiting = len(points) - 1
            yield Journey(int(before.seat), legs[-1].end, points)
        for seat in range(self.settings.players):
            if not (legs and seat == before.seat):
                old, new = steps_of(self.settings, before, seat), steps_of(self.settings, self.state, seat)
                for start, end in zip(old - new, new - old, strict=False):
                    flight = _straight(self.point(seat, start), self.point(seat, end))
                    yield Journey(seat, end, flight[:1] * waiting + flight)

    def _way(self, seat: int, leg: Leg) -> list[Point]:
        """With both ends, so that the token rests for a hop between legs."""
        start, end, goal = self.point(seat, leg.start), self.point(seat, leg.end), self.settings.length
        if leg.by == BY_JUMP:
            squares = (square_at(self.settings, seat, step) for step in (leg.start, leg.end))
            if start == end or is_ladder(self.settings, *squares):
                return _straight(start, end)
            return art.slither(start, end, max(4, round(abs(end - start) / 55)))
        if leg.overshoots:
            back = self._walk(seat, goal, leg.end) if self.settings.finish == "bounce" else []
            return self._walk(seat, leg.start, goal) + (back or _straight(self.point(seat, goal), end))[1:]
        if leg.by == BY_ROLL or abs(leg.end - leg.start) <= _LONGEST_WALK:
            return self._walk(seat, leg.start, leg.end)
        return _straight(start, end)

    def _walk(self, seat: int, start: int, end: int) -> list[Point]:
        way = 1 if end >= start else -1
        return [self.point(seat, step) for step in range(start, end + way, way)]

    # Where they stand

    def standing(self) -> Iterator[Markup]:
        """Tokens at the start and the goal are kept off the board, once they have been seen to arrive."""
        settings, arriving = self.settings, {(seat, end): points for seat, end, points in self.journeys}
        huddles = defaultdict(list)
        for seat in range(settings.players):
            for step, count in steps_of(settings, self.state, seat).items():
                if 0 < step < settings.length:
                    huddles[square_at(settings, seat, step)].append((seat, step, count))
                elif (seat, step) in arriving:
                    yield self._token(
                        seat, step, self._figure(seat, step, 1, _HUDDLES[1][0], 0), arriving[seat, step]
                    )
        for huddle in huddles.values():
            size, offsets = _HUDDLES[len(huddle)]
            for (seat, step, count), offset in zip(huddle, offsets, strict=True):
                points = arriving.get((seat, step), [])
                if points and count > 1:  # The others do not travel with it.
                    yield self._token(seat, step, self._figure(seat, step, count - 1, size, offset), [])
                yield self._token(seat, step, self._figure(seat, step, count, size, offset), points)

    def _figure(self, seat: int, step: int, count: int, size: float, offset: Point) -> Markup:
        parts = [art.token(self.look, seat)]
        if count > 1:
            disc = tag("circle", r=25, fill="#23283A", stroke="#fff", stroke_width=4)
            parts.append(placed(32, 32, disc, lettering(count, 40, "#fff")))
        if step in held_steps(self.settings, self.state, seat):
            parts.append(placed(34, -32, art.padlock(), scale=0.55))
        return icon(placed(offset.real, offset.imag, *parts, scale=size))

    def _token(self, seat: int, step: int, figure: Markup, points: list[Point]) -> Markup:
        here = self.point(seat, step)
        offsets = ((point - here) / CELL for point in points)
        is_up = self.position.playing and seat == self.state.seat
        return tag(
            f"div.spot.token{when(points, 'moved')}{when(not step, 'leaves')}{when(is_up, 'up')}",
            figure,
            style=self._style(here),
            data_seat=seat,
            data_step=step,
            data_route=" ".join(f"{at.real:.3g},{at.imag:.3g}" for at in offsets) or None,
            data_hop=self.hop if points else None,
            data_fresh=self.position.moment if points else None,
        )

    def _style(self, centre: Point) -> str:
        box = view_box(self.settings, self.look)
        return f"--x:{(centre.real - box.x) / box.width:.2%};--y:{(centre.imag - box.y) / box.height:.2%}"

    # Which can be picked

    def choices(self) -> Iterator[Markup]:
        """A token and its landing can both be tapped. The keyboard has a button for each move instead."""
        seat = int(self.state.seat)
        taken = {*self.options, *self.blocked}
        for number, step in enumerate(self.options):
            end = landing(self.settings, self.state, step)
            # Where a landing is on another of one's tokens, a tap means that token.
            action = None if end in taken else step
            yield tag(
                "div.spot.landing",
                style=self._style(self.point(seat, end)),
                data_action=action,
                data_option=number,
            )
        for number, step in enumerate(self.options):
            if step:
                style = self._style(self.point(seat, step))
                yield tag("div.spot.movable", style=style, data_action=step, data_option=number)
        for step in filter(None, self.blocked):
            yield tag(
                "button.spot.blocked",
                style=self._style(self.point(seat, step)),
                aria_label=f"The token on {place_name(self.settings, seat, step)}",
                aria_disabled="true",
                data_why=self.why_not(step),
            )

    def why_not(self, step: int) -> str:
        return f"That token cannot move: {self.blocked[step]}."


def _straight(start: Point, end: Point) -> list[Point]:
    hops = min(6, max(2, round(abs(end - start) / CELL)))
    return [start + (end - start) * hop / hops for hop in range(hops + 1)]
