"""Verdicts on a design beside its original: who wins, how long, and how it ends if that varies."""

from collections.abc import Mapping, Sequence

import streamlit as st
from markupsafe import Markup

from workbench.analysis.measures import Figure
from workbench.analysis.plainly import of_100
from workbench.analysis.simulation import Simulation
from workbench.analysis.upshots import (
    Upshot,
    endings_seen,
    endings_vary,
    how_it_ends,
    how_long,
    ranges_of,
    who_wins,
)
from workbench.ui.designer.own_look import own_board, retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.kit.text import tag
from workbench.ui.kit.theme import MINE, MUTED, OTHER

Runs = Mapping[str, Simulation]  # By name, the user's own first.
Bars = Mapping[str, tuple[Markup, str]]  # By the name of the run, each with its figure.
_MOST_NUMBERS = 4
_ENDING_COLOURS = (MINE, "#B26A00", "#5B4FB0")


def show_headlines(runs: Runs) -> None:
    mine = next(iter(runs.values()))
    _show(mine, _in_brief(mine), _tiles(runs))


def show_first_look(look: Simulation) -> None:
    """A simple bot's figures, which the expert's will replace."""
    note = "A simple bot played while the expert learns your rules, so these will change."
    lead = tag("p.wb-text", tag("strong", "A first look. "), note)
    _show(look, f"A first look. {_in_brief(look)}", lead, _tiles({"So far": look}))


def _show(run: Simulation, brief: str, *parts: Markup) -> None:
    """On a phone, theme.css keeps `data-in-sight` on the screen while settings are changed."""
    retold = retelling(run.settings)
    inside = retold.html(tag("div", *parts, how_sure(*grounds_of(run))))
    st.html(tag("div", inside, data_in_sight=retold(brief)))


def _in_brief(run: Simulation) -> str:
    return f"{who_wins(run) or ''}\n{how_long(run).verdict}.".strip()


def grounds_of(run: Simulation) -> list[str]:
    """What the headlines rest on."""
    endings = endings_seen([run]) if endings_vary([run]) else []
    return [
        f"{run.basis} {run.expert}",
        ranges_of([*run.seat_figures, run.figures["minutes"], *endings]),
        f"A roll counts as {run.game.seconds_per_roll} seconds. People play differently from bots.",
    ]


def _tiles(runs: Runs) -> Markup:
    mine = next(iter(runs.values()))
    tiles = [_tile("How long", how_long(mine), _lengths(runs))]
    if winners := who_wins(mine):
        tiles.insert(0, _tile("Who wins", winners, _wins(runs)))
    if endings_vary([mine]):
        tiles.append(_tile("How it ends", how_it_ends(mine), _endings(runs)))
    return tag("div.wb-figures", *tiles)


def _wins(runs: Runs) -> Bars:
    return {
        name: _stack(run.seat_figures, own_board(run.settings).seat_colours(run.settings))
        for name, run in runs.items()
        if run.seat_figures
    }


def _lengths(runs: Runs) -> Bars:
    """One bar alone would show nothing."""
    lengths = {name: run.figures["minutes"] for name, run in runs.items() if len(runs) > 1}
    longest = max((length.estimate.value for length in lengths.values()), default=0) or 1
    return {
        name: (_part(length.estimate.value / longest, colour), length.plain)
        for (name, length), colour in zip(lengths.items(), (MINE, OTHER), strict=False)
    }


def _endings(runs: Runs) -> Bars:
    return {
        name: _stack(run.ending_figures, (*_ENDING_COLOURS[: len(run.endings)], OTHER, MUTED))
        for name, run in runs.items()
    }


def _part(share: float, colour: str, title: str = "") -> Markup:
    return tag("i", style=f"width:{share:.2%};background:{colour}", title=title)


def _stack(figures: Sequence[Figure], colours: Sequence[str]) -> tuple[Markup, str]:
    """A bar of 100 games, and how many each part has."""
    parts = [(one, colour) for one, colour in zip(figures, colours, strict=False) if one.estimate.value]
    bar = (_part(one.estimate.value, colour, f"{one.name}: {one.plain}") for one, colour in parts)
    counts = [of_100(one.estimate.value) for one, _ in parts]
    fits = len(counts) <= _MOST_NUMBERS and all(map(str.isdigit, counts))
    return Markup().join(bar), " : ".join(counts) * fits


def _tile(question: str, upshot: Upshot, bars: Bars) -> Markup:
    rows = (
        part
        for name, (bar, text) in bars.items()
        for part in (tag("span", name if len(bars) > 1 else ""), tag("span.wb-bar", bar), tag("b", text))
    )
    words = (
        tag("span.wb-question", question),
        tag("strong", upshot.verdict),
        tag("span.wb-note", upshot.detail),
    )
    return tag("div.wb-figure", tag("div", *words), tag("div.wb-bars", *rows))
