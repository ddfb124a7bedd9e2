"""Every tool of the lab, on races."""

import pytest

from tests.analysis.test_race_lab import bundled, race
from tests.ui.test_class_pages import drawn
from tests.ui.test_lab_tools import lab, named, run, words
from workbench import finish
from workbench.analysis.simulation import simulate
from workbench.classroom import designs, matches
from workbench.design import Design
from workbench.games.match import Player
from workbench.ui.designer.lab.headlines import show_headlines

OWN_ROUTES = [[1, 2, 3, 4, 5, 9], [6, 7, 3, 4, 8, 9]]
AGAIN = {"when": "roll", "then": "reroll", "may": True, "uses": 1}
RACES = {
    "alone": race(players=1, length=8, tokens=2, cards=[AGAIN]),
    "own routes": race(length=6, routes=OWN_ROUTES, start_steps=[[0], [1]], meeting="swap", jumps=[[2, 4]]),
    "six": race(players=6, length=12, ending="coins", cards=[{"when": "finish", "then": "coins += 1"}]),
}


@pytest.mark.parametrize("settings", RACES.values(), ids=RACES)
def test_every_tool_has_an_answer(designer, settings):
    designs.open_design(designer, Design("Trial", settings))
    match = matches.start_match(
        designer, [Player(f"Bot {n}", "random") for n in range(settings.seats)], seed=1
    )
    assert match.match.outcomes
    app = lab(designer, settings, "Results")
    assert "Darker squares see more landings" in words(app)
    assert ("Captures" in words(run(app, "Report card"))) == settings.captures
    for tool in ("Compare", "Tournament"):
        assert not run(app, tool).warning
    refusals = [warning.value for warning in run(app, "Review a game").warning]
    assert ["two or more players" in text for text in refusals] == [True] * (settings.seats == 1)
    for dial in ("players", "length"):
        named(run(app, "Sweep").selectbox, "Setting").set_value(dial)
        named(run(app, "Sweep").text_input, f"Values for {dial}").set_value("5, 6")
        named(app.button, "Run the sweep").click()
        assert f"{dial} 6" in words(run(app, "Sweep"))
    named(run(app, "Tune for me").button, "Tune for me")


def test_only_the_most_used_jumps_are_listed_until_all_are_asked_for(designer):
    app = lab(designer, bundled("snakes-and-ladders").changed({"players": 1}), "Results")
    assert "39.23 turns on average (exact)" in words(app)
    assert words(app).count("Taken about") == 4
    named(app.toggle, "Show all 19").set_value(True)
    assert words(run(app, "Results")).count("Taken about") == 19


@pytest.mark.parametrize(("name", "has_draws"), [("goose", True), ("snakes-and-ladders", False)])
def test_the_share_of_wins_says_when_it_leaves_draws_out(designer, name, has_draws):
    runs = {"Yours": finish(simulate(bundled(name), games=10))}
    said = words(drawn(designer, lambda: show_headlines(runs)))
    assert "Who wins" in said
    assert ("games in 100, not counting draws." in said) == has_draws
    assert ("How it ends" in said) == ("16 games in 100 ended in a draw" in said) == has_draws
