"""Looks ahead through the real rules: every choice and every roll, a roll deeper at a time.

Positions that come up twice are one node. Where the search stops, at the start of a later turn, the judgement
takes over. The other seats are expected to choose what is worst for this one.
"""

from typing import Annotated, NamedTuple, Self

import numpy as np

from workbench.games.actions import branch_chance, branches, follow, keep_position, key_of
from workbench.games.codes import PLAYING
from workbench.games.compiled import (
    Bytes,
    Floats,
    Ints,
    Records,
    Words,
    compiled,
    compiled_apart,
    record,
    words_of,
)
from workbench.games.expert.judgement import Judgement, Signs, worth
from workbench.games.state import MOST_KINDS, Rules

_USUAL_BRANCHES = 500  # It looks one roll deeper only while that stays within this many.
_MOST_BRANCHES = 2 * MOST_KINDS
_MOST_NODES = 512
_SLOTS = 2 * _MOST_NODES
_PATIENCE = 0.97  # Alone, a win one turn later is worth this much.
_JUDGED = -1  # In place of a node: the search stops at this branch.
_UNSEEN, _ON_THE_WAY, _DONE = range(3)


class Tree:
    turns_ahead: int
    seat: int  # Whose chance the values are.
    nodes: int
    branches: int
    work: int  # Branches followed, over all searches.
    signs: Signs
    # By node. One that has not been opened has no branches.
    keys: Annotated[Words, _MOST_NODES]
    slots: Annotated[Ints, _MOST_NODES]
    first: Annotated[Ints, _MOST_NODES]
    end: Annotated[Ints, _MOST_NODES]
    values: Annotated[Floats, _MOST_NODES]
    is_guess: Annotated[Bytes, _MOST_NODES]  # It is in the middle of a turn, and has not been opened.
    visits: Annotated[Bytes, _MOST_NODES]
    path: Annotated[Ints, _MOST_NODES]
    next_branch: Annotated[Ints, _MOST_NODES]
    # By branch.
    leads_to: Annotated[Ints, _MOST_BRANCHES]
    judged: Annotated[Floats, _MOST_BRANCHES]
    # By slot: a node's number, plus 1.
    table: Annotated[Ints, _SLOTS]


class Room(NamedTuple):
    """Space for one thread's searches. A search starts from `states[0]`, whose `turns` must be 0."""

    tree: Tree
    states: Records
    words: Words  # The same memory as `states`.

    @classmethod
    def for_states(cls, like: Records, turns_ahead: int, is_used: bool) -> Self:
        tree, states = record(Tree), np.empty(_MOST_NODES + 1 if is_used else 1, like.dtype)
        tree.turns_ahead = turns_ahead
        return cls(tree, states, words_of(states))


@compiled
def _judged(rules: Rules, judgement: Judgement, room: Room, node: int) -> float:
    state = room.states[node]
    value = worth(rules, judgement, state, room.tree.seat, room.tree.signs)
    if rules.seats == 1 and not rules.last_round:
        for _ in range(state.turns):
            value *= _PATIENCE
    return value


@compiled
def _node_for(room: Room) -> int:
    """The node for the position in the first spare row of `room.states`. A new position becomes one."""
    tree = room.tree
    key = key_of(room.words, tree.nodes)
    slot = np.int64(key >> np.uint64(1)) & (_SLOTS - 1)
    while tree.table[slot]:
        if tree.keys[tree.table[slot] - 1] == key:
            return int(tree.table[slot] - 1)
        slot = (slot + 1) & (_SLOTS - 1)
    node = tree.nodes
    tree.keys[node], tree.slots[node], tree.table[slot] = key, slot, node + 1
    tree.first[node] = tree.end[node] = 0
    tree.values[node] = -1
    tree.nodes += 1
    return node


@compiled
def _open(rules: Rules, judgement: Judgement, room: Room, node: int, turns_ahead: int) -> None:
    tree, states = room.tree, room.states
    count = branches(rules, states[node])
    if tree.branches + count > _MOST_BRANCHES:
        return
    tree.first[node], tree.end[node], tree.is_guess[node] = tree.branches, tree.branches + count, False
    for branch in range(count):
        fresh = tree.nodes
        states[fresh] = states[node]
        child = states[fresh]
        follow(rules, child, branch)
        if child.ending != PLAYING or child.turns >= turns_ahead or fresh == _MOST_NODES:
            tree.leads_to[tree.branches] = _JUDGED
            tree.judged[tree.branches] = _judged(rules, judgement, room, fresh)
        else:
            keep_position(rules, child)
            tree.leads_to[tree.branches] = _node_for(room)
            if tree.nodes > fresh:
                tree.is_guess[fresh] = child.turns == states[node].turns
        tree.branches += 1


@compiled
def _value_of(tree: Tree, branch: int) -> float:
    onward = tree.leads_to[branch]
    return float(tree.judged[branch] if onward == _JUDGED else tree.values[onward])


@compiled
def _best_of(tree: Tree, node: int, is_ours: bool) -> int:
    """An option that the search has not followed to the end of the turn is only a last resort."""
    best, best_score = 0, -9.0
    for branch in range(tree.first[node], tree.end[node]):
        onward, value = tree.leads_to[branch], _value_of(tree, branch)
        score = (value if is_ours else -value) - 2 * (onward != _JUDGED and tree.is_guess[onward])
        if score > best_score + 1e-12:
            best, best_score = branch, score
    return best


@compiled
def _work_back(rules: Rules, judgement: Judgement, room: Room) -> bool:
    """Gives each node its value, the furthest first, and says whether any node can lead back to itself."""
    tree, depth, loops = room.tree, 0, False
    for node in range(tree.nodes):
        tree.visits[node] = _UNSEEN
    tree.path[0], tree.next_branch[0], tree.visits[0] = 0, tree.first[0], _ON_THE_WAY
    while depth >= 0:
        node = tree.path[depth]
        unjudged = -1
        if tree.next_branch[depth] < tree.end[node]:
            onward = tree.leads_to[tree.next_branch[depth]]
            tree.next_branch[depth] += 1
            if onward != _JUDGED and tree.visits[onward] == _UNSEEN:
                depth += 1
                tree.path[depth], tree.next_branch[depth] = onward, tree.first[onward]
                tree.visits[onward] = _ON_THE_WAY
            elif onward != _JUDGED and tree.visits[onward] == _ON_THE_WAY:
                loops, unjudged = True, onward
        else:
            depth -= 1
            tree.visits[node], state = _DONE, room.states[node]
            if not tree.end[node]:
                unjudged = node
            elif state.option_count:
                tree.values[node] = _value_of(tree, _best_of(tree, node, state.seat == tree.seat))
            else:
                tree.values[node] = 0
                for branch in range(tree.first[node], tree.end[node]):
                    chance = branch_chance(rules, state.side_roll, branch - tree.first[node])
                    tree.values[node] += chance * _value_of(tree, branch)
        if unjudged >= 0 and tree.values[unjudged] < 0:
            tree.values[unjudged] = _judged(rules, judgement, room, unjudged)
    return loops


@compiled
def _only_open_option(room: Room) -> int:
    """The first position's branch that keeps the turn, if all its other options end the search. Else −1."""
    tree, found = room.tree, -1
    for branch in range(room.states[0].option_count):
        if tree.leads_to[branch] != _JUDGED:
            if found >= 0 or room.states[tree.leads_to[branch]].turns:
                return -1
            found = branch
    return found


@compiled_apart
def look_ahead(
    rules: Rules, judgement: Judgement, room: Room, seat: int, turns_ahead: int, is_choosing: bool
) -> float:
    """This seat's chance in `room.states[0]`. If it `is_choosing`, it stops once the best option is plain."""
    tree, states = room.tree, room.states
    for node in range(tree.nodes):
        tree.table[tree.slots[node]] = 0
    tree.seat, tree.nodes, tree.branches = seat, 0, 0
    _node_for(room)
    level, level_end, rolls_deep = 0, 0, 0
    while True:
        # First the rolls of this level, and then the choices that they bring.
        node, level = level, level_end
        cost = 0
        while node < tree.nodes:
            if bool(states[node].option_count) == (node >= level_end):
                _open(rules, judgement, room, node, turns_ahead)
            elif node >= level_end:
                cost += branches(rules, states[node])
            node += 1
        is_last = not cost or (rolls_deep > 0 and tree.branches + cost > _USUAL_BRANCHES)
        hopeful = _only_open_option(room) if is_choosing and rolls_deep else -1
        if is_last or hopeful >= 0:
            for _ in range(4):
                if not _work_back(rules, judgement, room):
                    break
            # Looking further into one's own turn only finds more options, so it cannot make this one worse.
            if is_last or _best_of(tree, 0, True) == hopeful:
                tree.work += tree.branches
                return float(tree.values[0])
        level_end, rolls_deep = tree.nodes, rolls_deep + 1


@compiled
def best_branch(rules: Rules, judgement: Judgement, room: Room, turns_ahead: int) -> int:
    """The place of the best option in `room.states[0]`."""
    look_ahead(rules, judgement, room, room.states[0].seat, turns_ahead, True)
    return _best_of(room.tree, 0, True)
