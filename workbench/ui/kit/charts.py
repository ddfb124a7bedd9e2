"""The one way that a chart is shown: a title, a sentence, the picture, and its numbers as a table."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import streamlit as st
from markupsafe import Markup

from workbench.ui.kit.markup_buttons import show_choices
from workbench.ui.kit.plot import Plot
from workbench.ui.kit.text import table, tag


class Numbers(NamedTuple):
    header: Sequence[object]
    rows: Iterable[Sequence[object]]
    basis: str  # Which bots and how many games.


def show_chart(
    title: str, sentence: str, plot: Plot, numbers: Numbers, on_choice: Callable[[int], object] | None = None
) -> None:
    """`on_choice` gets the `choice` of the dot or cell that is picked."""
    drawn = plot.html(f"{title}. {sentence}", has_choices=bool(on_choice))
    chart = tag("div.wb-chart", _caption(title, sentence), drawn, _numbers(title, numbers))
    with st.container(key=f"card-chart-{title}", height="stretch"):
        if on_choice:
            show_choices(chart, f"chart-{title}", on_choice)
        else:
            st.html(chart)


def show_picture(title: str, sentence: str, picture: Markup, numbers: Numbers) -> None:
    """A chart without axes."""
    with st.container(key=f"card-picture-{title}", height="stretch"):
        st.html(tag("div.wb-picture", _caption(title, sentence), picture, _numbers(title, numbers)))


def _caption(title: str, sentence: str) -> Markup:
    return tag("div", tag("h2.wb-subheading", title), tag("p.wb-text", sentence))


def _numbers(title: str, numbers: Numbers) -> Markup:
    inside = tag("p.wb-note", numbers.basis), table(numbers.header, numbers.rows, title)
    return tag("details.wb-numbers", tag("summary", "The numbers"), *inside)
