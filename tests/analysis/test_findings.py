import pytest

from tests.analysis.designs import COIN_TOSS, ENDLESS, dogs, pig
from workbench.analysis.evidence import Evidence, examine
from workbench.analysis.findings import findings_of
from workbench.analysis.report import report
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish


def found(settings, bots=("expert",), games=1000, seed=1):
    return {finding.id: finding for finding in findings_of(finish(examine(settings, bots, games, seed)))}


@pytest.mark.parametrize("games", [1, 10_000])
def test_pig_to_20_is_told_that_seat_1_wins_62_percent_and_banking_early_is_never_right(games):
    findings = found(pig(), games=games)
    assert set(findings) == {"unfair-seat", "no-real-choice"}
    assert "Player 1 wins 62 games in 100" in findings["unfair-seat"].text
    assert "Banking early is never right" in findings["no-real-choice"].text


def test_pig_has_a_real_choice_from_a_target_of_39():
    assert "no-real-choice" in found(pig(target=38))
    assert "no-real-choice" not in found(pig(target=39))


@pytest.mark.parametrize("settings", [pig(target=100, head_start=4), dogs(capture_value=2)])
def test_a_sound_design_has_no_findings(settings):
    assert found(settings, games=5000) == {}


@pytest.mark.parametrize("games", [1, 5, 20, 100, 400])
def test_few_games_raise_no_false_alarm(games):
    # Between random bots, seat 1 wins 51.2% and 3.8% of games end on stones.
    runs = [finish(simulate(dogs(), ("random",), games, seed)) for seed in range(60)]
    assert [finding for run in runs for finding in findings_of(Evidence(run))] == []


def test_an_unfair_seat_is_found_by_simulation_too():
    assert "Player 1 wins" in found(pig(players=4), ("hold:20",))["unfair-seat"].text


def test_a_stronger_bot_is_not_an_unfair_seat():
    result = finish(report(pig(target=50), ("expert", "random"), 1000))
    assert result.findings == ()
    assert "different bots" in result.summary[0]


def test_a_player_alone_has_no_fairness_or_skill_to_report():
    result = finish(report(pig(players=1, target=100), games=500))
    assert result.findings == ()
    assert list(result.card) == ["How long", "What happens", "How it ends"]


def test_draws_do_not_make_an_even_game_look_unfair():
    findings = found(COIN_TOSS, ("rolls:1",))
    assert "often-drawn" in findings
    assert "unfair-seat" not in findings


def test_a_game_that_never_ends_says_nothing_about_choices():
    findings = found(ENDLESS, games=10)
    assert "drags-on" in findings
    assert "no-real-choice" not in findings


def test_a_race_only_design_is_not_told_that_stones_go_unused():
    assert "ending-unused" not in found(dogs(capture_value=0), ("random",))


@pytest.mark.parametrize(
    ("settings", "bots", "finding"),
    [
        (pig(), "expert", "unfair-seat"),
        (pig(), "expert", "no-real-choice"),
        (pig(players=4), "expert", "unfair-seat"),
        (pig(ending="equal-turns"), "expert", "unfair-seat"),
        (COIN_TOSS, "rolls:1", "often-drawn"),
        (pig(target=300, bust_penalty=50), "hold:20", "drags-on"),
        (dogs(stones_needed=8), "hunter", "ending-unused"),
        (dogs(tokens=1, capture_value=0), "random", "no-real-choice"),
        (dogs(boulders=[5, 6, 7, 8, 9], capture_value=0), "random", "often-drawn"),
    ],
)
def test_the_suggested_change_cures_the_finding_on_other_dice(settings, bots, finding):
    remedy = {f.id: f for f in finish(report(settings, (bots,), 500)).findings}[finding].remedy
    assert remedy.settings.seats == settings.seats
    assert finding not in found(remedy.settings, (bots,), 2000, seed=99)


def test_every_figure_on_the_card_has_a_defining_sentence_an_interval_and_a_basis():
    card = finish(report(dogs(stakes=True, capture_value=2), ("hunter",), 500)).card
    figures = {figure.measure.id: figure for section in card.values() for figure in section}
    wanted = (
        "seat_1 rolls minutes skill_random skill_hunter choice_turns lead_changes comeback lost_turns payout"
    )
    assert set(wanted.split()) <= set(figures)
    for figure in figures.values():
        assert figure.measure.help.endswith(".")
        assert figure.estimate.covers(figure.estimate.value)
        assert "games" in figure.basis
    assert figures["minutes"].estimate.value == pytest.approx(figures["rolls"].estimate.value * 8 / 60)


def test_a_game_whose_best_plan_never_varies_gets_no_all_clear():
    summary = finish(report(pig(players=3), games=2000)).summary
    assert summary[-1] == "Hardly any turns hold a real choice."


def test_a_solved_game_for_one_is_told_when_there_is_nothing_to_decide():
    assert "Banking early is never right" in found(pig(players=1, target=10))["no-real-choice"].text


def test_an_idea_says_what_it_costs():
    five_rounds = finish(report(pig(ending="rounds"), games=5000))
    effect = {finding.id: finding for finding in five_rounds.findings}["unfair-seat"].remedy.effect
    assert "seconds instead of 2½ minutes" in effect
    assert "A new problem: Banking early is never right." in effect
