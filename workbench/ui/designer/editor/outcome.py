"""A design's changes and rules, in words."""

import streamlit as st

from workbench.classroom import designs
from workbench.classroom.designs import SavedDesign
from workbench.design import Design, differences
from workbench.design.retold import retold_lines
from workbench.games.settings import Settings
from workbench.ui.designer.rules import rules_html
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, say, subheading, tag


def show_changes(saved: SavedDesign, keys: str) -> None:
    """Undo and Reset also clear a refusal from the controls whose keys begin with `keys`."""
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
                    disabled=not (possible or session.refused_places(keys)),
                    on_click=session.go_back,
                    args=[step],
                )
        if changes:
            st.html(bullets(retold_lines(saved.design, changes[:50]), "ul.wb-list"))
        else:
            say("None yet. This is the design as you opened it.", "note")


def show_rules(design: Design, original: Settings) -> None:
    assert design.settings
    rules = rules_html(design.settings, design.introduction, design.house_rules, original, design.look)
    st.container(key="card-rules").html(tag("div.wb-rules", tag("h2.wb-subheading", "The rules now"), rules))
