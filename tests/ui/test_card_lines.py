from tests.analysis.designs import pig
from tests.analysis.test_cards import DOUBLE, EXACT
from tests.ui.test_lab_tools import lab, named, run, words
from workbench.analysis.jobs import JobQueue
from workbench.classroom import designs


def test_simulate_says_what_each_card_does_and_a_new_name_starts_no_work(designer, monkeypatch):
    app = lab(designer, pig(cards=[DOUBLE | {"name": "<b>Six</b>"}, EXACT]), "Results")
    said = words(app)
    assert "&lt;b&gt;Six&lt;/b&gt;" in said
    assert "longer" in said
    assert "stuck on a score of 19" in said
    saved = designs.current_design(designer)
    renamed = saved.design.with_settings(pig(cards=[DOUBLE | {"name": "Lucky"}, EXACT]))
    designs.save_design(designer, saved.id, saved.revision, renamed)
    monkeypatch.delattr(JobQueue, "_start")
    assert words(run(app, "Results")).count("stuck on a score of 19") == said.count("stuck on a score of 19")
    assert "Lucky" in words(app)


def test_a_swept_card_keeps_its_name_and_the_expert_is_named(designer):
    app = lab(designer, pig(cards=[DOUBLE]), "Sweep")
    named(app.selectbox, "Setting").set_value("cards.1.then1")
    named(run(app, "Sweep").button, "Run the sweep").click()
    said = words(run(app, "Sweep"))
    assert "The expert plays perfectly" in said
    assert "also changes" not in said
    named(app.button, "Use it").click()
    run(app, "Sweep")
    assert designs.current_design(designer).design.settings == pig(
        cards=[DOUBLE | {"then": "turn_total *= 1"}]
    )
