"""What must hold for every game, whatever its settings and bots."""

import hypothesis
import numpy as np
import pytest
from numba.core.event import install_recorder

from tests.games.playing import bots_named, played_by_hand, simulated
from tests.games.random_settings import dogs_and_pigs_settings, settings_and_bots
from workbench.games import GAMES, game_of
from workbench.games.bots import Bot
from workbench.games.codes import DRAWN, PLAYING, ROLL
from workbench.games.dogs_and_pigs.rules import RESTARTING
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.match import Match, Player
from workbench.games.pig.settings import PigSettings
from workbench.games.state import NOBODY, as_list

seeded = hypothesis.settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
LONG_GAMES = [PigSettings(target=60), DogsAndPigsSettings(stakes=True, random_boulders=True)]


@hypothesis.settings(seeded, max_examples=150)
@hypothesis.given(settings_and_bots())
def test_every_game_ends_as_a_win_a_draw_or_unfinished(case):
    settings, bots = case
    game = game_of(settings)
    for result in game.engine.play(settings, bots, 1, range(10)).results:
        assert DRAWN <= result.ending <= len(game.endings)
        assert result.winner in (range(settings.seats) if result.ending > PLAYING else [NOBODY])
        assert result.rolls == 5000 if result.ending == PLAYING else result.rolls <= 5000
        assert (
            max(result.choice_turns, result.lost_turns, result.lead_changes) <= result.turns <= result.rolls
        )


@hypothesis.settings(seeded, max_examples=60)
@hypothesis.given(settings_and_bots())
def test_a_game_played_step_by_step_is_the_simulated_game(case):
    settings, bots = case
    engine = game_of(settings).engine
    actions, states = played_by_hand(settings, bots, seed=7, game=3, most_rolls=300)
    for action, before in zip(actions, states, strict=False):
        assert before.seat in range(settings.seats)
        assert action in (as_list(before.options) or [ROLL])
    assert engine.replay(settings, 7, 3, actions)[-1] == states[-1]
    result = engine.play(settings, bots, 7, range(3, 4)).results[0]
    if states[-1].ending == PLAYING:
        assert result.rolls > 300
    else:
        assert (result.ending, result.winner, result.rolls) == states[-1][
            ["ending", "winner", "rolls"]
        ].item()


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
def test_a_match_between_bots_is_the_simulation_move_for_move(settings):
    names = ["random", "expert"]
    match = Match.start(settings, [Player(name, name) for name in names], seed=5, length=4)
    while not match.is_over:
        match = match.next_game() if match.mover is None else match.after_bots()
    for number, outcome in enumerate(match.outcomes):
        bots = bots_named(settings, *(names[player] for player in match.seated(number)))
        for state in match.states_of(number)[:-1]:  # A simulation that joins at any move ends the same way.
            result = match.game.engine.play(settings, bots, 5, range(number, number + 1), state).results[0]
            assert (result.winner, result.rolls) == (outcome.winner, outcome.rolls)
        assert list(match.games[number]) == played_by_hand(settings, bots, 5, number)[0]


@pytest.mark.parametrize("settings", LONG_GAMES)
def test_results_do_not_depend_on_chunks(settings):
    engine, bots = game_of(settings).engine, bots_named(settings, "random", "expert")
    chunks = [engine.play(settings, bots, 1, range(*ends)).results for ends in [(0, 1), (1, 37), (37, 200)]]
    assert (np.concatenate(chunks) == engine.play(settings, bots, 1, range(200)).results).all()


@pytest.mark.parametrize("settings", LONG_GAMES)
def test_another_seed_gives_other_games(settings):
    one, other = (simulated(settings, "random", games=100, seed=seed).results["rolls"] for seed in (1, 2))
    assert len(set(one)) > 10
    assert np.mean(one == other) < 0.2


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


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_after_warming_up_play_compiles_nothing_more(game):
    game.engine.warm_up()
    settings = next(settings for settings in LONG_GAMES if settings.game_id == game.id)
    variants = (
        [settings, settings.changed({"players": 3, "bust_penalty": 2})] if game.id == "pig" else [settings]
    )
    with install_recorder("numba:compile") as compiles:
        for variant in variants:
            played_by_hand(variant, bots_named(variant, "expert"), 1, 0)
            simulated(variant, "random", games=1)
    assert compiles.buffer == []
