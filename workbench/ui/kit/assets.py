"""The JS and CSS files under `ui/`, by their paths from there."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer


@cache
def source(*files: str) -> str:
    """The files, joined in order."""
    return "\n".join((Path(__file__).parents[1] / file).read_text(encoding="utf-8") for file in files)


def apply_styles(*files: str) -> None:
    st.html(f"<style>{source(*files)}</style>")


@cache
def component(*files: str, isolate_styles: bool = True) -> ComponentRenderer:
    """A Streamlit component made of these files. Its own styles are all it gets, unless told otherwise."""
    js, css = (source(*(file for file in files if file.endswith(kind))) for kind in (".js", ".css"))
    name = files[-1].replace("/", "_").replace(".", "_")
    return st.components.v2.component(name, js=js, css=css or None, isolate_styles=isolate_styles)
