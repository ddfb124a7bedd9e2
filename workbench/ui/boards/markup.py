"""Pieces of HTML and SVG that all boards use."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from workbench.ui.kit import text


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup().join(parts)


@lru_cache(maxsize=2048, typed=True)  # Most of a frame is as before. `typed` keeps text apart from Markup.
def tag(name: str, *content: object, **attributes: object) -> Markup:
    """As `text.tag`, but an attribute that is None is left out."""
    return text.tag(name, *content, **{key: value for key, value in attributes.items() if value is not None})


def when(condition: object, name: str) -> str:
    """A class for `tag`, if the condition holds."""
    return f".{name}" if condition else ""


def placed(x: float, y: float, *children: Markup, scale: float = 1) -> Markup:
    """Artwork that is drawn around (0, 0), moved to a point."""
    return tag("g", *children, transform=f"translate({x:g} {y:g})" + f" scale({scale:g})" * (scale != 1))


def lettering(words: object, size: int, colour: str, x: float = 0, y: float = 0) -> Markup:
    """Bold SVG text, centred on a point."""
    baseline = f"{y + size * 0.34:g}"
    return tag(
        "text", words, x=x, y=baseline, font_size=size, font_weight=700, text_anchor="middle", fill=colour
    )


def icon(*artwork: Markup, label: str | None = None) -> Markup:
    """Artwork of 100 by 100 around (0, 0), as an element of a page."""
    role, hidden = ("img", None) if label else (None, "true")
    return tag(
        "svg.icon", *artwork, viewBox="-50 -50 100 100", role=role, aria_label=label, aria_hidden=hidden
    )


def picture_file(width: int, height: int, label: str, *artwork: Markup) -> Markup:
    """An SVG that stands alone. It has no ids and no styles, so several can share a page."""
    return tag(
        "svg",
        *artwork,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=label,
        font_family="'Source Sans', system-ui, sans-serif",
    )
