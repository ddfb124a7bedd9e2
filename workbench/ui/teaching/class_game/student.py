"""A student's screen while the class plays together. It stands in for every page."""

import streamlit as st

from workbench.classroom import class_game
from workbench.classroom.class_game import LATE_RULE, ClassGame, Player
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say
from workbench.ui.teaching import joining
from workbench.ui.teaching.class_game import stage
from workbench.words import counted


def show_game() -> None:
    stage.style()
    with st.container(horizontal=True, horizontal_alignment="right"):
        joining.show_nickname()  # A game that was left open must not trap the next student at this device.
    _show_live()


@st.fragment(run_every=1)
def _show_live() -> None:
    playing = class_game.take_part(session.who())
    if playing is None:
        st.rerun()
    me = next((player for player in playing.players if player.takes_part), None)
    if playing.game.is_over or me is None:
        score = playing.game.score(me.banks) if me else None
        scored = "" if score is None else f" You scored {counted(score, 'point')}."
        st.success(f"The game is over.{scored} Your teacher will bring your own page back.")
        stage.show_results(playing, score)
        return
    with st.container(key="card-class-game"):
        st.html(stage.stage(playing))
        with st.container(key="class-bank"):
            _bank_button(playing, me)
        # An alert, so that a screen reader says each roll.
        st.info(plain(_news(playing, me)))
        say(LATE_RULE, "note")


def _bank_button(playing: ClassGame, me: Player) -> None:
    game, round_ = playing.game, len(playing.game.rounds)
    may_bank = game.can_bank and not game.has_banked(me.banks)

    def bank() -> None:
        with session.trying(key):
            class_game.bank(session.who(), playing.id, me.id, round_)

    label = f"Bank {game.rounds[-1].total}" if may_bank else "Bank"
    # A key for each round, so that a press that was held up can never bank in the next one.
    key = f"bank-{playing.id}-{round_}"
    st.button(label, key, on_click=bank, type="primary", disabled=not may_bank, width="stretch", shortcut="B")
    session.explain(key, keep=True)


def _news(playing: ClassGame, me: Player) -> str:
    game = playing.game
    if not game.rounds:
        return "Wait for the first roll."
    if game.has_banked(me.banks):
        fate = "You banked in time." if game.rounds[-1].busted else "You have banked, so you are safe."
    else:
        fate = "You were still in." if game.rounds[-1].busted else "To stay in, just wait."
    rolled = stage.last_roll_in_words(game) + ": bust" * game.rounds[-1].busted
    return f"{rolled}. {fate} Your score is {game.score(me.banks)}."
