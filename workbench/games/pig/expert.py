"""Pig's expert: perfect where the game is solved, and elsewhere a rule that looks at scores and odds.

The rule starts from how a lone player would bank, and spreads any gap to the leader over the turns that are
left. Near the end it compares the chances of winning instead.
"""

import math
from functools import lru_cache
from typing import Annotated

import numpy as np

from workbench.games.compiled import Bytes, Floats, compiled, record
from workbench.games.pig.codes import MOST_DICE
from workbench.games.pig.odds import mean_of, odds_of
from workbench.games.pig.rules import ROUNDS, PigRules, PigState, rules_of, score_after_bust
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.settle import settled
from workbench.games.pig.solver import HIGHEST_SOLVED, solution_of
from workbench.games.pig.solver_core import PATIENCE, TOTALS, Turn, steps_of, sweep_alone

_CROWD = 0.25  # How far luck will carry the best of many rivals, in break-even totals.


class Expert:
    break_even: float
    busts: Annotated[Floats, MOST_DICE + 1]  # Among busts, the share with each number of bust faces.
    survival: float  # The chance that a roll does not bust.
    roll_points: float  # The mean of such a roll.
    safe_points: float  # The mean of a turn's safe rolls together.
    pace: float  # About what a turn scores.
    crowd: float  # How far luck will carry the best of the rivals, in one turn.
    stops: Annotated[Floats, TOTALS]  # By score: the turn total at which a lone player does best to bank.
    turns: Annotated[Floats, TOTALS]  # By score: the turns that such a player still needs.
    is_perfect: bool
    bank_bits: Annotated[Bytes, HIGHEST_SOLVED**3 // 8]  # Those of the PigSolution.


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
    elif settings.ending != "rounds":
        expert.stops[: settings.target], expert.turns[: settings.target] = _plan_alone(settings)


@lru_cache(maxsize=256)
def _plan_alone(settings: PigSettings) -> tuple[Floats, Floats]:
    """The expert's `stops` and `turns`."""
    rules, steps, turn = rules_of(settings), steps_of(settings, odds_of(settings)), record(Turn)
    stops = np.zeros(settings.target)
    delays, _ = settled(
        lambda table: sweep_alone(rules, steps, table, turn, stops),
        np.zeros((1, settings.target)),
        within=1e-8,
        most=150,
    )
    return stops, np.log1p(-delays[0].clip(1 - PATIENCE, 1 - 1e-12)) / np.log(PATIENCE)


@compiled
def _reaches(expert: Expert, points: float) -> float:
    """About the chance of adding this many points without a bust."""
    if points <= 0:
        return 1.0
    rolls = max(1.0, points / expert.roll_points + 0.5)
    return max(1e-12, math.pow(expert.survival, rolls))


@compiled
def _nobody_reaches(rules: PigRules, expert: Expert, state: PigState, first: int, goal: float) -> float:
    """The chance that no rival, from seat `first` on, gets to this score in their next turn."""
    chance = 1.0
    for seat in range(first, rules.seats):
        if seat != state.seat:
            chance *= 1 - _reaches(expert, goal - state.scores[seat] - expert.safe_points)
    return chance


@compiled
def _sprint_chance(rules: PigRules, expert: Expert, rivals_miss: float, score: float) -> float:
    """The chance of winning after ending a turn on this score, if from then on all roll for the target."""
    reaches = _reaches(expert, rules.target - score - expert.safe_points)
    return rivals_miss * reaches / (1 - rivals_miss * (1 - reaches))


@compiled
def _mean_score_after_bust(rules: PigRules, expert: Expert, score: int) -> float:
    mean = 0.0
    for bust_dice in range(1, rules.dice + 1):
        mean += expert.busts[bust_dice] * score_after_bust(rules, score, bust_dice)
    return mean


@compiled
def _best_rival(rules: PigRules, state: PigState, still_to_play: float) -> float:
    """The best score of the others, counting so many more points for those after us in this round."""
    best = 0.0
    for seat in range(rules.seats):
        if seat != state.seat:
            best = max(best, state.scores[seat] + still_to_play * (seat > state.seat))
    return best


@compiled
def _banks_last_turn(rules: PigRules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    """Banking ends our game. It must lead, and by enough that one more roll is not worth its risk."""
    best, chasers = _best_rival(rules, state, 0.0), state.seat + 1
    if total <= best:
        return False
    if_banking = _nobody_reaches(rules, expert, state, chasers, total + 1)
    if rules.ending != ROUNDS and max(best, after_bust) < rules.target:
        rivals_miss = _nobody_reaches(rules, expert, state, 0, rules.target)
        if_bust = if_banking * _sprint_chance(rules, expert, rivals_miss, after_bust)
    else:
        if_bust = (after_bust > best) * _nobody_reaches(rules, expert, state, chasers, after_bust + 1)
    if_good = _nobody_reaches(rules, expert, state, chasers, total + expert.roll_points + 1)
    return if_banking > 0 and if_banking >= expert.survival * if_good + (1 - expert.survival) * if_bust


@compiled
def _should_sprint(rules: PigRules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    """Whether rolling on to the target wins more often than banking short of it."""
    rivals_miss = _nobody_reaches(rules, expert, state, 0, rules.target)
    reaches = _reaches(expert, rules.target - total)
    if_sprinting = reaches + (1 - reaches) * _sprint_chance(rules, expert, rivals_miss, after_bust)
    return reaches > 1e-3 and if_sprinting > _sprint_chance(rules, expert, rivals_miss, total)


@compiled
def _keeps_pace(expert: Expert, state: PigState, stop: float, rival: float, turns_left: float) -> bool:
    """Whether the turn total has reached the usual stop, plus this turn's share of the gap to the rival."""
    gap = rival + expert.crowd * math.sqrt(turns_left) - state.scores[state.seat]
    return bool(state.turn_total >= stop + gap / turns_left)


@compiled
def _banks_in_rounds(rules: PigRules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    stop = expert.break_even - (state.scores[state.seat] - after_bust)
    turns_left = float(rules.last_round - state.rounds_played)
    if rules.seats == 1:
        return bool(state.turn_total >= stop)
    if turns_left == 1:
        return _banks_last_turn(rules, expert, state, total, after_bust)
    return _keeps_pace(expert, state, stop, _best_rival(rules, state, expert.pace), turns_left)


@compiled
def _banks_in_race(rules: PigRules, expert: Expert, state: PigState, total: int, after_bust: float) -> bool:
    score, rival = state.scores[state.seat], int(_best_rival(rules, state, 0.0))
    if rules.seats == 1:
        return bool(state.turn_total >= expert.stops[score])
    if max(rival, total) >= rules.target:
        return _banks_last_turn(rules, expert, state, total, after_bust)
    on_pace = _keeps_pace(expert, state, expert.stops[score], rival, expert.turns[max(rival, score)])
    return on_pace and not _should_sprint(rules, expert, state, total, after_bust)


@compiled
def expert_banks(rules: PigRules, expert: Expert, state: PigState) -> bool:
    mine = state.scores[state.seat]
    if rules.ends_at_target and mine + state.turn_total >= rules.target:
        return True
    if state.good_rolls < rules.safe_rolls:
        return False
    if expert.is_perfect:
        bit = (mine * rules.target + state.scores[1 - state.seat]) * rules.target + state.turn_total
        return bool(expert.bank_bits[bit >> 3] >> (bit & 7) & 1)
    total, after_bust = mine + state.turn_total, _mean_score_after_bust(rules, expert, mine)
    if rules.ending == ROUNDS:
        return _banks_in_rounds(rules, expert, state, total, after_bust)
    return _banks_in_race(rules, expert, state, total, after_bust)
