"""What each part of the board does. The few most used are shown, and only those shown are worked out."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from workbench.analysis.board_parts import PARTS_TITLE, part_lines, parts_of, without_parts
from workbench.analysis.effects import Effects, basis_of, effects_of
from workbench.analysis.simulation import Simulation
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import SealedError, ask
from workbench.ui.kit.text import subheading, tag
from workbench.ui.kit.waiting import result_of

_AT_FIRST = 4
_DOING = "Trying the game without each…"


def show_part_list(run: Simulation) -> Callable[[], None]:
    """Says how often each is used. What it returns waits to add what changes without each."""
    parts = parts_of(run)
    if not parts:
        return lambda: None
    with st.container(key="card-board-parts", gap="xsmall"):
        subheading(PARTS_TITLE)
        if len(parts) > _AT_FIRST and not st.toggle(f"Show all {len(parts)}", key="all-board-parts"):
            parts = parts[:_AT_FIRST]
        with st.grid(2, min_column_width=420):
            places = [st.empty() for _ in parts]
        foot = st.container(gap="xsmall")

    def write(effects: Effects = ()) -> None:
        for place, part, line in zip(places, parts, part_lines(run, parts, effects), strict=True):
            note = tag("p.wb-note", retelling(run.settings)(line))
            place.html(tag("div", tag("p.wb-text", tag("strong", part.name)), note))

    def add_effects() -> None:
        with foot, suppress(SealedError):  # A lesson may still want a prediction about changing the board.
            job = ask("board parts", effects_of, run, *without_parts(run, parts))
            effects = result_of(job, write, doing=_DOING) or ()
            write(effects)
            st.html(how_sure(basis_of(effects), "The most used come first."))

    write()
    return add_effects
