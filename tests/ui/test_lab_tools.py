import json

import pytest
from streamlit.testing.v1 import AppTest

from tests.analysis.designs import pig
from tests.classroom.helpers import save_version, share
from workbench.analysis.jobs import JobQueue
from workbench.analysis.simulation import simulate
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.tune import tune
from workbench.analysis.work import finish
from workbench.classroom import designs, matches
from workbench.design import Design, bundled_designs
from workbench.games.look import Look, Side
from workbench.games.match import Player
from workbench.games.retelling import Retelling
from workbench.ui.designer.lab import tuning
from workbench.ui.designer.lab.results import side_by_side


def lab(who, settings, tool, **address):
    def script(who, queue):
        import runpy

        from workbench.ui.kit import session

        session.begin(session.Site(who.store, queue), who)
        runpy.run_path(str(session.page("simulate")))

    designs.open_design(who, Design("Trial", settings))
    app = AppTest.from_function(script, args=[who, JobQueue()], default_timeout=120)
    app.query_params.update(address)
    return run(app, tool)


def run(app, tool):
    app.query_params["tool"] = tool
    assert not app.run().exception
    return app


def named(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def words(app):
    """With those of charts that can be clicked, which are components."""
    charts = (json.loads(element.proto.json) for element in app.get("bidi_component"))
    return " ".join([*(element.proto.body for element in app.get("html")), *map(str, charts)])


def test_a_number_typed_just_before_the_tap_is_the_one_entered(designer):
    app = lab(designer, pig(), "Tournament")
    named(app.text_input, "N").set_value("17")
    named(app.button, "Enter it").click()
    assert "Hold at 17" in words(run(app, "Tournament"))


def test_a_tournament_of_four_is_not_one_against_one(designer):
    said = words(lab(designer, pig(players=4), "Tournament"))
    assert "One against 3" in said
    assert "that would be 25." in said


def test_a_game_with_no_choices_has_no_best_bot(designer):
    app = lab(designer, bundled_designs()["goose"].settings, "Tournament")
    assert "nothing to choose" in app.info[0].value
    assert "Standings" not in words(app)


def test_the_number_of_players_is_turned_only_when_asked_for(designer):
    app = lab(designer, bundled_designs()["race"].settings, "Sweep")
    assert named(app.selectbox, "Setting").value == "length"
    may_move = named(run(app, "Tune for me").pills, "Which settings may the lab change?").value
    assert "players" not in may_move
    assert "head_start" in may_move


def test_with_cards_the_tuner_looks_for_fairness_in_the_head_start_alone(designer):
    app = lab(designer, bundled_designs()["quick-ur"].settings, "Tune for me")
    assert named(app.pills, "Which settings may the lab change?").value == ["head_start"]
    named(app.button, "Tune for me").click()
    said = words(run(app, "Tune for me"))
    assert "✓ Reached" in said
    assert "Not reached" not in said
    named(app.pills, "What do you want your game to be?").set_value(["A set length"])
    assert "length" in named(run(app, "Tune for me").pills, "Which settings may the lab change?").value


def test_a_change_that_rounding_hides_is_called_little(designer):
    app = lab(designer, pig(target=100), "Compare")
    saved = designs.current_design(designer)
    designs.save_design(designer, saved.id, saved.revision, saved.design.with_settings(pig(target=99)))
    # Player 1 wins 53.06 games in 100 of Pig to 100, and a little more of a shorter game.
    assert "<b>Up a little</b>" in words(run(app, "Compare"))


def test_players_can_be_swept(designer):
    app = lab(designer, pig(), "Sweep")
    named(app.selectbox, "Setting").set_value("players")
    named(run(app, "Sweep").button, "Run the sweep").click()
    assert len(named(run(app, "Sweep").selectbox, "Or pick one here").options) == 8
    assert "Fair share" in words(app)
    assert not app.info


def test_a_sweep_keeps_its_controls_and_its_answer_only_while_they_agree(designer):
    app = lab(designer, pig(), "Sweep")
    named(app.text_input, "Values for target").set_value("10, 30")
    named(app.button, "Run the sweep").click()
    run(run(run(app, "Sweep"), "Compare"), "Sweep")
    assert named(app.text_input, "Values for target").value == "10, 30"
    assert "target 30" in words(app)
    named(app.text_input, "Values for target").set_value("10, 40")
    assert "target 30" not in words(run(app, "Sweep"))


def test_the_tuners_answer_goes_when_its_goal_is_changed(designer):
    app = lab(designer, pig(), "Tune for me")
    named(app.button, "Tune for me").click()
    assert "The lab tried" in words(run(app, "Tune for me"))
    named(app.pills, "What do you want your game to be?").set_value(["A set length"])
    assert "The lab tried" not in words(run(app, "Tune for me"))


def test_a_tuner_that_ran_out_of_time_claims_no_goal_and_can_be_asked_again(designer, monkeypatch):
    def out_of_time(*request):
        for step in tune(*request):
            if is_busy and step.progress > 0.6:
                queue.time_limit = 0
            yield step

    app = lab(designer, pig(), "Tune for me")
    queue, is_busy = app.session_state["site"].queue, True
    monkeypatch.setattr(tuning, "tune", out_of_time)
    named(app.button, "Tune for me").click()
    said = words(run(app, "Tune for me"))
    assert ("Maybe" in said, "✓ Reached" in said) == (True, False)
    queue.time_limit, is_busy = 60, False
    assert words(run(app, "Tune for me")) == said
    named(app.button, "Tune for me").click()
    said = words(run(app, "Tune for me"))
    assert ("Maybe" in said, "✓ Reached" in said) == (False, True)


def test_a_sweep_that_ran_out_of_time_can_be_run_again(designer):
    app = lab(designer, pig(target=23), "Sweep")
    queue = app.session_state["site"].queue
    queue.time_limit = -1
    named(app.button, "Run the sweep").click()
    assert "The lab stops after" in run(app, "Sweep").warning[0].value.replace("\u2060", "")
    queue.time_limit = 60
    assert run(app, "Sweep").warning
    named(app.button, "Run the sweep").click()
    assert not run(app, "Sweep").warning
    assert named(app.button, "Use it")


def test_a_link_reviews_the_game_that_it_names(designer):
    bots = [Player("Ada", "random"), Player("Bo", "random")]
    designs.open_design(designer, Design("Trial", pig(target=2)))
    older, newer = (matches.start_match(designer, bots, seed=1) for _ in range(2))
    assert older.match.outcomes == newer.match.outcomes != ()
    app = lab(designer, pig(target=2), "Review a game", game=f"{older.id}-0")
    assert app.selectbox[0].value == (older.id, 0)


def test_the_spreadsheet_has_the_exact_figure_under_that_name_and_the_original():
    runs = {
        "Yours": finish(simulate(pig(target=100), games=50)),
        "Original": finish(simulate(pig(), games=50)),
    }
    wins = {row[0]: (row[3], row[-1]) for row in side_by_side(runs) if row[2] == "Player 1 wins"}
    exactly = "Worked out exactly, for perfect play."
    assert wins == {
        "Yours": (pytest.approx(0.5306, abs=1e-4), exactly),
        "Original": (pytest.approx(0.6155585), exactly),
    }


def test_sweeps_and_spreadsheets_have_the_names_of_the_sides(designer):
    look = Look((Side("<b>Ninjas"),), "gems")
    app = lab(designer, pig(), "Sweep")
    saved = designs.current_design(designer)
    designs.save_design(designer, saved.id, saved.revision, saved.design.with_look(look))
    named(app.button, "Run the sweep").click()
    assert "Player 1 (&lt;b&gt;Ninjas) wins: lowest" in words(run(app, "Sweep"))
    swept = finish(sweep(pig(), [axis(pig(), "target", [10])], games=10))
    assert swept.rows(look)[1][-1].endswith(" seat_1 is <b>Ninjas.")
    settings = pig(cards=[{"when": "bank", "then": "coins += 1"}])
    rows = side_by_side({"Yours": finish(simulate(settings, ["random"], 10))}, Retelling(settings, look))
    assert {"Player 1 (<b>Ninjas)", "Player 1 (<b>Ninjas) wins"} <= {row[2] for row in rows}
    assert "coins += 1" in next(row[3] for row in rows if row[2] == "cards")


def test_versions_with_one_number_can_both_be_compared(designer):
    for target in (30, 40):
        designs.open_design(designer, Design("Same", pig(target=target)))
        save_version(designer, "Why")
    options = named(lab(designer, pig(), "Compare").selectbox, "Before").options
    assert {"Same, version 1: Why", "Same (copy 2), version 1: Why"} <= set(options)


def test_shared_versions_of_two_deleted_designs_can_both_be_compared(ann):
    for target in (30, 40):
        saved = designs.open_design(ann, Design("Same", pig(target=target)))
        share(ann, "Why")
        designs.delete_design(ann, saved.id)
    options = named(lab(ann, pig(), "Compare").selectbox, "Before").options
    assert {"Same (deleted), version 1: Why", "Same (deleted), version 1: Why (2)"} <= set(options)


def test_two_tools_and_the_open_one_are_in_view_and_a_menu_has_the_rest(designer):
    app = lab(designer, pig(), "Results")
    assert app.get("button_group")[0].options == ["Results", "Compare"]
    assert len(app.get("menu_button")[0].proto.options) == 7
    assert "How games end" not in words(app)
    assert run(app, "Sweep").get("button_group")[0].options == ["Results", "Compare", "Sweep"]


def test_a_sweeps_refusals_leave_out_the_names_that_files_use(designer):
    app = lab(designer, pig(), "Sweep")
    named(app.selectbox, "Setting").set_value("head_start")
    for typed, alerts in (("many", "error"), ("1, 30", "info")):
        named(run(app, "Sweep").text_input, "Values for head start").set_value(typed)
        named(app.button, "Run the sweep").click()
        said = getattr(run(app, "Sweep"), alerts)[0].value
        assert "ead start" in said
        assert "_" not in said
