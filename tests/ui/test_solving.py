from tests.analysis.designs import dogs, pig
from tests.ui.test_lab_tools import lab, named, run, words


def labels(app):
    return [button.label for button in app.button]


def test_a_small_design_is_solved_unasked_and_says_that_its_expert_is_perfect(designer):
    app = lab(designer, pig(), "Results")
    assert "The expert plays perfectly" in words(app)
    assert "Solve it exactly" not in labels(app)


def test_a_larger_design_is_solved_at_a_click_and_its_figures_are_then_exact(designer):
    app = lab(designer, dogs(tokens=1, grey_per_white=12), "Results")
    assert "not perfect" in words(app)
    assert "Worked out exactly" not in words(app)
    named(app.button, "Solve it exactly").click()
    said = words(run(app, "Results"))
    assert "With perfect play, Player 1" in said
    assert "between Perfect bots" in said
    assert "Worked out exactly" in said
    assert not {"Solve it exactly", "Stop solving"} & set(labels(app))
