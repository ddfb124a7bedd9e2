"""The simulated figures that stay with a version. Whichever page first finds them missing adds them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from workbench.analysis.jobs import Job
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.measures import percent, written
from workbench.analysis.simulation import EXPERTS, LENGTH, Simulation, simulate
from workbench.analysis.spread import as_bars
from workbench.classroom import versions
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.versions import Figures, Version
from workbench.games.lab import Measure
from workbench.games.settings import Settings
from workbench.ui.kit import session
from workbench.ui.kit.waiting import ask

_AMOUNT = Measure("amount", "", "")
_AT_ONCE = 4
_UNNOTICED = 0.1  # Seconds.


def usual_run(slot: str, settings: Settings) -> Job[Simulation]:
    """The run that the Tweak page shows, so it is often there already."""
    return ask(slot, simulate, settings, EXPERTS * settings.seats, USUAL_GAMES, SEED)


def figures_of(run: Simulation) -> Figures:
    bars = as_bars([run.histogram(LENGTH)])
    return {
        "basis": run.basis,
        "wins_are_exact": any(figure.exact for figure in run.seat_figures),
        "wins": [figure.estimate.value for figure in run.seat_figures],  # Empty if nobody can win.
        "minutes": run.best_figures["minutes"].estimate.value,
        "rolls": run.best_figures["rolls"].estimate.value,
        "lengths": {"starts": list(bars.starts), "labels": bars.labels, "shares": bars.shares[0]},
    }


def number(value: float) -> str:
    """With the digits that the lab shows."""
    return written(_AMOUNT, value)


def basis_of(figures: Figures) -> str:
    if figures.get("wins_are_exact"):  # Format 1 did not keep this.
        return f"The wins are exact, for perfect play. Length: {figures['basis']}"
    return str(figures["basis"])


def in_words(figures: Figures) -> str:
    wins, length = figures["wins"], f"A game takes about {number(figures['minutes'])} minutes."
    return f"Seat {wins.index(max(wins)) + 1} wins {percent(max(wins))}. {length}" if wins else length


def head_start(figures: Figures) -> float:
    """How much more than a fair share of the wins the best seat gets."""
    return float(max(figures["wins"]) - 1 / len(figures["wins"]))


def is_due(version: Version) -> bool:
    return version.figures is None and version.design.settings is not None and not version.objections


def caught_up(found: Sequence[Version]) -> list[Version]:
    """Starts the bots on a few that lack figures, and keeps those that are ready. It hardly waits."""
    due = [version for version in found if is_due(version)][:_AT_ONCE]
    ready = {version.id: _with_figures(version, f"figures-{slot}") for slot, version in enumerate(due)}
    return [ready.get(version.id, version) for version in found]


def redraw_when_caught_up(found: Sequence[Version]) -> None:
    if any(map(is_due, found)):
        _watch([version.id for version in found if is_due(version)])


@st.fragment(run_every=2)
def _watch(version_ids: list[int]) -> None:
    waiting = [version for version in versions.list_versions(session.who()) if version.id in version_ids]
    if not any(map(is_due, caught_up(waiting))):
        st.rerun()


def _with_figures(version: Version, slot: str) -> Version:
    assert version.design.settings
    job = usual_run(slot, version.design.settings)
    if job.wait(_UNNOTICED) and job.ran_its_course:
        figures = figures_of(job.result) if job.result else {}  # Empty, so that it is not tried for ever.
        with suppress(NotAllowedError):  # The class is paused, or the version has just been deleted.
            versions.attach_figures(session.who(), version.id, figures)
            return replace(version, figures=figures)
    return version
