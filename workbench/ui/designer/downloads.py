"""A design to take away: as files, or on paper."""

from functools import partial

import streamlit as st

from workbench.design import Design, file_name, left_out_of_toml, write_design
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.report_files import own_report
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading
from workbench.words import listed


def show_downloads(design: Design) -> None:
    # A student's main action here is saving a version.
    kind = "secondary" if session.who().role == "student" else "primary"
    as_text = files.is_held_back(file_name(design, "md"))
    with st.container(key="card-download", gap="xsmall"):
        subheading("Download your game")
        where = "any text editor" if as_text else "boardgameBuilder"
        say(f"One file with the rules, the story and the blocks. It opens here and in {where}.")
        _button("md", "Download my game" if as_text else "Download Markdown", kind)
    _show_papers(design)
    with st.container(key="card-other-forms", gap="xsmall"):
        subheading("Other kinds of file")
        say("JSON is the saved state alone. It opens here with nothing lost.")
        _button("json", "Download JSON")
        left_out = left_out_of_toml(design)
        say(
            "TOML is short and easy to edit by hand."
            + (f" It leaves out {listed(left_out)}." if left_out else "")
        )
        _button("toml", "Download TOML")
        if as_text:
            say("Markdown is the file for boardgameBuilder.")
            _button("md", "Download Markdown", exact_name=True)


def _show_papers(design: Design) -> None:
    with st.container(key="card-paper", gap="xsmall"):
        subheading("On paper")
        say(
            "Play it at a table: the rules, the board and a score sheet."
            if design.game
            else "Your design’s text."
        )
        print_button(
            "rules", design.title, lambda: rule_sheet(files.stored_now(session.who(), session.shown()).design)
        )
        say("One page on what you changed and what you found.")
        print_button("report", design.title, partial(own_report, session.site().queue, session.who()))


def _button(form: str, label: str, kind: str = "secondary", exact_name: bool = False) -> None:
    who, shown = session.who(), session.shown()

    def content() -> str:
        saved = files.stored_now(who, shown)
        return write_design(saved.design, form, saved.original)

    files.download_button(label, content, file_name(shown.design, form), exact_name=exact_name, type=kind)
