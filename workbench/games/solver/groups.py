"""Sorts positions into groups that can each be settled once those before them are."""

import numpy as np

from workbench.games.compiled import Places, entry
from workbench.games.solver.listing import Graph

_GROUPED = np.iinfo(np.int32).max


def in_groups(graph: Graph) -> tuple[Graph, Places, Places]:
    """The graph numbered anew, the new number of each old one, and where each group starts and the last ends.

    Within a group any position can lead to any other. No branch leads to a later group, and few lead to a
    later position, so the start comes last. Settling then reads memory in order, which is far quicker.
    """
    order, starts, *scratch = np.zeros((7, len(graph.movers) + 1), np.int32)
    groups = _tarjan(graph.first, graph.leads_to, order, starts, *scratch)
    numbers = np.empty(len(graph.movers), np.int32)
    numbers[order[:-1]] = np.arange(len(numbers))
    in_order = Graph(*map(np.zeros_like, graph))
    _copy_in_order(graph, order, numbers, in_order)
    return in_order, numbers, starts[: groups + 1].copy()


@entry
def _copy_in_order(old: Graph, order: Places, numbers: Places, new: Graph) -> None:
    count = 0
    for number in range(len(numbers)):
        position = order[number]
        for branch in range(old.first[position], old.first[position + 1]):
            new.leads_to[count] = numbers[old.leads_to[branch]]
            new.options[count], new.turns_begun[count] = old.options[branch], old.turns_begun[branch]
            new.swaps[count] = old.swaps[branch]
            count += 1
        new.movers[number], new.first[number + 1] = old.movers[position], count


@entry
def _tarjan(
    first: Places,
    leads_to: Places,
    order: Places,
    starts: Places,
    arrival: Places,
    reach: Places,
    path: Places,
    next_branch: Places,
    finished: Places,
) -> int:
    """Tarjan's strongly connected components, without recursion. `reach` is the earliest arrival in reach."""
    depth = waiting = ordered = groups = 0
    arrivals = arrival[0] = reach[0] = 1
    while depth >= 0:
        position = path[depth]
        if next_branch[depth] < first[position + 1]:
            onward = leads_to[next_branch[depth]]
            next_branch[depth] += 1
            if arrival[onward]:
                reach[position] = min(reach[position], reach[onward])
            else:
                arrivals += 1
                depth += 1
                arrival[onward] = reach[onward] = arrivals
                path[depth], next_branch[depth] = onward, first[onward]
            continue
        finished[waiting] = position
        waiting += 1
        depth -= 1
        if reach[position] < arrival[position]:
            reach[path[depth]] = min(reach[path[depth]], reach[position])
            continue
        end = waiting
        while waiting and arrival[finished[waiting - 1]] >= arrival[position]:
            waiting -= 1
        for place in range(waiting, end):
            order[ordered] = finished[place]
            reach[finished[place]] = _GROUPED
            ordered += 1
        groups += 1
        starts[groups] = ordered
    return groups
