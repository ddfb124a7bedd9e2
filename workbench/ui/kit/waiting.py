"""Waiting for the lab's work, in sight."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from workbench.analysis.jobs import Job
from workbench.ui.kit import session
from workbench.ui.kit.text import plain

T = TypeVar("T")
_UNNOTICED, _BETWEEN_UPDATES = 0.35, 0.6  # Seconds.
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
        place = None
        while not all([job.done for job in jobs]):  # noqa: C419 (asking each one keeps each one wanted)
            place = place or st.empty()
            with place.container(gap="xsmall"):
                st.progress(sum(job.progress for job in jobs) / len(jobs), doing)
                if preview and all(job.result is not None for job in jobs):
                    preview()
            _wait(jobs, _BETWEEN_UPDATES)
        if message := next(filter(None, (job.error or job.cut_short for job in jobs)), None):
            (place or st).warning(plain(message))
        elif place:
            place.empty()
    return all(job.result is not None for job in jobs)


def _wait(jobs: tuple[Job[Any], ...], seconds: float) -> None:
    if not all(job.done for job in jobs):
        with session.site().step_aside():
            for job in jobs:
                if not job.wait(seconds):
                    break


def result_of(
    job: Job[T], preview: Callable[[T], object] | None = None, key: str = "", doing: str = _PLAYING
) -> T | None:
    wait_for(job, preview=preview and (lambda: preview(job.result)), key=key, doing=doing)  # type: ignore[arg-type]
    return job.result
