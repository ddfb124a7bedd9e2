"""Boxes for numbers. They are text boxes, because Streamlit's own number box misreads without a word.

It takes 2.5 as 2 and 2,5 as 25, and with a number out of range it sends the one from before.
"""

from typing import Any

import streamlit as st

from workbench.errors import WorkbenchError
from workbench.games.fields import Number
from workbench.ui.kit.text import tag
from workbench.words import quoted


def number_box(label: str, value: object = "", **options: Any) -> str:
    """What was typed, still to be read. A phone shows its keypad. The options are `st.text_input`'s."""
    not_for_a_phone_number: dict[str, Any] = {"icon": "", "placeholder": "", "autocomplete": "off"}
    typed: str = st.text_input(label, str(value), type="phone", **not_for_a_phone_number | options)
    return typed


def read_whole_number(typed: str, low: int, high: int, name: str = "This") -> int:
    field = Number(name, "", low, high)
    try:
        return field.read(typed)
    except ValueError:
        instead = f", not {quoted(typed)}" if typed.strip() else ""
        raise WorkbenchError(f"{name} must be {field.allowed}{instead}.") from None


def whole_number(label: str, low: int, high: int, usual: int, width: int = 220, **options: Any) -> int | None:
    """The number in the box, or None, with the reason under the box.

    Use it in `if st.button(...) and number is not None`. A button's `args` and `disabled` are fixed when it
    is drawn, so they miss a number that is typed just before the tap.
    """
    with st.container(width=width, gap="xxsmall"):
        typed = number_box(label, usual, **options)
        try:
            return read_whole_number(typed, low, high)
        except WorkbenchError as error:
            st.html(tag("p.wb-refusal", error, role="alert"))
            return None
