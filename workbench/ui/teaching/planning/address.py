"""Which lesson is open, and at which part. Both are in the address, so that a reload comes back to them."""

import streamlit as st

from workbench.ui.kit import session

LESSON, PART = "lesson", "part"


def open_lesson() -> str | None:
    """An entry's id, or a ready-made lesson's name."""
    return st.query_params.get(LESSON)


def go_to(name: int | str | None) -> None:
    """None is the library."""
    st.query_params.pop(PART, None)
    if name is None:
        st.query_params.pop(LESSON, None)
    else:
        st.query_params[LESSON] = str(name)


def go_to_part(part: str) -> None:
    st.query_params[PART] = part


def switch_to(entry_id: int) -> None:
    """From another page."""
    st.switch_page(session.page("lessons"), query_params={LESSON: str(entry_id)})
