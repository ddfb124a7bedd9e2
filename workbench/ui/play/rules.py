"""The rules, in a fold."""

import streamlit as st

from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.ui.text import bullets, say, tag


def show_rules(settings: Settings, *, expanded: bool = False) -> None:
    rulebook = game_of(settings).rulebook(settings)
    steps = (tag("span", tag("strong", f"{title}. "), text) for title, text in rulebook.steps)
    with st.expander("The rules of this match", expanded=expanded):
        st.html(bullets(steps, "ol.wb-list"))
        say(rulebook.credit, "note")
