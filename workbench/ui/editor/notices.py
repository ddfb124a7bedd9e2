"""What the workbench made of an opened file, and the offer to a design that has no game."""

import streamlit as st

from workbench.classroom import designs
from workbench.classroom.designs import SavedDesign
from workbench.games import GAMES
from workbench.games.settings import Settings
from workbench.ui import session
from workbench.ui.text import bullets, say, subheading, tag


def show_notices(saved: SavedDesign) -> None:
    settings = saved.original.settings
    fields = settings.fields() if settings else {}
    found = [
        tag(
            "span",
            tag("strong", f"{fields[name].label}: {fields[name].show(value)}"),
            ", from ",
            tag("q", sentence),
        )
        for name, value, sentence in saved.sources
        if name in fields
    ]
    if not (found or saved.notices):
        return
    with st.container(key="card-notices", horizontal=True, vertical_alignment="center"):
        st.html(bullets([*found, *saved.notices], "ul.wb-list"))
        if saved.prose_settings:
            st.button("Use the numbers in the text", on_click=_take, args=[saved.prose_settings])
        st.button("Got it", on_click=_dismiss)


def _take(settings: Settings) -> None:
    _use(settings)
    if not session.was_refused(session.TOP):
        _dismiss()


def _dismiss() -> None:
    with session.trying():
        designs.dismiss_notices(session.who(), session.shown().id)


def _use(settings: Settings) -> None:
    session.edit(lambda design: design.with_settings(settings))


def offer_games() -> None:
    with st.container(key="card-offer", gap="xsmall"):
        subheading("This design is not one of the games that the workbench can play")
        say("You can edit its story and blocks, and save it. To play, give it one of our games.")
        with st.container(horizontal=True):
            for game in GAMES.values():
                st.button(f"Try it with {game.name}", on_click=_use, args=[game.settings.parse({})])


def playable_settings() -> Settings:
    """The open design's settings. If it has none, the page ends here, with the offer."""
    settings = session.shown().design.settings
    if settings is None:
        offer_games()
        st.stop()
    return settings
