"""The open design in the lab: simulating it beside its original, and adopting a variant."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from workbench.analysis.first_look import first_look
from workbench.analysis.jobs import FIRST_LOOK, Job
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.remedies import change_in_words
from workbench.analysis.simulation import EXPERTS, Simulation, going_round, simulate
from workbench.games.cards.naming import named_like, unnamed
from workbench.games.settings import Settings
from workbench.ui.designer.lab.headlines import Runs, show_first_look, show_headlines
from workbench.ui.designer.lab.solving import at_their_best
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.gate import SealedError, ask
from workbench.ui.kit import session
from workbench.ui.kit.text import say
from workbench.ui.kit.waiting import wait_for

_UNNOTICED, _LONGEST_LOOK = 0.3, 3  # Seconds.


def original_of(settings: Settings) -> Settings:
    """What the open design's settings are set against. One that came without a game gets the game's own."""
    original = session.shown().original.settings
    return original if original and original.game_id == settings.game_id else settings.parse({})


def run_beside_original(
    settings: Settings, bots: Sequence[str] = EXPERTS, games: int = USUAL_GAMES, seed: int = SEED
) -> Runs:
    """Waits for both, showing the headlines so far. It is empty if they could not be run."""

    def start(name: str, design: Settings) -> Job[Simulation]:
        return ask(
            name, simulate, design, going_round(at_their_best(bots, design), design.seats), games, seed
        )

    look = ask(FIRST_LOOK, first_look, settings, seed)
    jobs, original = {"Yours": start("Yours", settings)}, original_of(settings)
    if unnamed(original) != unnamed(settings):
        with suppress(SealedError):
            jobs["Original"] = start("Original", original)

    def so_far() -> Runs:
        designs = {"Yours": settings, "Original": original}
        return {name: _with_names(job.result, designs[name]) for name, job in jobs.items() if job.result}

    def preview() -> None:
        with place:
            show_headlines(so_far())

    place = st.empty()
    if _needs_first_look(jobs["Yours"], look) and look.result:
        with place:
            show_first_look(look.result)
    has_results = wait_for(*jobs.values(), preview=preview)
    place.empty()
    return so_far() if has_results else {}


def _needs_first_look(job: Job[Simulation], look: Job[Simulation]) -> bool:
    """Waits a moment, to see whether the real figures come by themselves."""
    return not job.wait(_UNNOTICED) and look.wait(_LONGEST_LOOK) and not job.done


def _with_names(run: Simulation, design: Settings) -> Simulation:
    return run if run.settings == design else replace(run, settings=design)


def adopt(label: str, settings: Settings, key: str) -> None:
    """A button that gives the open design these settings, unless the teacher has ruled them out."""
    saved = session.shown()
    settings = named_like(settings, saved.design.settings or settings)
    if objections := saved.restrictions.objections(settings):
        say(" ".join(objections), "note")
    else:
        in_use = settings == saved.design.settings
        st.button(
            "In use" if in_use else label, key=f"adopt-{key}", disabled=in_use, on_click=take, args=[settings]
        )


def take(settings: Settings) -> None:
    before = session.shown().design.settings
    settings = named_like(settings, before or settings)  # The lab works without the cards' names.
    session.edit(lambda design: design.with_settings(settings))
    if before and settings != before and not session.was_refused(session.TOP):
        session.tell(
            f"{retelling(settings)(change_in_words(before, settings))} You can undo this on the Tweak page."
        )
