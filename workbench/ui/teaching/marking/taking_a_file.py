"""The teacher hands in a file that a student has brought."""

import streamlit as st

from workbench.classroom import hand_ins, limits
from workbench.classroom.class_work import Assignment
from workbench.classroom.gradebook import Gradebook
from workbench.design import read_design
from workbench.ui.designer.editor import question
from workbench.ui.kit import session
from workbench.ui.kit.files import upload_button
from workbench.ui.kit.text import bullets, say
from workbench.ui.teaching.marking import place
from workbench.words import quoted

_PLACE = "brought-file"


@st.dialog("Hand in a student’s file", width="medium", on_dismiss="rerun")
def ask_for_file(book: Gradebook, assignment: Assignment) -> None:
    names = {
        id: name if name == book.nicknames[id] else f"{name} ({book.nicknames[id]})"
        for id, name in book.names.items()
    }
    student = st.selectbox("Whose is it?", names, index=None, format_func=names.__getitem__)
    file = upload_button("Their file", _PLACE, max_upload_size=limits.UPLOAD_MEGABYTES)
    with session.trying(_PLACE):
        opened = read_design(file.getvalue()) if file else None
        if opened and not student:
            say(f"{quoted(opened.design.title)} is read. Now choose whose it is.")
        elif opened and student:
            has_one = bool(book.standings[assignment.id][student].goes)
            replaces = " It replaces their hand-in, whose marks are kept." * has_one
            say(f"{quoted(opened.design.title)} will be their hand-in for {assignment.name}.{replaces}")
            if opened.is_guess:
                opened = question.ask(opened, _PLACE)
            else:
                st.html(bullets(opened.notices, "ul.wb-list"))
                opened = opened if st.button("Hand it in", type="primary") else None
            if opened:
                place.remember(
                    place.HAND_IN, hand_ins.hand_in_file(session.who(), student, assignment.id, opened)
                )
                st.rerun()
    session.explain(_PLACE)
