"""Lists every position of a game, nearest the start first, with the branches that lead from each."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from workbench.games.actions import branches, follow, keep_position, key_of, slot_of
from workbench.games.codes import DRAWN, PLAYING
from workbench.games.compiled import Places, Records, Smalls, Tinies, Words, compiled, entry, words_of
from workbench.games.state import LARGEST_SIDE_ROLL, Rules
from workbench.games.studies import Steps

# A position's *mover* is the seat that chooses there, or one of these. Seat n has won at WON - n.
ROLLS, ROLLS_ASIDE, IS_DRAWN, WON = -1, -2, -3, -4
_BRANCHES_AT_ONCE = 32_768
_BRANCHES_EACH = 12  # On average. It bounds the memory and the time of a game with many kinds of roll.


class Graph(NamedTuple):
    """The start is listed first. The branches of position n are `first[n]` up to `first[n + 1]`."""

    movers: Tinies
    first: Places
    leads_to: Places  # By branch, like the next two.
    options: Smalls
    turns_begun: Tinies


class TooLargeError(Exception):
    pass


class ChoicesForManyError(Exception):
    """With more than two players, there is no one best way to play."""


class Branches(NamedTuple):
    """A row for each branch that has just been followed."""

    positions: Records
    words: Words  # The same memory as `positions`.
    keys: Words
    options: Smalls
    turns_begun: Tinies

    @classmethod
    def room(cls, like: Records, rows: int) -> Self:
        positions = np.empty(rows, like.dtype)
        keys, options, turns = np.empty(rows, np.uint64), np.empty(rows, np.int16), np.empty(rows, np.int8)
        return cls(positions, words_of(positions), keys, options, turns)


@compiled
def branch_out(rules: Rules, parents: Records, first_branch: int, found: Branches, counts: Places) -> int:
    """Follows each branch of each parent, and says how many there were. From −1, it gives just the parent."""
    positions, words, keys, options, turns_begun = found
    row = 0
    for place in range(len(parents)):
        parent = parents[place]
        counts[place] = 1 if first_branch < 0 else branches(rules, parent)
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
            keys[row] = key_of(words, row)
            row += 1
    return row


BranchOut = Callable[[Rules, Records, int, Branches, Places], int]  # A family's copy of `branch_out`.


def position_of(branch_out: BranchOut, rules: Rules, state: Records) -> Branches:
    """Of one state, given as an array."""
    found = Branches.room(state, 1)
    branch_out(rules, state, -1, found, np.empty(1, np.int32))
    return found


class Index:
    """Gives each key a number, in the order of their coming."""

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
    waiting, parts, branch_count = _Waiting(opening.positions), [], 0
    while len(parents := waiting.take(at_once)):
        if rules.seats > 2 and parents["option_count"].max() > 1:
            raise ChoicesForManyError
        counts = np.empty(len(parents), np.int32)
        rows = branch_out(rules, parents, 0, found, counts)
        leads_to, fresh = index.number(found.words, found.keys[:rows])
        waiting.add(found.words[:fresh])
        parts.append(
            (_movers(parents), counts, leads_to, found.options[:rows].copy(), found.turns_begun[:rows].copy())
        )
        branch_count += rows
        if index.count > most or branch_count > _BRANCHES_EACH * most:
            raise TooLargeError
        yield (index.count / most) ** 0.5
    movers, counts, *by_branch = map(np.concatenate, zip(*parts, strict=True))
    return Graph(movers, np.cumulative_sum(counts, dtype=np.int32, include_initial=True), *by_branch)


def _movers(positions: Records) -> Tinies:
    ending = positions["ending"]
    kinds = [ending == DRAWN, ending != PLAYING, positions["option_count"] > 0, positions["side_roll"] > 0]
    movers = [IS_DRAWN, WON - positions["winner"], positions["seat"], ROLLS_ASIDE]
    return np.select(kinds, movers, ROLLS).astype(np.int8)


@entry
def _number(table: Words, numbers: Places, count: int, words: Words, keys: Words, found: Places) -> int:
    before = count
    for row in range(len(keys)):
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
    """Positions whose branches are still to be followed. Only the words that differ among them take room."""

    def __init__(self, opening: Records) -> None:
        self._packs: deque[tuple[Words, np.ndarray, Words]] = deque()
        self._unpacked = opening

    def add(self, words: Words) -> None:
        if len(words):
            differs = (words != words[0]).any(axis=0)
            self._packs.append((words[0].copy(), differs, words[:, differs]))

    def take(self, most: int) -> Records:
        parts = [words_of(self._unpacked)]
        while self._packs and sum(map(len, parts)) < most:
            shared, differs, own = self._packs.popleft()
            parts.append(np.tile(shared, (len(own), 1)))
            parts[-1][:, differs] = own
        ready = np.concatenate(parts).view(self._unpacked.dtype).ravel() if parts[1:] else self._unpacked
        self._unpacked = ready[most:]
        return ready[:most]
