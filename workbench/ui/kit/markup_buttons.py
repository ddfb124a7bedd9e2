"""Any number of buttons in our own markup, for the cost of one widget."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from workbench.ui.kit.assets import component
from workbench.ui.kit.text import tag


def choice(label: object, value: int, **attributes: object) -> Markup:
    """A button for `show_choices`."""
    return tag("button.wb-choice", label, type="button", data_choice=value, **attributes)


def show_choices(markup: Markup, key: str, on_choice: Callable[[int], object]) -> None:
    def chosen() -> None:
        if isinstance(value := st.session_state[key].get("choice"), int):
            on_choice(value)

    component("kit/markup_buttons.js", isolate_styles=False)(
        data={"markup": markup}, key=key, on_choice_change=chosen
    )
