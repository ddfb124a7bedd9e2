"""Solving a large design on request. While its solution is kept, the perfect bot plays for the expert."""

from collections.abc import Iterable
from uuid import UUID, uuid4

import streamlit as st

from workbench.analysis import solving
from workbench.analysis.simulation import Simulation
from workbench.analysis.work import Work
from workbench.games import game_of
from workbench.games.bots import EXPERT, PERFECT
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings
from workbench.games.solver.solution import Verdict
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask, is_on
from workbench.ui.kit import session
from workbench.ui.kit.text import tag
from workbench.ui.kit.waiting import result_of

_ASKED = "solving"  # The slot in the queue, and the session key of the request.


def at_their_best(bots: Iterable[str], *designs: Settings) -> tuple[str, ...]:
    """These bots, with `perfect` for `expert` if all these designs have been solved on request."""
    are_solved = all(game_of(design).engine.solver.on_request(unnamed(design)) for design in designs)
    return tuple(PERFECT if are_solved and bot == EXPERT else bot for bot in bots)


def show_solving(run: Simulation) -> None:
    """The button, the wait or the answer. A design that is solved unasked has exact figures already."""
    if not is_on("solver"):
        return
    settings, solver = unnamed(run.settings), run.game.engine.solver
    asked = st.session_state.get(_ASKED)
    if solution := solver.on_request(settings):
        *figures, choices = solving.in_words(settings, solution.verdict)
        answer = tag("p.wb-text", tag("strong", "Solved exactly. "), choices)
        st.html(retelling(settings).html(tag("div", answer, how_sure(" ".join(figures)))))
        st.empty()  # Takes the place of "Stop solving", which would stay until the whole page is drawn.
        if asked:  # It ended between two drawings of the page.
            _stop()
    elif asked and asked[0] == settings:
        _wait(*asked)
    elif not run.exact and solver.is_worth_trying(settings):
        st.button(
            "Solve it exactly", type="tertiary", icon=":material/calculate:", on_click=_start, args=[settings]
        )


def _start(settings: Settings) -> None:
    st.session_state[_ASKED] = (settings, uuid4())


def _stop() -> None:
    st.session_state.pop(_ASKED, None)
    session.site().queue.cancel(session.who().id, _ASKED)


def _wait(settings: Settings, request: UUID) -> None:
    progress, place_for_button = st.container(), st.empty()
    place_for_button.button("Stop solving", type="tertiary", icon=":material/close:", on_click=_stop)
    with progress:
        verdict = result_of(ask(_ASKED, _solve, settings, request), doing="Working out every position…")
    place_for_button.empty()
    _stop()
    if verdict:
        st.rerun()


def _solve(settings: Settings, _request: UUID) -> Work[Verdict]:
    """Each request is a job of its own, since the queue may remember an answer for longer than the solver."""
    return solving.solve(settings)
