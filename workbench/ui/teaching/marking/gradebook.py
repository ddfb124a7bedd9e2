"""Students by assignment."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from workbench.classroom import export
from workbench.classroom.class_work import Assignment
from workbench.classroom.classes import Class
from workbench.classroom.gradebook import Gradebook
from workbench.classroom.marks import Standing
from workbench.design import safe_name
from workbench.ui.kit import files, session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, table, tag
from workbench.ui.teaching.marking import place

_VERDICTS = {True: "Goal reached", False: "Goal not yet reached", None: ""}


def show_gradebook(class_: Class, book: Gradebook) -> None:
    with st.container(key="card-gradebook", gap="xsmall"):
        if not book.names:
            say("Nobody has joined this class yet.")
            return
        with st.container(horizontal=True, vertical_alignment="center"):
            say("Pick a mark to open its hand-in.", "note")
            files.download_button(
                "Download the gradebook",
                partial(export.gradebook_csv, session.who(), class_.id),
                safe_name(f"{class_.name[:35]} gradebook", "csv"),
                type="primary",
            )
        show_choices(gradebook_table(book), "gradebook", partial(place.open_hand_in, book))


def gradebook_table(book: Gradebook) -> Markup:
    def heading(assignment: Assignment) -> Markup:
        waiting = book.to_mark(assignment.id)
        return tag("span", assignment.name, tag("small", f"{waiting} to mark") if waiting else "")

    rows = (
        [name, *(_cell(book.standings[one.id][student]) for one in book.assignments)]
        for student, name in book.names.items()
    )
    return table(["Student", *map(heading, book.assignments)], rows, "Gradebook")


def _cell(standing: Standing) -> Markup:
    if not standing.goes:
        return tag("span.wb-note", standing.status)
    score = "" if standing.total is None else f"{standing.total} / {standing.out_of}"
    label, note = (score, "") if score and standing.status == "Marked" else (standing.status, score)
    button = choice(label, standing.goes[-1].id, data_waits=standing.needs_marking)
    return tag("div", button, *(tag("small", line) for line in (note, _VERDICTS[standing.goal_met]) if line))
