"""Compiling blocks everyone, so none may be left for later. Only a new process and cache can tell."""

import subprocess
import sys
from contextlib import suppress
from unittest.mock import patch

import pytest
from numba.core.event import install_recorder

from tests.server.first_start import with_cache_in
from workbench.analysis.compiling import compile_games, fill_cache, load_games
from workbench.analysis.review import review
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.design import bundled_designs
from workbench.games import GAMES
from workbench.games.bots import EXPERT, PERFECT, RANDOM, SEARCHER, Bot
from workbench.games.fields import Number
from workbench.games.match import Match, Player
from workbench.games.settings import SettingsError
from workbench.games.solver.solving import UNASKED
from workbench.games.studies import done


@pytest.mark.slow
def test_after_a_first_start_nothing_is_compiled_and_the_next_start_only_loads(tmp_path):
    for start in (first_start, next_start):
        program = f"import runpy; runpy.run_path({__file__!r})[{start.__name__!r}]()"
        ran = subprocess.run(
            [sys.executable, "-c", program], env=with_cache_in(tmp_path), capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stderr


def first_start():
    missing, progress = load_games(), []
    assert list(missing) == list(GAMES.values())
    with install_recorder("numba:compile") as compiles, patch("workbench.games.expert.practice.WORK", 20_000):
        compile_games(missing, progress.append)  # The other processes must leave nothing for this one.
        for game in GAMES.values():
            use_everything(game)
    assert not compiles.buffer, [compiled.data for _, compiled in compiles.buffer[:1]]
    assert progress == sorted(progress)
    assert len(set(progress)) > 2 * len(GAMES)


def next_start():
    with install_recorder("numba:compile") as compiles, patch("subprocess.Popen") as spawn:
        fill_cache()
    assert not compiles.buffer
    assert not spawn.called


def use_everything(game):
    solver, solved = game.engine.solver, 0
    bundled = [design.settings for design in bundled_designs().values() if design.game is game]
    for settings in dict.fromkeys([*bundled, *neighbours(game.settings())]):
        for bot in (RANDOM, EXPERT):
            finish(simulate(settings, [bot], games=3))
        searchers = (Bot(SEARCHER),) * settings.seats
        game.engine.play(settings, searchers, 1, range(1))
        if not isinstance(done(solver.generally(settings, UNASKED, in_turn=False)), str):
            solved += 1
            finish(simulate(settings, [PERFECT], games=3))
        if done(solver.unasked(settings)):  # By the family's own solver, where it has one.
            solver.solve(settings)
        play_and_review(settings)
    assert solved, f"The general solver was not tried on {game.name}."


def neighbours(usual):
    """The usual game, with each number in turn at its lowest and a little higher than usual."""
    yield usual
    for name, field in usual.fields().items():
        if isinstance(field, Number):
            for value in (field.low, getattr(usual, name) + 1):
                with suppress(SettingsError):
                    yield usual.changed({name: value})


def play_and_review(settings):
    match = Match.start(settings, [Player(f"Bot {seat}", EXPERT) for seat in range(settings.seats)], 1, 1)
    while not match.is_over:
        match = match.after_bots()
    if settings.seats > 1:
        for step in review(match, 0):
            if step.progress > 0.1:  # The rest is more of the same.
                break
