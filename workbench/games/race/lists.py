"""The race's settings that are lists of lists, and how people are told of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from workbench.games.cards.codes import MOST_SQUARES
from workbench.games.fields import Change, Field, Items, Number, Numbers, Part
from workbench.games.race.route_words import SAME, kind_of, spans
from workbench.games.race.routes import Lists
from workbench.words import listed

_PAIR = Numbers("", "", 1, MOST_SQUARES, fewest=2, most=2)


@dataclass(frozen=True, eq=False)
class Jump(Field):
    @property
    def allowed(self) -> str:
        return f"a pair of squares from 1 to {MOST_SQUARES}, such as [4, 14]"

    def read(self, value: object) -> tuple[int, ...]:
        return _PAIR.read(value)

    def show(self, value: tuple[int, int]) -> str:
        return f"{value[0]} to {value[1]}"

    def parts(self, value: tuple[int, int]) -> Iterator[Part]:
        start, end = value
        leaves = Number("start square", "The square that it leaves.", 1, MOST_SQUARES)
        leads_to = Number("end square", "The square that it leads to.", 1, MOST_SQUARES)
        yield Part("from", leaves, start, lambda n: (n, end))
        yield Part("to", leads_to, end, lambda n: (start, n))


@dataclass(frozen=True, eq=False)
class RouteList(Items):
    def show(self, value: Lists) -> str:
        return "; ".join(dict.fromkeys(map(_route, value))) or SAME

    def changes(self, setting: str, before: Lists, after: Lists) -> Iterator[Change]:
        if kind_of(before) != kind_of(after):
            yield Change(setting, self.label, kind_of(before), kind_of(after))
        elif not (before and after):
            yield Change(
                setting, self.label, *(self.show(one) if one else "in order" for one in (before, after))
            )
        else:
            for seat in range(max(len(before), len(after))):
                old, new = (_route(one[seat]) if one[seat:] else "" for one in (before, after))
                if old != new:
                    yield Change(setting, f"Route of Player {seat + 1}", old, new)


def _route(route: tuple[int, ...]) -> str:
    return ", ".join(spans(route))


@dataclass(frozen=True, eq=False)
class StartList(Items):
    def show(self, value: Lists) -> str:
        places = (f"on {listed(steps)}" if any(steps) else "at the start" for steps in value)
        told = (f"Player {seat} {place}" for seat, place in enumerate(places, 1))
        return "; ".join(told) or "all at the start"

    def changes(self, setting: str, before: Lists, after: Lists) -> Iterator[Change]:
        return Field.changes(self, setting, before, after)


JumpName = Callable[[int, int], str]


def jump_changes(before: Lists, after: Lists, old_name: JumpName, new_name: JumpName) -> Iterator[Change]:
    """A jump that keeps one of its ends, and its name, has been moved. Any other is added or removed."""
    gone = [jump for jump in before if jump not in after]
    if {*before} == {*after}:
        yield Change("jumps", "Ladders and snakes", "the old order", "a new order")
    for start, end in (jump for jump in after if jump not in before):
        name = new_name(start, end)
        was = next((old for old in gone if (old[0] == start or old[1] == end) and old_name(*old) == name), ())
        gone = [old for old in gone if old != was]
        yield Change("jumps", name.capitalize(), f"{was[0]} to {was[1]}" if was else "", f"{start} to {end}")
    for start, end in gone:
        yield Change("jumps", old_name(start, end).capitalize(), f"{start} to {end}", "")
