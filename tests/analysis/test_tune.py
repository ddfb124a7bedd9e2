import pytest

from tests.analysis.designs import COIN_TOSS, dogs, pig
from workbench.analysis.goals import BothEndings, Fair, Lasts, check_goals
from workbench.analysis.simulation import simulate
from workbench.analysis.tune import tune
from workbench.analysis.work import finish
from workbench.errors import WorkbenchError


def test_tuning_finds_three_fair_variants_of_the_asked_length_and_moves_only_what_may_move():
    start = pig(players=3)
    tuning = finish(tune(start, (Fair(), Lasts(6)), ("target", "head_start"), "hold:20"))
    assert len({variant.settings for variant in tuning.variants}) == 3
    for variant in tuning.variants:
        assert {change.setting for change in variant.settings.changes_from(start)} <= {"target", "head_start"}
    played = finish(simulate(tuning.variants[0].settings, ("hold:20",), 20_000, seed=5))
    assert played.wins == pytest.approx([20_000 / 3] * 3, abs=500)
    assert played.figures["rolls"].estimate.value * 4 / 60 == pytest.approx(6, rel=0.16)


def test_tuning_can_make_both_endings_matter():
    best = finish(tune(dogs(), (BothEndings(),), ("capture_value",), "hunter")).variants[0]
    assert min(finish(simulate(best.settings, ("hunter",), 2000, seed=5)).endings.values()) > 400


def test_the_same_game_in_other_words_is_not_offered_twice():
    tuning = finish(tune(dogs(tokens=2), (BothEndings(),), ("capture_value", "stones_needed"), "hunter"))
    assert len({variant.settings.captures_to_win for variant in tuning.variants}) == 3


def test_tuning_says_so_when_nothing_reaches_the_goal():
    tuning = finish(tune(pig(), (Lasts(60),), ("bust_faces",), "hold:20"))
    assert [variant.checked.met for variant in tuning.variants] == [False] * 3
    assert "None reaches the goal" in tuning.text


def test_variants_are_confirmed_on_dice_that_the_search_did_not_use():
    variant = finish(tune(pig(), (Lasts(1),), ("dice",), "random")).variants[0]
    assert variant.checked != finish(check_goals(variant.settings, (Lasts(1),), "random"))


def test_a_dial_with_no_other_valid_value_gives_no_variants():
    assert "no other values" in finish(tune(pig(), (Fair(),), ("wipe_out",))).text


@pytest.mark.parametrize(
    ("settings", "bot", "goal", "met"),
    [
        (pig(), "expert", Fair(), False),
        (pig(players=1), "expert", Fair(), False),
        (COIN_TOSS, "rolls:1", Fair(), False),  # Even, but half of the games are drawn.
        (dogs(), "random", Fair(), True),  # Player 1 wins 51.2%.
        (dogs(), "random", Lasts(17), True),  # 125 rolls of 8 seconds.
        (dogs(), "random", Lasts(10), False),
        (dogs(), "random", BothEndings(), False),  # 3.8% end on stones.
        (pig(), "expert", BothEndings(), False),
    ],
)
def test_a_goal_can_be_checked_against_one_design(settings, bot, goal, met):
    assert finish(check_goals(settings, (goal,), bot)).met is met


def test_the_length_is_known_even_when_it_is_no_goal():
    checked = finish(check_goals(dogs(), (Fair(),), "random"))
    assert checked.minutes.estimate.value == pytest.approx(125 * 8 / 60, rel=0.02)


def test_tuning_needs_a_goal_and_something_to_move():
    with pytest.raises(WorkbenchError, match="at least one"):
        finish(tune(pig(), (Fair(),), ()))


def test_a_variant_names_the_findings_that_it_brings():
    # Under a minute is a target of about 20 or 30, where nobody should ever bank early.
    variant = finish(tune(pig(target=100), (Lasts(0.7),), ("target",))).variants[0]
    assert variant.problems.startswith("A new problem: Banking early is never right.")


def test_a_search_that_is_cut_short_has_its_best_tries_to_show_and_says_they_are_unsure():
    steps = list(tune(pig(), (Lasts(2),), ("target",), "hold:20"))
    halfway = next(step.result for step in steps if step.progress > 0.3)
    assert halfway.variants[0].settings.target > 20
    assert "could be luck" in halfway.text
    assert "could be luck" not in steps[-1].result.text
    has_result = [step.result is not None for step in steps]
    assert has_result == sorted(has_result)
