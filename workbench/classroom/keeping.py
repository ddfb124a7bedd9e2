"""What the lab finds about someone's work is stored when its job ends, even if they have left the page."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from workbench.analysis.goals import Checked
from workbench.analysis.jobs import Job
from workbench.analysis.simulation import LENGTH, Simulation
from workbench.analysis.spread import as_bars
from workbench.analysis.upshots import how_fair
from workbench.classroom import lessons, predictions, stories, versions
from workbench.classroom.access import Who
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.figures import Figures, Lengths
from workbench.classroom.predictions import Outcome

T = TypeVar("T")
_awaited: set[Hashable] = set()


def figures_of(run: Simulation) -> Figures:
    bars = as_bars([run.histogram(LENGTH)])
    return Figures(
        basis=run.basis,
        fairness=how_fair(run),
        not_counting=run.not_counting,
        wins=tuple(figure.estimate.value for figure in run.seat_figures),
        wins_are_exact=any(figure.exact for figure in run.seat_figures),
        minutes=run.best_figures["minutes"].estimate.value,
        rolls=run.best_figures["rolls"].estimate.value,
        lengths=Lengths(starts=tuple(bars.starts), labels=tuple(bars.labels), shares=tuple(bars.shares[0])),
    )


def outcome_of(run: Simulation) -> Outcome:
    wins = run.seat_figures[0].estimate.value if run.seat_figures else None
    return Outcome(wins, run.best_figures["minutes"].estimate.value)


def as_figures(who: Who, version_id: int, job: Job[Simulation]) -> None:
    def store(run: Simulation | None) -> None:
        versions.attach_figures(who, version_id, figures_of(run) if run else None)

    _when_ended(job, ("version", who, version_id), store)


def as_start_figures(who: Who, design_id: int, job: Job[Simulation]) -> None:
    def store(run: Simulation | None) -> None:
        stories.attach_start_figures(who, design_id, figures_of(run) if run else None)

    _when_ended(job, ("start", who, design_id), store)


def as_result(who: Who, prediction_id: int, job: Job[Simulation]) -> None:
    def store(run: Simulation | None) -> None:
        if run:
            predictions.attach_result(who, prediction_id, outcome_of(run))

    _when_ended(job, ("prediction", who, prediction_id), store)


def as_goal_reached(who: Who, lesson_id: int, job: Job[Checked]) -> None:
    def store(checked: Checked | None) -> None:
        if checked and checked.met:
            lessons.mark_reached(who, lesson_id)

    _when_ended(job, ("goal", who, lesson_id), store)


def _when_ended(job: Job[T], what: Hashable, store: Callable[[T | None], None]) -> None:
    """Stores the job's result once for each `what`, however often it is asked. A replaced job stores nothing.

    A thread waits for it, which also keeps the queue from dropping it as unwanted.
    """

    def wait_and_store() -> None:
        while not job.wait(1):
            pass
        _awaited.discard((job, what))
        # The class may be paused or the work deleted. Whoever next finds it missing asks again.
        with suppress(NotAllowedError):
            if job.ran_its_course:
                store(job.result)

    if job.done:
        wait_and_store()
    elif (job, what) not in _awaited:
        _awaited.add((job, what))
        threading.Thread(target=wait_and_store, name="keeping", daemon=True).start()
