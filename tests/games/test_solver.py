from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest

from tests.games.playing import about, bots_named, played_by_hand, simulated
from workbench.errors import WorkbenchError
from workbench.games.bots import Bot
from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.pig import PIG, solver
from workbench.games.pig.rules import BANK
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.turns import exact_turn_scores, simulated_turn_scores

ENGINE = PIG.engine
VARIANTS = [
    {"target": 9, "faces": [1, 2, 3], "head_start": 2},
    {"target": 8, "faces": [0, 0, 1, 2, 5], "bust_faces": [5]},
    {"target": 12, "faces": [1, 1, 2, 3], "safe_rolls": 2},
    {"target": 10, "faces": [0, 1, 2], "dice": 2, "wipe_out": True},
    {"target": 8, "faces": [0, 1, 2, 3], "bust_faces": [1, 3], "bust_penalty": 3},
    {"target": 11, "faces": [0, 1, 2], "dice": 3, "wipe_out": True, "bust_penalty": 1, "safe_rolls": 1},
]


def value_iteration(settings):
    """Chances at [mine, theirs, turn total, good rolls] if rolling and if banking. It takes no short cuts."""
    target, safe = settings.target, settings.safe_rolls
    mine, theirs, total, good = np.indices((target, target, target + 1, safe + 1))
    rolls = Counter(map(tuple, map(sorted, product(settings.faces, repeat=settings.dice))))
    rolling = np.full(mine.shape, 0.5)
    while True:
        starting = rolling[:, :, 0, 0]
        banking = np.where(
            mine + total >= target, 1, 1 - starting[theirs, np.minimum(mine + total, target - 1)]
        )
        best, before, rolling = np.maximum(rolling, banking), rolling, 0
        for faces, ways in rolls.items():
            value = best[mine, theirs, np.minimum(total + sum(faces), target), np.minimum(good + 1, safe)]
            busting = [face in settings.bust_faces for face in faces]
            if any(busting):
                left = (
                    0 if settings.wipe_out and all(busting) else np.maximum(mine - settings.bust_penalty, 0)
                )
                value = np.where(good < safe, value, 1 - starting[theirs, left])
            rolling = rolling + value * ways / rolls.total()
        if np.abs(rolling - before).max() < 1e-13:
            return rolling, banking


@pytest.mark.parametrize("changes", VARIANTS, ids=str)
def test_the_solver_and_the_expert_agree_with_plain_value_iteration(changes):
    settings = PigSettings(**changes)
    (rolling, banking), solution = value_iteration(settings), ENGINE.solver.solve(settings)
    assert solution.chances == pytest.approx(rolling[:, :, 0, 0], abs=1e-10)
    assert solution.verdict.wins[0] == pytest.approx(rolling[0, settings.head_start, 0, 0], abs=1e-10)
    for game in range(25):
        for state in played_by_hand(settings, bots_named(settings, "rolls:4", "random"), 1, game)[1][:-1]:
            total, good = min(state.turn_total, settings.target), min(state.good_rolls, settings.safe_rolls)
            at = state.scores[state.seat], state.scores[1 - state.seat], total, good
            best = max(rolling[at], banking[at]) if state.option_count else rolling[at]
            chances = solution.win_chances(state)
            assert (chances[state.seat], sum(chances)) == pytest.approx((best, 1), abs=1e-10)
            banks = ENGINE.bot_action(settings, Bot("expert"), state, 1, game) == BANK
            assert (banking if banks else rolling)[at] == pytest.approx(best, abs=2e-9)


def test_the_bank_map_holds_the_first_total_at_which_banking_is_better():
    settings = PigSettings(**VARIANTS[0])
    rolling, banking = value_iteration(settings)
    first = (banking > rolling + 1e-9)[:, :, 2:, 0].argmax(axis=2) + 2  # No turn total is below 2.
    expected = np.minimum(first, np.arange(settings.target, 0, -1)[:, np.newaxis])
    assert (ENGINE.solver.solve(settings).bank_map == expected).all()


def test_at_the_start_of_pig_to_100_perfect_play_holds_at_21():
    settings = PigSettings(target=100)
    state = ENGINE.start(settings)
    state.option_count, state.good_rolls, state.turn_total = 2, 5, 21
    if_banking, if_rolling = ENGINE.solver.solve(settings).choice_chances(state)
    assert if_banking > if_rolling
    assert ENGINE.solver.solve(settings).bank_map[0, 0] == 21


def test_an_ended_game_is_certain():
    settings = PigSettings()
    last = played_by_hand(settings, bots_named(settings, "random"), 1, 0)[1][-1]
    assert ENGINE.solver.solve(settings).win_chances(last) == ((1, 0), (0, 1))[last.winner]


def test_experts_win_as_often_as_the_solver_says_when_scores_can_fall():
    settings = PigSettings(target=60, dice=2, wipe_out=True, bust_penalty=2, head_start=7)
    winners = simulated(settings, "expert", games=100_000).results["winner"]
    assert np.mean(winners == 0) == about(ENGINE.solver.solve(settings).verdict.wins[0], 100_000)


def test_a_game_that_almost_never_ends_is_even():
    settings = PigSettings(target=100, dice=3, faces=[0, 1, *[2] * 18], bust_faces=[2], bust_penalty=50)
    assert ENGINE.solver.solve(settings).verdict.wins[0] == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"players": 3}, "2 players"),
        ({"ending": "rounds"}, "ending = race"),
        ({"ending": "equal-turns"}, "ending = race"),
        ({"target": 250}, "5,000,000 positions. Try a lower target"),
        ({"target": 180, "bust_penalty": 1}, "too large"),
        ({"target": 180, "dice": 2, "wipe_out": True}, "too large"),
    ],
)
def test_out_of_range_the_solver_says_why(changes, reason):
    with pytest.raises(WorkbenchError, match=reason):
        ENGINE.solver.solve(PigSettings(**changes))
    assert "not perfect" in ENGINE.describe_expert(PigSettings(**changes))


def test_the_highest_target_is_solved():
    settings = PigSettings(target=200)
    assert "plays perfectly" in ENGINE.describe_expert(settings)
    assert 0.5 < ENGINE.solver.solve(settings).verdict.wins[0] < 0.5306  # A longer game is fairer.


def test_the_usual_dogs_and_pigs_cannot_be_solved():
    with pytest.raises(WorkbenchError, match=r"too large .* Try fewer tokens"):
        DOGS_AND_PIGS.engine.solver.solve(DOGS_AND_PIGS.settings())


def test_when_the_solver_gives_up_the_expert_plays_by_rule(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_WORK", 0)
    settings = PigSettings(target=77, bust_penalty=7, faces=[1, 2, 3, 4, 5, 7])
    assert solver.solution_of(settings) is None
    assert "not perfect" in ENGINE.describe_expert(settings)
    assert np.mean(simulated(settings, "random", "expert", games=1000).results["winner"] == 1) > 0.6


def test_thirty_people_asking_at_once_share_one_solution():
    with ThreadPoolExecutor(30) as pool:
        solutions = list(
            pool.map(ENGINE.solver.solve, [PigSettings(target=91, head_start=n) for n in range(30)])
        )
    assert len({id(solution.chances) for solution in solutions}) == 1


def test_a_turn_of_n_rolls_scores_4n_with_chance_five_sixths_to_the_n():
    expected = [4 * rolls * (5 / 6) ** rolls for rolls in range(1, 11)]
    chances = [exact_turn_scores(PigSettings(), Bot("rolls", rolls)) for rolls in range(1, 11)]
    assert [scores @ np.arange(len(scores)) for scores in chances] == pytest.approx(expected)


@pytest.mark.parametrize("bot", [Bot("hold", 2), Bot("hold", 7), Bot("rolls", 1), Bot("rolls", 3)], ids=str)
@pytest.mark.parametrize("changes", VARIANTS, ids=str)
def test_exact_turn_scores_are_those_of_the_rules(changes, bot):
    settings = PigSettings(**changes)
    exact, counts = exact_turn_scores(settings, bot), simulated_turn_scores(settings, bot, 20_000, seed=1)
    shares = np.pad(counts, (0, len(exact) - len(counts))) / 20_000
    assert list(shares) == [about(min(chance, 1), 20_000, rounding=1e-4) for chance in exact]


def test_other_bots_have_no_exact_turn_scores():
    with pytest.raises(WorkbenchError, match="hold:N and rolls:N"):
        exact_turn_scores(PigSettings(), Bot("expert"))
