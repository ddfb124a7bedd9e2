"""What comes after a game."""

import streamlit as st

from workbench.classroom.matches import SavedMatch
from workbench.ui import session
from workbench.ui.classroom import feedback
from workbench.ui.lab.tools import REVIEW
from workbench.ui.text import say


def show_after_game(saved: SavedMatch) -> None:
    """Drawn in the table's fragment, once the end of game `saved.match.number` has been shown."""
    if saved.version_id is not None:
        feedback.ask_after_game(saved.version_id)
    else:
        with st.container(key="card-after", horizontal=True, vertical_alignment="center"):
            say("Was that luck, or the rules? One game cannot tell you, but thousands can.")
            st.page_link(session.page("simulate"), label="Simulate it", icon=":material/bar_chart:")
            if saved.match.settings.seats > 1:
                lab, tool = session.page("simulate"), {"tool": REVIEW}
                st.page_link(lab, label="Review this game", icon=":material/timeline:", query_params=tool)
            st.page_link(session.page("tweak"), label="Change a rule", icon=":material/tune:")
