"""A design to take away: as files, or on paper."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

import streamlit as st

from workbench.classroom import designs, stories
from workbench.classroom.designs import SavedDesign
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.stories import Story
from workbench.classroom.versions import Version
from workbench.design import left_out_of_toml, safe_name, write_design
from workbench.design.story import Chapters
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.report_files import own_report
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading
from workbench.words import listed


def show_downloads(story: Story, own: Sequence[SavedDesign]) -> None:
    """Of the open design, whose story this is."""
    saved = session.shown()
    version = next((last for last in story.versions[-1:] if last.design == saved.design), None)
    ending = name_ending(own, saved.id, version)
    if not (version or saved.is_untouched):
        ending += f" {datetime.fromtimestamp(saved.used_at):%Y-%m-%d %H%M}"
    with st.container(key="card-download", gap="xsmall"):
        subheading("Download your game")
        say("The saved state: your whole design and its story.")
        # A student's main action here is handing in.
        _button(
            "json", "Download JSON", ending, "secondary" if session.who().role == "student" else "primary"
        )
        say("The same, as a page for boardgameBuilder.")
        _button("md", "Download Markdown", ending, "secondary")
        left_out = left_out_of_toml(saved.design)
        say("TOML is for editing by hand." + f" It leaves out {listed(left_out)}." * bool(left_out), "note")
        _button("toml", "Download TOML", ending, "tertiary")
    _show_papers(ending)


def name_ending(own: Sequence[SavedDesign], design_id: int | None, version: Version | None) -> str:
    """What tells a file from others of its title: which copy, whose, and which version."""
    who, copy = session.who(), designs.copy_numbers(own).get(design_id or 0, 1)
    return " ".join(
        [
            f"copy {copy}" * (copy > 1),
            who.nickname * (who.role == "student"),
            f"version {version.number}" if version else "",
        ]
    )


def _show_papers(ending: str) -> None:
    design = session.shown().design
    with st.container(key="card-paper", gap="xsmall"):
        subheading("On paper")
        say(
            "Play it at a table: the rules, the board and a score sheet."
            if design.game
            else "Your design’s text."
        )
        print_button(
            "rules",
            design.title,
            lambda: rule_sheet(files.stored_now(session.who(), session.shown()).design),
            ending,
        )
        say("What you changed and what you found, version by version.")
        print_button("report", design.title, partial(own_report, session.site().queue, session.who()), ending)


def _button(form: str, label: str, ending: str, kind: str) -> None:
    who, shown = session.who(), session.shown()

    def content() -> str:
        saved = files.stored_now(who, shown)
        story: Chapters = ()
        with suppress(NotAllowedError):  # Another tab may have deleted the design.
            story = stories.story_of_design(who, saved.id).leading_to(saved.design)
        return write_design(saved.design, form, saved.original, story)

    name = safe_name(shown.design.title, form, ending)
    # boardgameBuilder takes a page only by its own ending.
    files.download_button(label, content, name, exact_name=form == "md", type=kind)
