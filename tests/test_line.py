import threading
import time

import pytest

from workbench import line as line_module
from workbench.line import Line, StandAsideLock

LONG_ENOUGH = 60


def joining(line, work):
    """A thread that takes a turn. It is in the line by the time that this returns."""
    before = len(line._waiting)

    def take_turn():
        with line.turn():
            work()

    thread = threading.Thread(target=take_turn, daemon=True)
    thread.start()
    while len(line._waiting) == before and thread.is_alive():
        time.sleep(0.001)
    return thread


def move(line, events, name):
    return joining(line, lambda: events.append(name))


def page(line, events, name):
    return joining(line, lambda: (line.wait_as_page(), events.append(name)))


def finish(*threads):
    for thread in threads:
        thread.join(LONG_ENOUGH / 2)


def test_moves_go_before_pages_and_each_kind_in_the_order_asked_for():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        threads = [(page if number % 2 else move)(line, events, number) for number in range(6)]
        events.append("first")
    finish(*threads)
    assert events == ["first", 0, 2, 4, 1, 3, 5]


def test_a_patient_page_lets_a_later_one_go_first():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        patient = joining(line, lambda: (line.wait_as_page(patience=LONG_ENOUGH), events.append("patient")))
        later = page(line, events, "later")
    finish(patient, later)
    assert events == ["later", "patient"]


def test_a_half_drawn_page_lets_a_move_pass_but_no_other_page():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        line.wait_as_page()
        threads = page(line, events, "next page"), move(line, events, "move")
        events.append("first half")
        line.let_quick_ones_pass()
        events.append("second half")
    finish(*threads)
    assert events == ["first half", "move", "second half", "next page"]


def test_slow_work_does_not_hold_up_the_next():
    line, events = Line(0.01), []
    with line.turn():
        finish(page(line, events, "next"))
        assert events == ["next"]


def test_others_pass_a_page_that_waits_and_then_it_has_a_turn_again():
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        with line.aside():
            finish(page(line, events, "passes"))
        later = move(line, events, "later")
        assert events == ["passes"]
    finish(later)
    assert events == ["passes", "later"]


def test_a_page_that_is_cut_short_gives_up_its_turn():
    line, events = Line(LONG_ENOUGH), []
    with pytest.raises(KeyError), line.turn():
        raise KeyError
    finish(page(line, events, "next"))
    assert events == ["next"]


def test_a_thread_without_a_turn_never_comes_by_one():
    line, events = Line(LONG_ENOUGH), []
    with line.aside():
        pass
    line.wait_as_page()
    line.let_quick_ones_pass()
    finish(page(line, events, "page"))
    assert events == ["page"]


def test_long_work_leaves_the_line_and_takes_turns_on_the_one_spare_core():
    line, events = Line(LONG_ENOUGH, cores=2), []

    def practise():
        events.append("asks")
        with line.on_a_spare_core():
            events.append("second practice")

    with line.turn():
        second = joining(line, practise)
        with line.on_a_spare_core():
            finish(move(line, events, "move"))
            assert line.is_pressed
            events.append("first practice")
    finish(second)
    assert events == ["asks", "move", "first practice", "second practice"]
    assert not line.is_pressed


def test_a_page_that_has_waited_long_enough_goes_before_later_moves(monkeypatch):
    monkeypatch.setattr(line_module, "_QUICK_ONES_LEAD", 0)
    line, events = Line(LONG_ENOUGH), []
    with line.turn():
        line.wait_as_page()
        later = move(line, events, "move")
        line.let_quick_ones_pass()
        events.append("page")
    finish(later)
    assert events == ["page", "move"]


def test_nobody_keeps_the_turn_while_waiting_for_a_lock():
    line, events = Line(LONG_ENOUGH), []
    lock = StandAsideLock(line)

    def write():
        with lock:
            events.append("second write")

    with line.turn(), lock:
        threads = joining(line, write), move(line, events, "move")
        with line.aside():
            finish(threads[1])
        events.append("first write")
    finish(*threads)
    assert events == ["move", "first write", "second write"]
