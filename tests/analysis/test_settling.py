import pytest

from tests.analysis.designs import COIN_TOSS, ENDLESS, pig
from workbench.analysis.each_game import play_each
from workbench.analysis.estimates import STRICT_Z, share
from workbench.analysis.settling import long_run, running_estimates, values_in
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.design import bundled_designs
from workbench.games.look import PLAIN, Look, Side


def test_games_played_a_few_at_a_time_are_those_of_one_run():
    whole = finish(play_each(pig(), ["random"], 111, 5), cores=2)
    parts = [finish(play_each(pig(), ["random"], games, 5, first)) for first, games in ((0, 1), (1, 110))]
    assert list(parts[0].followed_by(parts[1]).rows(PLAIN)) == list(whole.rows(PLAIN))


def test_rows_name_the_sides_and_say_when_nobody_won():
    look = Look(sides=(Side("Nobody"),))
    _, *rows = finish(play_each(COIN_TOSS, ["rolls:1"], 50, 1)).rows(look)
    assert {tuple(row[1:3]) for row in rows} == {("Player 1 (Nobody)", 1), ("Player 2", 0), ("Nobody", 0)}
    assert all((row[1] == "Nobody") == (row[3] == "draw") for row in rows)
    _, stopped = finish(play_each(ENDLESS, ["random"], 1, 1)).rows(PLAIN)
    assert stopped[:5] == [1, "Nobody", 0, "unfinished", 5000]


@pytest.mark.parametrize("name", ["pig", "goose", "quick-ur"])
def test_the_estimate_settles_on_the_exact_line_even_with_draws(name):
    settings = bundled_designs()[name].settings
    line = long_run(finish(simulate(settings, games=100)))
    values = values_in(finish(play_each(settings, ["expert"], 20_000, 9)), line.measure)
    assert line.exact
    assert share(sum(values), len(values), STRICT_Z).covers(line.estimate.value)


def test_the_line_is_not_called_exact_for_bots_that_play_otherwise():
    line = long_run(finish(simulate(COIN_TOSS, ["rolls:1"], 4000)))
    assert not line.exact
    assert line.estimate.covers(0.25)


def test_a_player_alone_estimates_the_turns():
    line = long_run(finish(simulate(pig(players=1, target=100), games=100)))
    values = values_in(finish(play_each(pig(players=1, target=100), ["expert"], 10_000, 2)), line.measure)
    assert (line.exact, line.estimate.value) == (True, pytest.approx(12.545, abs=1e-3))  # Haigh and Roters.
    assert sum(values) / len(values) == pytest.approx(12.545, abs=0.25)


def test_running_estimates_keep_the_first_games_and_the_last():
    assert running_estimates([1, 0, 0, 1]) == {1: 1, 2: 1 / 2, 3: 1 / 3, 4: 1 / 2}
    many = running_estimates([1] + [0] * 9996)
    assert len(many) <= 501
    assert {*range(1, 101), 9997} <= many.keys()
    assert all(estimate == 1 / games for games, estimate in many.items())
