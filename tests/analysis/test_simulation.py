from collections import Counter

import pytest

from tests.analysis.designs import COIN_TOSS, ENDLESS, dogs, pig
from tests.games.playing import simulated
from workbench.analysis import work
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.errors import WorkbenchError

STAKES = dogs(stakes=True, skip_costs=True, random_boulders=True, capture_value=2)


def test_pig_to_100_between_hold_20_bots_matches_nellers_figure():
    played = finish(simulate(pig(target=100), ("hold:20",), 100_000))
    assert played.figures["seat_1"].estimate.value == pytest.approx(0.5347, abs=0.005)


def test_dogs_and_pigs_with_stakes_matches_two_separate_programs():
    figures = finish(simulate(STAKES, ("hunter", "runner"), 30_000)).figures
    known = {"seat_1": 0.547, "rolls": 86, "ending_stones": 0.54, "payout": 12.1}
    assert {name: figures[name].estimate.value for name in known} == pytest.approx(known, rel=0.02)


@pytest.mark.parametrize("settings", [pig(players=3, ending="rounds", rounds=2), STAKES])
def test_the_totals_are_those_of_the_games_counted_one_by_one(settings):
    bots = ("random",) * settings.seats
    played, games = (
        finish(simulate(settings, bots, 500, 7)),
        simulated(settings, "random", games=500, seed=7).results,
    )
    assert played.wins == tuple((games["winner"] == seat).sum() for seat in range(settings.seats))
    assert sum(played.endings.values()) + played.draws + played.unfinished == 500
    assert played.histogram(played.charts[0]) == Counter(games["rolls"].tolist())
    assert played.figures["lost_turns"].estimate.value == pytest.approx(
        games["lost_turns"].sum() / games["turns"].sum()
    )


def test_results_do_not_depend_on_cores_or_chunk_size(monkeypatch):
    usual = finish(simulate(STAKES, ("hunter", "random"), 1001))
    assert finish(simulate(STAKES, ("hunter", "random"), 1001), cores=3) == usual
    monkeypatch.setattr(work, "_LARGEST_CHUNK", 7)
    assert finish(simulate(STAKES, ("hunter", "random"), 1001)) == usual


def test_a_result_so_far_is_the_result_of_that_many_games():
    so_far = next(simulate(pig(), ("random",), 10_000)).result
    assert so_far.games < so_far.asked
    assert so_far.tally == finish(simulate(pig(), ("random",), so_far.games)).tally


def test_intervals_cover_known_values_about_95_times_in_100():
    # With `rolls:1` a turn is one roll, lost 1 time in 6. At a target of 1 the first good roll wins.
    known = {"seat_1": 6 / 7, "rolls": 6 / 5, "lost_turns": 1 / 6}
    runs = [finish(simulate(pig(target=1), ("rolls:1",), 500, seed)).figures for seed in range(600)]
    for name, value in known.items():
        assert 0.92 < sum(run[name].estimate.covers(value) for run in runs) / len(runs) < 0.98, name


def test_unfinished_games_are_neither_draws_nor_wins():
    played = finish(simulate(ENDLESS, ("hold:20",), 5))
    assert (played.wins, played.draws, played.unfinished) == ((0, 0), 0, 5)
    assert played.seat_figures == []


def test_drawn_games_have_no_winning_margin():
    played = finish(simulate(COIN_TOSS, ("rolls:1",), 400))
    margins = next(chart for chart in played.charts if chart.id == "margin")
    assert played.draws > 100
    assert played.histogram(margins) == {1: 400 - played.draws}


def test_wins_by_seat_are_exact_only_for_perfect_players():
    exact = finish(simulate(pig(), games=10)).seat_figures[0]
    assert (exact.estimate.value, exact.interval) == (pytest.approx(0.6155585), "exact")
    assert not finish(simulate(pig(), ("expert", "random"), 10)).seat_figures[0].exact


def test_a_result_names_its_bots_and_games():
    assert (
        finish(simulate(pig(), ("hold:20", "random"), 1000)).basis
        == "1,000 games, Hold at 20 against Random."
    )
    assert "too few" in finish(simulate(pig(), games=1)).basis


def test_the_spreadsheet_holds_the_run_and_every_count():
    rows = finish(simulate(pig(), ("random",), 200, 3)).rows()
    assert ["Run", "seed", 3] in rows
    assert sum(row[2] for row in rows if row[0] == "Game length (games)") == 200


@pytest.mark.parametrize(("games", "seed"), [(0, 1), (10**8, 1), (10, -1), (10, 2**63)])
def test_games_and_seeds_out_of_bounds_are_refused(games, seed):
    with pytest.raises(WorkbenchError, match="must be"):
        finish(simulate(pig(), games=games, seed=seed))
