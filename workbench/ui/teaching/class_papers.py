"""What the teacher prints for a class."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.classroom import Who
from workbench.classroom.classes import Class, get_class
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading
from workbench.ui.teaching.seat_cards import seat_cards


def show_class_papers(class_: Class) -> None:
    site, who = session.site(), session.who()
    papers: dict[str, tuple[str, Callable[[], str]]] = {
        "rules": (
            "Their game with its board and a score sheet, in case the Wi-Fi fails.",
            partial(_class_rules, who, class_.id),
        ),
        "seat cards": (
            "One for each student who has joined, to cut out. They are secret: hand them out yourself.",
            lambda: seat_cards(who, class_.id, site.network.for_students),
        ),
    }
    grid = st.grid(len(papers), min_column_width=230)
    for what, (text, make) in papers.items():
        with grid.container():
            subheading(what.capitalize())
            say(text, "note")
            print_button(what, class_.name, make)


def _class_rules(who: Who, class_id: int) -> str:
    restrictions = get_class(who, class_id).restrictions
    return rule_sheet(restrictions.fitted(restrictions.start))
