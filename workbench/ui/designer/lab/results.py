"""What the lab says about the open design: a verdict and two charts, then its findings and the rest."""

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
from workbench.ui.designer.lab.headlines import Runs, grounds_of
from workbench.ui.designer.lab.options import choose_run
from workbench.ui.designer.lab.part_lines import show_part_list
from workbench.ui.designer.lab.result_charts import show_main_charts, show_other_charts
from workbench.ui.designer.lab.runs import adopt, run_beside_original
from workbench.ui.designer.lab.solving import show_solving
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask, effect_of
from workbench.ui.kit import files, session
from workbench.ui.kit.text import tag
from workbench.ui.kit.waiting import result_of
from workbench.words import counted


def show_results(settings: Settings) -> None:
    with st.container(key="card-summary", horizontal=True):
        summary = st.container(key="verdict", gap="xsmall")
        run = choose_run(settings)
    charts, findings = st.container(key="optional-charts"), st.container(key="optional-findings")
    with summary:
        runs = run_beside_original(settings, *run)
        if not runs:
            return
        lead = st.empty()
    mine, retold = runs["Yours"], retelling(settings)
    lead.html(retold.html(_summary(Report(mine))))
    job = ask("report on Yours", report_on, mine)
    with charts:
        show_main_charts(runs)
    cards = st.container(key="card-rule-cards", gap="xsmall") if cards_of(settings) else None
    with st.container(key="optional-board-parts"):
        add_effects_of_parts = show_part_list(mine)
    show_other_charts(runs)
    offer_csv(lambda: side_by_side(runs, retold), "results")
    with st.container(key="optional-solving", gap="xsmall"):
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
    first, _, rest = " ".join(found.summary).partition(". ")
    problems = len(found.main_findings)
    below = f" The lab found {counted(problems, 'problem')}: see below." * bool(problems)
    lead = tag("p.wb-lead", tag("strong", first + ". " * bool(rest)), rest, below)
    return tag("div", lead, how_sure(*grounds_of(found.simulation)))


def _words(finding: Finding) -> Markup:
    first, stop, rest = finding.text.partition(". ")
    return tag("p.wb-text", tag("strong", first + stop), rest)


def _show_findings(findings: tuple[Finding, ...], retold: Retelling) -> None:
    grid = st.grid(2, min_column_width=420) if len(findings) > 1 else st
    for finding in findings:
        with grid.container(key=f"card-finding-{finding.id}", gap="xsmall", height="stretch"):
            parts, grounds = [_words(finding)], [finding.evidence]
            if remedy := finding.remedy:
                effect, evidence = effect_of(remedy)
                parts += [
                    tag("p.wb-text.wb-idea", tag("strong", "An idea. "), remedy.text),
                    tag("p.wb-note", effect),
                ]
                grounds.append(evidence)
            st.html(retold.html(tag("div", *parts, how_sure(*grounds))))
            if remedy:
                st.space("stretch")
                adopt("Try this idea", remedy.settings, finding.id)
