"""A tool that never thinks of predictions still cannot show figures too early."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import tweak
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
