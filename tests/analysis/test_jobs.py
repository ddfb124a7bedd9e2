import threading
import time
from contextlib import nullcontext
from itertools import count
from types import SimpleNamespace

import pytest

from tests.analysis.designs import pig
from workbench.analysis import jobs
from workbench.analysis.jobs import JobQueue
from workbench.analysis.report import report, report_on
from workbench.analysis.simulation import simulate
from workbench.analysis.work import Step, finish
from workbench.errors import WorkbenchError

LONG_ENOUGH = 60


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def queue(clock):
    yield JobQueue(time_limit=10, now=clock)
    clock.now += 1e6  # Ends whatever is still running.


def quick(answer):
    yield Step(1, answer)


def endless(name=""):
    for step in count():
        time.sleep(0.001)
        yield Step(0.5, step)


def until(condition):
    deadline = time.monotonic() + LONG_ENOUGH
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_the_queue_gives_the_same_result_as_the_command_line(queue):
    job = queue.submit("ann", "run", simulate, pig(), ("random",), 2000)
    assert job.wait(LONG_ENOUGH)
    assert (job.progress, job.cut_short, job.error) == (1, None, None)
    assert job.result == finish(simulate(pig(), ("random",), 2000), cores=2)


def test_a_report_can_build_on_games_already_played(queue):
    job = queue.submit("ann", "report", report_on, finish(simulate(pig(), games=100)))
    assert job.wait(LONG_ENOUGH)
    assert job.result == finish(report(pig(), games=100))
    assert queue.submit("bo", "report", report_on, finish(simulate(pig(), games=100))) is job


def test_equal_work_is_shared_while_it_runs_and_after(queue):
    assert queue.submit("ann", "run", endless) is queue.submit("bo", "other", endless)
    queue.cancel("ann", "run")
    queue.cancel("bo", "other")
    finished = queue.submit("ann", "run", quick, 1)
    assert finished.wait(LONG_ENOUGH)
    assert queue.submit("cy", "run", quick, 1) is finished


def test_a_newer_request_drops_the_older_unless_someone_else_wants_it(queue):
    stale = queue.submit("ann", "run", endless, "old")
    queue.submit("bo", "run", endless, "old")
    queue.submit("ann", "run", endless, "new")
    assert not stale.done
    queue.submit("bo", "run", endless, "new")
    assert stale.done
    assert queue.submit("ann", "run", endless, "old") is not stale


def test_time_is_shared_between_people_and_not_between_jobs(queue, clock):
    turns, ready = [], threading.Event()

    def work(person, _):
        ready.wait(LONG_ENOUGH)
        for _ in range(50):
            clock.now += 0.001
            turns.append(person)
            yield Step(0.5, 0)

    for slot in "abcd":
        queue.submit("greedy", slot, work, "greedy", slot)
    modest = queue.submit("modest", "a", work, "modest", "a")
    ready.set()
    assert modest.wait(LONG_ENOUGH)
    assert turns[:100].count("modest") >= 49


def test_a_step_that_overruns_does_not_hold_up_other_people(queue, clock):
    began, release = threading.Event(), threading.Event()

    def slow():
        began.set()
        release.wait(LONG_ENOUGH)
        yield Step(1, "slow")

    solving = queue.submit("ann", "run", slow)
    assert began.wait(LONG_ENOUGH)
    clock.now += 1
    assert queue.submit("bo", "run", quick, 1).wait(LONG_ENOUGH)
    assert not solving.done
    release.set()
    assert solving.wait(LONG_ENOUGH)


def test_work_stops_at_the_time_limit_with_what_it_has_and_says_so(queue, clock):
    job = queue.submit("ann", "run", endless)
    until(lambda: job.result)
    clock.now += 11
    assert job.wait(LONG_ENOUGH)
    assert "10 seconds" in job.cut_short
    assert queue.submit("ann", "run", endless) is job
    assert queue.submit("bo", "run", endless) is not job


def test_someone_who_comes_late_to_shared_work_gets_the_full_time(queue, clock):
    job = queue.submit("ann", "run", endless)
    clock.now += 9
    assert queue.submit("bo", "run", endless) is job
    clock.now += 9
    so_far = job.result or 0
    until(lambda: job.done or (job.result or 0) > so_far + 2)
    assert not queue.submit("bo", "run", endless).done
    clock.now += 2
    assert job.wait(LONG_ENOUGH)


def test_while_clicks_pile_up_the_lab_rests_but_gives_first_looks(queue, clock, monkeypatch):
    monkeypatch.setattr(jobs, "LINE", SimpleNamespace(is_pressed=True, aside=nullcontext))
    run, look = queue.submit("ann", "run", quick, 1), queue.submit("bo", jobs.FIRST_LOOK, quick, 2)
    assert look.wait(LONG_ENOUGH)
    assert run.result is None
    clock.now += 0.15
    assert queue.submit("bo", jobs.FIRST_LOOK, quick, 3).wait(LONG_ENOUGH)
    clock.now += 0.15  # Looks do not make its rest any longer.
    until(lambda: run.result)


def test_work_that_nobody_looks_at_is_dropped_and_starts_again_when_they_return(queue, clock):
    job = queue.submit("ann", "run", endless)
    clock.now += jobs.PATIENCE + 1
    until(lambda: job.cut_short)
    assert not queue.submit("ann", "run", endless).done


@pytest.mark.parametrize(("error", "shown"), [(WorkbenchError("No."), "No."), (KeyError("x"), "went wrong")])
def test_a_failure_is_a_message_and_the_queue_goes_on(queue, error, shown):
    def fails():
        raise error
        yield

    job = queue.submit("ann", "run", fails)
    assert job.wait(LONG_ENOUGH)
    assert shown in job.error
    assert queue.submit("ann", "run", quick, 1).wait(LONG_ENOUGH)


def test_one_person_cannot_fill_the_queue(queue):
    asked = [queue.submit("ann", str(slot), endless, slot) for slot in range(20)]
    assert sum(not job.done for job in asked) == jobs.MOST_JOBS_EACH


def test_a_full_queue_says_that_it_is_busy(queue, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_JOBS", 1)
    queue.submit("ann", "run", endless, 1)
    with pytest.raises(WorkbenchError, match="busy"):
        queue.submit("bo", "run", endless, 2)


def test_only_recent_results_are_kept(queue, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_RESULTS", 2)
    asked = []
    for answer in range(3):
        asked.append(queue.submit("ann", "run", quick, answer))
        assert asked[-1].wait(LONG_ENOUGH)
    assert queue.submit("bo", "run", quick, 1) is asked[1]
    assert queue.submit("bo", "run", quick, 0) is not asked[0]
