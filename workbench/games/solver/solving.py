"""Solves any game that is small enough, a step at a time."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from workbench.games.codes import PLAYING
from workbench.games.compiled import Bytes, Floats, Places, Records
from workbench.games.solver.groups import in_groups
from workbench.games.solver.listing import (
    Branches,
    BranchOut,
    Graph,
    Index,
    TooLargeError,
    list_positions,
    position_of,
)
from workbench.games.solver.settling import Table, note_best_choices, settle
from workbench.games.solver.solution import Solution, Verdict
from workbench.games.state import Rules
from workbench.games.studies import Steps, staged

_LISTED = 0.5  # Progress.
_WORK_IN_A_STEP = 4_000_000


class Effort(NamedTuple):
    """Counted, never timed, so that every computer solves the same games."""

    positions: int
    work: int  # Branches looked at while settling.


UNASKED, THOROUGH = Effort(300_000, 60_000_000), Effort(5_000_000, 12_000_000_000)


class UnsettledError(Exception):
    """Play goes round and round for so long that the values hardly move."""


@dataclass(frozen=True, eq=False)
class GeneralSolution(Solution):
    branch_out: BranchOut
    rules: Rules
    index: Index
    best: Bytes  # In the index's slots.
    values: Floats

    @property
    def size(self) -> int:
        return sum(part.nbytes for part in (self.index.keys, self.index.numbers, self.best, self.values))

    def win_chances(self, state: Any) -> tuple[float, ...]:
        position = position_of(self.branch_out, self.rules, np.array([state]))
        if (end := position.positions[0]).ending != PLAYING:  # A mirrored game may list only the other's win.
            return tuple(float(end.winner == seat) for seat in range(self.rules.seats))
        number = self.index.number_of(position.keys[0])
        assert number is not None, "Every position of a game has been listed."
        return _as_seated(self.values[number, : self.rules.seats].clip(0, 1).tolist(), position)


def solving(
    branch_out: BranchOut, rules: Rules, start: Records, effort: Effort, expected: float
) -> Steps[GeneralSolution]:
    """`expected` is a low guess at the number of positions."""
    if expected > effort.positions:
        raise TooLargeError
    opening, index = position_of(branch_out, rules, start), Index()
    graph = yield from staged(list_positions(branch_out, rules, opening, index, effort.positions), 0, _LISTED)
    graph, numbers, starts = in_groups(graph)
    index.numbers = numbers[index.numbers]
    table = Table.empty(graph, starts, int(rules.seats), rules.kind_chances[: rules.kinds].copy())
    yield from _settling(graph, table, starts, effort)
    verdict = _verdict(graph, table, opening)
    return GeneralSolution(verdict, branch_out, rules, index, table.best[index.numbers], table.values)


def _settling(graph: Graph, table: Table, starts: Places, effort: Effort) -> Steps[None]:
    group = work = 0
    while group < len(starts) - 1:
        if work > effort.work:
            raise UnsettledError
        yield _LISTED + (1 - _LISTED) * max(starts[group] / starts[-1], (work / effort.work) ** 0.5)
        group, done = settle(graph, table, starts, group, min(_WORK_IN_A_STEP, effort.work))
        work += done


def _verdict(graph: Graph, table: Table, opening: Branches) -> Verdict:
    is_best = np.zeros(int(graph.options.max(initial=0)) + 1, np.uint8)
    choices_matter = note_best_choices(graph, table, is_best)
    *chances, turns = table.values[-1].tolist() + [0] * (table.seats > 1)
    wins, draws = chances[: table.seats], sum(chances[table.seats :], 0.0)
    verdict = Verdict(
        _as_seated(list(map(_rounded, wins)), opening),
        _rounded(draws),
        len(graph.movers),
        choices_matter,
        frozenset(np.flatnonzero(is_best).tolist()),
    )
    return (
        verdict._replace(turns=turns + int(opening.turns_begun[0]))
        if table.seats == 1 and not verdict.unfinished
        else verdict
    )


def _as_seated(chances: list[float], position: Branches) -> tuple[float, ...]:
    return tuple(reversed(chances) if position.swaps[0] else chances)


def _rounded(chance: float) -> float:
    """Value iteration only comes near to certainty."""
    return 1.0 if chance > 1 - 1e-9 else 0.0 if chance < 1e-12 else chance
