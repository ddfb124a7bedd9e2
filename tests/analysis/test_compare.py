import pytest

from tests.analysis.designs import ENDLESS, dogs, pig
from workbench.analysis.compare import compare
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish


def test_paired_intervals_cover_known_differences_about_95_times_in_100():
    # The first good roll wins. If a roll busts with chance b, seat 1 wins 1 ÷ (1 + b) in 1 ÷ (1 − b) rolls.
    before, after = pig(target=1), pig(target=1, bust_faces=[1, 2])
    known = {"seat_1": 3 / 4 - 6 / 7, "rolls": 3 / 2 - 6 / 5, "lost_turns": 1 / 3 - 1 / 6}
    runs = [finish(compare(before, after, ("rolls:1",), 400, seed)).differences for seed in range(600)]
    for name, value in known.items():
        assert 0.92 < sum(run[name].change.covers(value) for run in runs) / len(runs) < 0.98, name


def test_a_change_that_makes_no_difference_is_called_chance_about_95_times_in_100():
    before, after = pig(), pig(faces=[6, 5, 4, 3, 2, 1])
    runs = [finish(compare(before, after, ("hold:10",), 200, seed)).differences for seed in range(400)]
    assert 0.91 < sum(run["rolls"].could_be_chance for run in runs) / len(runs) < 0.99


def test_the_same_dice_make_a_small_difference_sure():
    comparison = finish(compare(pig(target=50), pig(target=51), ("hold:20",), 1000))
    before, after, change, could_be_chance = comparison.differences["rolls"]
    assert before.estimate.high > after.estimate.low
    assert change.low > 0
    assert not could_be_chance


def test_a_design_does_not_differ_from_itself():
    differences = finish(compare(dogs(), dogs(), ("random",), 200)).differences.values()
    assert all("no change" in difference.text for difference in differences)


def test_each_side_is_what_a_simulation_alone_gives():
    assert finish(compare(pig(), dogs(), ("random",), 300)).after == finish(
        simulate(dogs(), ("random",), 300)
    )


def test_perfect_play_is_compared_exactly():
    difference = finish(compare(pig(), pig(target=100), games=50)).differences["seat_1"]
    assert (difference.change.value, difference.interval) == (
        pytest.approx(0.5306 - 0.61556, abs=1e-4),
        "exact",
    )


@pytest.mark.parametrize("other", [pig(players=3), pig(players=1)])
def test_wins_by_seat_are_not_compared_across_table_sizes(other):
    comparison = finish(compare(other, pig(), ("hold:20", "random"), 100))
    assert "seat_1" not in comparison.differences
    assert comparison.before.bots == ("expert",) * other.seats


def test_minutes_follow_each_games_own_pace():
    comparison = finish(compare(pig(), dogs(), ("random",), 300))
    rolls = comparison.differences["rolls"]
    expected = (8 * rolls.after.estimate.value - 4 * rolls.before.estimate.value) / 60
    assert comparison.differences["minutes"].change.value == pytest.approx(expected)


def test_a_design_that_nobody_wins_can_be_compared():
    differences = finish(compare(pig(), ENDLESS, ("random",), 30)).differences
    assert "seat_1" not in differences
    assert differences["unfinished"].text == "Unfinished: up from 0 games in 100 to 100 games in 100."


def test_a_handful_of_games_is_never_sure():
    assert finish(compare(pig(), pig(target=100), ("random",), 1)).differences["rolls"].could_be_chance


def test_an_exact_figure_stays_exact_beside_a_simulated_one():
    wins = finish(compare(pig(), pig(target=250), games=2000)).differences["seat_1"]
    assert (wins.before.exact, wins.before.estimate.value) == (True, pytest.approx(0.6155585))
    assert wins.change.high == pytest.approx(wins.after.estimate.high - 0.6155585)
