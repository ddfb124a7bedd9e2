"""Asks before a text in someone's own words is played as one of our games."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from workbench.design import NOT_PLAYED, Opened
from workbench.ui.kit.text import bullets, say, subheading, tag


def ask(guess: Opened, place: str) -> Opened | None:
    """Shows what we understood. Once a button is pressed, it gives the design to open."""
    game, text = guess.design.game, guess.design.as_text
    assert game
    assert text
    with st.container(key=f"card-question-{place}", gap="xsmall"):
        subheading(f"Play it as {game.name}, or keep it as text?")
        show_reading(guess)
        with st.container(horizontal=True):
            if st.button(f"Play it as {game.name}", key=f"play-{place}", type="primary"):
                return replace(guess, sources=())
            if st.button("Keep it as text", key=f"keep-{place}"):
                return Opened(text)
        say("You can change your mind later. Your text is kept either way.", "note")
    return None


def show_reading(guess: Opened) -> None:
    others = [notice for notice in guess.notices if not notice.startswith(NOT_PLAYED)]
    parts: dict[str, Sequence[str]] = {
        "What we understood": understood(guess),
        "Not played, but kept as house rules": [tag("q", sentence) for sentence in guess.not_played],
        "Good to know": others,
    }
    lists = (
        tag("div", tag("strong", name), bullets(items, "ul.wb-list"))
        for name, items in parts.items()
        if items
    )
    st.html(tag("div", *lists))


def understood(opened: Opened) -> list[Markup]:
    """Each setting that came from the text, with its sentence."""
    fields = opened.design.settings.fields() if opened.design.settings else {}
    return [
        tag(
            "span",
            tag("strong", f"{fields[name].label}: {fields[name].show(value)}"),
            ", from ",
            tag("q", sentence),
        )
        for name, value, sentence in opened.sources
        if name in fields
    ]
