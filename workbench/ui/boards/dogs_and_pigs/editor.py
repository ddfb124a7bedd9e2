"""Placing boulders and safe squares by clicking the board."""

from collections.abc import Collection
from typing import NamedTuple

import streamlit as st
from markupsafe import Markup

from workbench.errors import WorkbenchError
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.ui.boards.board import SHARED_FILES, OnChange
from workbench.ui.boards.dogs_and_pigs.ground import artwork, field, home_of, piece, spot
from workbench.ui.boards.markup import joined, tag
from workbench.ui.kit.assets import component

THINGS = {"boulders": "Boulder", "safe_squares": "Safe square"}
_FILES = [f"boards/dogs_and_pigs/{name}" for name in ("editor.js", "field.css", "editor.css")]


class Edit(NamedTuple):
    """One thing is placed, moved or taken off. Each is one step for Undo."""

    thing: str
    source: int | None
    target: int | None


def edit_layout(
    settings: DogsAndPigsSettings, on_change: OnChange, locked: Collection[str], key: str
) -> None:
    """The browser shows a click at once, and sends it with every later one until it hears that it arrived."""
    receipt_key = f"{key}-receipt"

    def receive() -> None:
        edited, refusal = settings, ""
        done = st.session_state.get(receipt_key, {"upTo": 0})["upTo"]
        for sent in st.session_state[key]["event"]:
            if sent["number"] <= done:
                continue
            before, edit = edited, Edit(sent["thing"], sent["source"], sent["target"])
            try:
                edited = after_edit(before, edit, locked)
            except WorkbenchError as error:
                refusal = str(error)
            if edited != before:
                on_change({edit.thing: list(getattr(edited, edit.thing))})
            st.session_state[receipt_key] = {"upTo": sent["number"], "refusal": refusal}

    data = {
        "html": _editor(settings, locked),
        "layout": {square: thing for thing in THINGS for square in getattr(settings, thing)},
        "names": THINGS,
        "locked": [thing for thing in THINGS if thing in locked],
        "receipt": st.session_state.get(receipt_key),
    }
    component(*SHARED_FILES, *_FILES)(key=key, data=data, on_event_change=receive)


def after_edit(settings: DogsAndPigsSettings, edit: Edit, locked: Collection[str]) -> DogsAndPigsSettings:
    """The settings after the whole edit. One that cannot be made is refused, and nothing is taken off."""
    if edit.thing not in THINGS or edit.thing in locked:
        return settings
    squares = {*getattr(settings, edit.thing), edit.target} - {edit.source, None}
    return settings.changed({edit.thing: list(squares)})


def _editor(settings: DogsAndPigsSettings, locked: Collection[str]) -> Markup:
    tools = [
        tag(
            "button.button",
            piece(thing),
            name,
            data_tool=thing,
            aria_disabled="true" if thing in locked else None,
        )
        for thing, name in THINGS.items()
    ]
    squares = [_square(settings, square) for square in settings.path("pigs")]
    random = (
        "Random boulders are on, so dice replace the boulders in both home rows." * settings.random_boulders
    )
    parts = [
        tag("div.tools", *tools, role="group", aria_label="What to place"),
        field(settings, *squares),
        tag("div.words", tag("p.hint", role="status"), tag("p.note", random)),
    ]
    return joined([artwork(settings), tag("div.editor", *parts)])


def _square(settings: DogsAndPigsSettings, square: int) -> Markup:
    side = home_of(settings, square)
    return tag(
        "button.spot",
        *map(piece, [side] if side else THINGS),
        style=spot(settings, square),
        data_square=square,
        data_home=side,
    )
