"""Times the lab's simulations: one change, a whole class at once, millions of games, and all cores.

Run it with `uv run python -m benchmarks.simulation` on an idle machine. It exits with status 1 if a goal is
missed. Compiling is left out, as the app does that before anyone is let in.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator

import psutil

from benchmarks.machine import machine
from workbench.analysis.jobs import JobQueue
from workbench.analysis.report import report
from workbench.analysis.simulation import simulate, warm_up
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.work import Work, finish
from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.pig import PIG
from workbench.games.settings import Settings

Line = tuple[str, bool]  # What was measured, and whether it meets its goal.
PIG_20, DOGS = PIG.settings(), DOGS_AND_PIGS.settings()
PIG_100 = PIG_20.changed({"target": 100})
CLASS = 30


def one_change() -> Iterator[Line]:
    """From settings that were never seen, so solving Pig is included, to figures."""
    for settings, change in (
        (PIG_20, {"target": 50}),
        (PIG_20, {"target": 100}),
        (DOGS, {"capture_value": 2}),
    ):
        began = time.perf_counter()
        job = JobQueue().submit("designer", "figures", simulate, settings.changed(change))
        job.wait(60)
        assert job.result is not None
        assert job.result.figures
        seconds = time.perf_counter() - began
        yield f"{settings.game_id} {change}, 10,000 expert games: {seconds:.2f} s (goal 1)", seconds < 1


def whole_class() -> Iterator[Line]:
    """Thirty different 10,000-game reports at once, findings and remedies included, beside a huge sweep."""
    pigs = [PIG_20.changed({"target": 40 + 2 * student, "bust_faces": 2}) for student in range(CLASS)]
    boards = [DOGS.changed({"capture_value": 1 + n % 3, "grey_per_white": 3 + n // 3}) for n in range(CLASS)]
    for name, designs in (("Pig to 40–98", pigs), ("Dogs & Pigs", boards)):
        first, final = _class_times(designs)
        text = (
            f"{CLASS} students, {name}: first results {first:.1f} s (goal 3), final {final:.1f} s (goal 15)"
        )
        yield text, first < 3 and final < 15


def _class_times(designs: list[Settings]) -> tuple[float, float]:
    queue, huge = JobQueue(), (sweep, DOGS, (axis(DOGS, "grey_per_white"),), ("expert",), 1_000_000)
    queue.submit("greedy", "sweep", *huge)
    began, first = time.perf_counter(), 0.0
    jobs = [queue.submit(student, "run", report, settings) for student, settings in enumerate(designs)]
    while sum(job.done for job in jobs) < len(jobs):
        if not all(job.result for job in jobs):
            first = time.perf_counter() - began
        queue.submit("greedy", "sweep", *huge)
        time.sleep(0.01)
    queue.cancel("greedy", "sweep")
    assert all(job.result and not job.cut_short for job in jobs)
    return first, time.perf_counter() - began


def millions() -> Iterator[Line]:
    """Time in proportion to the games, and memory flat, on one core."""
    (short, small), (long, large) = (
        _cost(simulate(PIG_100, ("hold:20",), games)) for games in (1_000_000, 10_000_000)
    )
    yield f"Pig to 100, 1 and 10 million games: {short:.2f} s and {long:.2f} s", long < 12 * short
    yield f"  peak memory: {small:.0f} MB and {large:.0f} MB", large < small + 10


def _cost(work: Work[object]) -> tuple[float, float]:
    began, process = time.process_time(), psutil.Process()
    peak = max(process.memory_info().rss for _ in work)
    return time.process_time() - began, peak / 1e6


def all_cores() -> Iterator[Line]:
    results, seconds = [], []
    for cores in (1, None):
        began = time.perf_counter()
        results.append(finish(simulate(DOGS, ("random",), 1_000_000), cores))
        seconds.append(time.perf_counter() - began)
    same = results[0] == results[1]
    times = f"{seconds[0]:.2f} s on one core, {seconds[1]:.2f} s on {os.cpu_count()}"
    yield f"Dogs & Pigs, a million random games: {times}; identical: {same}", same


def main(parts: list[Callable[[], Iterator[Line]]]) -> None:
    for game in (PIG, DOGS_AND_PIGS):
        warm_up(game)
    print(machine())
    missed = False
    for part in parts:
        for text, met in part():
            print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main([one_change, whole_class, millions, all_cores])
