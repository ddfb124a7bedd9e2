"""Keeping text literal. Streamlit reads Markdown in labels, and users' words must never be read so."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import lru_cache

import streamlit as st
from markupsafe import Markup

_WORD_JOINER = "\u2060"


def plain(text: object) -> str:
    """Text for a label or alert. Backslashes alone would leave autolinks, arrows and `:icons:` working."""
    apart = re.sub(r"[.:@](?=\S)|[-<>=~]", rf"{_WORD_JOINER}\g<0>{_WORD_JOINER}", str(text))
    literal = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", apart)
    return "  \n".join(line.strip() for line in literal.splitlines())


def tag(name: str, *content: object, **attributes: object) -> Markup:
    """An element whose attributes and content, unless it is `Markup`, are escaped.

    `tag("p.lead")` has the class `lead`.
    """
    name, written = _name_and_classes(name)
    for key, value in attributes.items():
        written += f' {key.replace("_", "-")}="{value if type(value) is int else _escaped(str(value))}"'
    inside = "".join([part if isinstance(part, Markup) else _escaped(str(part)) for part in content])
    return Markup(f"<img{written}>" if name == "img" else f"<{name}{written}>{inside}</{name}>")


@lru_cache(maxsize=1024)
def _name_and_classes(dotted: str) -> tuple[str, str]:
    name, *classes = dotted.split(".")
    return name, f' class="{_escaped(" ".join(classes))}"' if classes else ""


def _escaped(text: str) -> str:
    """As MarkupSafe escapes, without the cost of a `Markup` for each of a board's thousands of parts."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&#34;").replace("'", "&#39;")


def bullets(items: Iterable[object], name: str = "ul") -> Markup:
    return tag(name, *(tag("li", item) for item in items))


def table(header: Sequence[object], rows: Iterable[Sequence[object]], label: str) -> Markup:
    """A table whose first column names the rows. If it is too wide it scrolls, not the page."""
    head = tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in header)))
    body = (tag("tr", tag("th", name, scope="row"), *(tag("td", c) for c in cells)) for name, *cells in rows)
    inner = tag("table", head, tag("tbody", *body))
    return tag("div.wb-table", inner, role="region", aria_label=label, tabindex=0)


def picture(svg: str, description: str, name: str = "img") -> Markup:
    """A drawing as an image, since `st.html` strips SVG. One that only decorates has no description."""
    return tag(name, src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", alt=description)


def say(text: object, style: str = "text") -> None:
    """A paragraph of literal text. The styles `text`, `lead` and `note` are in theme.css."""
    st.html(tag(f"p.wb-{style}", text))


def heading(title: str, lead: str = "") -> None:
    """A page's title, and a line on what to do there."""
    st.html(tag("div.wb-heading", tag("h1", title), tag("p", lead) if lead else ""))


def subheading(title: str) -> None:
    st.html(tag("h2.wb-subheading", title))
