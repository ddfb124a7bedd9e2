"""Controls that save as they change, each to the hand-in that it was drawn for.

A quick tap on Next can cut short the run that would have saved a comment, and Streamlit does not call back
twice. So what is unsaved is found by comparing, in every callback and again before the page is drawn.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st

from workbench.ui.kit import session

PLACE = "marking"  # For refusals.


class _Control(NamedTuple):
    shown: object
    save: Callable[[Any], None]


def bound(key: str, stored: object, save: Callable[[Any], None]) -> dict[str, Any]:
    """The options for a control. After a refusal it keeps what the teacher put there."""
    _controls()[key] = _Control(stored, save)
    if not (session.was_refused(PLACE) and key in st.session_state):
        session.hold(key, stored)
    return {"key": key, "on_change": save_changes}


def save_changes() -> bool:
    """Whether everything is saved now."""
    controls = _controls()
    with session.trying(PLACE):
        for key, (shown, save) in list(controls.items()):
            if key not in st.session_state:
                del controls[key]
            elif (value := st.session_state[key]) != shown:
                save(value)
                controls[key] = _Control(value, save)
    return not session.was_refused(PLACE)


def after_saving(act: Callable[..., object], *arguments: object) -> None:
    """A callback for a button that must not leave unsaved words behind."""
    if save_changes():
        with session.trying():
            act(*arguments)


def _controls() -> dict[str, _Control]:
    controls: dict[str, _Control] = st.session_state.setdefault("marking-controls", {})
    return controls
