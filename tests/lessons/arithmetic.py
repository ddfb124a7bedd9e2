"""The odds of Pig and of a bare race, worked out without any of the product's code."""

from collections import Counter
from functools import cache
from itertools import pairwise

D6 = (1, 2, 3, 4, 5, 6)


@cache
def turn_scores(hold, bust=(1,), faces=D6):
    """Score → chance, for a turn that stops at `hold` or more."""
    chances = Counter({0: 1.0})
    for total in range(hold):
        chance = chances.pop(total, 0)
        for face in faces:
            if face not in bust:
                chances[total + face] += chance / len(faces)
    return {0: 1 - sum(chances.values()), **chances}


def mean_turn(hold, **die):
    return sum(score * chance for score, chance in turn_scores(hold, **die).items())


def best_holds(**die):
    means = {hold: mean_turn(hold, **die) for hold in range(1, 50)}
    return [hold for hold, mean in means.items() if mean > max(means.values()) - 1e-9]


def beats(hold, rival, target=100, **die):
    """The percentage of games that `hold` wins, starting half of them."""
    to_move, waiting = {}, {}  # By both scores: the chance of winning, when it is one's turn and when not.
    for mine in reversed(range(target)):
        for theirs in reversed(range(target)):
            own = turn_scores(min(hold, target - mine), **die)
            other = turn_scores(min(rival, target - theirs), **die)
            gain = sum(p * waiting.get((mine + s, theirs), 1) for s, p in own.items() if s)
            left = sum(p * to_move.get((mine, theirs + s), 0) for s, p in other.items() if s)
            to_move[mine, theirs] = (gain + own[0] * left) / (1 - own[0] * other[0])
            waiting[mine, theirs] = left + other[0] * to_move[mine, theirs]
    return 50 * (to_move[0, 0] + waiting[0, 0])


def bare_race(length, players):
    """Each player's percentage of the wins, when all roll one die along an empty track."""
    racing, left = Counter({0: 1.0}), [1.0]  # The chance of still racing after each number of turns.
    while racing:
        before, racing = racing, Counter()
        for step, chance in before.items():
            racing.update({step + face: chance / 6 for face in D6 if step + face < length})
        left.append(sum(racing.values()))
    return [
        100 * sum((was - now) * now**seat * was ** (players - 1 - seat) for was, now in pairwise(left))
        for seat in range(players)
    ]
