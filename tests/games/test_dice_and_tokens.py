"""What must hold in Pig and in Dogs & Pigs, beyond the contract of every family."""

import hypothesis
import pytest

from tests.games.playing import bots_named, played_by_hand, simulated
from tests.games.random_settings import dogs_and_pigs_settings, seeded
from workbench.games.bots import Bot
from workbench.games.codes import PLAYING, ROLL
from workbench.games.dogs_and_pigs.rules import RESTARTING
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.pig.settings import PigSettings
from workbench.games.state import NOBODY

LONG_GAMES = [PigSettings(target=60), DogsAndPigsSettings(stakes=True, random_boulders=True)]


@hypothesis.settings(seeded, max_examples=40)
@hypothesis.given(dogs_and_pigs_settings())
def test_tokens_are_never_lost_stacked_or_on_boulders(settings):
    for state in played_by_hand(settings, (Bot("random"), Bot("expert")), 1, 0, most_rolls=150)[1]:
        squares = [square for part in (*state.tokens, state.boulders) for square in as_list(part)]
        assert len(squares) == len(set(squares))
        assert set(squares) <= set(range(1, settings.squares + 1))
        if state.ending == PLAYING and state.phase != RESTARTING:
            assert [len(as_list(side)) for side in state.tokens] == [settings.tokens] * 2


@pytest.mark.parametrize("settings", LONG_GAMES)
def test_a_change_of_bot_leaves_the_dice_as_they_were(settings):
    def dice(bot):
        actions, states = played_by_hand(settings, bots_named(settings, bot), 1, 0)
        return [state.last_roll for action, state in zip(actions, states[1:], strict=True) if action == ROLL]

    assert dice("random")[:8] == dice("expert")[:8]


def test_an_endless_game_is_unfinished_and_not_drawn():
    result = simulated(
        PigSettings(target=500, dice=3, bust_faces=[1, 2, 3, 4, 5]), "hold:500", games=1
    ).results[0]
    assert (result.ending, result.winner, result.rolls) == (PLAYING, NOBODY, 5000)
