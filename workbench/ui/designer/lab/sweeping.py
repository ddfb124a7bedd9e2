"""One or two settings through many values, as a line or a heat map."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from workbench.analysis import sweep as sweeps
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import of_100
from workbench.analysis.sweep import Point, Sweep
from workbench.games.cards.naming import unnamed
from workbench.games.lab import Dial
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import Asked, choose_run, open_dials, remembered
from workbench.ui.designer.lab.result_charts import with_interval
from workbench.ui.designer.lab.results import offer_csv
from workbench.ui.designer.lab.runs import adopt, take
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.axes import listing, measuring, naming
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Plot, shade
from workbench.ui.kit.text import plain, say
from workbench.ui.kit.theme import HIGHLIGHT, INK, MINE
from workbench.ui.kit.waiting import result_of
from workbench.words import listed, without_names

_PALE_SHADES = "#F1F8F6", "#5FB3AC"  # Dark figures can be read on all of them.


def show_sweep(settings: Settings) -> None:
    dials, settings = open_dials(settings), unnamed(settings)
    if not dials:
        return
    say("Try a setting at many values, and see what each one does.")
    game, retold = settings.game_id, retelling(settings)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first = st.selectbox(
            "Setting",
            dials,
            # With more players everyone wins less often, which makes a dull first sweep.
            next((place for place, name in enumerate(dials) if name != "players"), 0),
            format_func=lambda name: retold(dials[name].label),
            width=320,
            **remembered(f"x-{game}"),
        )
        with st.popover("Own values, or two settings"):
            second = st.selectbox(
                "A second setting",
                [name for name in dials if name != first],
                None,
                lambda name: retold(dials[name].label),
                placeholder="None",
                **remembered(f"y-{game}"),
            )
            typed = {
                name: _typed_values(dials[name], retold(dials[name].label))
                for name in (first, second)
                if name
            }
        run = choose_run(settings)
        if is_pressed := st.button("Run the sweep", type="primary"):
            with session.trying("sweep"):
                axes = tuple(sweeps.axis(settings, name, values) for name, values in typed.items())
                points = sweeps.plan(settings, axes, *run).points
                still_for = (settings, *(point.settings for point in points))
                st.session_state["sweep"] = Asked((settings, axes, *run), (typed, run), still_for)
    session.explain("sweep")
    asked = st.session_state.get("sweep")
    if asked and asked.still_holds(settings, (typed, run)):
        job = ask("sweep", sweeps.sweep, *asked.request, try_again=is_pressed)
        if found := result_of(job, preview=lambda so_far: say(so_far.text("minutes"))):
            _show(found, settings)
            _say_what_else_moves(found, asked.request[0])


def _typed_values(dial: Dial, label: str) -> list[str] | None:
    text = st.text_input(
        plain(f"Values for {label.lower()}"),
        placeholder="The lab picks them, or type 20, 40, 60",
        **remembered(f"values-{dial.name}"),
    )
    return text.replace(",", " ").split() or None


def _show(found: Sweep, settings: Settings) -> None:
    measures, played = found.measures, [point for point in found.points if point.figures]
    retold = retelling(settings)
    if played:
        name = st.selectbox(
            "What to look at",
            sorted(_telling(found), key=lambda name: name != "seat_1"),  # A first point may have one player.
            format_func=lambda name: retold(measures[name].label),
            width=240,
            **remembered(f"measure-{settings.game_id}"),
        )
        _chart(found, name, settings)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            point = st.selectbox(
                "Or pick one here", played, format_func=lambda point: retold(point.label), width=240
            )
            adopt("Use it", point.settings or settings, "point")
            offer_csv(partial(found.rows, session.shown().design.look), "sweep")
    if skipped := [point for point in found.points if point.problem]:
        first_reason = without_names(skipped[0].problem or "").partition("\n")[0]
        example = f"such as {retold(skipped[0].label)}. {first_reason}"
        st.info(plain(f"{len(skipped)} of the values cannot be played, {example}"))


def _telling(found: Sweep) -> list[str]:
    """The measures to offer: not what happens never, or in every game, at every value."""
    values: dict[str, set[float]] = {}
    for point in found.points:
        for name, figure in point.figures.items():
            values.setdefault(name, set()).add(figure.estimate.value)
    return [name for name, seen in values.items() if name in ("seat_1", "rolls") or seen not in ({0}, {1})]


def _say_what_else_moves(found: Sweep, start: Settings) -> None:
    """Some settings can change only if others follow them."""
    swept = {axis.name.partition(".")[0] for axis in found.axes}
    changes = (change for point in found.points for change in (point.settings or start).changes_from(start))
    moved = (change.setting for change in changes if change.setting not in swept)
    if others := dict.fromkeys(start.fields()[name].label.lower() for name in moved):
        say(f"This sweep also changes the {listed(others)}.", "note")


def _chart(found: Sweep, name: str, settings: Settings) -> None:
    measure, points = found.measures[name], [point for point in found.points if name in point.figures]
    retold = retelling(settings)
    label, figures = retold(measure.label), [point.figures[name] for point in points]
    tips = [f"{retold(point.label)}: {with_interval(point.figures[name])}" for point in points]
    is_current = [point.settings == settings for point in points]
    first, *second = found.axes
    if second:
        x, y = (naming(retold(each.label), each.shown) for each in found.axes)
        plot = Plot(x, y, height=300)
        for number, (point, colour) in enumerate(zip(points, _shades(figures), strict=True)):
            across, up = first.values.index(point.values[0]), second[0].values.index(point.values[1])
            plot.cell(across, up, colour, _in_cell(figures[number]), tips[number], number, is_current[number])
    else:
        fair = [1 / (point.settings or settings).seats for point in points] * name.startswith("seat_")
        ends = [end for figure in figures for end in figure.estimate]
        x, places = listing(retold(first.label), first.values, first.shown)
        plot = Plot(x, measuring(label, [*ends, *fair], shares=measure.is_share), height=220)
        along = [places[point.values[0]] for point in points]
        if fair:
            plot.line(sorted(zip(along, fair, strict=True)), INK, "Fair share", "2 3")
        _draw_line(plot, along, figures, tips, is_current)
    mark = "square" if second else "dot"
    rows = [[retold(point.label), with_interval(point.figures[name])] for point in points]
    show_chart(
        retold(f"{measure.label}, by {' and '.join(each.label.lower() for each in found.axes)}"),
        f"{retold(found.text(name))}\nPick a {mark} to use it."
        + f" The orange {'frame' if second else 'diamond'} is your game." * any(is_current)
        + " The numbers are out of 100." * (bool(second) and measure.is_share),
        plot,
        Numbers(["Value", label], rows, retold(f"{found.basis} {found.experts}")),
        partial(_picked, points),
    )


def _in_cell(figure: Figure) -> str:
    if not figure.measure.is_share:
        return figure.text
    return of_100(figure.estimate.value).replace("fewer than ", "<").replace("more than ", ">")


def _draw_line(
    plot: Plot, places: list[int], figures: list[Figure], tips: list[str], is_current: list[bool]
) -> None:
    plot.line(sorted(zip(places, (figure.estimate.value for figure in figures), strict=True)), MINE)
    for number, (place, figure, tip) in enumerate(zip(places, figures, tips, strict=True)):
        value = figure.estimate.value
        plot.interval(place, figure.estimate)
        if is_current[number]:
            plot.dot(place, value, HIGHLIGHT, shape="diamond", size=20, tip=tip, choice=number)
        else:
            plot.dot(place, value, MINE, size=12, tip=tip, choice=number)


def _shades(figures: Sequence[Figure]) -> list[str]:
    """They span several intervals at least, or chance alone would look like a pattern."""
    values = [figure.estimate.value for figure in figures]
    lowest, widest = min(values), max(figure.estimate.high - figure.estimate.low for figure in figures)
    span = max(max(values) - lowest, 6 * widest) or 1
    return [shade(*_PALE_SHADES, (value - lowest) / span) for value in values]


def _picked(points: Sequence[Point], number: int) -> None:
    if number in range(len(points)) and (settings := points[number].settings):
        take(settings)
