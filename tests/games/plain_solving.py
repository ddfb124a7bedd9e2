"""Plain value iteration over a plain game for two. A value is seat 1's chance of winning less seat 2's.

Turn totals and counts can grow without end, so it lists only the likeliest positions. Counting all others
first as lost and then as won gives two values, and the true one lies between them.
"""

import pickle
from heapq import heappop, heappush

import numpy as np

from tests.games.side_by_side import CHANCE

ROLLED = -1


def _resumed(pair, saved, answers):
    """Plays from the start of a phase to the next question. Gives the game, the question and its position."""
    plain = pair.plain_type(pair.values)
    vars(plain).update(pickle.loads(saved))
    while plain.ending is None:
        phase = plain.play_phase()
        try:
            question = next(phase)
            for answer in answers:
                question = phase.send(answer)
        except StopIteration:
            saved, answers = _saved(plain), ()
        else:
            return plain, question, (saved, answers)
    return plain, None, (saved, ())


def _saved(plain):
    """Without the counts that no card so much as mentions."""
    words = str([[*card.get("if", []), *card["then"]] for card in plain.cards])
    kept = {name: value for name, value in vars(plain).items() if name not in ("settings", "cards")}
    kept["acted"] = [
        [times if card.get("uses") else 0 for times, card in zip(own, plain.cards, strict=True)]
        for own in plain.acted
    ]
    for count, most in (("round", 1), ("streak", 0), ("rolls", plain.settings.get("safe_rolls"))):
        if count in kept and count not in words:
            kept[count] = min(kept[count], most)
    return pickle.dumps(kept)


def bounded_values(pair, most_positions):
    """The engine's state for each position, the start first, and the least and most that it is worth."""
    found = [_resumed(pair, _saved(pair.plain_type(pair.values)), ())]
    states, numbers, branches = [pair.engine.start(pair.settings)], {}, {}
    waiting = [(-1.0, 0)]
    while waiting and len(branches) < most_positions:
        unlikeliness, here = heappop(waiting)
        plain, question, (saved, answers) = found[here]
        if question is None:
            continue
        possible, branches[here] = pair.answers(plain, question), []
        for number, answer in possible.items():
            onward = _resumed(pair, saved, (*answers, answer))
            key = repr((pickle.loads(onward[2][0]), onward[2][1]))
            if key not in numbers:
                numbers[key] = len(found)
                heappush(
                    waiting, (unlikeliness / (len(possible) if question.kind in CHANCE else 1), len(found))
                )
                found.append(onward)
                states.append(pair.after(states[here], question, number))
            branches[here].append(numbers[key])
    return states, *(_iterated(found, branches, unlisted) for unlisted in (-1.0, 1.0))


def _iterated(found, branches, unlisted):
    worth = {0: 1.0, 1: -1.0, None: 0.0}
    values = np.array([worth[plain.ending[0]] if plain.ending else unlisted for plain, _, _ in found])
    if not branches:
        return values
    listed, onward = np.array(list(branches)), np.concatenate(list(branches.values()))
    counts = np.array([len(own) for own in branches.values()])
    movers = np.array([ROLLED if found[here][1].kind in CHANCE else found[here][1].seat for here in listed])
    firsts, values[listed] = np.cumsum(counts) - counts, 0
    for _ in range(20_000):
        total, best, worst = (
            way.reduceat(values[onward], firsts) for way in (np.add, np.maximum, np.minimum)
        )
        # Half a step at a time, or values would chase each other round a loop for ever.
        change = (
            np.where(movers == ROLLED, total / counts, np.where(movers == 0, best, worst)) - values[listed]
        )
        values[listed] += change / 2
        if abs(change).max() < 1e-10:
            return values
    return np.full(len(found), unlisted)
