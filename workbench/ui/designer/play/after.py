"""What comes after a game."""

import streamlit as st

from workbench.classroom.match_view import SavedMatch
from workbench.ui.designer import feedback
from workbench.ui.designer.lab.reviewing import address_of
from workbench.ui.designer.lab.tools import RESULTS, REVIEW
from workbench.ui.evidence import gate
from workbench.ui.kit import session
from workbench.ui.kit.text import say


def show_after_game(saved: SavedMatch) -> None:
    """Drawn in the table's fragment, once the end of game `saved.match.number` has been shown."""
    if saved.version_id is not None:
        feedback.ask_after_game(saved.version_id)
    else:
        with st.container(key="card-after", horizontal=True, vertical_alignment="center"):
            say("Was that luck, or the rules? One game cannot tell you, but thousands can.")
            lab = session.page("simulate")
            if saved.match.settings == session.shown().design.settings:  # The lab plays the open design.
                results = {"tool": RESULTS}
                st.page_link(lab, label="Simulate it", icon=":material/bar_chart:", query_params=results)
            if saved.match.settings.seats > 1 and gate.is_on("review"):
                review = {"tool": REVIEW, **address_of(saved.id, saved.match.number)}
                st.page_link(lab, label="Review this game", icon=":material/timeline:", query_params=review)
            st.page_link(session.page("tweak"), label="Change a rule", icon=":material/tune:")
