"""What each rule card did: a line beside it on the Tweak page, and a list of them in the lab."""

from collections.abc import Sequence
from contextlib import suppress

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.analysis.card_use import card_lines, worth_comparing
from workbench.analysis.effects import Effects, basis_of, effects_of
from workbench.analysis.simulation import Simulation
from workbench.games.cards.field import cards_of
from workbench.games.settings import Settings
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import SealedError, ask
from workbench.ui.kit.text import subheading, tag
from workbench.ui.kit.waiting import result_of

Places = Sequence[DeltaGenerator | None]  # An `st.empty()` for each card that is on the page.
_DOING = "Trying the game without each card…"


def show_card_lines(
    settings: Settings, run: Simulation | None, places: Places, brief: bool = True
) -> Effects:
    """Says how often each card acts, and then waits to add what changes without it. So call it last."""
    if run is None or not cards_of(settings):
        return ()
    _write(run, places, brief)
    with suppress(SealedError):  # A lesson may still want a prediction about changing its cards.
        job = ask("cards", effects_of, run, *worth_comparing(run))
        if effects := result_of(job, lambda so_far: _write(run, places, brief, so_far), doing=_DOING):
            _write(run, places, brief, effects)
            return effects
    return ()


def show_card_list(run: Simulation) -> None:
    subheading("What each rule card does")
    field, places = run.settings.fields()["cards"], []
    with st.grid(2, min_column_width=420):
        for number, card in enumerate(cards_of(run.settings), 1):
            with st.container(gap="xxsmall"):
                title = f"Rule card {number}: {card.icon} {card.name}".strip().removesuffix(":")
                rule = retelling(run.settings)(f"{field.show((card,))}.")
                st.html(tag("p.wb-text", tag("strong", title), "\n", rule))
                places.append(st.empty())
    if basis := basis_of(show_card_lines(run.settings, run, places, brief=False)):
        st.html(how_sure(basis))


def _write(run: Simulation, places: Places, brief: bool, effects: Effects = ()) -> None:
    for place, line in zip(places, card_lines(run, effects, brief), strict=False):
        if place:
            place.html(tag("p.wb-note.wb-card-line", retelling(run.settings)(line)))
