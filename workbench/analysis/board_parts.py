"""What each part of a board does, such as a ladder: how often it is used, and what changes without it."""

from collections.abc import Sequence

from workbench.analysis.effects import Effects
from workbench.analysis.simulation import Simulation
from workbench.games.lab import BoardPart
from workbench.games.settings import Settings
from workbench.words import counted

PARTS_TITLE = "What each part of the board does"


def parts_of(run: Simulation) -> list[BoardPart]:
    """The most used first."""
    return sorted(run.game.lab.board_parts(run.settings, run.seen), key=lambda part: -part.times)


def without_parts(run: Simulation, parts: Sequence[BoardPart]) -> list[Settings | None]:
    """The design without each. None for one that was never used, which changed nothing."""
    return [run.settings.changed(part.without) if part.times else None for part in parts]


def part_lines(run: Simulation, parts: Sequence[BoardPart], effects: Effects = ()) -> list[str]:
    """A few short sentences for each, with the effects that are known so far."""
    known = {place: effect.text for place, effect in enumerate(effects) if effect}
    return [f"{_use(part, run.games)} {known.get(place, '')}".strip() for place, part in enumerate(parts)]


def _use(part: BoardPart, games: int) -> str:
    if not part.times:
        return f"Never {part.verb} in {counted(games, 'game')}."
    each = part.times / games
    if each < 0.095:
        return f"{part.verb.capitalize()} about once in {1 / each:,.0f} games."
    times, span = (round(10 * each), "in 10 games") if each < 0.95 else (round(each, each < 10), "a game")
    return f"{part.verb.capitalize()} about {'once' if times == 1 else f'{times:,g} times'} {span}."
