"""Lists every position of a game, nearest the start first, with the branches that lead from each."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from workbench.games.actions import (
    branches,
    first_slot,
    follow,
    keep_position,
    key_of,
    slot_of,
    turn_to_first_seat,
)
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Int8s, Int16s, Ints, Places, Records, Words, compiled, entry, words_of
from workbench.games.state import LARGEST_SIDE_ROLL, Rules, State
from workbench.games.studies import Steps

# A position's *mover* is the seat that chooses there, or one of these. ROLLS_ASIDE is a side roll.
# WON - n is the end of a game that seat n has won.
ROLLS, ROLLS_ASIDE, IS_DRAWN, WON = -1, -2, -3, -4
_BRANCHES_AT_ONCE = 16_384
_BRANCHES_EACH = 12  # On average. It bounds the memory and the time of a game with many kinds of roll.


class Graph(NamedTuple):
    """The start is listed first. The branches of position n are `first[n]` up to `first[n + 1]`."""

    movers: Int8s
    first: Places
    leads_to: Places  # By branch, like the rest.
    options: Int16s
    turns_begun: Int8s
    swaps: Int8s  # 1 if it leads to the mirror image of that position.


class TooLargeError(Exception):
    pass


class ChoicesForManyError(Exception):
    """With more than two players, there is no one best way to play."""


class Branches(NamedTuple):
    """A row for each branch that has just been followed."""

    movers: Int8s  # Only these two are by parent.
    counts: Places
    positions: Records
    words: Words  # The same memory as `positions`.
    keys: Words
    options: Int16s
    turns_begun: Int8s
    swaps: Int8s

    @classmethod
    def room(cls, like: Records, rows: int) -> Self:
        positions, (movers, turns_begun, swaps) = np.empty(rows, like.dtype), np.empty((3, rows), np.int8)
        counts, keys, options = np.empty(rows, np.int32), np.empty(rows, np.uint64), np.empty(rows, np.int16)
        return cls(movers, counts, positions, words_of(positions), keys, options, turns_begun, swaps)


@compiled
def _mover(position: State) -> int:
    if position.ending != PLAYING:
        return IS_DRAWN if position.ending == DRAWN else WON - position.winner
    if position.option_count:
        return position.seat
    return ROLLS_ASIDE if position.side_roll else ROLLS


@compiled
def branch_out(rules: Rules, parents: Records, first_branch: int, found: Branches) -> int:
    """Follows each branch of each parent, and says how many there were.

    `first_branch` is 0, or −1 to find only each parent's own position, after any forced moves.
    """
    movers, counts, positions, words, keys, options, turns_begun, swaps = found
    row = 0
    for place in range(len(parents)):
        parent = parents[place]
        movers[place], counts[place] = _mover(parent), 1 if first_branch < 0 else branches(rules, parent)
        for branch in range(first_branch, first_branch + counts[place]):
            positions[row] = parent
            child = positions[row]
            follow(rules, child, branch)
            options[row] = parent.options[branch] if 0 <= branch < parent.option_count else 0
            turns_begun[row], child.turns = min(child.turns, 127), 0
            ending, winner = child.ending, child.winner
            if ending == PLAYING:
                keep_position(rules, child)
            else:
                for column in range(words.shape[1]):
                    words[row, column] = 0
                child.ending, child.winner = ending, winner
            swaps[row] = turn_to_first_seat(rules, child)
            keys[row] = key_of(words, row)
            row += 1
    return row


BranchOut = Callable[[Rules, Records, int, Branches], int]  # A family's copy of `branch_out`.


def position_of(branch_out: BranchOut, rules: Rules, state: Records) -> Branches:
    """The position of one state, which is given as an array of one."""
    found = Branches.room(state, 1)
    branch_out(rules, state, -1, found)
    return found


class Index:
    """A hash table that numbers keys in the order in which they are first seen."""

    def __init__(self) -> None:
        self.keys, self.numbers, self.count = np.zeros(1024, np.uint64), np.zeros(1024, np.int32), 0

    def number(self, words: Words, keys: Words) -> tuple[Places, int]:
        """The keys' numbers, and how many are new. It moves the rows of those to the top of `words`."""
        while 4 * (self.count + len(keys)) > 3 * len(self.keys):
            larger = np.zeros(2 * len(self.keys), np.uint64), np.zeros(2 * len(self.keys), np.int32)
            _move_table(self.keys, self.numbers, *larger)
            self.keys, self.numbers = larger
        found, before = np.empty(len(keys), np.int32), self.count
        self.count = _number(self.keys, self.numbers, before, words, keys, found)
        return found, self.count - before

    def number_of(self, key: np.uint64) -> int | None:
        slot = slot_of(self.keys, key)
        return int(self.numbers[slot]) if self.keys[slot] else None


def list_positions(
    branch_out: BranchOut, rules: Rules, opening: Branches, index: Index, most: int
) -> Steps[Graph]:
    """Fills the index. Its progress is only a guess, since nobody knows how many there will be."""
    at_once = _BRANCHES_AT_ONCE // max(rules.kinds, LARGEST_SIDE_ROLL // 2)
    found = Branches.room(opening.positions, at_once * max(rules.kinds, LARGEST_SIDE_ROLL))
    index.number(opening.words, opening.keys)
    waiting, parts, branch_count = _Waiting(opening.positions, at_once), [], 0
    while len(parents := waiting.take()):
        if rules.seats > 2 and parents["option_count"].max() > 1:
            raise ChoicesForManyError
        rows = branch_out(rules, parents, 0, found)
        leads_to, fresh = index.number(found.words, found.keys[:rows])
        waiting.add(found.words[:fresh])
        of_parents = (part[: len(parents)].copy() for part in (found.movers, found.counts))
        of_branches = (part[:rows].copy() for part in (found.options, found.turns_begun, found.swaps))
        parts.append((*of_parents, leads_to, *of_branches))
        branch_count += rows
        if index.count > most or branch_count > _BRANCHES_EACH * most:
            raise TooLargeError
        yield (index.count / most) ** 0.5
    movers, counts, *by_branch = map(np.concatenate, zip(*parts, strict=True))
    return Graph(movers, np.cumulative_sum(counts, dtype=np.int32, include_initial=True), *by_branch)


@entry
def _number(table: Words, numbers: Places, count: int, words: Words, keys: Words, found: Places) -> int:
    # A first look that never branches lets the processor fetch many slots at once.
    for row in range(len(keys)):
        slot = first_slot(table, keys[row])
        found[row] = (numbers[slot] + 1) * (table[slot] == keys[row]) - 1
    before = count
    for row in range(len(keys)):
        if found[row] >= 0:
            continue
        slot = slot_of(table, keys[row])
        if not table[slot]:
            table[slot], numbers[slot] = keys[row], count
            for column in range(words.shape[1]):
                words[count - before, column] = words[row, column]
            count += 1
        found[row] = numbers[slot]
    return count


@entry
def _move_table(keys: Words, numbers: Places, new_keys: Words, new_numbers: Places) -> None:
    for slot in range(len(keys)):
        if keys[slot]:
            new_slot = slot_of(new_keys, keys[slot])
            new_keys[new_slot], new_numbers[new_slot] = keys[slot], numbers[slot]


class _Waiting:
    """Positions whose branches are still to be followed. Words that have always been 0 take no room."""

    def __init__(self, opening: Records, at_once: int) -> None:
        self._packs: deque[tuple[Ints, Words]] = deque()
        self._unpacked = np.zeros(at_once, opening.dtype)
        self._bits_seen = np.zeros_like(words_of(opening)[0])
        self.add(words_of(opening))

    def add(self, words: Words) -> None:
        self._bits_seen |= np.bitwise_or.reduce(words)
        columns, at_once = np.flatnonzero(self._bits_seen), len(self._unpacked)
        self._packs += [
            (columns, words[row : row + at_once, columns]) for row in range(0, len(words), at_once)
        ]

    def take(self) -> Records:
        """The earliest positions, in memory that the next call overwrites."""
        words, rows = words_of(self._unpacked), 0
        while self._packs and rows + len(self._packs[0][1]) <= len(words):
            columns, packed = self._packs.popleft()
            words[rows : rows + len(packed), columns] = packed
            rows += len(packed)
        return self._unpacked[:rows]
