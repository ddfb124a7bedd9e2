import pytest

from workbench.errors import WorkbenchError
from workbench.games import GAMES
from workbench.games.whole_class_pig import WholeClassPig


def played(*rolls, rounds=2, **settings):
    game = WholeClassPig.start(GAMES["pig"].settings.parse(settings), rounds, seed=1)
    for faces in rolls:
        game = game.rolled(faces if isinstance(faces, tuple) else [faces])
    return game


def test_a_round_lasts_until_a_bust_and_the_game_for_its_rounds():
    game = played(4, 5, 1, 6)
    assert [(round_.total, round_.busted) for round_ in game.rounds] == [(9, True), (6, False)]
    assert (game.is_over, game.rolled([1]).is_over) == (False, True)
    with pytest.raises(WorkbenchError, match="last round"):
        game.rolled([1]).rolled()


def test_each_player_scores_the_total_at_their_own_bank():
    game = played(4, 5, 1, 6, 2, 1)
    assert [game.score(banks) for banks in ([], [1], [2], [2, 5], [4])] == [0, 4, 9, 17, 6]


def test_the_target_and_head_start_play_no_part():
    assert played(6, 6, 1, 6, 1, target=5, head_start=4).score([2, 4]) == 18


def test_the_designs_faces_bust_faces_and_safe_rolls_apply():
    game = played(6, 10, 6, faces=[1, 6, 10], bust_faces=[6], safe_rolls=1)
    assert ([round_.total for round_ in game.rounds], game.can_bank) == ([16], False)


def test_a_penalty_or_wipe_out_hits_only_those_who_stayed_in():
    rolls = [(6, 6), (1, 2), (2, 2)]
    penalised = played(*rolls, (1, 3), dice=2, bust_penalty=5)
    wiped = played(*rolls, (1, 1), dice=2, wipe_out=True)
    assert [game.score(banks) for game in (penalised, wiped) for banks in ([1], [1, 3])] == [7, 16, 0, 16]


def test_fixed_strategies_are_scored_on_the_same_rolls():
    assert played(6, 5, 4, 6, 1, 2, 3, 1).strategy_scores() == {
        "Stop after 1": 8,
        "Stop after 3": 15,
        "Stop after 5": 0,
        "Hold at 10": 11,
        "Hold at 20": 21,
        "Hold at 30": 0,
    }


@pytest.mark.parametrize("faces", [[7], [], [1, 2]])
def test_a_roll_that_the_dice_cannot_show_is_refused(faces):
    with pytest.raises(WorkbenchError, match="1 number, out of 1, 2, 3, 4, 5 and 6"):
        played().rolled(faces)


def test_the_games_own_dice_are_those_of_a_match_with_its_seed():
    game = played(rounds=20)
    assert game.rolled().rolls[0] == GAMES["pig"].engine.replay(game.settings, 1, 0, [-1])[1].last_roll


def test_only_pig_can_be_played_together():
    with pytest.raises(WorkbenchError, match="only play Pig"):
        WholeClassPig.start(GAMES["dogs-and-pigs"].settings(), 3, 1)


DOUBLE = {"when": "roll", "if": "roll = 6", "then": "turn_total *= 2"}


def test_cards_that_suit_a_shared_roll_are_played_for_everyone():
    bonus = {"when": "bank", "if": "score = 0", "then": "turn_total += 5"}
    game = played(4, 6, 1, 3, cards=[DOUBLE, bonus])
    assert [round_.total for round_ in game.rounds] == [20, 3]
    assert [game.score(banks) for banks in ([1], [2, 4], [4])] == [9, 28, 8]
    assert played(4, 6, cards=[DOUBLE]).rounds[-1].acted == (0,)


def test_a_saved_bust_on_the_first_roll_keeps_everyone_in():
    assert played(1, 4, 1, cards=[{"when": "bust", "if": "rolls = 1", "then": "save"}]).score([2]) == 4


@pytest.mark.parametrize(
    "change",
    [
        {"may": True},
        {"uses": 1},
        {"if": "score < 10"},
        {"if": "event > 0"},
        {"then": "turn_total += coins"},
        {"then": ["turn_total *= 2", "rival_score += 1"]},
        {"then": "bank"},
    ],
)
def test_a_card_that_could_part_the_players_is_left_out(change):
    game = played(6, cards=[DOUBLE | change])
    assert (game.settings.cards_in_play, game.score([1])) == ([], 6)


def test_a_game_without_bust_faces_is_played_only_if_a_shared_card_busts():
    bust = {"when": "roll", "if": "turn_total > 21", "then": "bust"}
    game = played(6, 6, 6, 6, rounds=1, bust_faces=[], cards=[bust])
    assert (game.is_over, game.strategy_scores()["Hold at 10"]) == (True, 12)
    for condition in ("total > 21", "roll = 7"):
        with pytest.raises(WorkbenchError, match="never end"):
            played(bust_faces=[], cards=[bust | {"if": condition}])
