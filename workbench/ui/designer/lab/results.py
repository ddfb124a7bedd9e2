"""What the lab says about the open design: a few sentences, its findings, and the charts."""

from collections.abc import Callable, Iterable

import streamlit as st
from markupsafe import Markup

from workbench.analysis.findings import Finding
from workbench.analysis.report import Report, report_on
from workbench.design import safe_name
from workbench.games.cards.field import cards_of
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.spreadsheet import csv_text
from workbench.ui.designer.lab.card_lines import show_card_list
from workbench.ui.designer.lab.headlines import Runs
from workbench.ui.designer.lab.options import choose_run
from workbench.ui.designer.lab.part_lines import show_part_list
from workbench.ui.designer.lab.result_charts import show_charts
from workbench.ui.designer.lab.runs import adopt, run_beside_original
from workbench.ui.designer.lab.solving import show_solving
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.gate import ask, effect_of
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, tag
from workbench.ui.kit.waiting import result_of


def show_results(settings: Settings) -> None:
    with st.container(key="card-summary", gap="xsmall"):
        summary, controls = (
            st.container(),
            st.container(horizontal=True, gap="xsmall", vertical_alignment="center"),
        )
        solving = st.container(key="optional-solving", gap="xsmall")
    findings = st.container(key="optional-findings")
    cards = st.container(key="card-rule-cards", gap="xsmall") if cards_of(settings) else None
    parts = st.container(key="optional-board-parts")
    with controls:
        run = choose_run(settings)
    with summary:
        runs = run_beside_original(settings, *run)
        if not runs:
            return
        lead = st.empty()
    mine, retold = runs["Yours"], retelling(settings)
    lead.html(retold.html(_summary(Report(mine))))
    job = ask("report on Yours", report_on, mine)
    with controls:
        offer_csv(lambda: side_by_side(runs, retold), "results")
        say(f"{mine.basis} {mine.expert}".strip(), "note")
    with parts:
        add_effects_of_parts = show_part_list(mine)
    show_charts(runs)
    with solving:
        show_solving(mine)
    if cards:
        with cards:
            show_card_list(mine)
        job = ask("report on Yours", report_on, mine)  # The queue drops it if that wait was long.
    with findings:  # Late, because trying out remedies takes longest.
        found = result_of(
            job, preview=lambda so_far: st.html(retold.html(tag("div", *map(_words, so_far.main_findings))))
        )
        if found and found.findings is not None:
            lead.html(retold.html(_summary(found)))
            _show_findings(found.main_findings, retold)
    add_effects_of_parts()


def side_by_side(runs: Runs, retold: Callable[[str], str] = str) -> list[list[object]]:
    """Every run's figures and counts in one table, each row under the name of its design."""
    header = runs["Yours"].rows()[0]
    return [
        ["Design", *header],
        *([name, *row] for name, run in runs.items() for row in run.rows(retold)[1:]),
    ]


def offer_csv(rows: Callable[[], Iterable[Iterable[object]]], what: str, label: str = "Download CSV") -> None:
    """The rows are made only at the click."""
    name = safe_name(f"{session.shown().design.title[:35]} {what}", "csv")
    files.download_button(label, lambda: csv_text(rows()).encode("utf-8-sig"), name)


def _summary(found: Report) -> Markup:
    return tag("p.wb-lead", " ".join(found.summary))


def _words(finding: Finding) -> Markup:
    return tag("div", tag("p.wb-text", tag("strong", finding.text)), tag("p.wb-note", finding.evidence))


def _show_findings(findings: tuple[Finding, ...], retold: Retelling) -> None:
    grid = st.grid(2, min_column_width=420) if findings else st
    for finding in findings:
        with grid.container(key=f"card-finding-{finding.id}", gap="xsmall", height="stretch"):
            st.html(retold.html(_words(finding)))
            if remedy := finding.remedy:
                idea = tag("p.wb-text", tag("strong", "An idea. "), remedy.text)
                st.html(retold.html(tag("div", idea, tag("p.wb-note", effect_of(remedy)))))
                st.space("stretch")
                adopt("Try this idea", remedy.settings, finding.id)
