"""What the workbench made of an opened file, and the offer to a design that has no game."""

from dataclasses import replace
from functools import lru_cache

import streamlit as st

from workbench.classroom import designs
from workbench.classroom.designs import SavedDesign
from workbench.design import Design, DesignFileError, Opened, with_game
from workbench.games.settings import Settings
from workbench.ui.designer import offer
from workbench.ui.designer.editor import question
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, subheading


def show_notices(saved: SavedDesign) -> None:
    found = question.understood(Opened(saved.original, sources=saved.sources))
    text = saved.design.as_text
    if not (found or saved.notices):
        _offer_text(text)
        return
    with st.container(key="card-notices", gap="xsmall"):
        st.html(bullets([*found, *saved.notices], "ul.wb-list"))
        with st.container(horizontal=True, vertical_alignment="center"):
            if saved.prose_settings:
                st.button("Use the numbers in the text", on_click=_take, args=[saved.prose_settings])
            st.button("Got it", on_click=_dismiss)
            _offer_text(text)


def _offer_text(text: Design | None) -> None:
    if text:
        st.button(
            "Go back to the untouched text",
            type="tertiary",
            icon=":material/description:",
            on_click=_open,
            args=[text],
        )


def _open(design: Design | Opened) -> None:
    """As a design of its own, so that the one on the page stays in the list."""
    with session.trying():
        designs.open_design(session.who(), design)


def _take(settings: Settings) -> None:
    session.edit(lambda design: design.with_settings(settings))
    if not session.was_refused(session.TOP):
        _dismiss()


def _dismiss() -> None:
    with session.trying():
        designs.dismiss_notices(session.who(), session.shown().id)


@lru_cache(maxsize=64)
def _guess(text: Design) -> Opened | None:
    try:
        opened = with_game(text)
    except DesignFileError:
        return None
    return opened if opened.design.game else None


def offer_games() -> None:
    guess = _guess(session.shown().design)
    with st.container(key="card-offer", gap="xsmall"):
        if guess and (game := guess.design.game):
            subheading("This design is kept as text")
            with st.expander(f"It looks like {game.name}. See how we would play it"):
                question.show_reading(guess)
                st.button(f"Play it as {game.name}", on_click=_open, args=[replace(guess, sources=())])
            return
        offer.show_games(session.shown().design, _open)


def playable_settings() -> Settings:
    """The open design's settings. If it has none, the page ends here, with the offer."""
    settings = session.shown().design.settings
    if settings is None:
        offer_games()
        st.stop()
    return settings
