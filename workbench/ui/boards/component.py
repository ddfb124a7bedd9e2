"""Makes a Streamlit component from the JS and CSS files in this folder."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer


@cache
def component(*files: str) -> ComponentRenderer:
    """The files, by their paths from here, joined in order after the two that every board shares."""
    paths = [Path(__file__).parent / file for file in ("dom.js", "base.css", *files)]

    def source(suffix: str) -> str:
        return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.suffix == suffix)

    name = f"{paths[-1].parent.name}_{paths[2].stem}"
    return st.components.v2.component(name, js=source(".js"), css=source(".css"))
