"""A tool that never thinks of predictions still cannot show figures too early."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import tweak
from tests.classroom.test_keeping import until_kept
from tests.ui.test_lab_tools import words
from workbench.analysis.jobs import JobQueue
from workbench.classroom import lessons, predictions
from workbench.lessons import bundled_lessons


def careless_tool(who, as_match):
    import streamlit as st

    from workbench.analysis.jobs import JobQueue
    from workbench.classroom import matches
    from workbench.games.match import Player
    from workbench.ui.evidence import gate
    from workbench.ui.kit import session

    session.begin(session.Site(who.store, JobQueue()), who)
    about = session.shown().design.settings
    if as_match:
        about = matches.start_match(who, [Player("Ada"), Player("Bo")]).match
    try:
        gate.ask("tool", lambda _: iter(()), about)
        st.text("started")
    except gate.SealedError:
        st.text("refused")


@pytest.mark.parametrize("as_match", [False, True])
def test_lab_work_is_refused_until_the_prediction_is_made(teacher, class_, ann, as_match):
    def outcome():
        return (
            AppTest.from_function(careless_tool, args=[ann, as_match], default_timeout=120)
            .run()
            .text[0]
            .value
        )

    lessons.set_lesson(teacher, class_.id, list(bundled_lessons().values())[1])
    assert outcome() == "refused"
    saved, work = tweak(ann), predictions.current_work(ann)
    predictions.predict(ann, work.id, saved.id, saved.revision, predictions.Outcome(0.5, 4), "It looks even")
    assert outcome() == "started"


def test_simulate_keeps_the_result_of_a_prediction_and_the_goal_reached(teacher, class_, ann):
    def script(who, queue):
        import runpy

        from workbench.ui.kit import session

        session.begin(session.Site(who.store, queue), who)
        runpy.run_path(str(session.page("simulate")))

    lessons.set_lesson(teacher, class_.id, list(bundled_lessons().values())[1])
    saved, work = tweak(ann, target=60, head_start=4), predictions.current_work(ann)
    predictions.predict(ann, work.id, saved.id, saved.revision, predictions.Outcome(0.5, 4), "It looks even")
    app = AppTest.from_function(script, args=[ann, JobQueue()], default_timeout=120).run()
    until_kept()
    assert not app.exception
    assert "Bots found" in words(app)
    assert "✓ Reached" in words(app)
    work = predictions.current_work(ann)
    assert work.reached
    assert work.predictions[0].result.first_seat_wins == pytest.approx(0.5, abs=0.02)
