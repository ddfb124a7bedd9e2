"""Waiting for the lab's work, in sight."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.analysis.jobs import Job
from workbench.ui.kit.text import plain

T = TypeVar("T")
_UNNOTICED, _BETWEEN_UPDATES = 0.35, 1  # Seconds.
_PLAYING = "The bots are playing…"


def wait_for(
    *jobs: Job[Any], preview: Callable[[], object] | None = None, key: str = "", doing: str = _PLAYING
) -> bool:
    """Shows progress until the jobs end, and says whether all have a result. Any click cuts the wait short.

    `preview` draws the results so far. It is called again and again, so it can have no widgets or charts.
    `key` tells apart two places on one page that wait for the same job.
    """
    _wait(jobs, _UNNOTICED)
    with st.container(key=f"optional-progress-{key}{abs(hash(jobs[0].key))}"):
        place = None if _are_done(jobs) else st.empty()
        if place:
            _show_progress(place.container(gap="xsmall"), jobs, preview, doing)
        if message := next(filter(None, (job.error or job.cut_short for job in jobs)), None):
            (place or st).warning(plain(message))
        elif place:
            place.empty()
    return all(job.result is not None for job in jobs)


def _are_done(jobs: tuple[Job[Any], ...]) -> bool:
    return all([job.done for job in jobs])  # noqa: C419 (asking each one keeps each one wanted)


def _show_progress(
    box: DeltaGenerator, jobs: tuple[Job[Any], ...], preview: Callable[[], object] | None, doing: str
) -> None:
    bar, so_far, previewed = box.empty(), box.empty(), None
    while not _are_done(jobs):
        progress = sum(job.progress for job in jobs) / len(jobs)
        bar.progress(progress, doing)  # Even if it has not moved: a run hears of a click only as it draws.
        if preview and progress != previewed and all(job.result is not None for job in jobs):
            with so_far.container(gap="xsmall"):
                preview()
            previewed = progress
        _wait(jobs, _BETWEEN_UPDATES)


def _wait(jobs: tuple[Job[Any], ...], seconds: float) -> None:
    for job in jobs:
        if not job.wait(seconds):
            break


def result_of(
    job: Job[T], preview: Callable[[T], object] | None = None, key: str = "", doing: str = _PLAYING
) -> T | None:
    wait_for(job, preview=preview and (lambda: preview(job.result)), key=key, doing=doing)  # type: ignore[arg-type]
    return job.result
