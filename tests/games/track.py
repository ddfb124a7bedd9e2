"""A family for tests, with several games and nested settings: a list of pairs and a list of tables."""

from copy import copy
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest

from workbench.design import Design, bundled_designs
from workbench.games import GAMES
from workbench.games.fields import Field, Items, Number, Numbers, Part
from workbench.games.pig.settings import PigSettings
from workbench.games.refusals import RefusalError


@dataclass(frozen=True, eq=False)
class Jump(Numbers):
    def show(self, value):
        return f"{value[0]} to {value[1]}"

    def parts(self, value):
        yield Part("to", Number("end", "", self.low, self.high), value[1], lambda to: (value[0], to))


class Prize(NamedTuple):
    name: str
    points: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class PrizeField(Field):
    allowed = "a table with a name and points"

    def read(self, value):
        table = value._asdict() if isinstance(value, Prize) else value
        if not isinstance(table, dict):
            raise ValueError
        if "name" not in table:
            raise RefusalError("Give it a name.")
        return Prize(table["name"], Numbers("", "", 0, 9, 1, 3).read(table.get("points", 1)))

    def plain(self, value):
        return {"name": value.name, "points": [*value.points]}

    def show(self, value):
        return f"{value.name} for {sum(value.points)}"


class Track(PigSettings):
    game_id = "track"
    is_one_game = False

    prizes: Annotated[tuple, Items("Prizes", "To win.", PrizeField("Prize", ""), 3, since_format=2)] = ()
    jumps: Annotated[tuple, Items("Jumps", "Ladders.", Jump("Jump", "", 1, 30, 2, 2), 5, since_format=2)] = ()


def track(**settings):
    return Design.of(Track.parse(settings))


LADDERS = {"target": 30, "jumps": [[2, 9], [5, 20], [25, 3]]}
GOOSE = {"target": 63, "dice": 2, "safe_rolls": 1, "jumps": [[6, 12]], "prizes": [{"name": "Egg"}]}


@pytest.fixture
def family(monkeypatch):
    """It borrows Pig's words and lab."""
    bundled, game = bundled_designs(), copy(GAMES["pig"])
    vars(game).update(name="Track", settings=Track, lab=GAMES["pig"].lab)
    monkeypatch.setitem(GAMES, "track", game)
    for name, settings in {"blank": {}, "ladders": LADDERS, "goose": GOOSE}.items():
        monkeypatch.setitem(bundled, name, track(**settings))
