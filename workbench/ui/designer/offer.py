"""The buttons that give a game to a design that has none."""

from collections.abc import Callable

import streamlit as st

from workbench.design import Design, Opened, tried_with
from workbench.design.offers import games_to_offer, tried_as, version_named_by
from workbench.ui.kit.text import say, subheading


def show_games(text: Design, on_choice: Callable[[Opened], None]) -> None:
    if version := version_named_by(text):
        subheading(f"We have a version of {version.title}")
        say("Its rules may differ from yours. Your text and blocks are kept.")
    else:
        subheading("This design is not one of the games that the workbench can play")
        say("You can edit its story and blocks, and save it. To play, give it one of our games.")
    with st.container(horizontal=True):
        if version:
            st.button("Play our version", type="primary", on_click=lambda: on_choice(tried_as(text, version)))
        for game in games_to_offer(text):
            st.button(
                f"Try it with {game.name}",
                on_click=lambda game: on_choice(tried_with(text, game)),
                args=[game],
            )
