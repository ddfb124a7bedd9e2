"""Make it mine: the names, tokens and colours of the sides, and the name of the coins."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import streamlit as st

from workbench.errors import WorkbenchError
from workbench.games.cards.field import CardSettings
from workbench.games.cards.rulebook import uses_coins
from workbench.games.look import COLOURS, TOKENS, Look
from workbench.games.settings import Settings
from workbench.ui.designer.editor.controls import KEYS
from workbench.ui.designer.own_look import own_board
from workbench.ui.kit import drafts, session
from workbench.ui.kit.text import say

_Edit = Callable[[Look, str], Look]
_COLOUR_NAMES = {colour: name for name, colour in COLOURS.items()}


def show_look(settings: Settings) -> None:
    look = session.shown().design.look
    with st.expander("Make it mine", key="make-it-mine", on_change="rerun") as fold:
        if not fold.open:
            return
        say("Give each player a name, a token and a colour. The rules stay the same.", "note")
        for seat, colour in enumerate(own_board(settings).seat_colours(settings)):
            _side(settings, look, seat, colour)
        if look.coins or (isinstance(settings, CardSettings) and uses_coins(settings)):
            _coins(look)
        else:
            say("When a rule uses coins, you can name them here too.", "note")


def _side(settings: Settings, look: Look, seat: int, colour: str) -> None:
    side, usual = look.side(seat), settings.seat_names[seat]
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", wrap=False):
        box = _name_box(f"Name for Player {seat + 1}", side.name, usual, partial(_named, settings, seat))
        with st.popover(f"{side.token} {_dot(colour)} Pick", key=f"look-side-{seat}", width=130):
            tokens = {token: token for token in TOKENS.values()}
            colours = {colour: f"{_dot(colour)} {name}" for colour, name in _COLOUR_NAMES.items()}
            _picker(seat, "colour", colours, side.colour)  # First, or the many tokens would hide it.
            _picker(seat, "token", tokens, side.token)
            say("Tap your choice again to take it off.", "note")
    box()


def _coins(look: Look) -> None:
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        boxes = [
            _name_box("Coins are called", look.coins, "coins", lambda old, name: old.with_coins(name)),
            _name_box(
                "One is called",
                look.coin,
                replace(look, coin="").one_coin or "coin",
                lambda old, name: replace(old, coin=name),
            ),
        ]
    for box in boxes:
        box()


def _dot(colour: str) -> str:
    return f':color[⬤]{{foreground="{colour}"}}'


def _named(settings: Settings, seat: int, look: Look, name: str) -> Look:
    """A side that is out of the game, and so has no box, gives its name up."""
    for other, taken in enumerate(look.names(settings.seat_names)):
        if other != seat and taken.casefold() == name.strip().casefold():
            raise WorkbenchError(f"Player {other + 1} has that name already. Each needs their own.")
    for other in range(settings.seats, len(look.sides)):
        if look.side(other).name.casefold() == name.strip().casefold():
            look = look.with_side(other, name="")
    return look.with_side(seat, name=name)


def _saver(key: str, edit: _Edit) -> Callable[[], None]:
    @session.for_this_design
    def save() -> None:
        session.edit(lambda design: design.with_look(edit(design.look, st.session_state[key] or "")), key)

    return save


def _name_box(label: str, stored: str, usual: str, edit: _Edit) -> Callable[[], None]:
    """Saves when it is left. A refused name stays in its box; call the result where the reason should go."""
    key = f"{KEYS}{session.shown().id}-look-{label}"
    save = _saver(key, edit)
    if key not in st.session_state:
        session.forget_refusal(key)
    if not session.was_refused(key):
        session.hold(key, stored)
    st.text_input(label, key=key, placeholder=usual, autocomplete="off", on_change=save)

    def explain() -> None:
        if session.was_refused(key):
            session.explain(key, keep=True)
            drafts.try_again(key, save)

    return explain


def _picker(seat: int, part: str, labels: Mapping[str, str], stored: str) -> None:
    key = session.hold(f"{KEYS}{session.shown().id}-look-{part}-{seat}", stored or None)
    st.pills(
        f"{part.capitalize()} for Player {seat + 1}",
        labels,
        format_func=labels.__getitem__,
        key=key,
        wrap=True,
        on_change=_saver(key, partial(_picked, seat, part)),
    )
    session.explain(key)


def _picked(seat: int, part: str, look: Look, choice: str) -> Look:
    """A side that has it already swaps."""
    for other, side in enumerate(look.sides):
        if choice and getattr(side, part) == choice:
            look = look.with_side(other, **{part: getattr(look.side(seat), part)})
    return look.with_side(seat, **{part: choice})
