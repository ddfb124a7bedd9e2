"""The lab's tools. Only the open one is worked out."""

from collections.abc import Callable
from typing import Any, NamedTuple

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

_TOOL = "tool"  # In the address.
RESULTS, REVIEW = "Results", "Review a game"
_ALWAYS_IN_VIEW = (RESULTS, "Compare")


class _Tool(NamedTuple):
    show: Callable[[Any], None]  # It takes the open design's settings.
    use: str = ""  # For the menu.


_TOOLS = {
    RESULTS: _Tool(results.show_results),
    "Compare": _Tool(comparing.show_compare),
    "Sweep": _Tool(sweeping.show_sweep, "try many values of a setting"),
    "Tune for me": _Tool(tuning.show_tuner, "let the lab look for a fix"),
    "Report card": _Tool(report_card.show_report_card, "see every figure"),
    "Chance": _Tool(chance.show_chance, "watch luck even out"),
    "Tournament": _Tool(tournament.show_tournament, "find the best plan"),
    REVIEW: _Tool(reviewing.show_review, "see where it was won"),
}
_ONLY_FOR = {"pig": {"When to bank": _Tool(pig_banking.show_banking, "find the best time to stop")}}


def show_tools(settings: Settings) -> None:
    off = {TOOLS[name] for name in gate.switched_off() if name in TOOLS}
    tools = {
        name: tool for name, tool in (_TOOLS | _ONLY_FOR.get(settings.game_id, {})).items() if name not in off
    }
    # The address alone decides. Bound to it by Streamlit, the last tool used would win over a link's.
    asked = st.query_params.get(_TOOL, RESULTS)
    with st.container(key="optional-tool-off"):
        if asked in off:
            st.info(f"{asked} is switched off in this lesson.")
    chosen = asked if asked in tools else RESULTS
    _offer(tools, chosen)
    with st.container(key=f"tool-{chosen}"):
        try:
            tools[chosen].show(settings)
        except gate.SealedError as sealed:
            st.info(str(sealed))


def _offer(tools: dict[str, _Tool], chosen: str) -> None:
    """Two tools and the open one are in view. A menu holds the rest."""

    def open_tool(key: str) -> None:
        st.query_params[_TOOL] = st.session_state[key]

    in_view = [name for name in tools if name in (*_ALWAYS_IN_VIEW, chosen)]
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.pills(
            "Tool",
            in_view,
            required=True,
            wrap=True,
            label_visibility="collapsed",
            key=session.hold(_TOOL, chosen),
            on_change=open_tool,
            args=[_TOOL],
        )
        if others := [name for name in tools if name not in _ALWAYS_IN_VIEW]:
            st.menu_button(
                "More tools",
                others,
                format_func=lambda name: f"**{name}**: {tools[name].use}",
                type="tertiary",
                key="more-tools",
                on_click=open_tool,
                args=["more-tools"],
            )
