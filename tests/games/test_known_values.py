"""Published figures: Neller and Presser (2004), Neller's Pig exercises, and separate programs."""

import numpy as np
import pytest

from tests.games.playing import about, simulated
from workbench.games.bots import Bot
from workbench.games.dogs_and_pigs.rules import STONES
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig import PIG
from workbench.games.pig.rules import BANK
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.turns import exact_turn_scores, simulated_turn_scores

HOLD_20 = {0: 0.624541, 20: 0.099713, 21: 0.094991, 22: 0.074189, 23: 0.054196, 24: 0.035198, 25: 0.017173}


@pytest.mark.parametrize(
    ("changes", "chance", "within"),
    [
        ({"target": 100}, 0.5306, 5e-5),
        ({"target": 20}, 0.6155585, 5e-8),
        ({"target": 2, "faces": [0, 1], "bust_faces": [0]}, 4 / 7, 1e-12),
    ],
)
def test_with_perfect_play_seat_1_wins_as_published(changes, chance, within):
    assert PIG.engine.solver.solve(PigSettings(**changes)).verdict.wins[0] == pytest.approx(
        chance, abs=within
    )


def banks_early(target):
    return BANK in PIG.engine.solver.solve(PigSettings(target=target)).verdict.best_choices


def test_perfect_play_first_banks_early_at_a_target_of_39():
    early = [target for target in range(1, 42) if banks_early(target)]
    assert early == [39, 40, 41]


@pytest.mark.parametrize(
    ("bots", "chance"), [(["hold:20"], 0.5347), (["expert", "hold:20"], 0.571498), (["expert"], 0.5306)]
)
def test_simulated_pig_to_100_matches_the_known_chances(bots, chance):
    settings = PigSettings(target=100)
    wins = [simulated(settings, *bots, games=100_000, seed=seed).results["winner"] == 0 for seed in range(10)]
    assert np.mean(wins) == about(chance, 1_000_000)


def test_a_hold_20_turn_scores_as_published():
    expected = [HOLD_20.get(score, 0) for score in range(26)]
    assert exact_turn_scores(PigSettings(), Bot("hold", 20)) == pytest.approx(expected, abs=5e-7)
    counts = simulated_turn_scores(PigSettings(), Bot("hold", 20), 200_000, seed=1)
    assert list(counts / 200_000) == [about(chance, 200_000) for chance in expected]


def test_random_dogs_and_pigs_matches_two_other_programs():
    results = simulated(DogsAndPigsSettings(), "random", games=100_000).results
    assert np.mean(results["winner"] == 0) == about(0.512, 100_000, rounding=0.0005)
    assert np.mean(results["ending"] == STONES) == about(0.038, 100_000, rounding=0.0005)
    assert results["rolls"].mean() == pytest.approx(125, abs=0.9)
    assert results["captures"].mean() == pytest.approx(13.5, abs=0.12)


def test_hunter_against_runner_with_stakes_matches_two_other_programs():
    settings = DogsAndPigsSettings(stakes=True, skip_costs=True, random_boulders=True, capture_value=2)
    results = simulated(settings, "hunter", "runner", games=100_000).results
    assert np.mean(results["winner"] == 0) == about(0.547, 100_000, rounding=0.0005)
    assert np.mean(results["ending"] == STONES) == about(0.54, 100_000, rounding=0.005)
    assert results["rolls"].mean() == pytest.approx(86, abs=0.9)
    assert results["payout"].mean() == pytest.approx(12.1, abs=0.12)
