"""The reports to print, and the ZIP."""

from functools import partial

import streamlit as st

from workbench.classroom.class_work import Assignment
from workbench.classroom.classes import Class
from workbench.design import safe_name
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.report_files import all_reports, unit_zip_with_reports, zip_with_reports
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading


def show_downloads(class_: Class, assignment: Assignment, has_others: bool) -> None:
    of_class = (session.site().queue, session.who(), class_.id)
    left, right = st.columns(2)
    with left.container(key="card-zip", gap="xsmall", height="stretch"):
        subheading("Everyone’s work")
        say("Each student’s game and report, with tables for a spreadsheet.", "note")
        with_notes = st.checkbox("Add my private notes")
        with st.container(horizontal=True, vertical_alignment="center"):
            files.download_button(
                "Download the ZIP",
                partial(zip_with_reports, *of_class, assignment.id, with_notes=with_notes),
                safe_name(f"{class_.name[:25]} {assignment.name}" if has_others else class_.name, "zip"),
                type="primary",
            )
            if has_others:
                files.download_button(
                    "All assignments in one ZIP",
                    partial(unit_zip_with_reports, *of_class, with_notes=with_notes),
                    safe_name(f"{class_.name[:30]} all assignments", "zip"),
                )
    with right.container(key="card-reports", gap="xsmall", height="stretch"):
        subheading("Reports")
        say("A page for each student: goal, change, prediction, evidence and feedback.", "note")
        title = f"{class_.name[:20]} {assignment.name}" if has_others else class_.name
        print_button("reports", title, partial(all_reports, *of_class, assignment.id))
