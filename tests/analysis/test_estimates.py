import numpy as np
import pytest

from workbench.analysis.estimates import Moments, share
from workbench.analysis.measures import percent


def moments(**columns):
    table = np.array([[1] * len(next(iter(columns.values()))), *columns.values()])
    return Moments(("games", *columns), tuple((table @ table.T).ravel().tolist()))


@pytest.mark.parametrize(
    ("count", "total", "low", "high"),
    # Each end is a root of (count − total × p)² = 1.96² × total × p × (1 − p).
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_has_wilsons_interval(count, total, low, high):
    assert share(count, total) == pytest.approx((count / total, low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    # The mean is 3, its standard error is √0.5, and t for 4 degrees of freedom is 2.776.
    reach = 2.776 * 0.5**0.5
    assert moments(x=[1, 2, 3, 4, 5]).ratio("x", "games") == pytest.approx(
        (3, 3 - reach, 3 + reach), abs=0.01
    )


def test_a_ratio_that_never_varies_has_no_doubt_however_much_its_parts_do():
    assert moments(x=[1, 5, 9], y=[2, 10, 18]).ratio("x", "y") == pytest.approx((0.5, 0.5, 0.5), abs=1e-6)


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0%"), (0.0004, "under 0.1%"), (0.038, "3.8%"), (0.6156, "62%"), (0.996, "99.6%"), (1, "100%")],
)
def test_a_percentage_never_rounds_to_never_or_always(value, text):
    assert percent(value) == text
