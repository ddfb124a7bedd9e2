"""Giving a listed name to a student who joined with the class code."""

from collections.abc import Sequence

import streamlit as st

from workbench.classroom import class_list
from workbench.classroom.class_list import Seat
from workbench.errors import WorkbenchError
from workbench.ui.kit import session
from workbench.ui.kit.text import say

_PLACE = "matching"


def show_matching(unnamed: Sequence[Seat], seats: Sequence[Seat], asks_who: bool = True) -> None:
    """On a student's own page, there is no need to ask who."""
    nicknames = {seat.id: seat.nickname for seat in unnamed}
    names = {seat.id: seat.name for seat in seats if seat.is_unused}
    # New keys for new choices, so that a pick never slides to another student.
    student, listed = f"match-{hash(tuple(nicknames))}", f"match-to-{hash(tuple(names))}"

    def match() -> None:
        with session.trying(_PLACE):
            student_id, listed_id = st.session_state.get(student, unnamed[0].id), st.session_state[listed]
            if listed_id is None:
                raise WorkbenchError("Pick their name first.")
            class_list.match(session.who(), student_id, listed_id)
            session.tell(f"{nicknames[student_id]} is {names[listed_id]}.")

    with st.form("matching", border=False):
        if asks_who:
            st.selectbox("Joined without a name", nicknames, format_func=nicknames.__getitem__, key=student)
        st.selectbox("Their name on your list", names, index=None, format_func=names.__getitem__, key=listed)
        st.form_submit_button("Match them", on_click=match)
    session.explain(_PLACE)
    say("They keep their work and their seat code. A card printed for that name stops working.", "note")
