"""Every measure of the open design, beside the original's."""

from collections.abc import Mapping

import streamlit as st
from markupsafe import Markup

from workbench.analysis.measures import Figure
from workbench.analysis.report import report_on
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import choose_run
from workbench.ui.designer.lab.runs import run_beside_original
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.gate import ask, require
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.kit.waiting import wait_for


def show_report_card(settings: Settings) -> None:
    require("report_card")  # Its lab work is shared with Results, so `ask` cannot tell.
    with st.container(horizontal=True, vertical_alignment="center"):
        say("Every figure for your design. The true value is 95% sure to be in the range under it.")
        run = choose_run(settings)
    runs = run_beside_original(settings, *run)
    jobs = {name: ask(f"report on {name}", report_on, played) for name, played in runs.items()}
    if jobs and wait_for(*jobs.values()):
        cards = {name: job.result.card for name, job in jobs.items() if job.result}
        with st.grid(2, min_column_width=420):
            for heading in cards["Yours"]:
                _section(settings, heading, {name: card.get(heading, []) for name, card in cards.items()})
        say(runs["Yours"].expert, "note")


def _section(settings: Settings, heading: str, figures: Mapping[str, list[Figure]]) -> None:
    by_id = [{figure.measure.id: figure for figure in own} for own in figures.values()]
    rows = [
        [measure_cell(figure), *(figure_cell(own.get(figure.measure.id)) for own in by_id)]
        for figure in figures["Yours"]
    ]
    with st.container(key=f"card-section-{heading}", gap="xsmall", height="stretch"):
        subheading(heading)
        measures = tag("div.wb-measures", table(["Measure", *figures], rows, heading))
        st.html(retelling(settings).html(measures))
        say(" ".join(dict.fromkeys(figure.basis for figure in figures["Yours"])), "note")


def measure_cell(figure: Figure) -> Markup:
    return tag("span", figure.measure.label, tag("small", figure.measure.help))


def figure_cell(figure: Figure | None) -> str:
    return tag("span.wb-value", tag("b", figure.text), tag("small", figure.interval)) if figure else "–"
