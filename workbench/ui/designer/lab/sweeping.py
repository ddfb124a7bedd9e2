"""One or two settings through many values, as a line or a heat map."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from workbench.analysis import sweep as sweeps
from workbench.analysis.estimates import Estimate
from workbench.analysis.sweep import Axis, Point, Sweep
from workbench.games.cards.naming import unnamed
from workbench.games.lab import Dial
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import Asked, choose_run, open_dials, remembered
from workbench.ui.designer.lab.result_charts import with_interval
from workbench.ui.designer.lab.results import offer_csv
from workbench.ui.designer.lab.runs import adopt, take
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.charts import Numbers, Spec, axis, level, literal, show_chart, whiskers
from workbench.ui.kit.text import plain, say
from workbench.ui.kit.theme import HIGHLIGHT, INK, MINE
from workbench.ui.kit.waiting import result_of
from workbench.words import listed

_PALE_SHADES = [[0, "#F1F8F6"], [1, "#5FB3AC"]]  # Dark figures can be read on all of them.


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
            typed = {name: _typed_values(dials[name]) for name in (first, second) if name}
        run = choose_run(settings)
        if st.button("Run the sweep", type="primary"):
            with session.trying("sweep"):
                axes = tuple(sweeps.axis(settings, name, values) for name, values in typed.items())
                points = sweeps.plan(settings, axes, *run).points
                still_for = (settings, *(point.settings for point in points))
                st.session_state["sweep"] = Asked((settings, axes, *run), (typed, run), still_for)
    session.explain("sweep")
    asked = st.session_state.get("sweep")
    if asked and asked.still_holds(settings, (typed, run)):
        found = result_of(
            ask("sweep", sweeps.sweep, *asked.request), preview=lambda so_far: say(so_far.text("rolls"))
        )
        if found:
            _show(found, settings)
            _say_what_else_moves(found, asked.request[0])


def _typed_values(dial: Dial) -> list[str] | None:
    text = st.text_input(
        f"Values for {dial.label.lower()}",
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
            sorted(measures, key=lambda name: name != "seat_1"),  # A first point may have one player.
            format_func=lambda name: retold(measures[name].label),
            width=240,
            **remembered(f"measure-{settings.game_id}"),
        )
        _chart(found, name, settings)
        say(found.experts, "note")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            point = st.selectbox(
                "Or pick one here", played, format_func=lambda point: retold(point.label), width=240
            )
            adopt("Use it", point.settings or settings, "point")
            offer_csv(partial(found.rows, session.shown().design.look), "sweep")
    if skipped := [point for point in found.points if point.problem]:
        example = f"such as {skipped[0].label}. {skipped[0].problem}"
        st.info(plain(f"{len(skipped)} of the points cannot be played, {example}"))


def _say_what_else_moves(found: Sweep, start: Settings) -> None:
    """Some settings can change only if others follow them."""
    swept = {axis.name.partition(".")[0] for axis in found.axes}
    changes = (change for point in found.points for change in (point.settings or start).changes_from(start))
    if others := dict.fromkeys(change.label.lower() for change in changes if change.setting not in swept):
        say(f"This sweep also changes the {listed(others)}.", "note")


def _chart(found: Sweep, name: str, settings: Settings) -> None:
    measure, points = found.measures[name], [point for point in found.points if name in point.figures]
    first, *second = found.axes
    retold = retelling(settings)
    label, x = retold(measure.label), _categories(first, retold)
    dots: Spec = {
        "type": "scatter",
        "x": _places(points, first, 0),
        "hovertext": [
            f"{literal(retold(point.label))}: {with_interval(point.figures[name])}" for point in points
        ],
        "hoverinfo": "text",
        "unselected": {"marker": {"opacity": 1}},
    }
    estimates = [point.figures[name].estimate for point in points]
    is_current = [point.settings == settings for point in points]
    if second:
        y = _categories(second[0], retold)
        traces, lines = (
            _heat_map(dots | {"y": _places(points, second[0], 1)}, estimates, is_current, measure.is_share),
            [],
        )
    else:
        y, traces = axis(label, shares=measure.is_share), [_line(dots, estimates, is_current)]
        lines = (
            [level(1 / settings.seats, "Fair share")]
            if name.startswith("seat_") and first.name != "players"
            else []
        )
    rows = [[retold(point.label), with_interval(point.figures[name])] for point in points]
    show_chart(
        retold(f"{measure.label}, by {' and '.join(each.label.lower() for each in found.axes)}"),
        f"{retold(found.text(name))} Click a point to use it.{' The orange one is yours.' * any(is_current)}",
        traces,
        Numbers(["Point", label], rows, found.basis),
        x=x,
        y=y,
        height=380 if second else 300,
        on_click=partial(_clicked, points),
        shapes=lines,
    )


def _categories(along: Axis, retold: Retelling) -> Spec:
    return axis(retold(along.label), type="category", categoryorder="array", categoryarray=along.shown)


def _places(points: Sequence[Point], along: Axis, index: int) -> list[str]:
    return [along.shown[along.values.index(point.values[index])] for point in points]


def _line(dots: Spec, estimates: Sequence[Estimate], is_current: Sequence[bool]) -> Spec:
    marker = {
        "size": [17 if current else 12 for current in is_current],
        "symbol": ["diamond" if current else "circle" for current in is_current],
        "color": [HIGHLIGHT if current else MINE for current in is_current],
        "opacity": 1,
    }
    line = {"mode": "lines+markers", "line": {"color": MINE}, "marker": marker, "showlegend": False}
    return dots | line | {"y": [estimate.value for estimate in estimates], "error_y": whiskers(estimates)}


def _heat_map(
    dots: Spec, estimates: Sequence[Estimate], is_current: Sequence[bool], shares: bool
) -> list[Spec]:
    """Plotly reports no clicks on a heat map, so clear dots lie over it."""
    form = ".0%" if shares else ".3~r"
    cells: Spec = {
        "type": "heatmap",
        "x": dots["x"],
        "y": dots["y"],
        "z": [estimate.value for estimate in estimates],
    }
    cells |= {"colorscale": _PALE_SHADES, "showscale": False, "xgap": 2, "ygap": 2, "hoverinfo": "skip"}
    # The shades span several intervals at least, or chance alone would look like a pattern.
    lowest, highest = min(cells["z"]), max(cells["z"])
    cells |= {
        "zmin": lowest,
        "zmax": max(highest, lowest + 6 * max(high - low for _, low, high in estimates)),
    }
    ring = {"color": HIGHLIGHT, "width": [3 * current for current in is_current]}
    marker = {"size": 42, "color": "rgba(0,0,0,0)", "line": ring, "opacity": 1}
    return [
        cells | {"texttemplate": f"%{{z:{form}}}", "textfont": {"color": INK}},
        dots | {"mode": "markers", "marker": marker, "showlegend": False},
    ]


def _clicked(points: Sequence[Point], dot: Spec) -> None:
    if settings := points[dot["point_index"]].settings:
        take(settings)
