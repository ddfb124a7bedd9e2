"""Every measure of the open design, beside the original's."""

from collections.abc import Mapping

import streamlit as st
from markupsafe import Markup

from workbench.analysis.measures import Figure
from workbench.analysis.report import report_on
from workbench.analysis.simulation import Simulation
from workbench.analysis.upshots import says_nothing
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import choose_run
from workbench.ui.designer.lab.runs import run_beside_original
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask, require
from workbench.ui.kit.text import say, table, tag
from workbench.ui.kit.waiting import wait_for

RANGES = "The true figure is very likely (95% sure) in the range under each one."


def show_report_card(settings: Settings) -> None:
    require("report_card")  # Its lab work is shared with Results, so `ask` cannot tell.
    with st.container(horizontal=True, vertical_alignment="center"):
        say("Every figure for your design.")
        run = choose_run(settings)
    runs = run_beside_original(settings, *run)
    jobs = {name: ask(f"report on {name}", report_on, played) for name, played in runs.items()}
    if jobs and wait_for(*jobs.values()):
        cards = {name: job.result.card for name, job in jobs.items() if job.result}
        silent = says_nothing(list(runs.values()))
        with st.grid(2, min_column_width=420):
            for heading, figures in cards["Yours"].items():
                if telling := [figure for figure in figures if figure.measure.id not in silent]:
                    by_design = {name: card.get(heading, []) for name, card in cards.items()}
                    _section(runs["Yours"], heading, by_design | {"Yours": telling})


def _section(run: Simulation, heading: str, figures: Mapping[str, list[Figure]]) -> None:
    by_id = [{figure.measure.id: figure for figure in own} for own in figures.values()]
    rows = [
        [measure_cell(figure), *(figure_cell(own.get(figure.measure.id)) for own in by_id)]
        for figure in figures["Yours"]
    ]
    bases = dict.fromkeys(figure.basis for figure in figures["Yours"])
    grounds = how_sure(" ".join(bases), RANGES, run.expert)
    measures = tag("div.wb-measures", table(["What", *figures], rows, heading), grounds)
    with st.container(key=f"card-section-{heading}", height="stretch"):
        st.html(retelling(run.settings).html(tag("div", tag("h2.wb-subheading", heading), measures)))


def measure_cell(figure: Figure) -> Markup:
    return tag("span", figure.name, tag("small", figure.measure.help))


def figure_cell(figure: Figure | None) -> str:
    """Its range shows while the fold under its table is open."""
    if figure is None:
        return "–"
    return tag(
        "span.wb-value",
        tag("b", figure.plain),
        tag("small", f"{figure.finely} exactly" if figure.exact else figure.likely),
    )
