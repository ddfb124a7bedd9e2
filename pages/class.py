import streamlit as st

from workbench.ui.designer import feedback, partner
from workbench.ui.designer.lessons import student
from workbench.ui.kit import session
from workbench.ui.kit.text import heading
from workbench.ui.teaching import gallery, joining

heading(session.who().class_name or "")
with st.container(key="optional-requests"):
    partner.show_requests()
place_for_lesson = st.container(key="optional-lesson")
cards = [gallery.show_own_game, gallery.show_playtest]
cards.insert(0 if joining.is_new() else len(cards), joining.show_seat)
for column, show in zip(st.columns(len(cards)), cards, strict=True):
    with column:
        show()
with st.container(key="optional-lesson-below") if joining.is_new() else place_for_lesson:  # Seat code first.
    student.show_steps()
with st.container(key="optional-feedback-form"):
    feedback.ask_in_fold()
with st.container(key="optional-feedback"):
    feedback.show_received()
gallery.show_gallery()
