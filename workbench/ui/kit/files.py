"""Every upload and download button, so that each one works on a school network.

From a plain-HTTP address, Chrome saves a few kinds of file and holds back the rest until it is told to keep
them. So a text file gets the ending `.txt` there, and any other comes with a word on what to do.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from workbench.classroom import Who, designs
from workbench.classroom.designs import SavedDesign
from workbench.ui.kit.network import is_loopback
from workbench.ui.kit.text import say

_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "md": "text/markdown",
    "toml": "application/toml",
    "txt": "text/plain",
    "zip": "application/zip",
}
_ALWAYS_SAVED = (".csv", ".json", ".txt")
_READABLE_AS_TEXT = (".md", ".toml")
HOW_TO_KEEP = "If your browser blocks this file, open its list of downloads and choose Keep."


def download_button(
    label: str,
    content: bytes | Callable[[], str | bytes],
    name: str,
    *,
    exact_name: bool = False,
    **look: Any,
) -> None:
    """A function as `content` runs at the click, outside the session. `look` is for Streamlit's button."""
    if is_held_back(name) and name.endswith(_READABLE_AS_TEXT) and not exact_name:
        name += ".txt"
    look = {"icon": ":material/download:", **look}
    st.download_button(label, content, name, _TYPES[name.rpartition(".")[2]], on_click="ignore", **look)
    if is_held_back(name):
        say(HOW_TO_KEEP, "note")


def upload_button(label: str, key: str, **look: Any) -> UploadedFile | None:
    """Gives the last file that was chosen, until a page is drawn without the button.

    Streamlit puts a chosen file where the button was, so each file is taken out and a new box is drawn.
    """
    state, count = st.session_state, f"{key}-boxes"
    box = f"{key}-{state.setdefault(count, 0)}"
    if box not in state:
        state[key] = None
    elif state[box]:
        state[key] = state[box]
        state[count] += 1
    st.file_uploader(label, key=f"{key}-{state[count]}", **look)
    file: UploadedFile | None = state[key]
    return file


def is_held_back(name: str) -> bool:
    """Whether Chrome would hold back a file of this name, from the address that this tab is at."""
    address = urlsplit(st.context.url or "")
    is_plain_http = address.scheme == "http" and not is_loopback(address.hostname or "")
    return is_plain_http and not name.endswith(_ALWAYS_SAVED)


def stored_now(who: Who, shown: SavedDesign) -> SavedDesign:
    """The design that a page shows, with what other tabs have done to it since, unless they deleted it."""
    return next((saved for saved in designs.list_designs(who) if saved.id == shown.id), shown)
