"""The figures for reports. They come through the lab's queue, where a whole ZIP gets one person's share."""

import time
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar
from uuid import uuid4

from workbench.analysis.goals import Checked
from workbench.analysis.jobs import JobQueue
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.simulation import EXPERTS, Simulation, simulate
from workbench.analysis.work import Work
from workbench.classroom import Who
from workbench.errors import WorkbenchError
from workbench.lessons import check_aim
from workbench.ui.designer.paper.contents import Report

T = TypeVar("T")
PATIENCE = 20  # Seconds, for all the reports together.
_BETWEEN_LOOKS = 0.05


class Results(NamedTuple):
    """Each is None if there is nothing to play, or the lab had no time for it."""

    mine: Simulation | None = None
    before: Simulation | None = None
    goal: Checked | None = None


def results_for(
    queue: JobQueue, who: Who, reports: Sequence[Report], patience: float = PATIENCE
) -> list[Results]:
    """A slow design stops at the games that it has played by then, and its report says how many."""
    errand = _Errand(queue, who, patience)
    open_ = [report for report in reports if not report.is_sealed]
    wanted = dict.fromkeys(one for report in open_ for one in (report.before, report.settings) if one)
    # The Tweak page asks for the same run, so it is often there already.
    played = errand.each(simulate, [(one, EXPERTS * one.seats, USUAL_GAMES, SEED) for one in wanted])
    runs = dict(zip(wanted, played, strict=True))
    found = [
        Results(runs[report.settings], runs[report.before] if report.before else None)
        if report.settings and not report.is_sealed
        else Results()
        for report in reports
    ]
    aims = {
        at: (report.goal, found[at].mine)
        for at, report in enumerate(reports)
        if report.goal and found[at].mine
    }
    verdicts = dict(zip(aims, errand.each(check_aim, list(aims.values())), strict=True))
    return [results._replace(goal=verdicts.get(at)) for at, results in enumerate(found)]


class _Errand:
    """Lab work, one job after another, until a deadline."""

    def __init__(self, queue: JobQueue, who: Who, seconds: float) -> None:
        self._queue, self._place = queue, (who.id, f"paper-{uuid4()}")
        self._deadline = time.monotonic() + seconds

    def each(self, work: Callable[..., Work[T]], tasks: Sequence[tuple[Hashable, ...]]) -> list[T | None]:
        try:
            return [self._one(work, task, len(tasks) - at) for at, task in enumerate(tasks)]
        finally:
            self._queue.cancel(*self._place)

    def _one(self, work: Callable[..., Work[T]], task: tuple[Hashable, ...], left: int) -> T | None:
        """Once it has a result, it gets no more than its share of the time that is left."""
        now = time.monotonic()
        enough = now + (self._deadline - now) / (left + 1)
        try:
            job = self._queue.submit(*self._place, work, *task)
        except WorkbenchError:  # The lab is full. The rest of the report is still worth having.
            return None
        while not job.done and time.monotonic() < (self._deadline if job.result is None else enough):
            job.wait(_BETWEEN_LOOKS)
        return job.result
