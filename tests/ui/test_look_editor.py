from streamlit.testing.v1 import AppTest

from workbench.classroom import designs
from workbench.design import bundled_designs
from workbench.games.look import Side


def editor(who):
    import streamlit as st

    from workbench.ui.designer.editor.look import show_look
    from workbench.ui.kit import session

    session.begin(None, who)
    st.session_state["make-it-mine"] = True
    show_look(session.shown().design.settings)


def test_coins_are_named_and_a_taken_token_is_swapped(ann):
    design = bundled_designs()["treasure-race"]
    look = design.look.with_sides([Side(token="🐷"), Side(token="🐶")])
    designs.open_design(ann, design.with_look(look))
    app = AppTest.from_function(editor, args=[ann], default_timeout=60).run()
    for label, text in (("Coins are called", "berries"), ("One is called", "berry")):
        next(box for box in app.text_input if box.label == label).set_value(text).run()
    next(one for one in app.pills if one.label == "Token for Player 2").set_value("🐷").run()
    assert not app.exception
    look = designs.current_design(ann).design.look
    assert (look.coins, look.one_coin) == ("berries", "berry")
    assert look.sides == (Side(token="🐶"), Side(token="🐷"))
