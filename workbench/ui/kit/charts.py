"""The one way that a chart is shown: a title, a sentence, the picture, and its numbers as a table."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

import plotly.graph_objects as go
import streamlit as st
from markupsafe import Markup

from workbench.analysis.estimates import Estimate
from workbench.ui.kit.text import table, tag
from workbench.ui.kit.theme import CARD, INK, LINE, MUTED

Spec = dict[str, Any]  # Part of a Plotly figure.
SHADES = [[0, "#EAF4F2"], [1, "#0A4F4F"]]

_AXIS = {"gridcolor": "#F0EBE0", "linecolor": LINE, "zeroline": False, "fixedrange": True, "automargin": True}
_LAYOUT = {
    "template": {},
    "font": {"family": '"Source Sans", sans-serif', "size": 14, "color": INK},
    "paper_bgcolor": CARD,
    "plot_bgcolor": CARD,
    "margin": {"l": 56, "r": 8, "t": 30, "b": 0},
    "legend": {
        "orientation": "h",
        "xref": "container",
        "x": 0,
        "yref": "container",
        "y": 1,
        "yanchor": "top",
        "bgcolor": "rgba(0,0,0,0)",
        "itemclick": False,
        "itemdoubleclick": False,
    },
    "bargap": 0.15,
    "dragmode": False,
}


class Numbers(NamedTuple):
    header: Sequence[object]
    rows: Iterable[Sequence[object]]
    basis: str  # Which bots and how many games.


def show_chart(
    title: str,
    sentence: str,
    traces: Sequence[Spec],
    numbers: Numbers,
    *,
    x: Spec,
    y: Spec,
    height: int = 270,
    on_click: Callable[[Spec], object] | None = None,
    **layout: Any,
) -> None:
    """`x` and `y` come from `axis`. Pass users' words in traces through `literal`."""
    key = f"chart-{title}"

    def clicked() -> None:
        for point in st.session_state[key].selection.points[:1]:
            assert on_click
            on_click(point)

    with st.container(key=f"card-{key}", gap="xsmall", height="stretch"):
        st.html(_caption(title, sentence))
        st.plotly_chart(
            go.Figure(traces, _LAYOUT | {"xaxis": x, "yaxis": y, "height": height} | layout),
            theme=None,
            key=key,
            config={"displayModeBar": False},
            alt=f"{title}. {sentence}",
            on_select=clicked if on_click else "ignore",
            selection_mode="points",
        )
        st.html(_numbers(title, numbers))


def show_picture(title: str, sentence: str, picture: Markup, numbers: Numbers) -> None:
    """A chart that we draw ourselves."""
    with st.container(key=f"card-picture-{title}", height="stretch"):
        st.html(tag("div.wb-picture", _caption(title, sentence), picture, _numbers(title, numbers)))


def axis(title: str = "", *, shares: bool = False, **more: Any) -> Spec:
    named = {"title": {"text": literal(title), "font": {"color": MUTED, "size": 13}, "standoff": 8}}
    return _AXIS | named | ({"tickformat": ".3~%"} if shares else {}) | more


def whiskers(estimates: Sequence[Estimate]) -> Spec:
    """A trace's `error_x` or `error_y`: the 95% intervals."""
    return {
        "array": [high - value for value, _, high in estimates],
        "arrayminus": [value - low for value, low, _ in estimates],
        "color": INK,
        "thickness": 1.3,
        "visible": any(low < high for _, low, high in estimates),
    }


def level(height: float, name: str, at: str = "end") -> Spec:
    """For `shapes`: a dotted line across the chart, with its name."""
    line = {"color": MUTED, "dash": "dot", "width": 1.5}
    label = {"text": name, "textposition": at, "yanchor": "bottom", "font": {"color": MUTED, "size": 12}}
    across = {"xref": "paper", "x0": 0, "x1": 1, "y0": height, "y1": height}
    return {"type": "line", "line": line, "label": label, **across}


def literal(text: object) -> str:
    """Plotly draws some HTML in its labels."""
    return escape(str(text), quote=False)


def _caption(title: str, sentence: str) -> Markup:
    return tag("div", tag("h2.wb-subheading", title), tag("p.wb-text", sentence))


def _numbers(title: str, numbers: Numbers) -> Markup:
    fold = tag(
        "details.wb-numbers", tag("summary", "The numbers"), table(numbers.header, numbers.rows, title)
    )
    return tag("div", tag("p.wb-note", numbers.basis), fold)
