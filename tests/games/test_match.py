import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from workbench.errors import WorkbenchError
from workbench.games.codes import ROLL
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.match import DRAW, GAVE_UP, Match, Outcome, Player
from workbench.games.pig.rules import AGAIN, BANK
from workbench.games.pig.settings import PigSettings

PEOPLE = [Player("One"), Player("Two")]
FIRST_ROLL_WINS = PigSettings(target=1, safe_rolls=1)
SAFE_PIG = PigSettings(target=100, safe_rolls=3)


def won(match):
    return match.after(ROLL).after(BANK)


def test_players_change_seats_and_the_tally_follows_them():
    match, starters = Match.start(FIRST_ROLL_WINS, PEOPLE, seed=1), []
    for _ in range(3):
        starters.append(match.mover)
        match = won(match)
        match = match if match.is_over else match.next_game()
    assert (starters, match.tally, match.is_over) == ([0, 1, 0], (2, 1), True)
    assert match.outcomes == (Outcome(0, "target", 1),) * 3
    with pytest.raises(WorkbenchError, match="match is over"):
        match.next_game()


def test_three_players_each_start_once():
    match = Match.start(PigSettings(players=3), [*PEOPLE, Player("Three")], seed=1)
    assert [match.seated(number) for number in range(3)] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]


def test_choosing_to_roll_again_rolls():
    state = Match.start(SAFE_PIG, PEOPLE, seed=1).after(ROLL).after(AGAIN).states[-1]
    assert (state.rolls, state.good_rolls) == (2, 2)


def test_a_bot_answers_until_a_person_must_act():
    match = Match.start(SAFE_PIG, [PEOPLE[0], Player("Bot", "rolls:3")], seed=1).after(ROLL).after(BANK)
    assert (match.mover, match.states[-1].rolls) == (0, 4)


def test_bots_alone_stop_to_be_watched_and_nobody_moves_for_them():
    match = Match.start(PigSettings(target=500), [Player("Bot", "rolls:1")] * 2, seed=1)
    assert match.waits_for_bot
    assert match.after_bots().step > match.step
    with pytest.raises(WorkbenchError, match="not your turn"):
        match.after(ROLL)


def test_random_boulders_are_placed_without_asking():
    match = Match.start(DogsAndPigsSettings(random_boulders=True, boulders=[]), PEOPLE, seed=1)
    assert (len(as_list(match.states[-1].boulders)), match.states[-1].rolls) == (2, 0)


def test_a_game_that_is_drawn_from_the_start_counts_for_nobody():
    match = Match.start(DogsAndPigsSettings(tokens=1, moves=[0, 1], boulders=[2, 26]), PEOPLE, seed=1)
    assert (match.outcomes, match.tally, match.mover) == ((Outcome(None, DRAW, 0),), (0, 0), None)


@pytest.mark.parametrize("action", [ROLL, 2, -2, 64, 10**30, 0.5, "0", None])
def test_an_illegal_action_is_refused(action):
    with pytest.raises(WorkbenchError, match="not allowed"):
        Match.start(SAFE_PIG, PEOPLE, seed=1).after(ROLL).after(action)


def test_an_ended_game_takes_no_moves_and_a_running_one_cannot_be_skipped():
    match = Match.start(FIRST_ROLL_WINS, PEOPLE, seed=1)
    with pytest.raises(WorkbenchError, match="Finish this game"):
        match.next_game()
    with pytest.raises(WorkbenchError, match="not your turn"):
        won(match).after(ROLL)
    with pytest.raises(WorkbenchError, match="ended already"):
        won(match).given_up_by(0)


def test_giving_up_hands_the_game_to_the_other_player_in_either_seat():
    match = Match.start(SAFE_PIG, PEOPLE, seed=1).given_up_by(0).next_game().given_up_by(0)
    assert (match.tally, match.outcomes) == ((0, 2), (Outcome(1, GAVE_UP, 0), Outcome(0, GAVE_UP, 0)))


def test_giving_up_among_three_hands_it_to_nobody():
    match = Match.start(PigSettings(players=3), [*PEOPLE, Player("Three")], seed=1)
    assert match.given_up_by(1).tally == (0, 0, 0)


def test_only_a_player_can_give_up():
    with pytest.raises(WorkbenchError, match="Only a player"):
        Match.start(SAFE_PIG, PEOPLE, seed=1).given_up_by(2)


def test_the_step_grows_with_every_change():
    start = Match.start(SAFE_PIG, PEOPLE, seed=1)
    ended = start.after(ROLL).given_up_by(0)
    assert start.step < start.after(ROLL).step < ended.step < ended.next_game().step


@pytest.mark.parametrize(
    ("players", "message"), [(PEOPLE[:1], "2 players"), ([Player("Bot", "hunter")] * 2, "no bot")]
)
def test_a_match_needs_the_right_players(players, message):
    with pytest.raises(WorkbenchError, match=message):
        Match.start(SAFE_PIG, players, seed=1)


def test_a_stored_match_goes_on_with_the_same_dice():
    match = Match.start(SAFE_PIG, PEOPLE, seed=1).given_up_by(1).next_game().after(np.int64(ROLL))
    reopened = Match.from_json(match.to_json())
    assert reopened == match
    assert (reopened.after(AGAIN).states == match.after(AGAIN).states).all()


def test_a_match_under_older_rules_keeps_only_its_results():
    match = replace(won(Match.start(FIRST_ROLL_WINS, PEOPLE, seed=1)).next_game(), rules_version=0)
    match = Match.from_json(match.to_json())
    assert (match.tally, match.is_over, match.mover) == ((1, 0), True, None)
    with pytest.raises(WorkbenchError, match="only its results"):
        match.states_of(0)


def test_matches_load_without_numba():
    code = "import sys, workbench.games.match; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
