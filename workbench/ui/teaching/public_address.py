"""What the teacher is told when the school serves the workbench at an address of its own."""

import streamlit as st

from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, plain, say, tag

_ADVICE = {
    "The whole address": "Students type it into the address bar, not a search box.",
    "Another device": "A student who has joined before types their seat code, or scans their seat card. "
    "The class code would make a new student.",
    "Locked or paused": "Nobody new can join a locked class, and nobody can work in a paused one.",
    "From home": "Try the address on a phone with Wi-Fi off. If it fails, ask IT to open it to the outside.",
}


def show_link_to_post(link: str) -> None:
    with st.expander("Link for homework"):
        st.code(link, language=None, wrap_lines=True)
        say("Post it where only your class can read it. Anyone who has joined types their seat code.", "note")


def show_connection_check() -> None:
    """The teacher reached this page through the address that students use, which proves that it works."""
    st.success(plain(f"This page came through {session.site().network.for_students}, so that address works."))
    steps = (tag("span", tag("strong", f"{title}. "), text) for title, text in _ADVICE.items())
    st.html(bullets(steps, "ol.wb-list"))
