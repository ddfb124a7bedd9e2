from unittest.mock import Mock

import pytest
from wakepy import global_modes

from workbench.server import claims, serve, startup
from workbench.ui.kit.session import Site


@pytest.fixture
def awake(tmp_path, monkeypatch):
    def served(class_mode):
        seen = []
        monkeypatch.setattr(
            startup, "_run", lambda *_: seen.append(any(mode.active for mode in global_modes()))
        )
        serve(class_mode, "127.0.0.1", None, tmp_path, False)
        return seen[0]

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(claims, "free_port", lambda *_: 8501)
    return served


def test_only_a_class_keeps_the_computer_awake(awake, capsys):
    assert awake(True)
    assert not awake(False)
    assert "awake" not in capsys.readouterr().out


def test_a_computer_that_cannot_be_kept_awake_still_serves_and_says_so(awake, monkeypatch, capsys):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    assert not awake(True)
    assert "Turn off sleep" in capsys.readouterr().out


def test_no_game_is_loaded_before_the_server_answers(store, monkeypatch):
    order = []
    monkeypatch.setattr(startup.compiling, "load_games", lambda: order.append("load"))
    monkeypatch.setattr(startup, "options", Mock())
    monkeypatch.setattr(startup.st.App, "run", lambda *_, **__: order.append("answer"))
    startup._run(Site(store, None), False)
    assert order == ["answer"]
