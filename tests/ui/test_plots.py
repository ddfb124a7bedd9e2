import re

import pytest

from workbench.analysis.estimates import Estimate
from workbench.ui.kit import axes
from workbench.ui.kit.plot import Bars, Plot, lying_bars

NASTY = "<img src=x onerror=\"alert('x')\">"


@pytest.mark.parametrize(
    ("values", "shares", "ticks"),
    [
        ([0, 0.62], True, "0 20 40 60 80"),
        ([0, 1], True, "0 20 40 60 80 100"),
        ([0.495, 0.514], True, "49.5 50 50.5 51 51.5"),
        ([0, 0.3], False, "0 0.1 0.2 0.3"),
        ([0, 12_345], False, "0 5,000 10,000 15,000"),
        ([0, 0], False, "0 0.2 0.4 0.6 0.8 1"),
        ([1, 1], True, "99 99.2 99.4 99.6 99.8 100"),
    ],
)
def test_an_axis_has_round_ticks_and_holds_every_value(values, shares, ticks):
    axis = axes.measuring("Wins", values, shares=shares)
    assert axis.title == ("Wins, out of 100" if shares else "Wins")
    assert " ".join(axis.ticks.values()) == ticks
    assert all(-1e-9 <= axis.place(value) <= 1 + 1e-9 for value in values)


def test_equal_multiples_are_equally_far_apart():
    axis = axes.multiplying("", [0.15, 100])
    assert [axis.place(value) for value in (0.1, 1, 10, 100)] == pytest.approx([0, 1 / 3, 2 / 3, 1])


def test_bars_and_intervals_are_as_long_as_their_values_with_the_first_on_top():
    bars = Bars("", "#000", {0: Estimate(0.6, 0.4, 0.8), 1: 0.2})
    html = lying_bars("", ["A", "B"], bars, shares=True).html("")
    boxes = re.findall(r'wb-(\w+)" style="left:([\d.]+)%;width:([\d.]+)%;bottom:([\d.]+)%', html)
    assert [box[:3] for box in boxes] == [
        ("column", "0.00", "75.00"),
        ("interval", "50.00", "50.00"),
        ("column", "0.00", "25.00"),
    ]
    assert float(boxes[0][3]) > float(boxes[2][3])


def test_users_words_stay_text_wherever_they_are():
    plot = Plot(axes.naming(NASTY, [NASTY]), axes.naming(NASTY, [NASTY]))
    plot.dot(0, 0, "#000", name=NASTY, tip=NASTY, label=NASTY, choice=3)
    plot.level(0, NASTY)
    html = plot.html(NASTY, has_choices=True)
    assert "<img" not in html
    assert 'onerror="' not in html
    assert 'data-choice="3"' in html


def test_a_line_through_uneven_numbers_is_drawn_to_scale():
    axis, places = axes.listing("Target", [100, 10, 20], ["100", "10", "20"])
    at = {value: axis.place(place) for value, place in places.items()}
    assert 0 < at[10] < at[20] < at[100] < 1
    assert at[100] - at[20] == pytest.approx(8 * (at[20] - at[10]))


@pytest.mark.parametrize("values", [[5, 10, 15], [False, True], ["race", "rounds"], [(1,), (2,), (6,)]])
def test_numbers_in_equal_steps_and_other_values_are_each_named(values):
    axis, places = axes.listing("", values, list(map(str, values)))
    assert [axis.ticks[places[value]] for value in values] == list(map(str, values))
