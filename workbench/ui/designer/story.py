"""The story of a design on the screen: a timeline, the newest version first."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from workbench.classroom import keeping, stories
from workbench.classroom.stories import Story
from workbench.ui.evidence import figures, gate
from workbench.ui.evidence.chapters import basis_note, chapters
from workbench.ui.kit import session
from workbench.ui.kit.assets import apply_styles
from workbench.ui.kit.text import tag

_UNNOTICED = 0.1  # Seconds.


def show_story(version_id: int) -> None:
    """That of this version's design, up to this version. It is for the author or the teacher."""
    story = stories.story_of_version(session.who(), version_id).up_to(version_id)
    if set_bots_on(story):
        story = stories.story_of_version(session.who(), version_id).up_to(version_id)
    show_timeline(chapters(story), basis_note(story))
    redraw_when_played(story)


def show_timeline(told: Sequence[Markup], note: str = "", folded_as: str = "") -> None:
    apply_styles("designer/story.css")
    basis = tag("details", tag("summary", "About these figures"), tag("p.wb-note", note)) if note else ""
    shown = [tag("details", tag("summary", folded_as), *reversed(told))] if folded_as else told[::-1]
    st.html(tag("div.wb-story", *shown, basis))


def set_bots_on(story: Story) -> bool:
    """Starts them on what lacks figures, and says whether some are stored already. It hardly waits."""
    due = [version for version in reversed(story.versions) if version.needs_figures]
    is_any_ready = not all(version.needs_figures for version in figures.caught_up(due))
    if story.design_id and story.unplayed_start:
        job = gate.run_of_saved_work("figures-start", story.unplayed_start)
        is_any_ready |= job.wait(_UNNOTICED) and job.ran_its_course
        keeping.as_start_figures(session.who(), story.design_id, job)
    return is_any_ready


def redraw_when_played(story: Story) -> None:
    if due := _due(story):
        _watch(story.versions[-1].id, due)


def _due(story: Story) -> int:
    return sum(version.needs_figures for version in story.versions) + bool(story.unplayed_start)


@st.fragment(run_every=2)
def _watch(version_id: int, due: int) -> None:
    with session.trying("story"):  # The version may have been deleted in another tab.
        story = stories.story_of_version(session.who(), version_id).up_to(version_id)
        if _due(story) >= due:
            set_bots_on(story)
            return
    session.forget_refusal("story")
    st.rerun()
