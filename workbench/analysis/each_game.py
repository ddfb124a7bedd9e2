"""Simulated games kept one by one: the same games that `simulate` sums up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from workbench.analysis.limits import check_rows, check_run
from workbench.analysis.measures import measures_of, seat_label
from workbench.analysis.simulation import play, preparing
from workbench.analysis.work import Step, Work, in_chunks
from workbench.games import game_of
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Records
from workbench.games.look import Look
from workbench.games.match import DRAW
from workbench.games.settings import Settings

OUTCOME_COLUMNS = ("game", "winner", "player_1_won", "ending")


@dataclass(frozen=True, eq=False)
class Games:
    settings: Settings
    bots: tuple[str, ...]  # One for each seat.
    seed: int
    chunks: tuple[Records, ...] = ()  # A Result for each game, in order.

    def __len__(self) -> int:
        return sum(map(len, self.chunks))

    def followed_by(self, more: "Games") -> "Games":
        return replace(self, chunks=(np.concatenate(self.chunks + more.chunks),))

    def column(self, name: str) -> list[int]:
        return [value for chunk in self.chunks for value in chunk[name].tolist()]

    def rows(self, look: Look) -> Iterator[Sequence[object]]:
        """A header and then a row for each game, with nothing else, as CODAP wants a table."""
        family, outcome = game_of(self.settings).engine.family, Outcomes(self.settings, look)
        endings = {code: name for name, code in family.endings.items()} | {DRAWN: DRAW, PLAYING: "unfinished"}
        measured = {"turns", *(measure.column for measure in measures_of(self.settings).values())}
        counts = [name for name in self.chunks[0].dtype.names or () if name in measured]
        yield [*OUTCOME_COLUMNS, *counts, "bots", "seed"]
        games = (game for chunk in self.chunks for game in chunk[["winner", "ending", *counts]].tolist())
        bots = ",".join(self.bots)
        for number, (winner, ending, *values) in enumerate(games, 1):
            yield [*outcome.cells(number, winner, endings[ending]), *values, bots, self.seed]


class Outcomes:
    """How a game turned out, under OUTCOME_COLUMNS."""

    def __init__(self, settings: Settings, look: Look) -> None:
        self._players = {seat: player_label(settings, look, seat) for seat in range(settings.seats)}

    def cells(self, number: int, winner: int | None, ending: str) -> list[object]:
        name = "Nobody" if winner is None else self._players.get(winner, "Nobody")
        return [number, name, int(winner == 0), ending]


def player_label(settings: Settings, look: Look, seat: int) -> str:
    """'Player 1', or 'Player 1 (Ninjas)'."""
    side = look.side(seat).name
    return f"Player {seat + 1} ({side})" if side else seat_label(settings, seat)


def play_each(settings: Settings, bots: Sequence[str], games: int, seed: int, first: int = 0) -> Work[Games]:
    """Plays the seed's games from number `first` on. One bot's name fills every seat."""
    check_run(games, seed)
    check_rows(games)
    bots = game_of(settings).seat_bots(bots, settings.seats)
    seated, _, _ = yield from preparing(settings, bots)
    for progress, chunks in in_chunks(
        lambda chunk: (play(settings, seated, seed, chunk).results,), range(first, first + games)
    ):
        yield Step(progress, Games(settings, bots, seed, chunks))
