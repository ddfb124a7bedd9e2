"""Quick checks of both experts. benchmarks/strength.py measures them fully."""

import numpy as np
import pytest

from tests.games.playing import expert_share, simulated
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig.settings import PigSettings


@pytest.mark.parametrize(("rival", "goal"), [("random", 0.93), ("hunter", 0.85)])
def test_the_dogs_and_pigs_expert_meets_its_goals(rival, goal):
    assert expert_share(DogsAndPigsSettings(), rival, 4000) >= goal


@pytest.mark.parametrize("rival", ["random", "hunter"])
@pytest.mark.parametrize(
    "changes",
    [
        {"columns": 12, "random_boulders": True},
        {"columns": 6, "tokens": 2},
        {"capture_value": 4, "stones_needed": 1},
        {"moves": [1, 2], "first_side": "dogs"},
    ],
    ids=str,
)
def test_it_stays_ahead_on_other_boards(changes, rival):
    assert expert_share(DogsAndPigsSettings(**changes), rival, 2000) > 0.55


def test_its_doubling_earns_more_than_never_doubling():
    def winnings(cube):
        settings = DogsAndPigsSettings(stakes=True, doubling_cube=cube)
        results = simulated(settings, "expert", "hunter", games=1000).results
        return np.mean(np.where(results["winner"] == 0, 1, -1) * results["payout"])

    assert winnings(cube=True) > 2 * winnings(cube=False) > 0


@pytest.mark.parametrize(
    "changes",
    [
        {"ending": "rounds"},
        {"ending": "equal-turns", "target": 100},
        {"players": 4, "target": 100},
        {"target": 250},
        {"target": 120, "dice": 2, "wipe_out": True},
        {"target": 120, "bust_penalty": 5},
    ],
    ids=str,
)
def test_pigs_rule_beats_every_sensible_hold(changes):
    settings = PigSettings(**changes)
    shares = [expert_share(settings, f"hold:{number}", 20_000) for number in (15, 20, 25, 30)]
    assert min(shares) > 1 / settings.players + 0.007  # Two standard errors.


def test_alone_pigs_rule_finishes_sooner_than_any_hold():
    settings = PigSettings(players=1, target=100, bust_penalty=10)
    holds = [f"hold:{number}" for number in range(10, 36, 5)]
    turns = {
        bot: simulated(settings, bot, games=10_000).results["turns"].mean() for bot in ["expert", *holds]
    }
    assert min(turns, key=turns.get) == "expert"
