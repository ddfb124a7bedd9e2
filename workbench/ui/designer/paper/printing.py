"""One click from a button to the print dialog. Documents travel over the tab's own session, by no address."""

from collections.abc import Callable
from uuid import uuid4

import streamlit as st

from workbench.design import safe_name
from workbench.ui.kit import files, session
from workbench.ui.kit.assets import component
from workbench.ui.kit.text import say


@st.fragment
def print_button(what: str, title: str, make: Callable[[], str], ending: str = "") -> None:
    """'Print the rules', and a download for browsers that cannot. The document is made at the click."""
    key = f"print-{what.replace(' ', '-')}"
    name = safe_name(f"{title[:35]} {what}", "html", ending)
    with st.container(key=key, horizontal=True, vertical_alignment="center", gap="xsmall"):
        to_print = st.button(f"Print the {what}", icon=":material/print:")
        to_save = st.button(f"{what.capitalize()} as a file", type="tertiary", icon=":material/download:")
        if to_print or to_save:
            with session.trying(key):
                with st.spinner("Getting it ready…", width="content"):
                    html = make()
                component("designer/paper/printing.js")(
                    data={"id": uuid4().hex, "html": html, "saveAs": to_save and name}, width="content"
                )
    if to_save and files.is_held_back(name) and not session.was_refused(key):
        say(f"{files.HOW_TO_KEEP} Or press “Print the {what}” and choose Save as PDF.", "note")
    session.explain(key)
