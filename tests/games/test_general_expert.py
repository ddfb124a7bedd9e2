"""The searching expert, on designs where perfect play is known."""

import numpy as np
import pytest

from workbench.games import engine, game_of
from workbench.games.bots import SEARCHER, Bot
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig.settings import PigSettings
from workbench.games.studies import Studies


def played(settings, bots, games):
    return game_of(settings).engine.play(settings, tuple(map(Bot, bots)), 1, range(games)).results


@pytest.mark.parametrize(
    ("settings", "at_least"),
    [
        (PigSettings(target=50), 0.48),
        (PigSettings(target=30, faces=[0, 1, 2, 6], dice=2, wipe_out=True), 0.47),
        (DogsAndPigsSettings(tokens=2, columns=6, capture_value=8), 0.46),
    ],
)
def test_it_holds_its_own_against_perfect_play(settings, at_least):
    seatings = [(SEARCHER, "perfect"), ("perfect", SEARCHER)]
    wins = [played(settings, bots, 3000)["winner"] == seat for seat, bots in enumerate(seatings)]
    assert np.mean(wins) > at_least


def test_alone_it_takes_hardly_more_turns_than_perfect_play():
    assert played(PigSettings(players=1, target=100), [SEARCHER], 3000)["turns"].mean() < 12.54523 + 0.4


def test_alone_over_fixed_rounds_it_goes_for_points():
    # Holding at 20 is best, with 8.14 points a turn.
    settings = PigSettings(players=1, ending="rounds", rounds=5)
    assert played(settings, [SEARCHER], 3000)["margin"].mean() > 5 * 7.7


def test_at_a_table_of_three_it_beats_a_fixed_plan():
    settings, hold = PigSettings(players=3, target=50), Bot("hold", 20)
    seatings = [tuple(Bot(SEARCHER) if seat == own else hold for seat in range(3)) for own in range(3)]
    play = game_of(settings).engine.play
    wins = [
        play(settings, bots, 1, range(2000)).results["winner"] == own for own, bots in enumerate(seatings)
    ]
    assert np.mean(wins) > 1 / 3 + 0.02


def test_practising_again_gives_the_same_expert(monkeypatch):
    settings = DogsAndPigsSettings()
    first = played(settings, [SEARCHER] * 2, 50)
    monkeypatch.setattr(engine, "_JUDGEMENTS", Studies(1, lambda _: 0))
    assert (played(settings, [SEARCHER] * 2, 50) == first).all()
