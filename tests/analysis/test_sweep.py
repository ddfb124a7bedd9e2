import pytest

from tests.analysis.designs import dogs, pig
from workbench.analysis.dials import dials
from workbench.analysis.simulation import simulate
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.work import finish
from workbench.errors import WorkbenchError


def swept(settings, bots=("random",), games=100, **values):
    return finish(
        sweep(settings, [axis(settings, name, typed) for name, typed in values.items()], bots, games)
    )


def test_each_point_is_a_simulation_of_the_settings_that_it_carries():
    point = swept(pig(dice=2), target=[30, "40"]).points[1]
    assert point.settings == pig(dice=2, target=40)
    assert point.figures == finish(simulate(point.settings, ("random",), 100)).figures


def test_an_impossible_point_says_why_and_the_others_are_played():
    result = swept(pig(), target=[10, 30], head_start=[0, 20])
    assert [point.values for point in result.points] == [(10, 0), (10, 20), (30, 0), (30, 20)]
    assert [bool(point.figures) for point in result.points] == [True, False, True, True]
    assert "would start with 20" in result.points[1].problem
    assert len({len(row) for row in result.rows()}) == 1


def test_the_boulder_slot_moves_both_home_row_boulders_and_leaves_the_middle():
    points = swept(dogs(random_boulders=True), boulder_slot=None).points
    assert [point.settings for point in points] == [dogs(boulders=[4 + n, 14, 24 - n]) for n in (1, 2, 3, 4)]


def test_the_boulder_slot_follows_the_size_of_the_board():
    assert swept(dogs(), boulder_slot=[1], tokens=[2]).points[0].settings.boulders == (3, 14, 25)


@pytest.mark.parametrize("settings", [pig(), pig(target=333, ending="rounds"), dogs(stakes=True)])
def test_every_dial_offers_a_handful_of_values_with_the_present_one(settings):
    for name, dial in dials(settings).items():
        values = axis(settings, name).values
        assert 2 <= len(values) <= 20
        assert dial.now in values


def test_settings_without_an_effect_are_not_offered():
    assert "rounds" not in dials(pig())
    assert "target" not in dials(pig(ending="rounds"))


def test_the_sentence_says_when_a_spread_could_be_chance():
    assert "could be luck" in swept(pig(), target=[50, 51]).text("rolls")
    assert "could be luck" not in swept(pig(), target=[10, 100]).text("rolls")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"tarjet": [1]}, "Did you mean target"),
        ({"target": []}, "at least one"),
        ({"target": [0]}, "from 1 to 500"),
        ({"target": range(1, 100), "head_start": range(10)}, "up to 500 values"),
    ],
)
def test_a_bad_sweep_is_refused(values, message):
    with pytest.raises(WorkbenchError, match=message):
        swept(pig(), **values)


def test_bots_chosen_for_two_seats_go_round_when_players_are_swept():
    swept = finish(sweep(pig(), [axis(pig(), "players", [1, 3])], ("random", "hold:20"), 100))
    assert [point.figures["rolls"].basis for point in swept.points] == [
        "100 games, Random playing alone.",
        "100 games, Random, Hold at 20 and Random.",
    ]
