"""A design to take away: as files, or on paper."""

import streamlit as st

from workbench.design import Design, file_name, left_out_of_toml, write_design
from workbench.ui import session
from workbench.ui.paper.buttons import show_own_papers
from workbench.ui.text import say, subheading
from workbench.words import listed

_TYPES = {"md": "text/markdown", "json": "application/json", "toml": "application/toml"}


def show_downloads(design: Design) -> None:
    with st.container(key="card-download", gap="xsmall"):
        subheading("Download your game")
        say("One file with the rules, the story and the blocks. It opens here and in boardgameBuilder.")
        _button(design, "md", "Download Markdown")
    show_own_papers(design)
    with st.container(key="card-other-forms", gap="xsmall"):
        subheading("Other kinds of file")
        say("JSON is the saved state alone. It opens here with nothing lost.")
        _button(design, "json", "Download JSON")
        left_out = left_out_of_toml(design)
        say(
            "TOML is short and easy to edit by hand."
            + (f" It leaves out {listed(left_out)}." if left_out else "")
        )
        _button(design, "toml", "Download TOML")


def _button(design: Design, form: str, label: str) -> None:
    st.download_button(
        label,
        write_design(design, form).encode(),
        file_name(design, form),
        _TYPES[form],
        on_click="ignore",
        # A student's main action here is saving a version.
        type="primary" if form == "md" and session.who().role != "student" else "secondary",
        icon=":material/download:",
    )
