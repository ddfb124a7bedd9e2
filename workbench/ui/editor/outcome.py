"""A design's changes and rules, in words."""

import streamlit as st

from workbench.classroom import designs
from workbench.classroom.designs import SavedDesign
from workbench.design import differences
from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.ui import session
from workbench.ui.text import bullets, say, subheading, tag


def show_changes(saved: SavedDesign) -> None:
    changes = differences(saved.original, saved.design)
    with st.container(key="card-changes", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            subheading("Your changes")
            for label, icon, step, possible in (
                ("Undo", "undo", designs.undo, saved.can_undo),
                ("Reset", "restart_alt", designs.reset_design, bool(changes)),
            ):
                st.button(
                    label,
                    icon=f":material/{icon}:",
                    size="small",
                    disabled=not possible,
                    on_click=session.go_back,
                    args=[step],
                )
        if changes:
            st.html(bullets(changes[:50], "ul.wb-list"))
        else:
            say("None yet. This is the design as you opened it.", "note")


def show_rules(settings: Settings, original: Settings) -> None:
    """The rules for these settings, with the sentences that differ from the original's marked."""
    rulebook = game_of(settings).rulebook(settings)
    before = " ".join(step.text for step in game_of(original).rulebook(original).steps)
    steps = (
        tag(
            "span",
            tag("strong", f"{step.title}. "),
            *(_marked(part, before) for part in _sentences(step.text)),
        )
        for step in rulebook.steps
    )
    with st.container(key="card-rules", gap="xsmall"):
        subheading("The rules now")
        st.html(bullets(steps, "ol.wb-list"))
        say(rulebook.credit, "note")


def _sentences(text: str) -> list[str]:
    return text.replace(". ", ". \n").splitlines()


def _marked(sentence: str, before: str) -> str:
    return sentence if sentence.strip() in before else tag("mark", sentence)
