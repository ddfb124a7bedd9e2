"""What each position is worth with perfect play: value iteration, one group of positions at a time.

A position's values are each seat's chance of winning, the chance of a draw and, for a player alone, the turns
still to begin. Two players each make the most of their chance less the other's, which is the same as their
chance plus half the chance that nobody wins.
"""

from typing import NamedTuple

from workbench.games.compiled import Bytes, Floats, Places, compiled, entry
from workbench.games.solver.listing import IS_DRAWN, ROLLS, ROLLS_ASIDE, WON, Graph

TIE = 1e-8  # An option is better than another only by more than this.
_SETTLED = 1e-11
_WORTH_A_CHANGE = 1e-13
_IN_STEP, _SLOWEST = 0.05, 0.99999
_TURNS_IF_NEVER = 5000  # Alone, not winning is as bad as this many more turns.
_OPEN, _SETTLED_ALREADY = 0, 1


class Table(NamedTuple):
    seats: int
    kind_chances: Floats
    values: Floats  # By position.
    changes: Floats  # In the last sweep, by place in the group.
    best: Bytes  # By position: its best branch, counting from 0.
    marks: Bytes  # By position: whether it is settled.
    stalled: Places  # Its one entry is 1 while the group in hand has had a stalemate.


@compiled
def _worth(graph: Graph, table: Table, mover: int, branch: int) -> float:
    values, onward = table.values, graph.leads_to[branch]
    if table.seats == 1:
        return float(values[onward, 0] - (values[onward, 2] + graph.turns_begun[branch]) / _TURNS_IF_NEVER)
    return float(values[onward, mover] - values[onward, 1 - mover])


@compiled
def _choose(graph: Graph, table: Table, position: int) -> None:
    """A tie keeps the earlier choice, which is what stops a sure winner from going round for ever."""
    mover, first = graph.movers[position], graph.first[position]
    to_beat = _worth(graph, table, mover, first + table.best[position]) + _WORTH_A_CHANGE
    for branch in range(first, graph.first[position + 1]):
        worth = _worth(graph, table, mover, branch)
        if worth > to_beat:
            to_beat, table.best[position] = worth, branch - first


@compiled
def _value(graph: Graph, table: Table, position: int, column: int) -> float:
    """One of a position's values, from those of the positions that it leads to."""
    mover, first, end = graph.movers[position], graph.first[position], graph.first[position + 1]
    if mover >= 0:
        first += table.best[position]
        end = first + 1
    value, counts_turns = 0.0, table.seats == 1 and column == 2
    for branch in range(first, end):
        onward = table.values[graph.leads_to[branch], column]
        if counts_turns:
            onward += graph.turns_begun[branch]
        value += onward * table.kind_chances[branch - first] if mover == ROLLS else onward
    return value / (end - first) if mover == ROLLS_ASIDE else value


@compiled
def _sweep(graph: Graph, table: Table, start: int, end: int) -> float:
    """Improves each position of a group, and gives the largest change.

    Soon every change is the same share of the one before. Then it leaps to their sum (Aitken's method).
    """
    values, changes = table.values, table.changes
    largest = old_squares = new_squares = overlap = 0.0
    for position in range(start, end):
        if graph.movers[position] >= 0 and graph.first[position + 1] - graph.first[position] > 1:
            _choose(graph, table, position)
        for column in range(values.shape[1]):
            old = changes[position - start, column]
            new = _value(graph, table, position, column) - values[position, column]
            values[position, column] += new
            changes[position - start, column], largest = new, max(largest, abs(new))
            old_squares += old * old
            new_squares += new * new
            overlap += old * new
    share = overlap / old_squares if old_squares and not table.stalled[0] else 0.0
    if 0 < share < _SLOWEST and new_squares - share * overlap < _IN_STEP * new_squares * (1 - share) ** 2:
        for position in range(start, end):
            for column in range(values.shape[1]):
                values[position, column] += changes[position - start, column] * share / (1 - share)
                changes[position - start, column] = 0
    return largest


@compiled
def _has_a_way_out(graph: Graph, table: Table, start: int, end: int) -> bool:
    for branch in range(graph.first[start], graph.first[end]):  # noqa: SIM110 (numba has no generators)
        if table.marks[graph.leads_to[branch]]:
            return True
    return False


@compiled
def _clear_stalemates(graph: Graph, table: Table, start: int, end: int) -> bool:
    """Marks the group as settled, unless it had to clear values where the best choices never lead out of it.

    Such values are left over from an early sweep, and only copy each other.
    """
    marks, left, before = table.marks, end - start, -1
    while 0 < left != before:
        before = left
        for position in range(start, end):
            first, last = graph.first[position], graph.first[position + 1] - 1
            if graph.movers[position] >= 0:
                first = last = first + table.best[position]
            for branch in range(first, last + 1):
                if marks[graph.leads_to[branch]] and not marks[position]:
                    marks[position] = _SETTLED_ALREADY
                    left -= 1
    cleared = False
    for position in range(start, end):
        for column in range(0 if marks[position] else table.values.shape[1]):
            cleared |= table.values[position, column] > _SETTLED
            table.values[position, column] = 0
    for position in range(start, end):
        marks[position] = _OPEN if cleared else _SETTLED_ALREADY
    return cleared


@entry
def settle(graph: Graph, table: Table, starts: Places, group: int, most: int) -> tuple[int, int]:
    """Goes on from this group for about `most` branches. Gives the group that it is at, and the work."""
    work, is_new = 0, False
    while group < len(starts) - 1:
        start, end = starts[group], starts[group + 1]
        mover = graph.movers[start]
        if mover < ROLLS_ASIDE:
            table.values[start, table.seats if mover == IS_DRAWN else WON - mover] = 1
        change = 1.0 if _has_a_way_out(graph, table, start, end) else 0.0
        for place in range(end - start if is_new else 0):
            for column in range(table.changes.shape[1]):
                table.changes[place, column] = 0
        while change > _SETTLED:
            if work >= most:
                return group, work
            change = _sweep(graph, table, start, end)
            work += graph.first[end] - graph.first[start]
        if mover < ROLLS_ASIDE:
            table.marks[start] = _SETTLED_ALREADY
        elif _clear_stalemates(graph, table, start, end):
            # A leap can overshoot, and make stalling look best again and again. So start afresh, without any.
            for position in range(start, start if table.stalled[0] else end):
                table.best[position] = 0
                for column in range(table.values.shape[1]):
                    table.values[position, column] = 0
            table.stalled[0] = 1
            continue
        group, is_new, table.stalled[0] = group + 1, True, 0
    return group, work


@entry
def note_best_choices(graph: Graph, table: Table, is_best: Bytes) -> bool:
    """Fills in `Verdict.best_choices`, by option, and says whether choices matter."""
    matter, tie = False, TIE / (_TURNS_IF_NEVER if table.seats == 1 else 1)
    for position in range(len(graph.movers)):
        mover, first, end = graph.movers[position], graph.first[position], graph.first[position + 1]
        if mover >= 0 and end - first > 1:
            best, beaten, wins_now = first + table.best[position], 0, False
            for branch in range(first, end):
                beaten += _worth(graph, table, mover, best) > _worth(graph, table, mover, branch) + tie
                wins_now |= graph.movers[graph.leads_to[branch]] == WON - mover
            matter |= beaten > 0
            is_best[graph.options[best]] |= beaten == end - first - 1 and not wins_now
    return matter
