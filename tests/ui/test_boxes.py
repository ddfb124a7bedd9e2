import pytest
from streamlit.testing.v1 import AppTest

from workbench.design import bundled_designs
from workbench.games.settings import SettingsError


def page():
    import streamlit as st

    from workbench.ui.kit.boxes import whole_number

    st.session_state["read"] = whole_number("Seed", 0, 10**9, 5)


@pytest.mark.parametrize(("typed", "number"), [("17", 17), (" 0 ", 0), ("2.0", 2), ("1000000000", 10**9)])
def test_a_whole_number_is_read(typed, number):
    app = AppTest.from_function(page).run()
    assert app.session_state["read"] == 5
    app.text_input[0].set_value(typed).run()
    assert (app.session_state["read"], len(app.get("html"))) == (number, 0)


@pytest.mark.parametrize("typed", ["2.5", "2,5", "1e2", "1.000", "-1", "1000000001", "ten", ""])
def test_anything_else_stays_in_the_box_and_is_refused_with_the_reason(typed):
    app = AppTest.from_function(page).run()
    app.text_input[0].set_value(typed).run()
    assert (app.session_state["read"], app.text_input[0].value) == (None, typed)
    assert "must be a whole number from 0 to 1000000000" in app.get("html")[0].proto.body


def test_an_empty_box_does_not_suggest_a_phone_number():
    assert AppTest.from_function(page).run().text_input[0].placeholder == ""


def test_an_emptied_setting_is_refused_without_empty_quotes():
    with pytest.raises(SettingsError, match=r"must be a whole number from 1 to 500\.$"):
        bundled_designs()["pig"].settings.changed({"target": ""})
