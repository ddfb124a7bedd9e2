"""What all printed documents share."""

from markupsafe import Markup

from workbench.ui.kit.assets import source
from workbench.ui.kit.text import tag

_STYLE = tag("style", Markup(source("designer/paper/paper.css")))
_META = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=760">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
)


def document(title: str, *body: Markup) -> str:
    page = tag("html", tag("head", _META, tag("title", title), _STYLE), tag("body", *body), lang="en")
    return f"<!doctype html>{page}".encode(errors="replace").decode()  # A file may hold half a character.


def typed(text: str, name: str = "p") -> Markup:
    """A user's words, with their own line breaks and direction of writing."""
    return tag(f"{name}.typed", text, dir="auto") if text else Markup()
