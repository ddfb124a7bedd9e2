"""Stored matches replay, and bots play the games that they played in the release."""

import json
from pathlib import Path

import pytest

from workbench import finish, simulate
from workbench.games.match import Match

RECORD = Path(__file__).parents[1] / "fixtures/released-play.jsonl"
CASES = [json.loads(line) for line in RECORD.read_text(encoding="utf-8").splitlines()]
each_case = pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))


@each_case
def test_a_stored_match_replays_to_its_results(case):
    stored = Match.from_json(case["match"])
    for number, outcome in enumerate(stored.outcomes):
        last = stored.states_of(number)[-1]
        assert (last.winner, last.rolls) == (-1 if outcome.winner is None else outcome.winner, outcome.rolls)


@each_case
def test_the_same_seed_gives_the_same_match(case):
    stored = Match.from_json(case["match"])
    match = Match.start(stored.settings, stored.players, stored.seed, stored.length)
    while not match.is_over:
        match = match.next_game() if match.mover is None else match.after_bots()
    assert match.to_json() == case["match"]


@each_case
def test_the_same_seed_gives_the_same_figures(case):
    stored = Match.from_json(case["match"])
    played = finish(simulate(stored.settings, [player.bot for player in stored.players], 300, seed=7))
    assert {name: figure.estimate.value for name, figure in played.figures.items()} == case["figures"]
    assert {chart.id: list(map(list, played.histogram(chart).items())) for chart in played.charts} == case[
        "charts"
    ]
