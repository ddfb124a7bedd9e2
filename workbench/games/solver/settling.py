"""What each position is worth with perfect play: value iteration, one group of positions at a time.

A position's values are each seat's chance of winning, the chance of a draw and, for a player alone, the turns
still to begin. Two players each make the most of their chance less the other's, which is the same as their
chance plus half the chance that nobody wins.
"""

from typing import NamedTuple, Self

import numpy as np

from workbench.games.compiled import Bytes, Floats, Places, compiled, entry, record, widened
from workbench.games.solver.listing import IS_DRAWN, ROLLS, ROLLS_ASIDE, WON, Graph

TIE = 1e-8  # An option is better than another only by more than this.
_SETTLED = 1e-11  # A group is done when a sweep changes no value by more than this.
_WORTH_A_CHANGE = 1e-13  # A branch takes over as the best only if it is better by this much.
# A sweep leaps ahead only if its changes stray this little from a fixed share of the last, below this share.
_IN_STEP, _SLOWEST = 0.05, 0.99999
_TURNS_IF_NEVER = 5000  # Alone, not winning is as bad as this many more turns.
_OPEN, _SETTLED_ALREADY = 0, 1
# A group of at least this many positions gets a `_coast` between its first few sweeps.
_WORTH_COASTING = 1000
_COASTS, _SWEEPS_IN_A_COAST = 8, 6


class GroupInHand:
    """What `settle` remembers between calls about the group that it is on."""

    sweeps: int
    has_stalled: bool  # Its best choices once went round for ever, so it is settled without shortcuts.


class Table(NamedTuple):
    seats: int
    kind_chances: Floats
    values: Floats  # By position.
    changes: Floats  # In the last sweep, by place in the group.
    best: Bytes  # By position: its best branch, counting from 0.
    marks: Bytes  # By position: whether it is settled.
    shortcuts: Places  # Room for `_coast`.
    group: GroupInHand

    @classmethod
    def empty(cls, graph: Graph, starts: Places, seats: int, kind_chances: Floats) -> Self:
        columns = 3 if seats == 1 else seats + bool((graph.movers == IS_DRAWN).any())
        positions, branches = np.diff(starts).max(), np.diff(graph.first[starts]).max()
        values, changes = np.zeros((len(graph.movers), columns)), np.zeros((positions, columns))
        best, marks = np.zeros((2, len(graph.movers)), np.uint8)
        shortcuts = np.empty(positions + branches, np.int32)
        return cls(seats, kind_chances, values, changes, best, marks, shortcuts, record(GroupInHand))


@compiled
def _worth(graph: Graph, table: Table, mover: int, branch: int) -> float:
    values, onward = table.values, graph.leads_to[branch]
    if table.seats == 1:
        return float(values[onward, 0] - (values[onward, 2] + graph.turns_begun[branch]) / _TURNS_IF_NEVER)
    seat = mover ^ graph.swaps[branch]
    return float(values[onward, seat] - values[onward, 1 - seat])


@compiled
def _best_branch(graph: Graph, table: Table, position: int) -> int:
    """A tie keeps the earlier choice, which is what stops a sure winner from going round for ever."""
    mover, first = widened(graph.movers[position]), widened(graph.first[position])
    best = first + table.best[position]
    to_beat = _worth(graph, table, mover, best) + _WORTH_A_CHANGE
    for branch in range(first, graph.first[position + 1]):
        worth = _worth(graph, table, mover, branch)
        best, to_beat = branch if worth > to_beat else best, max(worth, to_beat)
    table.best[position] = best - first
    return int(best)


@compiled
def _onward(graph: Graph, table: Table, branch: int, column: int) -> float:
    """One value of the position that a branch leads to, with the seats swapped back if it is mirrored."""
    turns = graph.turns_begun[branch] if table.seats == 1 and column == 2 else 0
    return float(table.values[graph.leads_to[branch], column ^ graph.swaps[branch] * (column < 2)] + turns)


@compiled
def _average(graph: Graph, table: Table, position: int, column: int) -> float:
    """Of one value, over the branches of a roll."""
    value, first, end = 0.0, widened(graph.first[position]), widened(graph.first[position + 1])
    for branch in range(first, end):
        chance = table.kind_chances[branch - first] if graph.movers[position] == ROLLS else 1 / (end - first)
        value += chance * _onward(graph, table, branch, column)
    return value


@compiled
def _coast(graph: Graph, table: Table, start: int, end: int) -> None:
    """Sweeps only the rolls, several times, with every choice held. That takes as long as one whole sweep."""
    values, shortcuts, kinds, length = table.values, table.shortcuts, len(table.kind_chances), 0
    for position in range(start, end):
        if graph.movers[position] == ROLLS:
            shortcuts[length + kinds] = position
            for kind in range(kinds):
                branch = graph.first[position] + kind
                onward, swap = graph.leads_to[branch], widened(graph.swaps[branch])
                if graph.movers[onward] >= 0:
                    branch = graph.first[onward] + table.best[onward]
                    onward, swap = graph.leads_to[branch], swap ^ graph.swaps[branch]
                shortcuts[length + kind] = 2 * onward + swap
            length += kinds + 1
    for _ in range(_SWEEPS_IN_A_COAST):
        for row in range(0, length, kinds + 1):
            one = other = 0.0
            for kind in range(kinds):
                onward, swap = shortcuts[row + kind] >> 1, shortcuts[row + kind] & 1
                one += table.kind_chances[kind] * values[onward, swap]
                other += table.kind_chances[kind] * values[onward, 1 - swap]
            values[shortcuts[row + kinds], 0], values[shortcuts[row + kinds], 1] = one, other


@compiled
def _sweep(graph: Graph, table: Table, start: int, end: int, columns: int) -> float:
    """Improves each position of a group, and gives the largest change.

    Soon every change is the same share of the one before. Then it leaps to their sum (Aitken's method).
    """
    values, changes = table.values, table.changes
    largest = old_squares = new_squares = overlap = 0.0
    for position in range(start, end):
        best = _best_branch(graph, table, position) if graph.movers[position] >= 0 else -1
        for column in range(columns):
            value = (
                _average(graph, table, position, column) if best < 0 else _onward(graph, table, best, column)
            )
            old, new = changes[position - start, column], value - values[position, column]
            values[position, column] = value
            changes[position - start, column], largest = new, max(largest, abs(new))
            old_squares += old * old
            new_squares += new * new
            overlap += old * new
    share = overlap / old_squares if old_squares and not table.group.has_stalled else 0.0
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
    work, in_hand, columns = 0, table.group, table.values.shape[1]
    is_duel = table.seats == 2 and columns == 2
    while group < len(starts) - 1:
        start, end = widened(starts[group]), widened(starts[group + 1])
        mover = graph.movers[start]
        if mover < ROLLS_ASIDE:
            table.values[start, table.seats if mover == IS_DRAWN else WON - mover] = 1
        change = 1.0 if _has_a_way_out(graph, table, start, end) else 0.0
        for place in range(0 if in_hand.sweeps else end - start):
            for column in range(columns):
                table.changes[place, column] = 0
        while change > _SETTLED:
            if work >= most:
                return group, work
            if (
                is_duel
                and end - start >= _WORTH_COASTING
                and 0 < in_hand.sweeps <= _COASTS
                and not in_hand.has_stalled
            ):
                _coast(graph, table, start, end)
            # With a constant, the loops over columns fall away.
            change = (
                _sweep(graph, table, start, end, widened(2))
                if is_duel
                else _sweep(graph, table, start, end, columns)
            )
            in_hand.sweeps += 1
            work += graph.first[end] - graph.first[start]
        if mover < ROLLS_ASIDE:
            table.marks[start] = _SETTLED_ALREADY
        elif _clear_stalemates(graph, table, start, end):
            # A leap can overshoot, and make stalling look best again and again. So start afresh, without any.
            for position in range(start, start if in_hand.has_stalled else end):
                table.best[position] = 0
                for column in range(columns):
                    table.values[position, column] = 0
            in_hand.has_stalled = True
            continue
        group, in_hand.sweeps, in_hand.has_stalled = group + 1, 0, False
    return group, work


@entry
def note_best_choices(graph: Graph, table: Table, is_best: Bytes) -> bool:
    """Fills in `Verdict.best_choices`, by option, and says whether choices matter."""
    matter, tie = False, TIE / (_TURNS_IF_NEVER if table.seats == 1 else 1)
    for position in range(len(graph.movers)):
        mover, first = widened(graph.movers[position]), widened(graph.first[position])
        end = widened(graph.first[position + 1])
        if mover >= 0 and end - first > 1:
            best, beaten, wins_now = first + table.best[position], 0, False
            if matter and is_best[graph.options[best]]:
                continue
            for branch in range(first, end):
                beaten += _worth(graph, table, mover, best) > _worth(graph, table, mover, branch) + tie
                wins_now |= graph.movers[graph.leads_to[branch]] == WON - mover
            matter |= beaten > 0
            is_best[graph.options[best]] |= beaten == end - first - 1 and not wins_now
    return matter
