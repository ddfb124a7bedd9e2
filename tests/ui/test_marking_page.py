"""The Marking page, when a save is cut short or refused."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import pig
from workbench.analysis.jobs import JobQueue
from workbench.classroom import hand_ins, marks
from workbench.classroom.errors import DiskFullError
from workbench.classroom.gradebook import gradebook
from workbench.design import Opened, read_design
from workbench.ui.teaching.marking import saving


@pytest.fixture
def comments(teacher, class_):
    def comments():
        book = gradebook(teacher, class_.id)
        return [standing.comment for standing in book.queue(book.current_id).values()]

    return comments


@pytest.fixture
def app(teacher, class_, ann, ben, monkeypatch):
    def script(who, class_, queue):
        from workbench.ui.kit import session
        from workbench.ui.teaching.marking.page import show_marking

        session.begin(session.Site(who.store, queue, class_mode=True), who)
        show_marking(class_)

    monkeypatch.setattr("workbench.ui.designer.story.set_bots_on", lambda story: False)
    for who in (ann, ben):
        hand_ins.hand_in_file(
            teacher, who.id, gradebook(teacher, class_.id).current_id, Opened(pig(target=9))
        )
    return AppTest.from_function(script, args=[teacher, class_, JobQueue()], default_timeout=120).run()


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def test_next_saves_a_comment_whose_own_callback_was_cut_short(app, comments, monkeypatch):
    bound = saving.bound
    monkeypatch.setattr(
        "workbench.ui.teaching.marking.answering.bound", lambda *given: {"key": bound(*given)["key"]}
    )
    app.run().text_area[0].set_value("First")
    press(app, "Next")
    assert (comments(), app.text_area[0].value) == (["First", ""], "")


def test_a_comment_that_cannot_be_saved_stays_in_its_box(app, comments, monkeypatch):
    def refuse(*_):
        raise DiskFullError("The disk is full.")

    with monkeypatch.context() as full:
        full.setattr(marks, "_answer", refuse)
        app.text_area[0].set_value("First")
        press(app, "Next")
        assert "disk is full" in app.error[0].value
        assert (comments(), app.text_area[0].value) == (["", ""], "First")
    press(app, "Next")
    app.text_area[0].set_value("Last")
    press(app, "Finish")
    assert comments() == ["First", "Last"]
    assert app.segmented_control[0].value == "Gradebook"


def test_a_game_that_is_only_text_can_be_read_and_marked(app, teacher, class_, ann, ben):
    opened = read_design("# Marbles\n\n## How to play\n\nFlick a <b>marble</b> at the wall.\n")
    for who in (ann, ben):
        hand_ins.hand_in_file(teacher, who.id, gradebook(teacher, class_.id).current_id, opened)
    press(app.run(), "Open the new hand-in")
    assert "Flick a &lt;b&gt;marble" in "".join(one.proto.body for one in app.get("html"))
    assert "Play it" not in [button.label for button in app.button]
