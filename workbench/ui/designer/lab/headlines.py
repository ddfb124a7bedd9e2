"""Three figures for a design beside its original: who wins, how long, and how it ends."""

from collections.abc import Mapping, Sequence

import streamlit as st
from markupsafe import Markup

from workbench.analysis.measures import Figure
from workbench.analysis.simulation import Simulation
from workbench.games.codes import MOST_ROLLS
from workbench.ui.designer.own_look import own_board, retelling
from workbench.ui.kit.text import tag
from workbench.ui.kit.theme import MINE, MUTED, OTHER

Runs = Mapping[str, Simulation]  # By name, the user's own first.
_ENDING_COLOURS = (MINE, "#B26A00", "#5B4FB0")


def show_headlines(runs: Runs) -> None:
    mine = next(iter(runs.values()))
    basis = f"{mine.basis} The true figure is 95% sure to be in each range. {mine.expert}"
    st.html(tag("div", _tiles(runs), tag("p.wb-note", basis.strip())))


def show_first_look(look: Simulation) -> None:
    """A simple bot's figures, which the expert's will replace."""
    tiles = _tiles({"First look": look})
    note = f"A simple bot played while the expert learns your rules, so these will change. {look.basis}"
    st.html(tag("div", tag("p.wb-text", tag("strong", "A first look. "), note), tiles))


def _tiles(runs: Runs) -> Markup:
    tiles = tag("div.wb-figures", _who_wins(runs), _how_long(runs), _how_it_ends(runs))
    return retelling(next(iter(runs.values())).settings).html(tiles)


def _who_wins(runs: Runs) -> Markup:
    mine = next(iter(runs.values()))
    if not mine.seat_figures:
        why = "You play alone." if mine.settings.seats == 1 else "No game had a winner."
        return _tile("Who wins", "Nobody", why, {})
    best = max(mine.seat_figures, key=lambda figure: figure.estimate.value)
    bars = {
        name: (_stack(run.seat_figures, own_board(run.settings).seat_colours(run.settings)), _text(run, best))
        for name, run in runs.items()
    }
    draws = mine.best_figures["draws"]
    of_which = f"; of games with a winner ({draws.text} are drawn)" if draws.estimate.value else ""
    return _tile("Who wins", f"{best.measure.label} {best.text}", best.interval + of_which, bars)


def _how_long(runs: Runs) -> Markup:
    mine = next(iter(runs.values())).figures
    longest = max(run.figures["minutes"].estimate.value for run in runs.values()) or 1
    bars = {
        name: (_part(run.figures["minutes"].estimate.value / longest, colour), _text(run, mine["minutes"]))
        for (name, run), colour in zip(runs.items(), (MINE, OTHER), strict=False)
    }
    if mine["unfinished"].estimate.value > 0.5:
        return _tile("How long", "Too long to finish", f"stopped after {MOST_ROLLS:,} rolls", bars)
    about = f"{mine['minutes'].interval}; {mine['rolls'].text} rolls"
    return _tile("How long", f"{mine['minutes'].text} minutes", about, bars)


def _how_it_ends(runs: Runs) -> Markup:
    usual = max(next(iter(runs.values())).ending_figures, key=lambda figure: figure.estimate.value)
    bars = {}
    for name, run in runs.items():
        colours = (*_ENDING_COLOURS[: len(run.endings)], OTHER, MUTED)
        bars[name] = _stack(run.ending_figures, colours), _text(run, usual)
    return _tile("How it ends", f"{usual.measure.label} {usual.text}", usual.interval, bars)


def _text(run: Simulation, like: Figure) -> str:
    figure = run.best_figures.get(like.measure.id)
    return figure.text if figure else "–"


def _part(share: float, colour: str, title: str = "") -> Markup:
    return tag("i", style=f"width:{share:.2%};background:{colour}", title=title)


def _stack(figures: Sequence[Figure], colours: Sequence[str]) -> Markup:
    parts = (
        _part(figure.estimate.value, colour, f"{figure.measure.label}: {figure.text}")
        for figure, colour in zip(figures, colours, strict=False)
        if figure.estimate.value
    )
    return Markup().join(parts)


def _tile(question: str, answer: str, interval: str, bars: Mapping[str, tuple[Markup, str]]) -> Markup:
    rows = (
        part
        for name, (bar, text) in bars.items()
        for part in (tag("span", name), tag("span.wb-bar", bar), tag("b", text))
    )
    words = tag(
        "div", tag("span.wb-question", question), tag("strong", answer), tag("span.wb-note", interval)
    )
    return tag("div.wb-figure", words, tag("div.wb-bars", *rows))
