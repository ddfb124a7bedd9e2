"""What we change in numba's compiler. These fail if numba stops going through those places."""

import numpy as np
import pytest

from workbench.games import compiled as compiling
from workbench.games.compiled import compiled, compiled_apart, entry


@compiled
def item(numbers, place):
    return numbers[place]


@compiled_apart
def twice(numbers, place):
    return 2 * item(numbers, place)


@compiled
def one_more(numbers, place):
    return twice(numbers, place) + 1


@pytest.fixture
def way_in(monkeypatch):
    monkeypatch.setattr(compiling, "_FOLDER", None)
    return entry(lambda numbers, place: one_more(numbers, place))


def test_an_entry_calls_a_large_function_without_a_copy_of_it(way_in):
    assert way_in(np.array([5, 7]), 1) == 15
    (library,) = (result.library for result in way_in.overloads.values())
    assert [callee.name for callee in library.called_apart] == ["twice"]
    assert not any("twice" in function.name for function in library.get_defined_functions())


@pytest.mark.parametrize("place", [-1, 2])
def test_an_index_past_either_end_is_refused(way_in, place):
    with pytest.raises(IndexError):
        way_in(np.array([5, 7]), place)
