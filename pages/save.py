import streamlit as st

from workbench.classroom import designs, stories
from workbench.ui.designer import downloads, marks, own_story, partner, versions
from workbench.ui.kit import session
from workbench.ui.kit.text import heading

own = designs.list_designs(session.who())
story = stories.story_of_design(session.who(), session.shown().id)

heading("Save your game", "Your work is kept here all the time. Download it to take it with you.")
left, right = st.columns([3, 2])
with left:
    with st.container(key="optional-marks"):
        marks.show_marks()
    versions.show_save_form(story)
    with st.container(key="optional-receipt"):
        versions.show_receipt()
        partner.show_partner()
    own_story.show_own_story(story, own)
with right:
    downloads.show_downloads(story, own)
