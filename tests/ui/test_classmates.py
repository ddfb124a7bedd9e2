import json

import pytest
from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import TWO_PEOPLE, enrol, move, new_teacher, share, tweak
from workbench.classroom import Store, classes, designs, matches, playtests


@pytest.fixture
def students(tmp_path):
    store = Store(tmp_path)
    class_ = classes.create_class(new_teacher(store), "Period 3")
    yield enrol(store, class_), enrol(store, class_)
    store.close()


def play_page(who):
    def script(who):
        import runpy

        import streamlit as st

        from workbench.ui.designer import in_hand
        from workbench.ui.kit import session

        session.begin(session.Site(who.store, None, class_mode=True), who)
        st.session_state["top-bar"] = in_hand.label("play")
        runpy.run_path(str(session.page("play")))

    return AppTest.from_function(script, args=[who], default_timeout=120).run()


def click(app, label):
    next(button for button in app.button if button.label.startswith(label)).click().run()
    assert not app.exception


def on_table(app):
    return json.loads(app.run().get("bidi_component")[0].proto.json)["frames"][-1]["html"]


@pytest.fixture
def pair(students):
    """The pages of a host and of the classmate who took their seat."""
    host, guest = map(play_page, students)
    host.pills[0].set_value("A classmate").run()
    click(host, "Invite the class")
    assert not host.get("bidi_component")
    guest.pills[0].set_value("A classmate").run()
    click(guest, "Join")
    return host, guest


def test_only_the_classmate_whose_turn_it_is_can_act(students, pair):
    assert ["data-action" in on_table(page) for page in pair] == [True, False]
    saved = matches.current_match(students[0])
    while saved.my_turn:
        saved = move(students[0], saved)
    assert ["data-action" in on_table(page) for page in pair] == [False, True]


def test_a_player_is_told_when_their_classmate_leaves(students, pair):
    matches.leave_match(students[1])
    assert "left the table" in pair[0].run().info[0].value


def test_a_dealt_playtest_is_played_with_its_own_rules(students):
    author, tester = students
    saved = designs.current_design(author)
    designs.save_design(author, saved.id, saved.revision, saved.design.edited(house_rules="Oink on a 6."))
    share(author, target=77)
    playtests.deal(tester)
    page = play_page(tester)
    assert "Oink on a 6." in page.expander[-1].get("html")[0].proto.body
    click(page, "Start the match")
    assert "First to bank 77" in on_table(page)
    assert "Oink on a 6." in page.expander[-1].get("html")[0].proto.body


def test_the_top_bar_says_when_the_game_is_not_ones_own(students):
    author, tester = students
    share(author, target=77)
    playtests.deal(tester)
    page = play_page(tester)
    assert "Playtest" in page.session_state["top-bar"]
    assert "Original" in page.pills[0].set_value("My own design").run().session_state["top-bar"]
    page = play_page(tester)
    click(page, "Start the match")
    assert "Playtest" in page.session_state["top-bar"]


def test_players_are_chosen_for_the_sides_that_the_look_names(students):
    saved = designs.current_design(students[0])
    look = saved.design.look.with_side(0, name="Foxes").with_side(1, name="Owls")
    designs.save_design(students[0], saved.id, saved.revision, saved.design.with_look(look))
    page = play_page(students[0]).pills[0].set_value("People here").run()
    assert [box.label for box in page.text_input[:2]] == ["Starts as Foxes", "Starts as Owls"]


def test_unfinished_matches_name_only_the_rules_that_tell_them_apart(students):
    def offered_after_leaving(**changes):
        tweak(students[0], **changes)
        move(students[0], matches.start_match(students[0], TWO_PEOPLE))
        matches.leave_match(students[0])
        return " ".join(element.proto.body for element in play_page(students[0]).get("html"))

    alone = offered_after_leaving(target=100, head_start=3)
    assert "Games won" in alone
    assert "instead of" not in alone
    both = offered_after_leaving(target=50)
    assert "Target: 50 instead of 100." in both
    assert "Target: 100 instead of 50." in both
