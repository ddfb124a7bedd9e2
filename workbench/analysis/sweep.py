"""One or two settings through many values, each on the same dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from typing import Any, NamedTuple

from workbench.analysis.dials import dial_named, read, turned
from workbench.analysis.limits import MOST_POINTS, MOST_SWEPT_GAMES, SEED, USUAL_GAMES, check_run
from workbench.analysis.measures import Figure, spoken
from workbench.analysis.simulation import EXPERTS, going_round, simulate
from workbench.analysis.tally import seat_column
from workbench.analysis.work import Step, Work, during, stages
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.lab import Changes, Dial, Measure
from workbench.games.look import PLAIN, Look
from workbench.games.settings import Settings
from workbench.words import counted, listed

_USUAL_POINTS = 10
_STEPS = (1, 2, 5, 10, 20, 50, 100)


class Axis(NamedTuple):
    name: str
    label: str
    values: tuple[Any, ...]
    shown: tuple[str, ...]  # Each value as people read it.


@dataclass(frozen=True)
class Point:
    values: tuple[Any, ...]  # One for each axis.
    label: str
    settings: Settings | None  # Adopting the point means taking these. None if there is a problem.
    problem: str | None = None
    figures: dict[str, Figure] = field(default_factory=dict)  # By measure id; empty until it is played.
    expert: str = ""  # A sentence on which kind played it.


@dataclass(frozen=True)
class Sweep:
    axes: tuple[Axis, ...]
    points: tuple[Point, ...]  # All of them from the start. The last axis changes fastest.
    basis: str

    @property
    def measures(self) -> dict[str, Measure]:
        return {name: figure.measure for point in self.points for name, figure in point.figures.items()}

    @property
    def experts(self) -> str:
        """Which kind of expert played. It can differ from point to point, as a game outgrows the solver."""
        points: dict[str, list[str]] = {}
        for point in self.points:
            if point.expert:
                points.setdefault(point.expert, []).append(point.label)
        if len(points) < 2:
            return "".join(points)
        return " ".join(
            f"At {labels[0]}{f' and {len(labels) - 1} more' * (len(labels) > 1)}: {expert}"
            for expert, labels in points.items()
        )

    def with_figures(self, place: int, figures: dict[str, Figure], expert: str = "") -> "Sweep":
        played = replace(self.points[place], figures=figures, expert=expert)
        return replace(self, points=(*self.points[:place], played, *self.points[place + 1 :]))

    def text(self, measure: str) -> str:
        """A sentence on where this measure is lowest and highest."""
        played = [point for point in self.points if measure in point.figures]
        if not played:
            return "There are no results for this yet."
        ends = [end(played, key=lambda point: point.figures[measure].estimate.value) for end in (min, max)]
        low, high = (point.figures[measure] for point in ends)
        if low.estimate.value == high.estimate.value:
            return f"{low.name}: {low.plain} at every value tried."
        doubt = "No clear change: the ups and downs could be luck. " * (
            low.estimate.high >= high.estimate.low
        )
        least, most = (
            spoken(low.measure, end.estimate.value, low.plain == high.plain) for end in (low, high)
        )
        return f"{doubt}{low.name}: lowest {least} ({ends[0].label}), highest {most} ({ends[1].label})."

    def rows(self, look: Look = PLAIN) -> list[list[object]]:
        """A row for each point, for a spreadsheet. Columns keep their ids, and the note says who is who."""
        measures = self.measures
        heads = [f"{name}{end}" for name in measures for end in ("", "_low", "_high")]
        rows: list[list[object]] = [[*(axis.name for axis in self.axes), *heads, "note"]]
        for point in self.points:
            estimates = [
                point.figures[name].estimate if name in point.figures else [None] * 3 for name in measures
            ]
            values = [list(value) if isinstance(value, tuple) else value for value in point.values]
            rows.append([*values, *(end for estimate in estimates for end in estimate), _note(point, look)])
        return rows


def axis(settings: Settings, name: str, typed: Sequence[object] | None = None) -> Axis:
    """A dial with these values, as people type them, or else with about ten around its present one."""
    dial = dial_named(settings, name)
    if typed is not None and len(typed) > MOST_POINTS:
        raise WorkbenchError(f"A sweep can have up to {MOST_POINTS} values.")
    values = _usual_values(dial) if typed is None else tuple(read(dial, value) for value in typed)
    if not values:
        raise WorkbenchError(f"Give at least one value to try for {dial.label}.")
    return Axis(dial.name, dial.label, values, tuple(map(dial.show, values)))


def plan(
    settings: Settings,
    axes: Sequence[Axis],
    bots: Sequence[str],
    games: int,
    seed: int,
    also: Changes | None = None,
) -> Sweep:
    """The sweep before any game is played, with `also` changed at every point. Impossible points say why."""
    check_run(games, seed)
    if len(axes) not in (1, 2) or len({axis.name for axis in axes}) < len(axes):
        raise WorkbenchError("Choose one setting to sweep, or two different ones.")
    size = prod(len(axis.values) for axis in axes)
    if size > MOST_POINTS or size * games > MOST_SWEPT_GAMES:
        raise WorkbenchError(
            f"A sweep can have up to {MOST_POINTS} values and {MOST_SWEPT_GAMES:,} games in all. "
            f"This one has {counted(size, 'value')} and {counted(size * games, 'game')}."
        )
    labels = listed(dict.fromkeys(game_of(settings).bot_label(bot) for bot in bots))
    places = product(*(range(len(axis.values)) for axis in axes))
    points = tuple(
        _point(settings, list(zip(axes, place, strict=True)), bots, also or {}) for place in places
    )
    return Sweep(tuple(axes), points, f"{counted(games, 'game')} for each value, played by {labels}.")


def sweep(
    settings: Settings,
    axes: Sequence[Axis],
    bots: Sequence[str] = EXPERTS,
    games: int = USUAL_GAMES,
    seed: int = SEED,
) -> Work[Sweep]:
    """Fills in the points one by one. It keeps only their figures, so a large sweep stays small."""
    shown = plan(settings, axes, bots, games, seed)
    for place, stage in enumerate(stages(len(shown.points))):
        if variant := shown.points[place].settings:
            work = simulate(variant, bots_at(variant, settings, bots), games, seed)
            played = yield from during(work, *stage, shown)
            shown = shown.with_figures(place, played.best_figures, played.expert)
    yield Step(1, shown)


def bots_at(point: Settings, start: Settings, bots: Sequence[str]) -> Sequence[str]:
    """Bots that were chosen for the starting design's seats go round where a point has more or fewer."""
    return going_round(bots, point.seats) if len(bots) == start.seats else bots


def _point(settings: Settings, places: list[tuple[Axis, int]], bots: Sequence[str], also: Changes) -> Point:
    values = {axis.name: axis.values[place] for axis, place in places}
    label = ", ".join(f"{axis.label.lower()} {axis.shown[place]}" for axis, place in places)
    try:
        variant = turned(settings, {**also, **values})
        game_of(variant).seat_bots(bots_at(variant, settings, bots), variant.seats)
    except WorkbenchError as error:
        return Point(tuple(values.values()), label, None, str(error))
    return Point(tuple(values.values()), label, variant)


def _note(point: Point, look: Look) -> str:
    if not point.figures:
        return point.problem or "Not played."
    exact = [name for name, figure in point.figures.items() if figure.exact]
    basis = point.figures["rolls"].basis + f" Exact, for perfect play: {listed(exact)}." * bool(exact)
    seats = [seat for seat in range(len(look.sides)) if seat_column(seat) in point.figures]
    sides = [f"{seat_column(seat)} is {name}." for seat in seats if (name := look.side(seat).name)]
    return " ".join(filter(None, (basis, point.expert, *sides)))


def _usual_values(dial: Dial) -> tuple[Any, ...]:
    if len(dial.values) <= 2 * _USUAL_POINTS:
        return dial.values
    # Only numbers have this many. Round steps go from the value nearest 0 to well past the present one.
    outwards = sorted((value for value in dial.values if value * dial.now >= 0), key=abs)
    reach = min(3 * abs(dial.now - outwards[0]), abs(outwards[-1] - outwards[0]))
    step = next((step for step in _STEPS if step * _USUAL_POINTS >= reach), _STEPS[-1])
    return tuple(sorted({dial.now, *[value for value in outwards if value % step == 0][:_USUAL_POINTS]}))
