"""A control for every setting, made from the setting's own description."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from workbench.games import game_of
from workbench.games.cards.card import Card
from workbench.games.cards.field import CardSettings, cards_of
from workbench.games.fields import Choice, Field, Number, Numbers, Switch
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.boards.board import LOOK
from workbench.ui.designer.editor.cards import deck
from workbench.ui.designer.lab.runs import original_of
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence import gate
from workbench.ui.kit import session
from workbench.ui.kit.boxes import number_box
from workbench.ui.kit.text import plain, say, tag
from workbench.words import listed

KEYS = "setting-"  # How the key of every control begins.
_MOST_BUTTONS = 9  # A number with more values than this gets a box to type in.
_OWN = "My own"
_ABOUT_COINS = ("start_coins", "ending")  # Elsewhere a coin is a die, and keeps its name.


def show_controls(settings: Settings) -> None:
    """This design's leading settings, or in a lesson the open ones, and the others in a fold."""
    board = board_of(game_of(settings), session.shown().design.look)
    frozen = session.shown().restrictions.frozen_in(settings)
    names = [
        name
        for name in settings.fields()
        if settings.matters(name) and name not in (*board.layout_settings, *_with_the_cards(settings))
    ]
    if gate.work_on(settings) is None:
        # By the design as it was opened, so that no control moves when it is used.
        first = [name for name in original_of(settings).leading() if name in names]
    else:
        first = [name for name in names if name not in frozen]
    with st.container(key="card-basics"):
        if board.layout_settings and not isinstance(settings, CardSettings):  # Or else it is with the cards.
            show_layout(settings)
        for name in first:
            show_control(settings, name, name in frozen)
        if settings.upshot:
            st.html(tag("p.wb-upshot", settings.upshot))
    with st.expander("More settings", key="more-settings", on_change="rerun") as fold:
        for name in names if fold.open else ():
            if name not in first:
                show_control(settings, name, name in frozen)


def show_layout(settings: Settings) -> None:
    frozen = session.shown().restrictions.frozen_in(settings)
    board_of(game_of(settings), session.shown().design.look).edit_layout(
        settings, partial(change, place="layout"), frozen, "layout", starters_for(settings)
    )
    session.explain("layout")


def _with_the_cards(settings: Settings) -> tuple[str, ...]:
    """The settings that are shown with the rule cards, or like coins that no card uses, not at all."""
    has_spare_coins = settings.uses("start_coins") and not deck.uses_coins(cards_of(settings))
    return ("cards",) if has_spare_coins else ("cards", "start_coins")


def starters_for(settings: Settings) -> list[Card]:
    """The ready-made cards that this person can add to the open design."""
    restrictions = session.shown().restrictions
    if not (isinstance(settings, CardSettings) and restrictions.room_for_cards(settings).more):
        return []
    return deck.suitable_starters(settings, restrictions.frozen_in(settings)) if gate.is_on("ideas") else []


def change(changes: Mapping[str, object], place: str = session.TOP) -> None:
    """Changes settings of the open design, or its LOOK too, and says so if rules had to follow."""
    before = session.shown().design.settings
    rules: dict[str, Any] = dict(changes)
    look = rules.pop(LOOK, session.shown().design.look)
    assert before
    for earlier in session.refused_places(KEYS):
        if earlier != place:
            session.forget_refusal(earlier)
    session.edit(lambda design: design.with_look(look).with_settings(before.changed(rules)), place)
    after = session.shown().design.settings or before
    if others := [
        field.label.lower()
        for name, field in before.fields().items()
        if name not in changes and getattr(after, name) != getattr(before, name)
    ]:
        st.session_state[f"note:{place}"] = f"To fit, the {listed(others)} have changed too."


def show_control(settings: Settings, name: str, frozen: bool) -> None:
    field, value = settings.fields()[name], getattr(settings, name)
    key = f"{KEYS}{session.shown().id}-{name}"
    retold = retelling(settings) if name in _ABOUT_COINS else str
    common: dict[str, Any] = {
        "label": field.label,
        "key": key,
        "disabled": frozen,
        "label_visibility": "collapsed",
        "on_change": session.for_this_design(lambda: change({name: st.session_state[key]}, key)),
    }
    if key not in st.session_state:
        session.forget_refusal(key)
    _label(field, name, value, frozen, retold)
    if isinstance(field, Numbers):
        _numbers(settings, name, field, common)
    elif isinstance(field, Number) and field.high - field.low >= _MOST_BUTTONS:
        session.hold(key, field.show(value))
        number_box(width=200, **common)
    else:
        session.hold(key, value)
        _buttons(field, common, retold)
    session.explain(key, keep=True)
    if note := st.session_state.pop(f"note:{key}", None):
        st.info(note)


def _label(field: Field, name: str, value: object, frozen: bool, retold: Callable[[str], str]) -> None:
    original = getattr(session.shown().original.settings, name, value)
    chip = ""
    if frozen:
        chip = tag("span.wb-chip", f"Fixed by {session.shown().restrictions.frozen_by}")
    elif original != value:
        chip = tag("span.wb-chip.changed", retold(f"was {field.show(original)}"))
    st.html(
        tag("div.wb-label", tag("strong", retold(field.label)), chip, tag("p.wb-note", retold(field.help)))
    )


def _buttons(field: Field, common: dict[str, Any], retold: Callable[[str], str]) -> None:
    def capital(value: object) -> str:
        usual = field.show(value).capitalize()
        return usual if retold(usual) == usual else plain(retold(usual))

    if isinstance(field, Switch):
        st.segmented_control(options=(False, True), format_func=capital, required=True, **common)
    elif isinstance(field, Choice):
        st.segmented_control(options=field.options, format_func=capital, required=True, wrap=True, **common)
    elif isinstance(field, Number):
        st.segmented_control(options=range(field.low, field.high + 1), required=True, wrap=True, **common)


def _numbers(settings: Settings, name: str, field: Numbers, common: dict[str, Any]) -> None:
    key, value = common["key"], getattr(settings, name)
    if field.among:
        if session.was_refused(key) and not st.session_state[key]:
            session.forget_refusal(key)
            st.session_state[f"note:{key}"] = (
                "You need at least one. Pick the new one first, then unpick the old."
            )
        session.hold(key, list(value))
        st.pills(
            options=sorted(set(getattr(settings, field.among))), selection_mode="multi", wrap=True, **common
        )
    elif not field.presets or _presets(name, field.presets, value, common) == _OWN:
        if not session.was_refused(key):
            session.hold(key, field.show(value))
        st.text_input(**common)
        say("Type the numbers with commas between them.", "note")


def _presets(name: str, presets: Mapping[str, object], value: object, common: dict[str, Any]) -> object:
    key = f"{common['key']}-preset"

    @session.for_this_design
    def pick() -> None:
        if st.session_state[key] != _OWN:
            change({name: presets[st.session_state[key]]}, common["key"])

    if st.session_state.get(key) != _OWN:
        session.hold(key, next((label for label, preset in presets.items() if preset == value), _OWN))
    own: dict[str, Any] = {"label": f"Usual {common['label'].lower()}", "key": key, "on_change": pick}
    return st.segmented_control(options=[*presets, _OWN], required=True, wrap=True, **common | own)
