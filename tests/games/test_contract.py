"""What must hold for every family, whatever its settings and bots. Being in GAMES puts it under test."""

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st

from tests.games.nim import NIM
from tests.games.playing import bots_named, played_by_hand, simulated
from tests.games.random_settings import bots_of, seeded, settings_of
from workbench.design import bundled_designs
from workbench.games import GAMES, engine
from workbench.games.codes import DRAWN, MOST_ROLLS, PLAYING, ROLL
from workbench.games.expert import practice
from workbench.games.match import Match, Player
from workbench.games.state import NOBODY, options_of
from workbench.games.studies import Studies


@pytest.fixture(params=[*GAMES.values(), NIM], ids=lambda game: game.id)
def game(request, monkeypatch):
    monkeypatch.setitem(GAMES, request.param.id, request.param)
    return request.param


@pytest.fixture
def little_practice(monkeypatch):
    monkeypatch.setattr(practice, "WORK", 20_000)
    monkeypatch.setattr(engine, "_JUDGEMENTS", Studies(10**6, lambda _: 1))


def ready_made(game):
    own = [design.settings for design in bundled_designs().values() if design.game is game]
    return list(dict.fromkeys([game.settings(), *own]))


@hypothesis.settings(seeded, max_examples=60)
@hypothesis.given(drawn=st.data())
def test_every_game_ends_as_a_win_a_draw_or_unfinished(game, little_practice, drawn):
    settings = drawn.draw(settings_of(game))
    assert set(game.lab.endings(settings)) <= set(game.endings) == set(game.engine.family.endings)
    allowed = [PLAYING, DRAWN, *map(game.engine.family.endings.get, game.lab.endings(settings))]
    for result in game.engine.play(settings, drawn.draw(bots_of(game, settings.seats)), 1, range(10)).results:
        assert result.ending in allowed
        assert result.winner in (range(settings.seats) if result.ending > PLAYING else [NOBODY])
        assert result.rolls == MOST_ROLLS if result.ending == PLAYING else result.rolls <= MOST_ROLLS
        assert max(result.choice_turns, result.lost_turns, result.lead_changes) <= result.turns


@hypothesis.settings(seeded, max_examples=25)
@hypothesis.given(drawn=st.data())
def test_a_game_played_step_by_step_is_the_simulated_game(game, little_practice, drawn):
    settings = drawn.draw(settings_of(game))
    bots = drawn.draw(bots_of(game, settings.seats))
    actions, states = played_by_hand(settings, bots, seed=7, game=3, most_rolls=300)
    for action, before in zip(actions, states, strict=False):
        assert before.seat in range(settings.seats)
        assert action in (options_of(before) or [ROLL])
    assert game.engine.replay(settings, 7, 3, actions)[-1] == states[-1]
    result = game.engine.play(settings, bots, 7, range(3, 4)).results[0]
    if states[-1].ending == PLAYING:
        assert result.rolls > 300
    else:
        assert (result.ending, result.winner, result.rolls) == states[-1][
            ["ending", "winner", "rolls"]
        ].item()


@hypothesis.settings(seeded, max_examples=25)
@hypothesis.given(drawn=st.data())
def test_a_position_holds_all_that_decides_the_game(game, drawn):
    """The same actions and dice have the same result from a state, and from its position."""
    settings, engine = drawn.draw(settings_of(game)), game.engine
    actions, states = played_by_hand(settings, bots_named(settings, "random"), 1, 0, most_rolls=60)
    for action, before, after in zip(actions, states, states[1:], strict=False):
        if before.option_count != 1 and not engine.family.is_side_bet(before):
            position = engine.position(settings, before)
            position.dice_used = before.dice_used
            onward = engine.replay(settings, 1, 0, [action], position)[1]
            assert engine.position(settings, onward) == engine.position(settings, after)


def test_a_match_between_bots_is_the_simulation_move_for_move(game):
    for settings in ready_made(game):
        names = [("random", "expert")[seat % 2] for seat in range(settings.seats)]
        match = Match.start(settings, [Player(name, name) for name in names], seed=5, length=2)
        while not match.is_over:
            match = match.next_game() if match.mover is None else match.after_bots()
        for number, outcome in enumerate(match.outcomes):
            bots = bots_named(settings, *(names[player] for player in match.seated(number)))
            for state in match.states_of(number)[:-1:3]:  # A simulation that joins midway ends the same way.
                result = game.engine.play(settings, bots, 5, range(number, number + 1), state).results[0]
                assert (result.winner, result.rolls) == (
                    NOBODY if outcome.winner is None else outcome.winner,
                    outcome.rolls,
                )
            assert list(match.games[number]) == played_by_hand(settings, bots, 5, number)[0]


def test_results_do_not_depend_on_chunks(game):
    for settings in ready_made(game):
        bots = bots_named(settings, *[("random", "expert")[seat % 2] for seat in range(settings.seats)])
        chunks = [
            game.engine.play(settings, bots, 1, range(*ends)).results for ends in [(0, 1), (1, 37), (37, 200)]
        ]
        assert (np.concatenate(chunks) == game.engine.play(settings, bots, 1, range(200)).results).all()


def test_another_seed_gives_other_games(game):
    one, other = (simulated(game.settings(), "random", games=100, seed=seed).results for seed in (1, 2))
    assert len(set(one["turns"])) > 3
    assert np.mean(one == other) < 0.2
