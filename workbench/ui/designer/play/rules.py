"""The rules, in a fold."""

import streamlit as st

from workbench.games.look import Look
from workbench.games.settings import Settings
from workbench.ui.designer.rules import rules_html


def show_rules(
    settings: Settings, look: Look, introduction: str, house_rules: str, *, expanded: bool = False
) -> None:
    """House rules open the fold, since the table will not keep them for the players."""
    with st.expander("The rules of this match", expanded=expanded or bool(house_rules)):
        st.html(rules_html(settings, introduction, house_rules, look=look))
