"""The compiled core of Pig's own solver: what a position is worth, given what those after it are worth.

`chances[mine, theirs]` is the chance that the player about to start a turn wins. Only that table is kept;
the middle of a turn is worked out again when it is needed. Points never hurt, so nobody banks while a
roll is safe, and a turn's safe rolls can be taken as one.
"""

from typing import Annotated

import numpy as np

from workbench.games.compiled import Bytes, Floats, Ints, compiled, entry, record
from workbench.games.pig.codes import HIGHEST_TARGET, MOST_DICE, MOST_SAFE_ROLLS
from workbench.games.pig.odds import Odds
from workbench.games.pig.rules import PigRules, score_after_bust
from workbench.games.pig.settings import PigSettings

TOTALS = HIGHEST_TARGET + 1  # Turn totals, from 0.
TIE = 1e-9  # Banking is better only if it wins more often by more than this.
SETTLED = 1e-13
PATIENCE = 0.999  # Alone, a finish one turn later is worth this much. It keeps hopeless games finite.
_DECIDED = 1e-6  # With a chance this near to 0 or 1, the game is as good as over.
BANK_BY_HABIT, BANK_IS_BETTER = 1, 2  # In the table of choices, where 0 is to roll again.


class Steps:
    """The points that the next rolls can add. Row n is n safe rolls together; row 0 is one that may bust."""

    count: Annotated[Ints, MOST_SAFE_ROLLS + 1]
    points: Annotated[Ints, MOST_SAFE_ROLLS + 1, TOTALS]  # Highest first.
    chances: Annotated[Floats, MOST_SAFE_ROLLS + 1, TOTALS]
    busts: Annotated[Floats, MOST_DICE + 1]
    zero: float  # The chance that a roll which may bust scores 0 instead.


class Turn:
    """One turn, by its turn total.

    A turn may leave the score as it was, which hands the same position to the opponent. That part is kept
    apart, so that the two can be solved together: `moves` is the chance that the score changes, and `wins`
    the chance that it changes and the player goes on to win.
    """

    need: int  # The turn total that wins.
    if_unchanged: float  # The chance of winning after a turn that leaves the score as it was.
    bust_moves: float
    bust_wins: float
    moves: Annotated[Floats, TOTALS]
    wins: Annotated[Floats, TOTALS]
    banking_gains: Annotated[Floats, TOTALS]  # How much more often banking wins than rolling.


def steps_of(settings: PigSettings, odds: Odds) -> Steps:
    steps, rows = record(Steps), [odds.good, odds.safe]
    while len(rows) <= settings.safe_rolls:
        rows.append(np.convolve(rows[-1], odds.safe).astype(float))
    for row, chances in enumerate(rows):
        capped = np.bincount(np.minimum(np.arange(len(chances)), settings.target), chances)
        points = np.flatnonzero(capped)[::-1]
        steps.count[row] = len(points)
        steps.points[row, : len(points)], steps.chances[row, : len(points)] = points, capped[points]
    steps.busts[: len(odds.busts)] = odds.busts
    steps.zero = odds.good[0]
    return steps


@compiled
def _before_roll(steps: Steps, turn: Turn, total: int, safe_left: int) -> tuple[float, float]:
    """`wins` and `moves` for a player who rolls at this turn total."""
    wins, moves = (0.0, 0.0) if safe_left else (turn.bust_wins, turn.bust_moves)
    for step in range(steps.count[safe_left]):
        after = min(total + steps.points[safe_left, step], turn.need)
        wins += steps.chances[safe_left, step] * turn.wins[after]
        moves += steps.chances[safe_left, step] * turn.moves[after]
    return wins, moves


@compiled
def _work_out(rules: PigRules, steps: Steps, chances: Floats, mine: int, theirs: int, turn: Turn) -> None:
    """Fills in the turn from the target backwards, taking the better choice at each turn total."""
    turn.need, turn.if_unchanged = rules.target - mine, 1 - chances[theirs, mine]
    turn.bust_wins = turn.bust_moves = 0
    for bust_dice in range(1, rules.dice + 1):
        score = score_after_bust(rules, mine, bust_dice)
        if score != mine:
            turn.bust_moves += steps.busts[bust_dice]
            turn.bust_wins += steps.busts[bust_dice] * (1 - chances[theirs, score])
    turn.wins[turn.need] = turn.moves[turn.need] = 1
    until_not_zero = 1 / (1 - steps.zero)  # Whoever rolls at this total rolls again after a 0.
    for total in range(turn.need - 1, -1, -1):
        turn.wins[total] = turn.moves[total] = 0
        wins, moves = _before_roll(steps, turn, total, 0)
        wins, moves = wins * until_not_zero, moves * until_not_zero
        banked = 1 - chances[theirs, mine + total]
        turn.banking_gains[total] = banked - (wins + (1 - moves) * turn.if_unchanged)
        if turn.banking_gains[total] <= 0:
            turn.wins[total], turn.moves[total] = wins, moves
        elif total:
            turn.wins[total], turn.moves[total] = banked, 1


@compiled
def _improve_pair(
    rules: PigRules, steps: Steps, chances: Floats, mine: int, theirs: int, turn: Turn
) -> float:
    """Solves a position and its mirror image for the best choices so far, and says how far they changed."""
    _work_out(rules, steps, chances, mine, theirs, turn)
    i_win, i_move = _before_roll(steps, turn, 0, rules.safe_rolls)
    _work_out(rules, steps, chances, theirs, mine, turn)
    they_win, they_move = _before_roll(steps, turn, 0, rules.safe_rolls)
    either_moves = i_move + they_move - i_move * they_move
    if either_moves < 1e-300:
        return 0.0
    my_chance = (i_win + (1 - i_move) * (they_move - they_win)) / either_moves
    their_chance = they_win + (1 - they_move) * (1 - my_chance)
    change: float = max(abs(my_chance - chances[mine, theirs]), abs(their_chance - chances[theirs, mine]))
    chances[mine, theirs], chances[theirs, mine] = my_chance, their_chance
    return change


@entry
def sweep(rules: PigRules, steps: Steps, chances: Floats, turn: Turn, tries: int) -> None:
    """Improves every position, highest scores first. Where scores cannot fall, one sweep solves the game."""
    for mine in range(rules.target - 1, -1, -1):
        for theirs in range(rules.target - 1, mine - 1, -1):
            for _ in range(tries):
                if _improve_pair(rules, steps, chances, mine, theirs, turn) < SETTLED:
                    break


@entry
def chance_before_roll(
    rules: PigRules,
    steps: Steps,
    chances: Floats,
    turn: Turn,
    mine: int,
    theirs: int,
    total: int,
    safe_left: int,
) -> float:
    _work_out(rules, steps, chances, mine, theirs, turn)
    wins, moves = _before_roll(steps, turn, total, safe_left)
    return wins + (1 - moves) * turn.if_unchanged


@entry
def fill_choices(
    rules: PigRules, steps: Steps, chances: Floats, turn: Turn, break_even: float, choices: Bytes
) -> None:
    """Notes the choice at [mine, theirs, turn total].

    In a game that is as good as over neither is better, so it banks by habit, from the break-even total.
    """
    for mine in range(rules.target):
        for theirs in range(rules.target):
            _work_out(rules, steps, chances, mine, theirs, turn)
            for total in range(turn.need):
                gain = turn.banking_gains[total] * (1 - steps.zero)
                decided = not _DECIDED < chances[theirs, mine + total] < 1 - _DECIDED
                if gain > TIE:
                    choices[mine, theirs, total] = BANK_IS_BETTER
                elif gain > -TIE and decided and total >= break_even:
                    choices[mine, theirs, total] = BANK_BY_HABIT


@compiled
def _banking_starts(turn: Turn) -> float:
    """Where banking becomes better, between two whole turn totals."""
    for total in range(1, turn.need):
        gain = turn.banking_gains[total]
        if gain > SETTLED:
            return float(total - gain / (gain - min(0.0, turn.banking_gains[total - 1])))
    return float(turn.need)


@entry
def sweep_alone(rules: PigRules, steps: Steps, delays: Floats, turn: Turn, stops: Floats) -> None:
    """Improves the lone race to the target, and notes for each score from what turn total to bank.

    `delays[0, score]` is 1 − PATIENCE ** turns still needed. It stands where an opponent's chance would.
    """
    for score in range(rules.target - 1, -1, -1):
        _work_out(rules, steps, delays, score, 0, turn)
        wins, moves = _before_roll(steps, turn, 0, rules.safe_rolls)
        delays[0, score] = 1 - PATIENCE * wins / (1 - PATIENCE * (1 - moves))
        stops[score] = _banking_starts(turn)
