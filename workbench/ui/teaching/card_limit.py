"""The teacher's one choice about rule cards, for a set design and for a lesson."""

import streamlit as st

from workbench.classroom.restrictions import CARDS
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.cards.field import cards_of
from workbench.games.settings import Settings
from workbench.ui.designer.lessons.overview import card_limit_in_words

_USUAL_LIMITS = (1, 2, 3, 5)
_CLOSED = -1


def card_limits(start: Settings, extra: int) -> list[int]:
    """Those to choose from, with the present one."""
    return sorted({*_USUAL_LIMITS, MOST_CARDS, extra, *([0] if cards_of(start) else [])})


def ask_about_cards(start: Settings, is_open: bool, extra: int, key: str | None = None) -> tuple[bool, int]:
    """Whether cards are open, and how many students may add."""
    if CARDS not in start.fields():
        return False, MOST_CARDS
    options = [_CLOSED, *card_limits(start, extra)]
    chosen = st.selectbox(
        "Rule cards, the rules that students invent",
        options,
        options.index(extra if is_open else _CLOSED),
        format_func=lambda limit: "Closed" if limit == _CLOSED else card_limit_in_words(limit),
        key=key,
    )
    return (False, MOST_CARDS) if chosen == _CLOSED else (True, chosen)
