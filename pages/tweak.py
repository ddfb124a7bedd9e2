import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.classroom import steps
from workbench.games.cards.field import CardSettings
from workbench.ui import frame
from workbench.ui.designer.editor import controls, look, notices, outcome, story
from workbench.ui.designer.editor.card_panel import show_cards
from workbench.ui.designer.lab.card_lines import show_card_lines
from workbench.ui.designer.lab.headlines import show_headlines
from workbench.ui.designer.lab.runs import original_of, run_beside_original
from workbench.ui.designer.lessons import stepping, student
from workbench.ui.kit import session
from workbench.ui.kit.text import heading


def offer_play(place: DeltaGenerator, keys: str) -> None:
    is_main = not stepping.has_main_button(steps.own_place(session.who()), "tweak")
    if place.button("Play it", type="primary" if is_main else "secondary", icon=":material/casino:"):
        session.carry_refusals(keys)
        st.switch_page(session.page("play"))


def show_tweak() -> None:
    saved = session.shown()
    design, settings = saved.design, saved.design.settings

    top = st.container(horizontal=True, vertical_alignment="center")
    with top:
        heading("Change a rule" if settings else design.title, "Every change is saved as you make it.")
        view = settings and story.choose_view()
    with st.container(key="optional-notices"):
        notices.show_notices(saved)
        if settings is None:
            notices.offer_games()

    left, right = st.columns(2)
    if settings and view == "rules":
        with left:
            places_by_cards = show_cards(settings) if isinstance(settings, CardSettings) else []
            controls.show_controls(settings)
            look.show_look(settings)
        with right:
            with st.container(key="optional-prediction"):
                must_predict = student.ask_first(settings)
            place_for_goal = st.container(key="optional-goal")
            place_for_figures = st.container(key="optional-figures")
            outcome.show_changes(saved, controls.KEYS)
            outcome.show_rules(design, original_of(settings))
        if not must_predict:
            offer_play(top, controls.KEYS)
            # Last, because they wait for the simulation.
            with place_for_figures.container(key="card-figures", gap="xsmall"):
                if runs := run_beside_original(settings):
                    show_headlines(runs)
            with place_for_goal:
                student.show_goal(settings)
            show_card_lines(settings, runs.get("Yours"), places_by_cards)
    else:
        if settings:
            offer_play(top, story.KEYS)
        with left:
            story.show_story(design)
        with right:
            outcome.show_changes(saved, story.KEYS)
            story.show_blocks(design)


frame.show_by_itself(show_tweak)
