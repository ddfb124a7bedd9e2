"""Verdicts in plain words. Pig's exact shares are the known values in docs/rules.md."""

import re

import pytest

from tests.analysis.designs import pig
from workbench.analysis.goals import Fair
from workbench.analysis.plainly import duration, in_100
from workbench.analysis.simulation import simulate
from workbench.analysis.upshots import endings_vary, how_fair, how_long, ranges_of, says_nothing, who_wins
from workbench.analysis.work import finish
from workbench.classroom.figures import Figures
from workbench.classroom.keeping import figures_of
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
    assert ranges_of(run.seat_figures) == "Exact, for perfect play: Player 1 wins 61.6%; Player 2 wins 38.4%."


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
