"""The parts of a design that are words and blocks rather than numbers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from workbench.design import Design, write_design
from workbench.design.vocabulary import FEELINGS, GROUPS, Group, block_name, feeling_name
from workbench.ui import session
from workbench.ui.text import plain, say, subheading


def show_story(design: Design) -> None:
    with st.container(key="card-story"):
        subheading("Story")
        _text_box(st.text_input, "Title", design.title, lambda text: {"title": text})
        _text_box(st.text_input, "Made by", design.credits, lambda text: {"credits": text})
        _text_box(st.text_area, "Introduction", design.introduction, lambda text: {"introduction": text})
        _text_box(
            st.text_area,
            "House rules (not simulated)",
            design.house_rules,
            lambda text: {"house_rules": text},
        )
        say("House rules go into your file, but the bots and the charts know nothing about them.", "note")
        _feelings(design)
    if design.facts or design.sections or design.narrative:
        with st.expander("The rest of the text", expanded=design.game is None):
            _other_text(design)


def _text_box(
    widget: Callable[..., object], label: str, stored: str, edits: Callable[[str], Any], kind: str = ""
) -> None:
    """Saves when it is left. Text that could not be saved stays in the box, with the reason."""
    key = f"text-{session.shown().id}-{kind}-{label}"

    def save() -> None:
        session.edit(lambda design: design.edited(**edits(st.session_state[key])), key)

    if key not in st.session_state:
        session.forget_refusal(key)
    if not session.was_refused(key):
        session.hold(key, stored)
    widget(plain(label) if kind else label, key=key, on_change=save)
    if session.was_refused(key):
        session.explain(key, keep=True)
        st.button("Try to save it again", key=f"again-{key}", on_click=save)


def _other_text(design: Design) -> None:
    most = 40  # A file can have thousands of headings, which no page could show.
    parts = [("facts", name, text) for name, text in design.facts.items()]
    parts += [("sections", name, text) for name, text in design.sections.items()]
    for kind, name, text in parts[:most]:
        widget = st.text_input if kind == "facts" else partial(st.text_area, height="content")
        _text_box(widget, name, text, partial(_part, kind, name), kind)
    if len(parts) > most:
        say(f"{len(parts) - most:,} more parts are kept in the file.", "note")
    if design.narrative:
        say("How the game plays, as written in boardgameBuilder:", "note")
        say(design.narrative)


def _part(kind: str, name: str, text: str) -> dict[str, dict[str, str]]:
    return {kind: {name: text}}


def _feelings(design: Design) -> None:
    key = session.hold(f"feelings-{session.shown().id}", list(design.feelings))
    st.pills(
        "How should it feel to play?",
        list(dict.fromkeys([*FEELINGS, *design.feelings])),
        selection_mode="multi",
        format_func=lambda feeling: FEELINGS.get(feeling) or plain(feeling_name(feeling)),
        wrap=True,
        key=key,
        on_change=lambda: session.edit(lambda design: design.edited(feelings=st.session_state[key]), key),
    )
    session.explain(key)


def show_blocks(design: Design) -> None:
    with st.container(key="card-blocks"):
        subheading("Blocks")
        say("Blocks say what kind of game this is. They don’t change the rules. Type to search.", "note")
        for group in GROUPS:
            _group(design, group)
    with st.expander("The saved state, as it will be written", key="saved-state", on_change="rerun") as fold:
        if fold.open:
            st.code(write_design(design, "json"), language="json", wrap_lines=True, height=400)


def _group(design: Design, group: Group) -> None:
    key, chosen = f"blocks-{session.shown().id}-{group.id}", design.blocks(group.id)
    decided = [rule for rule in design.decided_blocks if rule.group == group.id]

    def save() -> None:
        picked = st.session_state[key]
        blocks = picked if group.multi else [picked] if picked else []
        session.edit(lambda design: design.with_blocks(group.id, blocks), key)

    common: dict[str, Any] = {
        "options": list(dict.fromkeys([*group.blocks, *chosen])),
        "format_func": partial(block_name, group.id),
        "key": session.hold(key, list(chosen) if group.multi else next(iter(chosen), None)),
        "on_change": save,
    }
    if group.multi:
        st.multiselect(group.name, placeholder="Choose any", select_all=False, wrap=True, **common)
    else:
        st.selectbox(group.name, index=None, placeholder="Choose one", disabled=bool(decided), **common)
    for rule in decided:
        say(rule.reason, "note")
    session.explain(key)
