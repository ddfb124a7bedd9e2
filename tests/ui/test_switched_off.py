"""What a lesson switches off is neither offered nor run."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.ui.test_lab_tools import words
from workbench.analysis.jobs import JobQueue
from workbench.classroom import lessons
from workbench.classroom.tuner_use import tuner_users
from workbench.lessons import AIDS, TOOLS, bundled_lessons
from workbench.ui.designer.lab import tools
from workbench.ui.evidence import gate

FAIR = replace(bundled_lessons()["make-pig-fair"], predict=False)
QUEUE = JobQueue()


def script(who, queue, show):
    from workbench.ui.kit import session

    session.begin(session.Site(who.store, queue), who)
    show(session.shown().design.settings)


@pytest.fixture
def seen(teacher, class_, ann):
    def run(show, off, tool=None, **changes):
        lessons.set_lesson(teacher, class_.id, replace(FAIR, off=tuple(off), **changes))
        app = AppTest.from_function(script, args=[ann, QUEUE, show], default_timeout=120)
        if tool:
            app.query_params["tool"] = tool
        return app.run()

    return run


def labels(app):
    return [button.label for button in app.button]


def test_every_tool_but_results_can_be_switched_off_and_the_gate_knows_real_slots():
    assert {*tools._TOOLS, *tools._ONLY_FOR["pig"]} - set(TOOLS.values()) == {"Results"}
    assert set(TOOLS) - set(gate._TOOL_OF_SLOT.values()) == {"report_card"}
    source = "".join(path.read_text() for path in Path(tools.__file__).parent.glob("*.py"))
    assert set(gate._TOOL_OF_SLOT) <= set(re.findall(r'(?:ask\(\s*|_ASKED = )"([\w ]+)"', source))


@pytest.mark.parametrize("slot", gate._TOOL_OF_SLOT)
def test_a_page_that_forgets_still_cannot_run_the_tool(seen, slot):
    app = seen(lambda settings: gate.ask(slot, lambda _: iter(()), settings), [gate._TOOL_OF_SLOT[slot]])
    assert "is switched off in this lesson" in app.exception[0].message


def test_a_link_to_a_tool_that_is_off_leads_to_results_without_hints(seen):
    app = seen(tools.show_tools, AIDS, "Tune for me")
    assert not app.exception
    assert app.get("button_group")[0].options == ["Results"]
    assert app.info[0].value == "Tune for me is switched off in this lesson."
    assert "In a fair game" in words(app)
    assert "An idea." not in words(app)
    assert "Try this idea" not in labels(app)
    assert "Try this idea" in labels(seen(tools.show_tools, ["tuner"]))


def test_ready_made_rules_can_be_switched_off(seen):
    from workbench.ui.designer.editor.controls import starters_for

    found = []
    for off in ([], ["ideas"]):
        seen(lambda settings: found.append(bool(starters_for(settings))), off, open=("cards",))
    assert found == [True, False]


def test_the_teacher_learns_who_pressed_tune_for_me(seen, teacher, class_, ann, monkeypatch):
    monkeypatch.setattr(tools.tuning, "tune", lambda *_: iter(()))  # The search itself is slow.
    app = seen(tools.show_tools, [], "Tune for me")
    assert tuner_users(teacher, class_.id) == set()
    app.button[labels(app).index("Tune for me")].click().run()
    assert tuner_users(teacher, class_.id) == {ann.id}
