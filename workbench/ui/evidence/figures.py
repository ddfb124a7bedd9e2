"""A version's figures in words, and setting the bots on versions that have none yet."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from workbench.analysis.findings import rounds_to_fair
from workbench.analysis.plainly import duration, in_100
from workbench.analysis.upshots import FAIR, NOT_FAIR
from workbench.classroom import keeping, versions
from workbench.classroom.figures import Figures
from workbench.classroom.versions import Version
from workbench.ui.evidence import gate
from workbench.ui.kit import session
from workbench.ui.kit.text import tag

_AT_ONCE = 4
_UNNOTICED = 0.1  # Seconds.


def how_sure(*notes: str) -> Markup:
    """Bots, numbers of games and intervals, one tap away from the verdict that rests on them."""
    lines = (tag("p.wb-note", note.strip()) for note in notes if note.strip())
    return tag("details.wb-numbers.wb-sure", tag("summary", "How sure is this?"), *lines)


def basis_of(figures: Figures) -> str:
    return figures.how_found


def in_words(figures: Figures) -> str:
    wins, sentences = figures.wins, [f"A game takes about {duration(figures.minutes)}."]
    if wins and figures.fairness != FAIR:
        finely = figures.fairness == NOT_FAIR and rounds_to_fair(max(wins), len(wins))
        best = in_100(max(wins), finely=finely)
        sentences.insert(0, f"Player {wins.index(max(wins)) + 1} wins {best}{figures.not_counting}.")
    return f"{figures.fairness}. " * bool(figures.fairness) + " ".join(sentences)


def caught_up(found: Sequence[Version]) -> list[Version]:
    """Starts the bots on a few that lack figures, and fills in those that are ready. It hardly waits."""
    due = [version for version in found if version.needs_figures][:_AT_ONCE]
    ready = {version.id: _with_figures(version, f"figures-{slot}") for slot, version in enumerate(due)}
    return [ready.get(version.id, version) for version in found]


def redraw_when_caught_up(found: Sequence[Version]) -> None:
    if due := [version.id for version in found if version.needs_figures]:
        _watch(due)


@st.fragment(run_every=2)
def _watch(version_ids: list[int]) -> None:
    waiting = [version for version in versions.list_versions(session.who()) if version.id in version_ids]
    if not any(version.needs_figures for version in caught_up(waiting)):
        st.rerun()


def _with_figures(version: Version, slot: str) -> Version:
    assert version.design.settings
    job = gate.run_of_saved_work(slot, version.design.settings)
    is_ready = job.wait(_UNNOTICED) and job.ran_its_course
    keeping.as_figures(session.who(), version.id, job)
    if not is_ready:
        return version
    return replace(
        version, figures=keeping.figures_of(job.result) if job.result else None, needs_figures=False
    )
