"""The lab's tools. Only the open one is worked out."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from workbench.games.settings import Settings
from workbench.lessons import TOOLS
from workbench.ui.designer.lab import (
    chance,
    comparing,
    pig_banking,
    report_card,
    results,
    reviewing,
    sweeping,
    tournament,
    tuning,
)
from workbench.ui.evidence import gate
from workbench.ui.kit import session

Tools = dict[str, Callable[[Any], None]]  # Each takes the open design's settings.
_TOOL = "tool"  # In the address.
RESULTS, REVIEW = "Results", "Review a game"
_TOOLS: Tools = {
    RESULTS: results.show_results,
    "Report card": report_card.show_report_card,
    "Compare": comparing.show_compare,
    "Sweep": sweeping.show_sweep,
    "Tune for me": tuning.show_tuner,
    "Chance": chance.show_chance,
    "Tournament": tournament.show_tournament,
    REVIEW: reviewing.show_review,
}
_ONLY_FOR: dict[str, Tools] = {"pig": {"When to bank": pig_banking.show_banking}}


def show_tools(settings: Settings) -> None:
    off = {TOOLS[name] for name in gate.switched_off() if name in TOOLS}
    tools = {
        name: show for name, show in (_TOOLS | _ONLY_FOR.get(settings.game_id, {})).items() if name not in off
    }
    # The address alone decides. Bound to it by Streamlit, the last tool used would win over a link's.
    asked = st.query_params.get(_TOOL, RESULTS)
    with st.container(key="optional-tool-off"):
        if asked in off:
            st.info(f"{asked} is switched off in this lesson.")
    chosen = asked if asked in tools else RESULTS
    st.pills(
        "Tool",
        tools,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key=session.hold(_TOOL, chosen),
        on_change=lambda: st.query_params.update({_TOOL: st.session_state[_TOOL]}),
    )
    with st.container(key=f"tool-{chosen}"):
        try:
            tools[chosen](settings)
        except gate.SealedError as sealed:
            st.info(str(sealed))
