"""What the teacher prints for a class, and the ZIP of its work."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.classroom import Who
from workbench.classroom.class_work import assignments_with_work
from workbench.classroom.classes import Class, get_class
from workbench.design import safe_name
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.report_files import all_reports, zip_with_reports
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading
from workbench.ui.teaching.seat_cards import seat_cards


def show_class_papers(class_: Class) -> None:
    site, who = session.site(), session.who()
    assignment_id = _chosen_assignment(class_)
    papers: dict[str, tuple[str, Callable[[], str]]] = {
        "rules": (
            "Their game with its board and a score sheet, in case the Wi-Fi fails.",
            partial(_class_rules, who, class_.id),
        ),
        "seat cards": (
            "One for each student who has joined, to cut out. They are secret: hand them out yourself.",
            lambda: seat_cards(who, class_.id, site.network.for_students),
        ),
        "reports": (
            "A page for each student: goal, change, prediction, evidence and feedback.",
            partial(all_reports, site.queue, who, class_.id, assignment_id),
        ),
    }
    grid = st.grid(len(papers) + 1, min_column_width=230)
    for what, (text, make) in papers.items():
        with grid.container():
            subheading(what.capitalize())
            say(text, "note")
            print_button(what, class_.name, make)
    with grid.container():
        _offer_zip(class_, assignment_id)


def _chosen_assignment(class_: Class) -> int | None:
    """It asks only once the class has worked on more than one."""
    titles = assignments_with_work(session.who(), class_.id)
    if len(titles) == 1:
        return None
    names = {id: f"{len(titles) - place}. {title}" for place, (id, title) in enumerate(titles.items())}
    return st.selectbox("Reports and summary for", names, format_func=names.__getitem__, width=420)


def _class_rules(who: Who, class_id: int) -> str:
    restrictions = get_class(who, class_id).restrictions
    return rule_sheet(restrictions.fitted(restrictions.start))


def _offer_zip(class_: Class, assignment_id: int | None) -> None:
    subheading("Everyone’s work")
    say("Each student’s games and report, with tables for a spreadsheet.", "note")
    place_for_button = st.container()
    with_notes = st.checkbox("Add my private notes")
    make = partial(
        zip_with_reports, session.site().queue, session.who(), class_.id, assignment_id, with_notes=with_notes
    )
    with place_for_button:
        files.download_button("Download the ZIP", make, safe_name(class_.name, "zip"), type="primary")
