import pytest

from workbench.analysis.spread import as_bars, mean, quantile


def test_mean_and_quantile_weigh_each_value_by_its_count():
    counts = {1: 8, 5: 1, 17: 1}
    assert (mean(counts), quantile(counts, 0.8), quantile(counts, 0.9)) == (3, 1, 5)


def test_designs_share_their_bars():
    bars = as_bars([{3: 1, 4: 3}, {5: 2}])
    assert (bars.labels, bars.shares) == (["3", "4", "5"], [[0.25, 0.75, 0], [0, 0, 1]])


def test_a_wide_spread_gets_round_bars_and_its_thin_tail_is_gathered():
    bars = as_bars([{12: 500, 140: 499, 5000: 1}])
    assert (bars.labels[0], bars.labels[-1]) == ("10–14", "140 or more")
    assert (bars.shares[0][0], bars.shares[0][-1]) == pytest.approx((0.5, 0.5))
