"""Pig's expert: perfect where the game is solved, and elsewhere a rule that looks at scores and odds.

The rule starts from the turn total at which a roll breaks even, and spreads any gap to the leader over the
turns that are left. Near the end it compares the chances of winning instead.
"""

import math
from typing import Annotated

from workbench.games.compiled import Bytes, Floats, compiled
from workbench.games.pig.odds import mean_of, odds_of
from workbench.games.pig.positions import HIGHEST_TARGET
from workbench.games.pig.rules import RACE, ROUNDS, PigState, Rules, score_after_bust
from workbench.games.pig.settings import MOST_DICE, PigSettings
from workbench.games.pig.solver import solution_of
from workbench.games.state import has

_CATCH_UP = 1.0  # The share of the gap that it tries to close.
_CROWD = 0.25  # How far luck will carry the best of many rivals, in break-even totals.


class Expert:
    break_even: float
    busts: Annotated[Floats, MOST_DICE + 1]  # Among busts, the share with each number of bust faces.
    survival: float  # The chance that a roll does not bust.
    roll_points: float  # The mean of such a roll.
    safe_points: float  # The mean of a turn's safe rolls together.
    pace: float  # About what a turn scores.
    crowd: float  # How far luck will carry the best of the rivals, in one turn.
    is_perfect: bool
    bank_bits: Annotated[Bytes, HIGHEST_TARGET**3 // 8]


def prepare(expert: Expert, settings: PigSettings) -> None:
    odds = odds_of(settings)
    expert.break_even, expert.survival = odds.break_even, odds.good.sum()
    expert.busts[: len(odds.busts)] = odds.busts / odds.busts.sum()
    expert.roll_points = mean_of(odds.good) / expert.survival
    expert.safe_points = settings.safe_rolls * mean_of(odds.safe)
    usual_stop = max(odds.break_even + expert.roll_points / 2, expert.safe_points or expert.roll_points)
    expert.pace = usual_stop * expert.survival ** ((usual_stop - expert.safe_points) / expert.roll_points)
    expert.crowd = _CROWD * odds.break_even * math.log(max(1, settings.players - 1))
    if solution := solution_of(settings):
        expert.is_perfect = True
        expert.bank_bits[: len(solution.bank_bits)] = solution.bank_bits


@compiled
def _reaches(expert: Expert, points: float) -> float:
    """About the chance of adding this many points without a bust."""
    if points <= 0:
        return 1.0
    rolls = max(1.0, points / expert.roll_points + 0.5)
    return max(1e-12, math.pow(expert.survival, rolls))


@compiled
def _nobody_reaches(rules: Rules, expert: Expert, state: PigState, first: int, goal: float) -> float:
    """The chance that no rival, from seat `first` on, gets to this score in their next turn."""
    chance = 1.0
    for seat in range(first, rules.players):
        if seat != state.seat:
            chance *= 1 - _reaches(expert, goal - state.scores[seat] - expert.safe_points)
    return chance


@compiled
def _sprint_chance(rules: Rules, expert: Expert, rivals_miss: float, score: float) -> float:
    """The chance of winning after ending a turn on this score, if from then on all roll for the target."""
    reaches = _reaches(expert, rules.target - score - expert.safe_points)
    return rivals_miss * reaches / (1 - rivals_miss * (1 - reaches))


@compiled
def _mean_score_after_bust(rules: Rules, expert: Expert, score: int) -> float:
    mean = 0.0
    for bust_dice in range(1, rules.dice + 1):
        mean += expert.busts[bust_dice] * score_after_bust(rules, score, bust_dice)
    return mean


@compiled
def _best_rival(rules: Rules, state: PigState, still_to_play: float) -> float:
    """The best score of the others, counting so many more points for those after us in this round."""
    best = 0.0
    for seat in range(rules.players):
        if seat != state.seat:
            best = max(best, state.scores[seat] + still_to_play * (seat > state.seat))
    return best


@compiled
def _banks_last_turn(rules: Rules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    """Banking ends our game. It must lead, and by enough that one more roll is not worth its risk."""
    best, chasers = _best_rival(rules, state, 0.0), state.seat + 1
    if total <= best:
        return False
    if rules.ending != ROUNDS and max(best, after_bust) < rules.target:
        rivals_miss = _nobody_reaches(rules, expert, state, 0, rules.target)
        if_bust = _sprint_chance(rules, expert, rivals_miss, after_bust)
    else:
        if_bust = (after_bust > best) * _nobody_reaches(rules, expert, state, chasers, after_bust + 1)
    if_good = _nobody_reaches(rules, expert, state, chasers, total + expert.roll_points + 1)
    if_banking = _nobody_reaches(rules, expert, state, chasers, total + 1)
    return if_banking > 0 and if_banking >= expert.survival * if_good + (1 - expert.survival) * if_bust


@compiled
def _should_sprint(rules: Rules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    """Whether rolling on to the target wins more often than banking short of it."""
    rivals_miss = _nobody_reaches(rules, expert, state, 0, rules.target)
    reaches = _reaches(expert, rules.target - total)
    if_sprinting = reaches + (1 - reaches) * _sprint_chance(rules, expert, rivals_miss, after_bust)
    return reaches > 1e-3 and if_sprinting > _sprint_chance(rules, expert, rivals_miss, total)


@compiled
def _banks_alone(rules: Rules, state: PigState, stop: float) -> bool:
    """Alone, it plays for most points, or splits the way to the target into equal turns."""
    need = rules.target - state.scores[0]
    if rules.ending == ROUNDS or stop < 1:
        return state.turn_total >= stop
    return bool(state.turn_total >= min(stop * 1.5, need / max(1, round(need / stop / 1.1))))


@compiled
def _banks_by_rule(rules: Rules, expert: Expert, state: PigState) -> bool:
    score = state.scores[state.seat]
    total, after_bust = score + state.turn_total, _mean_score_after_bust(rules, expert, score)
    stop = expert.break_even - (score - after_bust)
    if rules.players == 1:
        return _banks_alone(rules, state, stop)
    if rules.ending == ROUNDS:
        rival, turns_left = _best_rival(rules, state, expert.pace), float(rules.rounds - state.rounds_played)
        is_last_turn = turns_left == 1
    else:
        rival = _best_rival(rules, state, 0.0)
        turns_left = 1 + (rules.target - max(rival, score)) / expert.pace
        is_last_turn = max(rival, total) >= rules.target
    if is_last_turn:
        return _banks_last_turn(rules, expert, state, total, after_bust)
    gap = rival + expert.crowd * math.sqrt(turns_left) - score
    if state.turn_total < stop + _CATCH_UP * gap / turns_left:
        return False
    return rules.ending == ROUNDS or not _should_sprint(rules, expert, state, total, after_bust)


@compiled
def expert_banks(rules: Rules, expert: Expert, state: PigState) -> bool:
    mine = state.scores[state.seat]
    ends_at_target = rules.ending == RACE or (rules.players == 1 and rules.ending != ROUNDS)
    if ends_at_target and mine + state.turn_total >= rules.target:
        return True
    if state.good_rolls < rules.safe_rolls:
        return False
    if expert.is_perfect:
        bit = (mine * rules.target + state.scores[1 - state.seat]) * rules.target + state.turn_total
        return has(expert.bank_bits[bit >> 3], bit & 7)
    return _banks_by_rule(rules, expert, state)
