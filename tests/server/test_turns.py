import threading
import time

import pytest

from workbench.server.turns import Line

LONG_ENOUGH = 60


def page(line, events, name):
    """A thread that takes a turn. It has joined the line by the time that this returns."""
    last = line._last

    def draw():
        with line.turn():
            events.append(name)

    thread = threading.Thread(target=draw, daemon=True)
    thread.start()
    while line._last is last:
        time.sleep(0.001)
    return thread


def test_pages_are_drawn_one_at_a_time_in_the_order_asked_for():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        threads = [page(line, events, number) for number in range(5)]
        events.append("first")
    for thread in threads:
        thread.join(LONG_ENOUGH)
    assert events == ["first", 0, 1, 2, 3, 4]


def test_a_slow_page_does_not_hold_up_the_next():
    line, events = Line(0.01), []
    with line.turn():
        page(line, events, "next").join(LONG_ENOUGH)
        assert events == ["next"]


def test_others_pass_a_page_that_waits_and_then_it_has_a_turn_again():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        with line.aside():
            page(line, events, "passes").join(LONG_ENOUGH / 2)
        later = page(line, events, "later")
        later.join(0.05)
        assert events == ["passes"]
    later.join(LONG_ENOUGH)
    assert events == ["passes", "later"]


def test_a_page_that_is_cut_short_gives_up_its_turn():
    line, events = Line(LONG_ENOUGH), []
    with pytest.raises(KeyError), line.turn():
        raise KeyError
    page(line, events, "next").join(LONG_ENOUGH / 2)
    assert events == ["next"]


def test_a_fragment_that_waits_does_not_take_a_turn_afterwards():
    line, events = Line(LONG_ENOUGH), []
    with line.aside():
        pass
    page(line, events, "page").join(LONG_ENOUGH / 2)
    assert events == ["page"]
