"""The general solver, against Pig's own, published values, and separate calculations."""

import gc
import random
from itertools import product
from math import comb

import numpy as np
import pytest

from tests.games.playing import about, bots_named, played_by_hand, simulated
from workbench.analysis.solving import solve
from workbench.analysis.work import finish
from workbench.design import bundled_designs
from workbench.errors import WorkbenchError
from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig import PIG
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.solver import solution_of
from workbench.games.race import TRACK_RACE
from workbench.games.solver import solver
from workbench.games.solver.groups import in_groups
from workbench.games.solver.listing import ROLLS_ASIDE, WON, Graph
from workbench.games.solver.settling import Table, settle
from workbench.games.solver.solving import THOROUGH, Effort, solving
from workbench.games.studies import Studies, done

SOLVER = PIG.engine.solver


def small_pig(seed):
    draw = random.Random(seed)
    faces, dice, target = (
        [1, draw.randint(2, 9), *draw.choices(range(7), k=draw.randint(0, 3))],
        draw.randint(1, 3),
        draw.randint(2, 18),
    )
    return PigSettings(
        target=target,
        faces=faces,
        dice=dice,
        wipe_out=dice > 1 and draw.random() < 0.4,
        bust_penalty=draw.choice([0, 0, 1, 4]),
        safe_rolls=draw.choice([0, 0, 1, 2]),
        head_start=draw.randrange(target),
    )


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_pigs_own_solver_in_every_position_played(seed):
    settings = small_pig(seed)
    general, own = done(SOLVER.generally(settings, THOROUGH, False)), solution_of(settings)
    assert general.verdict.wins == pytest.approx(own.verdict.wins, abs=1e-8)
    assert (general.verdict.draws, general.verdict.unfinished) == (0, 0)
    for state in played_by_hand(settings, bots_named(settings, "rolls:3", "random"), seed, 0)[1]:
        assert general.win_chances(state) == pytest.approx(own.win_chances(state), abs=1e-8)


def test_pig_alone_takes_as_many_turns_as_the_storm_model_checker_found():
    alone = PigSettings(players=1, target=100)
    assert SOLVER.solve(alone).verdict.turns == pytest.approx(12.54523, abs=5e-6)
    assert simulated(alone, "expert", games=100_000).results["turns"].mean() == pytest.approx(
        12.54523, abs=0.07
    )


def one_token_each(settings):
    """The pigs' chance and the chance of a draw, from the rule book, as a system of linear equations."""
    last, need, dice = settings.squares, settings.captures_to_win, settings.dice
    homes, squares = (1, last), range(1, last + 1)

    def landing(side, at, move):
        to, other = at[side] + move * (1 - 2 * side), at[1 - side]
        is_immune = other in settings.safe_squares or abs(other - homes[side]) < settings.columns
        is_blocked = to not in squares or to in settings.boulders or (to == other and is_immune)
        return None if is_blocked or not move else to

    spots = list(product(product(squares, repeat=2), product(range(need), repeat=2), (0, 1)))
    row = {spot: number for number, spot in enumerate(spots)}
    steps, ends = np.eye(len(spots)), np.zeros((len(spots), 2))
    for at, captures, side in spots:
        here = row[at, captures, side]
        if not any(landing(one, at, move) for one in (0, 1) for move in settings.moves):
            ends[here, 1] = 1
            continue
        for dots, move in enumerate(settings.moves):
            chance, now, taken = comb(dice, dots) / 2**dice, list(at), list(captures)
            now[side] = landing(side, at, move) or at[side]
            if now[side] != at[side] and now[0] == now[1]:
                taken[side] += 1
                now[1 - side] = homes[1 - side]
            if now[side] == homes[1 - side] or taken[side] == need:
                ends[here, 0] += chance * (side == 0)
            else:
                steps[here, row[tuple(now), tuple(taken), side if dots == dice else 1 - side]] -= chance
    return np.linalg.solve(steps, ends)[row[homes, (0, 0), 0]]


@pytest.mark.parametrize(
    "changes",
    [{}, {"boulders": [6, 7], "safe_squares": [9], "moves": [0, 1, 2]}, {"moves": [0, 2, 3], "stakes": True}],
    ids=str,
)
def test_dogs_and_pigs_with_one_token_matches_a_separate_calculation(changes):
    settings = DogsAndPigsSettings(tokens=1, columns=5, capture_value=8, doubling_cube=False, **changes)
    verdict = DOGS_AND_PIGS.engine.solver.solve(settings).verdict
    assert (verdict.wins[0], verdict.draws) == pytest.approx(tuple(one_token_each(settings)), abs=1e-8)
    assert not verdict.choices_matter


def test_perfect_players_win_as_often_as_the_solver_says_and_beat_the_hunter():
    settings = DogsAndPigsSettings(
        tokens=2, columns=6, capture_value=8, random_boulders=True, safe_squares=[]
    )
    verdict = DOGS_AND_PIGS.engine.solver.solve(settings).verdict
    assert verdict.choices_matter
    winners = simulated(settings, "perfect", games=40_000).results["winner"]
    assert np.mean(winners == 0) == about(verdict.wins[0], 40_000)
    against_hunter = simulated(settings, "perfect", "hunter", games=10_000).results["winner"]
    assert np.mean(against_hunter == 0) > verdict.wins[0] + 0.02


def test_a_value_left_over_from_an_early_sweep_does_not_outlive_a_stalemate():
    # Player 1 can wait for ever at 0, or go on: then it wins a third of the time, and loses half of the time.
    leads_to = np.array([0, 1, 3, 2, 2, 4, 4, 4, 0], np.int32)
    first = np.array([0, 2, 5, 9, 9, 9], np.int32)
    movers = np.array([0, ROLLS_ASIDE, ROLLS_ASIDE, WON, WON - 1], np.int8)
    graph = Graph(movers, first, leads_to, np.zeros(9, np.int16), *np.zeros((2, 9), np.int8))
    graph, numbers, starts = in_groups(graph)
    table = Table.empty(graph, starts, 2, np.ones(1))
    table.values[numbers[0], 0] = 1 / 3
    settle(graph, table, starts, 0, 10**6)
    assert table.values[numbers[0]].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("effort", "reason"),
    [(Effort(20_000, 10**9), "the limit is 20,000 positions"), (Effort(10**6, 1), "gave up")],
)
def test_it_stops_at_its_limits_and_says_how_to_shrink_the_game(monkeypatch, effort, reason):
    monkeypatch.setitem(solver._SOLVED, effort, Studies(1, len))
    refusal = done(SOLVER.generally(PigSettings(target=40, bust_penalty=9), effort, False))
    assert reason in refusal
    assert "Try a lower target" in refusal


def test_doubling_is_not_solved():
    with pytest.raises(WorkbenchError, match="doubling cube"):
        finish(solve(DogsAndPigsSettings(tokens=1, stakes=True)))


def test_solving_reports_progress_and_keeps_nothing_when_it_is_dropped():
    work = solve(DogsAndPigsSettings(tokens=2, capture_value=2))
    progress = [next(work).progress for _ in range(30)]
    assert progress == sorted(progress)
    assert 0 < progress[-1] < 1
    del work
    gc.collect()
    assert not solver._SOLVED[THOROUGH]._under_way


MUD = {"when": "land", "squares": [6], "then": ["misses += 1", "coins += 1"]}
REROLL = {"when": "roll", "may": True, "uses": 1, "if": ["coins > 0"], "then": ["reroll"]}
LATE_START = {"when": "turn", "uses": 1, "then": ["misses += 1"]}


@pytest.mark.parametrize(
    ("changes", "is_mirrored"),
    [
        ({"tokens": 2}, True),
        ({"cards": [MUD | {"uses": 2}, REROLL, LATE_START]}, True),
        ({"cards": [MUD | {"if": ["seat = 2"]}]}, False),
        ({"cards": [MUD | {"if": ["round < 4"]}]}, False),
        ({"cards": [MUD | {"squares": [2]}]}, False),
        ({"jumps": [[2, 9]]}, False),
    ],
)
def test_solving_from_one_side_gives_what_both_sides_do(changes, is_mirrored):
    settings, engine = bundled_designs()["ur"].settings.changed({"tokens": 1} | changes), TRACK_RACE.engine
    unmirrored = np.array([engine.rules(settings)])[0]
    unmirrored.is_mirrored = False
    from_one_side, from_both = (
        done(solving(engine._branch_out, rules, np.array([engine.start(settings)]), THOROUGH, 0))
        for rules in (engine.rules(settings), unmirrored)
    )
    assert (from_one_side.verdict.positions < from_both.verdict.positions) == is_mirrored
    assert from_one_side.verdict.wins == pytest.approx(from_both.verdict.wins, abs=1e-9)
    for state in played_by_hand(settings, bots_named(settings, "random"), seed=0, game=0)[1]:
        assert from_one_side.win_chances(state) == pytest.approx(from_both.win_chances(state), abs=1e-9)
