from tests.analysis.designs import pig
from tests.classroom.helpers import AGAINST_A_BOT, finish_game
from tests.classroom.test_pooled_games import RULES, begin
from tests.ui.test_lab_tools import lab, named, run, words
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.classroom import classes, lessons
from workbench.design import bundled_designs
from workbench.lessons import bundled_lessons


def press(app, label):
    named(app.button, label).click()
    return words(run(app, "Chance"))


def test_more_games_are_those_of_a_simulation_with_that_seed(designer):
    app = lab(designer, pig(), "Chance")
    assert "of 1 game." in words(app)
    assert "the exact chance, 61.6 in 100" in words(app)
    named(app.text_input, "Dice number").set_value("7")
    assert "of 11 games." in press(app, "Play 10 more")
    won = finish(simulate(pig(), games=111, seed=7)).wins[0]
    assert f"Player 1 won {won} of 111 games." in press(app, "Play 100 more")
    assert "of 1 game." in press(app, "Start again")
    assert "Dice number 7." not in words(app)


def test_other_bots_start_afresh_under_a_line_that_is_only_an_estimate(designer):
    app = lab(designer, pig(), "Chance")
    press(app, "Play 10 more")
    app.selectbox[0].set_value("random")
    said = words(run(app, "Chance"))
    assert "of 1 game." in said
    assert "The dotted line is the best estimate" in said
    assert "The line: 10,000 games, Random against Expert." in said


def test_the_class_is_pooled_without_names(teacher, class_, ann, ben, cat):
    won = [finish_game(ann, begin(ann)), finish_game(ben, begin(ben, AGAINST_A_BOT))]
    first = sum(saved.match.outcomes[0].winner == 0 for saved in won)
    for who in (cat, teacher):
        said = words(lab(who, RULES, "Chance"))
        assert f"Player 1 won {first} of 2 games." in said
        assert "1 game played by people only and 1 game with a person against a bot" in said
        assert ann.nickname not in said
    classes.create_class(teacher, "Newer")
    app = lab(teacher, RULES, "Chance")
    assert "None yet" in words(app)
    named(app.selectbox, "Class").set_value(class_.id)
    assert "of 2 games." in words(run(app, "Chance"))


def test_nothing_is_shown_before_the_prediction(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, bundled_lessons()["make-pig-fair"])
    app = lab(ann, pig(target=40), "Chance")
    assert not any("wb-plot" in html.proto.body for html in app.get("html"))
    assert not app.get("download_button")


def test_with_draws_it_says_why_results_has_another_figure(designer):
    said = words(lab(designer, bundled_designs()["goose"].settings, "Chance"))
    assert "the exact chance, 43.5 in 100" in said
    assert "Results leaves them out, which makes it 52 games in 100." in said
