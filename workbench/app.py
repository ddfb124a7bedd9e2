"""One run of the app: who is here, which pages are theirs, and the page they asked for."""

import streamlit as st

from workbench.classroom import people
from workbench.errors import WorkbenchError
from workbench.ui import frame, session
from workbench.ui.session import Site

_ICONS = {"designs": "grid_view", "tweak": "tune", "play": "casino", "simulate": "bar_chart", "save": "save"}


def _page(name: str) -> st.Page:
    icon = f":material/{_ICONS[name]}:"
    return st.Page(session.page(name), title=name.capitalize(), icon=icon, default=name == "designs")


def run(site: Site) -> None:
    frame.style()
    pages = [_page(name) for name in _ICONS]
    current = st.navigation(pages, position="hidden")
    try:
        session.begin(site, people.designer(site.store))
        frame.top_bar(pages, current)
        current.run()
    except WorkbenchError as error:
        frame.show_failure(error)
