"""One click from a button to the print dialog. Documents travel over the tab's own session, by no address."""

from collections.abc import Callable
from uuid import uuid4

import streamlit as st

from workbench.design import safe_name
from workbench.ui import session
from workbench.ui.assets import component


@st.fragment
def print_button(what: str, title: str, make: Callable[[], str]) -> None:
    """'Print the rules', and a download for browsers that cannot. The document is made at the click."""
    key = f"print-{what.replace(' ', '-')}"
    with st.container(key=key, horizontal=True, vertical_alignment="center", gap="xsmall"):
        to_print = st.button(f"Print the {what}", icon=":material/print:")
        to_save = st.button(f"{what.capitalize()} as a file", type="tertiary", icon=":material/download:")
        if to_print or to_save:
            name = safe_name(f"{title[:35]} {what}", "html")
            with session.trying(key):
                with st.spinner("Getting it ready…", width="content"):
                    html = make()
                component("paper/printing.js")(
                    data={"id": uuid4().hex, "html": html, "saveAs": to_save and name}, width="content"
                )
    session.explain(key)
