import streamlit as st

from workbench.ui.designer import downloads, versions
from workbench.ui.kit import session
from workbench.ui.kit.text import heading

heading("Save your game", "Your work is kept here all the time. Download it to take it with you.")
left, right = st.columns([3, 2])
with left:
    versions.show_save_form()
    with st.container(key="optional-receipt"):
        versions.show_receipt()
    versions.show_versions()
with right:
    downloads.show_downloads(session.shown().design)
