import streamlit as st

from workbench.ui.designer.editor.notices import playable_settings
from workbench.ui.designer.lab.tools import show_tools
from workbench.ui.designer.lessons import student
from workbench.ui.kit.text import heading

heading("See what it does", "Bots play your game thousands of times.")
settings = playable_settings()
if not student.ask_first(settings):
    with st.container(key="optional-goal"):
        student.show_goal(settings, brief=True)
    show_tools(settings)
