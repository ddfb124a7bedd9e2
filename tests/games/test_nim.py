"""A family that shared code has never heard of. Whoever leaves a multiple of `most` + 1 matches wins."""

import numpy as np
import pytest

from tests.games.nim import NIM, NimSettings
from workbench.analysis.report import report
from workbench.analysis.review import review
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.work import finish
from workbench.games import GAMES
from workbench.games.bots import SEARCHER, Bot
from workbench.games.match import Match, Player


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "nim", NIM)


def test_a_person_plays_the_expert_and_has_the_game_reviewed():
    match = Match.start(NimSettings(pile=6), [Player("Ada"), Player("Bot", "expert")], seed=1)
    match = Match.from_json(match.after(1).after(1).to_json())
    assert (match.games[0], match.outcomes[0].winner) == ((1, 1, 1, 3), 1)
    slip = finish(review(match, 0)).costliest
    assert (slip.action, slip.better, slip.low, slip.high) == (0, 2, 0, 1)


def test_it_is_solved_and_swept():
    start = NimSettings()
    swept = finish(sweep(start, [axis(start, "pile", range(1, 14))], games=10))
    wins = [point.figures["seat_1"] for point in swept.points]
    assert [(figure.estimate.value, figure.exact) for figure in wins] == [
        (n % 4 > 0, True) for n in range(1, 14)
    ]


def test_the_lab_reports_on_it():
    found = finish(report(NimSettings(), games=200))
    assert [finding.id for finding in found.findings] == ["unfair-seat"]
    assert found.simulation.exact.verdict.choices_matter


def test_without_a_choice_there_is_nothing_to_decide():
    findings = {finding.id: finding for finding in finish(report(NimSettings(most=1), games=50)).findings}
    assert "nothing to decide" in findings["no-real-choice"].text


def test_the_searching_expert_learns_to_beat_perfect_play_from_a_winning_start():
    winners = NIM.engine.play(NimSettings(), (Bot(SEARCHER), Bot("expert")), 1, range(5)).results["winner"]
    assert np.all(winners == 0)
