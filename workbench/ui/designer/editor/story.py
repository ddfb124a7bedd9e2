"""The parts of a design that are words and blocks rather than numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from workbench.design import Design, RulesMatch, differences, matching_rules, write_design
from workbench.design.vocabulary import FEELINGS, GROUPS, Group, block_name, feeling_name
from workbench.ui.evidence import gate
from workbench.ui.kit import drafts, session
from workbench.ui.kit.text import plain, say, subheading

KEYS = "text-"  # How the key of every text box begins.
_VIEWS = {"rules": "Rules", "story": "Story and blocks"}
_NO_BLOCK = ""
_Edit = Callable[[Design, str], Design]


def choose_view() -> str:
    """The choice is kept in the address, so that a reload comes back to the same boxes."""
    view = "story" if st.query_params.get("view") == "story" else "rules"
    st.segmented_control(
        "What to change",
        _VIEWS,
        format_func=_VIEWS.__getitem__,
        key=session.hold("view", view),
        required=True,
        label_visibility="collapsed",
        on_change=lambda: st.query_params.update(view=st.session_state["view"]),
    )
    return view


def show_story(design: Design) -> None:
    with st.container(key="card-story"):
        subheading("Story")
        _text_box(st.text_input, "Title", design.title, _field("title"))
        _text_box(st.text_input, "Made by", design.credits, _field("credits"))
        _text_box(st.text_area, "Introduction", design.introduction, _field("introduction"))
        _text_box(st.text_area, "House rules (not simulated)", design.house_rules, _field("house_rules"))
        say("Players read your house rules, but the bots and the charts know nothing about them.", "note")
        _feelings(design)
    headings = {kind: _headings(kind) for kind in ("facts", "sections")}
    if any(headings.values()) or design.narrative:
        with st.expander("The rest of the text", expanded=design.game is None):
            _other_text(design, headings)


def _field(name: str) -> _Edit:
    def edit(design: Design, text: Any) -> Design:
        return design.edited(**{name: text})

    return edit


def _text_box(widget: Callable[..., object], label: str, stored: str, edit: _Edit, kind: str = "") -> None:
    """Saves when it is left. Text that could not be saved stays in the box, with the reason."""
    key = f"{KEYS}{session.shown().id}-{kind}-{label}"

    @session.for_this_design
    def save() -> None:
        session.edit(lambda design: edit(design, st.session_state[key]), key)

    if key not in st.session_state:
        session.forget_refusal(key)
    if not session.was_refused(key):
        session.hold(key, stored)
    widget(plain(label) if kind else label, key=key, on_change=save)
    if session.was_refused(key):
        session.explain(key, keep=True)
        drafts.try_again(key, save)


def _headings(kind: str) -> list[str]:
    """Of the facts or the sections. An emptied part leaves the design, but its box stays."""
    saved = session.shown()
    at_first = getattr(saved.original, kind) if saved.original.game is saved.design.game else ()
    key = f"headings-{saved.id}-{saved.design.game and saved.design.game.id}-{kind}"
    headings = list(dict.fromkeys([*st.session_state.get(key, at_first), *getattr(saved.design, kind)]))
    st.session_state[key] = headings
    return headings


def _other_text(design: Design, headings: dict[str, list[str]]) -> None:
    most = 40  # A file can have thousands of headings, which no page could show.
    parts = [(kind, name) for kind, names in headings.items() for name in names]
    for kind, name in parts[:most]:
        widget = st.text_input if kind == "facts" else partial(st.text_area, height="content")
        _text_box(widget, name, getattr(design, kind).get(name, ""), _part(kind, name, headings[kind]), kind)
    if len(parts) > most:
        say(f"{len(parts) - most:,} more parts are kept in the file.", "note")
    if design.narrative:
        say("How the game plays, as written in boardgameBuilder:", "note")
        say(design.narrative)


def _part(kind: str, name: str, headings: list[str]) -> _Edit:
    def edit(design: Design, text: str) -> Design:
        typed: dict[str, Any] = {kind: {name: text}}
        edited = design.edited(**typed)
        parts = getattr(edited, kind)
        # A part that is written again goes back to its old place.
        in_order: dict[str, Any] = {kind: {old: parts[old] for old in headings if old in parts} | parts}
        return replace(edited, **in_order)

    return edit


def _feelings(design: Design) -> None:
    key = session.hold(f"feelings-{session.shown().id}", list(design.feelings))

    @session.for_this_design
    def save() -> None:
        session.edit(lambda design: design.edited(feelings=st.session_state[key]), key)

    st.pills(
        "How should it feel to play?",
        list(dict.fromkeys([*FEELINGS, *design.feelings])),
        selection_mode="multi",
        format_func=lambda feeling: FEELINGS.get(feeling) or plain(feeling_name(feeling)),
        wrap=True,
        key=key,
        on_change=save,
    )
    session.explain(key)


def show_blocks(design: Design) -> None:
    with st.container(key="card-blocks"):
        subheading("Blocks")
        say("Blocks say what kind of game this is. They don’t change the rules. Type to search.", "note")
        matches = matching_rules(design) if gate.is_on("ideas") else []
        for group in GROUPS:
            _group(design, group)
            for match in matches:
                if match.group == group.id:
                    _offer_match(match)
    with st.expander("The saved state, as it will be written", key="saved-state", on_change="rerun") as fold:
        if fold.open:
            st.code(write_design(design, "json"), language="json", wrap_lines=True, height=400)


def _offer_match(match: RulesMatch) -> None:
    """Beside a picked block that the rules could play, but do not yet."""
    key = f"match-{match.group}-{match.block}"
    lack = f"The rules don’t play “{block_name(match.group, match.block)}” yet."
    if objections := session.shown().restrictions.objections(match.settings):
        say(" ".join([lack, *objections]), "note")
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        say(lack, "note")
        st.button("Make the rules match", key=key, on_click=_match, args=[match.group, match.block])


def _match(group: str, block: str) -> None:
    before = session.shown().design
    for match in matching_rules(before):
        if (match.group, match.block) == (group, block):
            session.edit(partial(Design.with_settings, settings=match.settings))
    if changes := differences(before, session.shown().design):
        session.tell("\n".join(["The rules match now.", *changes]))


def _group(design: Design, group: Group) -> None:
    key, chosen = f"blocks-{session.shown().id}-{group.id}", design.blocks(group.id)
    decided = [rule for rule in design.decided_blocks if rule.group == group.id]

    @session.for_this_design
    def save() -> None:
        picked = st.session_state[key]
        blocks = picked if group.multi else [picked] if picked else []
        session.edit(lambda design: design.with_blocks(group.id, blocks), key)

    options = list(dict.fromkeys([*group.blocks, *chosen]))
    common: dict[str, Any] = {
        "format_func": lambda block: block_name(group.id, block) if block else "None chosen",
        "key": session.hold(key, list(chosen) if group.multi else next(iter(chosen), _NO_BLOCK)),
        "on_change": save,
    }
    if group.multi:
        st.multiselect(group.name, options, placeholder="Choose any", select_all=False, wrap=True, **common)
    else:
        # Having no block is an option, because Escape empties a list that can be empty.
        st.selectbox(group.name, [_NO_BLOCK, *options], disabled=bool(decided), **common)
    for rule in decided:
        say(rule.reason, "note")
    session.explain(key)
