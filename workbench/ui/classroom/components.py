"""This folder's style sheet and scripts."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from workbench.ui.text import Html, tag

_HERE = Path(__file__).parent
STYLE_SHEET = (_HERE / "classroom.css").read_text(encoding="utf-8")


@cache
def script(name: str) -> ComponentRenderer:
    source = (_HERE / f"{name}.js").read_text(encoding="utf-8")
    return st.components.v2.component(f"classroom_{name}", js=source, isolate_styles=False)


def choice(label: object, value: int, **attributes: object) -> Html:
    """A button for `show_choices`."""
    return tag("button.wb-choice", label, type="button", data_choice=value, **attributes)


def show_choices(markup: Html, key: str, on_choice: Callable[[int], object]) -> None:
    """Markup with any number of `choice` buttons, for the cost of one widget."""

    def chosen() -> None:
        if isinstance(value := st.session_state[key].choice, int):
            on_choice(value)

    script("choices")(data={"markup": markup}, key=key, on_choice_change=chosen)
