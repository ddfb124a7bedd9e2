from dataclasses import replace

import pytest

from tests.analysis.designs import dogs, pig
from workbench.analysis.review import review
from workbench.analysis.work import finish
from workbench.errors import WorkbenchError
from workbench.games.codes import ROLL
from workbench.games.dogs_and_pigs.rules import DOUBLE, PLAY_ON, REFUSE
from workbench.games.match import Match, Player
from workbench.games.pig.rules import AGAIN, BANK
from workbench.games.state import options_of


def played(settings, *bots, seed=5):
    match = Match.start(settings, [Player(f"Bot {seat}", bot) for seat, bot in enumerate(bots)], seed)
    while match.mover is not None:
        match = match.after_bots()
    return match


def test_exact_chances_run_from_the_known_value_to_the_result():
    match = played(pig(), "random", "expert")
    result = finish(review(match, 0))
    assert result.exact
    assert len(result.chances) == len(match.games[0]) + 1
    assert result.chances[0][0].value == pytest.approx(0.6155585)
    assert result.chances[-1][match.outcomes[0].winner].value == 1


def test_banking_early_in_pig_to_20_is_the_costliest_choice():
    match = played(pig(), "rolls:1", "expert")
    slip = finish(review(match, 0)).costliest
    assert (slip.seat, match.games[0][slip.action], slip.better) == (0, BANK, AGAIN)
    assert f"Bot 0, banking {match.states[slip.action].turn_total}." in slip.text
    assert "Rolling again gave" in slip.text


def test_the_luckiest_roll_is_the_one_that_helped_its_roller_most():
    match = played(pig(target=50), "hold:10", "expert")
    result, seats = finish(review(match, 0)), match.states["seat"]
    gains = {
        at: result.chances[at + 1][seats[at]].value - result.chances[at][seats[at]].value
        for at, action in enumerate(match.games[0])
        if action == ROLL
    }
    assert result.luckiest.action == max(gains, key=gains.get)
    low, high = round(100 * result.luckiest.low), round(100 * result.luckiest.high)
    assert result.luckiest.text.endswith(f"went from {low} in 100 to {high} in 100.")


def test_perfect_players_make_no_costly_choice():
    assert finish(review(played(pig(target=50), "expert", "expert"), 0)).costliest is None


@pytest.mark.parametrize("seed", range(3))
def test_playout_noise_is_not_a_blunder(seed):
    # Nobody has a better plan than rolling until they can win: two or three points are never worth banking.
    result = finish(review(played(pig(players=3, target=10), "expert", "expert", "expert", seed=seed), 0))
    assert not result.exact
    assert result.basis.startswith("Estimated")
    assert result.costliest is None


def test_playouts_do_find_a_real_blunder():
    match = played(pig(players=3, target=10), "rolls:1", "rolls:1", "rolls:1")
    assert match.games[0][finish(review(match, 0)).costliest.action] == BANK


def test_refusing_a_double_is_not_judged_by_the_chance_of_winning():
    # With one token a side, doubling is the only choice there is, apart from forced ones.
    settings = dogs(stakes=True, tokens=1, moves=[0, 1], boulders=[], safe_squares=[])
    match = Match.start(settings, [Player("A"), Player("B")], 5)
    while match.mover is not None:
        options = options_of(match.states[-1]) or [ROLL]
        match = match.after(next((pick for pick in (DOUBLE, REFUSE) if pick in options), options[0]))
    assert match.outcomes[0].ending == "forfeit"
    assert finish(review(match, 0)).costliest is None


def test_stakes_do_not_change_the_chance_of_winning_after_a_move(monkeypatch):
    # These bots never double, so both matches have the same moves, and a chance must not count on a forfeit.
    monkeypatch.setattr("workbench.analysis.review._SECOND_LOOK", 50)
    monkeypatch.setattr("workbench.analysis.review._ALL_PLAYOUTS", 0)

    def after_moves(settings):
        match = played(settings, "hunter", "hunter")
        chances = finish(review(match, 0)).chances
        return [chances[at + 1][0].value for at, action in enumerate(match.games[0]) if 0 < action < PLAY_ON]

    assert after_moves(dogs(stakes=True)) == after_moves(dogs())


def test_names_follow_the_seats_of_the_reviewed_game():
    assert finish(review(played(pig(), "random", "expert").next_game(), 1)).names == ("Bot 1", "Bot 0")


def test_games_that_cannot_be_reviewed_say_why():
    with pytest.raises(WorkbenchError, match="two or more players"):
        finish(review(played(pig(players=1), "random"), 0))
    with pytest.raises(WorkbenchError, match="rules were corrected"):
        finish(review(replace(played(pig(), "random", "random"), rules_version=0), 0))
