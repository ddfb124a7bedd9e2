from collections.abc import Callable

import streamlit as st

from workbench.classroom import playtests, steps
from workbench.ui.designer import feedback, marks, partner
from workbench.ui.designer.lessons import student
from workbench.ui.kit import session
from workbench.ui.kit.text import heading
from workbench.ui.teaching import gallery, joining

heading(session.who().class_name or "")
place, shared = steps.own_place(session.who()), playtests.gallery(session.who())
with st.container(key="optional-requests"):
    partner.show_requests()
with st.container(key="optional-marks"):
    marks.show_marks()
with st.container(key="optional-new-seat"):
    if joining.is_new():
        joining.show_seat()
with st.container(key="optional-lesson"):
    student.show_step(place)
leads_to = place.step.leads_to if place else ""
is_untouched = session.shown().is_untouched  # Then changing a rule comes first.
cards: list[Callable[[], None]] = [
    lambda: gallery.show_own_game(with_button=not leads_to),
    lambda: gallery.show_playtest(shared, is_main=leads_to == "playtest" or not (leads_to or is_untouched)),
]
if not joining.is_new():
    cards.append(joining.show_seat)
for column, show in zip(st.columns(len(cards)), cards, strict=True):
    with column:
        show()
with st.container(key="optional-feedback-form"):
    feedback.ask_in_fold()
with st.container(key="optional-feedback"):
    feedback.show_received()
gallery.show_gallery(shared)
