"""A design to take away: as files, or on paper."""

import streamlit as st

from workbench.design import Design, file_name, left_out_of_toml, write_design
from workbench.ui import files, session
from workbench.ui.paper.buttons import show_own_papers
from workbench.ui.text import say, subheading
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
    show_own_papers(design)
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


def _button(form: str, label: str, kind: str = "secondary", exact_name: bool = False) -> None:
    who, shown = session.who(), session.shown()

    def content() -> str:
        saved = files.stored_now(who, shown)
        return write_design(saved.design, form, saved.original)

    files.download_button(label, content, file_name(shown.design, form), exact_name=exact_name, type=kind)
