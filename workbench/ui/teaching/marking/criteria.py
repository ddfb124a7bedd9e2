"""The teacher words what an assignment is marked on."""

from collections.abc import Sequence

import streamlit as st

from workbench.classroom import limits, marks
from workbench.classroom.class_work import Assignment
from workbench.classroom.errors import ConflictError
from workbench.classroom.marks import HIGHEST_MARK, MOST_CRITERIA, Criterion
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say
from workbench.words import quoted

_PLACE = "criteria"
_EXAMPLES = ("The game is fair", "Good reasons", "Used feedback", "The rules are clear")
_BLANK = Criterion("", 4)


@st.dialog("What do you mark on?")
def word_criteria(assignment: Assignment, stored: Sequence[Criterion]) -> None:
    given = stored or marks.latest_criteria(session.who())
    say(f"These are for {quoted(assignment.title, limits.NAME)}. Fill in as many as you need.", "note")
    rows = [*given, *[_BLANK] * MOST_CRITERIA][:MOST_CRITERIA]
    with st.form(f"criteria-{assignment.id}", border=False):
        typed = [_row(number, criterion) for number, criterion in enumerate(rows)]
        place_for_warning = st.container()
        is_sent = st.form_submit_button("Save the criteria", type="primary")
    if is_sent:
        criteria = [criterion for criterion in typed if criterion.wording.strip()]
        is_sure = st.session_state.pop("criteria-warned", None) == criteria
        with session.trying(_PLACE):
            try:
                marks.set_criteria(session.who(), assignment.id, criteria, drop_marks=is_sure)
                st.rerun()
            except ConflictError as loss:
                st.session_state["criteria-warned"] = criteria
                place_for_warning.warning(plain(f"{loss} Save again if you mean it."))
    else:
        st.session_state.pop("criteria-warned", None)
    session.explain(_PLACE)


def _row(number: int, criterion: Criterion) -> Criterion:
    with st.container(horizontal=True, wrap=False):
        wording = st.text_input(
            f"Criterion {number + 1}",
            criterion.wording,
            max_chars=limits.NAME,
            placeholder=f"Such as: {_EXAMPLES[number]}",
        )
        tops = range(1, HIGHEST_MARK + 1)
        out_of = st.selectbox(
            "Out of", tops, criterion.out_of - 1, key=f"out-of-{number}-{criterion}", width=80
        )
    return Criterion(wording, out_of, criterion.id)
