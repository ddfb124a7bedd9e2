import pytest

from workbench.errors import WorkbenchError
from workbench.games import GAMES
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings as Dogs
from workbench.games.pig.settings import PigSettings as Pig
from workbench.games.settings import SettingsError

RANGES = [
    (Pig, "players", 1, 8, {}),
    (Pig, "target", 1, 500, {}),
    (Pig, "dice", 1, 3, {}),
    (Pig, "bust_penalty", 0, 50, {}),
    (Pig, "safe_rolls", 0, 3, {}),
    (Pig, "head_start", 0, 499, {"target": 500}),
    (Pig, "rounds", 1, 20, {}),
    (Dogs, "columns", 5, 12, {"tokens": 1}),
    (Dogs, "tokens", 1, 4, {}),
    (Dogs, "capture_value", 0, 8, {}),
    (Dogs, "grey_per_white", 1, 12, {}),
    (Dogs, "stones_needed", 1, 8, {}),
    (Dogs, "stake", 1, 20, {}),
]


def problems(kind, **typed):
    with pytest.raises(SettingsError) as refused:
        kind.parse(typed)
    return [problem.text for problem in refused.value.problems]


def test_the_defaults_are_the_published_games():
    pig, dogs = Pig.parse({}), Dogs.parse({})
    assert (pig.players, pig.target, pig.faces, pig.bust_faces) == (2, 20, (1, 2, 3, 4, 5, 6), (1,))
    assert (dogs.boulders, dogs.safe_squares, dogs.moves) == ((7, 14, 21), (11, 17), (0, 1, 2, 3, 5))
    assert (dogs.captures_to_win, dogs.stakes) == (16, False)


@pytest.mark.parametrize(("kind", "name", "low", "high", "others"), RANGES)
def test_a_number_is_taken_up_to_its_limits_and_no_further(kind, name, low, high, others):
    for value in (low, high):
        assert getattr(kind.parse({name: value, **others}), name) == value
    for value in (low - 1, high + 1):
        assert f"from {low} to {high}" in problems(kind, **{name: value}, **others)[0]


@pytest.mark.parametrize(
    ("kind", "name", "typed", "value"),
    [
        (Pig, "target", " 50 ", 50),
        (Pig, "target", 50.0, 50),
        (Pig, "bust_faces", 6, (6,)),
        (Pig, "bust_faces", "6, 1 and 6", (1, 6)),
        (Pig, "faces", ["3", 1, 1], (3, 1, 1)),
        (Pig, "ending", "Equal_Turns", "equal-turns"),
        (Pig, "ending", "fixed rounds", "rounds"),
        (Dogs, "stakes", "Yes", True),
        (Dogs, "boulders", "none", ()),
    ],
)
def test_values_are_read_as_people_type_them(kind, name, typed, value):
    assert getattr(kind.parse({name: typed}), name) == value


@pytest.mark.parametrize("typed", [True, 2.5, "1.000", "", None, [5], float("nan")])
def test_what_is_not_plainly_a_whole_number_is_refused(typed):
    assert "whole number" in problems(Pig, target=typed)[0]


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        (Pig, {"bust_faces": [7]}, "must be on the die"),
        (Pig, {"bust_faces": []}, "needs at least one face, unless a rule card"),
        (Pig, {"faces": [0, 1]}, "Nobody could ever score"),
        (Pig, {"wipe_out": True}, "needs 2 or 3 dice"),
        (Pig, {"players": 3, "head_start": 10}, "to 9 or less"),
        (Pig, {"target": 5, "Target": 6}, "given twice"),
        (Dogs, {"columns": 7}, "at least 8"),
        (Dogs, {"boulders": [4]}, "home square: 4"),
        (Dogs, {"boulders": [28]}, "squares 1 to 27"),
        (Dogs, {"safe_squares": [14]}, "both a boulder and a safe square"),
        (Dogs, {"safe_squares": [5], "random_boulders": True}, "could land on a safe square"),
        (Dogs, {"moves": [0, 0]}, "Nobody could ever move"),
    ],
)
def test_an_impossible_game_is_explained(kind, typed, words):
    (problem,) = problems(kind, **typed)
    assert words in problem


def test_every_problem_is_listed_at_once():
    assert len(problems(Pig, targit=5, players=0, wipe_out=True)) == 3


def test_a_head_start_may_pass_the_target_when_rounds_end_the_game():
    assert Pig.parse({"head_start": 30, "ending": "rounds"}).head_start == 30


def test_resizing_the_board_lays_it_out_afresh_with_two_middle_boulders_at_an_even_width():
    resized = Dogs.parse({"boulders": [9]}).changed({"columns": 8})
    assert (resized.boulders, resized.safe_squares) == ((7, 12, 13, 18), (10, 15))


def test_other_changes_keep_the_layout():
    assert Dogs.parse({"boulders": [9]}).changed({"columns": 9, "stakes": True}).boulders == (9,)


def test_changes_are_put_in_words():
    changes = Pig.parse({"target": 50, "bust_faces": [1, 6]}).changes_from(Pig.parse({}))
    assert list(map(str, changes)) == ["Target: 50 instead of 20", "Bust faces: 1 and 6 instead of 1"]


def test_a_setting_matters_only_while_its_condition_holds():
    rounds = Pig.parse({"ending": "rounds"})
    assert (rounds.matters("target"), rounds.matters("rounds")) == (False, True)


def test_bots_are_named_loosely_and_one_fills_every_seat():
    assert GAMES["pig"].seat_bots([" Hold : 20"], 3) == ("hold:20",) * 3


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (["expret"], "Did you mean expert"),
        (["hold"], "needs a whole number"),
        (["hold:0"], "from 1 to"),
        (["random:2"], "takes no number"),
        (["random"] * 3, "2 players, but 3 bots"),
    ],
)
def test_a_wrong_bot_is_explained(bots, words):
    with pytest.raises(WorkbenchError, match=words):
        GAMES["pig"].seat_bots(bots, 2)
