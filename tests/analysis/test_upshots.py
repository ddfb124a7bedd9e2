"""Verdicts in plain words. Pig's exact shares are the known values in docs/rules.md."""

import re

import pytest

from tests.analysis.designs import pig
from workbench.analysis.estimates import Estimate
from workbench.analysis.goals import Fair, Lasts, RealChoices
from workbench.analysis.plainly import duration, in_100, range_in_100
from workbench.analysis.report import report
from workbench.analysis.simulation import simulate
from workbench.analysis.solving import in_words, solve
from workbench.analysis.upshots import endings_vary, how_fair, how_long, ranges_of, says_nothing, who_wins
from workbench.analysis.work import finish
from workbench.classroom.figures import Figures
from workbench.classroom.keeping import figures_of
from workbench.design import bundled_designs
from workbench.words import without_names


def played(bots=("expert",), games=2000, seed=1, **values):
    return finish(simulate(pig(**values), bots, games, seed))


@pytest.mark.parametrize(
    ("share", "told"),
    [
        (0.6156, "62 games in 100"),
        (0.011, "1 game in 100"),
        (0.0001, "fewer than 1 game in 100"),
        (0.9999, "more than 99 games in 100"),
        (0, "0 games in 100"),
    ],
)
def test_a_share_never_rounds_to_never_or_always(share, told):
    assert in_100(share) == told


@pytest.mark.parametrize(
    ("minutes", "roughly", "finely"),
    [
        (0.068, "4 seconds", "4 seconds"),
        (0.68, "40 seconds", "41 seconds"),
        (1.47, "1½ minutes", "1 minute 28 seconds"),
        (5.2, "5 minutes", "5 minutes 12 seconds"),
        (18, "18 minutes", "18 minutes"),
    ],
)
def test_a_length_is_said_as_people_say_it(minutes, roughly, finely):
    assert (duration(minutes), duration(minutes, finely=True)) == (roughly, finely)


def test_pig_gets_a_verdict_and_nothing_on_its_only_ending():
    run = played()
    assert str(who_wins(run)) == "Not fair. Player 1 wins 62 games in 100."
    assert how_long(run).verdict == "About 40 seconds"
    assert not endings_vary([run])
    assert says_nothing([run]) == {"ending_target", "draws", "unfinished"}
    assert ranges_of(run.seat_figures) == (
        "Exact, for perfect play: Player 1 wins 61.6 games in 100; Player 2 wins 38.4 games in 100."
    )


def test_a_fair_game_is_called_fair_only_once_the_interval_allows_it():
    verdicts = [
        how_fair(played(("hold:20",), games, target=100, head_start=5)) for games in (20, 1500, 50_000)
    ]
    assert verdicts == ["Too few games to tell", "Close to fair", "Fair"]


def test_different_bots_get_no_verdict_on_fairness():
    run = played(("expert", "random"))
    assert how_fair(run) == ""
    assert "does not show whether the game is fair" in who_wins(run).detail


def test_a_goal_shows_a_decimal_where_a_whole_number_would_hide_the_miss():
    verdict = Fair().check(played(target=100, head_start=1))
    assert not verdict.met
    assert re.fullmatch(r"Player 1 wins 52\.[1-4] games in 100\. Fair is 48 to 52\.", verdict.text)


def test_figures_stored_with_the_older_wording_are_read_in_todays():
    stored = figures_of(played()).model_dump() | {"basis": "10,000 games, Expert in every seat."}
    assert Figures.model_validate(stored).basis == "10,000 games between Expert bots."


def test_a_page_leaves_out_the_names_that_files_use():
    assert (
        without_names("Head start (head_start) or Top (jumps.2.to) (2 dice)") == "Head start or Top (2 dice)"
    )


@pytest.mark.parametrize(
    ("low", "high", "told"),
    [
        (0.6061, 0.6249, "60.6 to 62.5 in 100"),
        (0, 0.0004, "0 to 0.1 in 100"),
        (0.9996, 1, "99.9 to 100 in 100"),
        (0.5001, 0.5003, "close to 50 in 100"),
    ],
)
def test_a_range_never_claims_never_or_always(low, high, told):
    assert range_in_100(low, high) == told


def test_a_fine_share_is_as_fine_near_never_and_always():
    assert in_100(0.0004, finely=True) == "fewer than 0.1 games in 100"
    assert in_100(0.9996, finely=True) == "more than 99.9 games in 100"


def test_the_solver_says_games_in_100():
    goose = bundled_designs()["goose"].settings  # 43.498% and 16.068% are known from separate programs.
    assert in_words(goose, finish(solve(goose)))[:2] == [
        "With perfect play, Player 1 wins 43.5 games in 100 and Player 2 wins 40.4 games in 100 (exact).",
        "16.1 games in 100 would end in a draw.",
    ]


def test_a_report_has_no_percentages_and_no_names_of_settings():
    found = finish(report(pig(players=3), ("hold:20",), 2000))
    unfair = next(finding for finding in found.findings if finding.id == "unfair-seat")
    assert re.search(r"very likely [\d.]+ to [\d.]+ in 100, and [\d.]+ to [\d.]+ in 100\.$", unfair.evidence)
    figures = [figure for section in found.card.values() for figure in section]
    told = [*found.summary, unfair.text, *unfair.remedy[1:], *(one.finely + one.likely for one in figures)]
    assert [text for text in told if re.search("[%_]", text)] == []


def test_a_goal_is_not_rounded_to_another():
    assert RealChoices(0.125).label == "A real choice in at least 12.5 turns in 100"


def test_a_length_that_misses_its_goal_is_not_rounded_to_it():
    run = played()
    run.figures["minutes"] = run.figures["minutes"]._replace(estimate=Estimate.exactly(104 / 60))
    assert Lasts(1.5).check(run).text == "A game takes about 1 minute 44 seconds. That is too long."


def test_a_game_that_is_just_unfair_does_not_round_to_a_fair_share():
    settings = bundled_designs()["quick-ur"].settings.changed({"jumps": [[6, 10]]})
    upshot = who_wins(finish(simulate(settings, games=100)))
    assert re.fullmatch(r"Not fair\. Player 1 wins 52\.[1-5] games in 100\.", str(upshot))
