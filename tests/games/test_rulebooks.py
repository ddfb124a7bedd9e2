import re
from random import Random

import pytest

from tests.design.examples import random_settings
from workbench.design import Design, read_design, write_design
from workbench.design.prose.statements import READERS
from workbench.games import GAMES
from workbench.games.settings import SettingsError

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def many_settings(game):
    return [random_settings(game, Random(seed)) for seed in range(40)]


def rules(game_id, **changes):
    game = GAMES[game_id]
    return " ".join(step.text for step in game.rulebook(game.settings.parse(changes)).steps)


@each_game
def test_every_setting_that_matters_shows_in_the_rules(game):
    starts = {"pig": {"dice": 2}, "dogs-and-pigs": {"stakes": True}, "race": {"tokens": 2}}
    must_fit = {"routes": [[*range(2, 32)]] * 2, "start_steps": [[0, 1], [0, 2]], "jumps": [[4, 14]]}
    start = game.settings.parse(starts.get(game.id, {}))
    shown = set()
    for other in [*many_settings(game), must_fit.items()]:
        for name, value in other:
            try:
                settings = start.changed({name: value})
            except SettingsError:
                continue
            if game.rulebook(settings) != game.rulebook(start):
                shown.add(name)
    assert shown == {name for name in start.fields() if start.matters(name)}


@each_game
def test_the_rules_are_plain_sentences_without_money(game):
    for settings in many_settings(game):
        for step in game.rulebook(settings).steps:
            assert re.fullmatch(r"[A-Z][\w ,.:;'()−-]+\.", step.text)
            assert not re.search(r"money|wager|\bbet|\bpay|\b1 (points|squares|dice|dots)|  ", step.text)


@pytest.mark.parametrize("game", [GAMES[name] for name in READERS], ids=READERS)
def test_our_page_gives_the_same_settings_without_its_saved_state(game):
    for with_cards in many_settings(game):
        # Only the saved state holds cards, and a die with no bust face needs one.
        needs_cards = ["bust_faces"] * (dict(with_cards).get("bust_faces") == ())
        settings = with_cards.without(["cards", "start_coins", *needs_cards])
        opened = read_design(write_design(Design.of(settings), "md"), skip_saved_state=True)
        assert (opened.design.settings, opened.design.house_rules) == (settings, "")
        assert not any("disagree" in notice for notice in opened.notices)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"target": 50}, "first player to bank 50 points or more"),
        ({"bust_faces": [1, 6], "dice": 2}, "a 1 or a 6 on any die"),
        ({"players": 3, "head_start": 4}, "start at 0, 4 and 8"),
        ({"ending": "rounds", "rounds": 3}, "lasts 3 rounds"),
        ({"ending": "equal-turns"}, "finish the round"),
        ({"bust_penalty": 5}, "lose 5 points from your score, but never go below 0"),
    ],
)
def test_pig_states_its_numbers(changes, words):
    assert words in rules("pig", **changes)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "boulder on squares 7, 14 and 21"),
        ({}, "dogs start at home on squares 24 to 27"),
        ({}, "4 dots, 5 squares"),
        ({"capture_value": 3}, "2 white stones, which takes 6 captures"),
        ({"capture_value": 0}, "only the race counts"),
        ({"random_boulders": True}, "boulder on square 14."),
        ({"random_boulders": True}, "1 dot, squares 5 and 23; 2 dots, squares 6 and 22"),
        ({"stakes": True, "stake": 9}, "starts with 9 counters"),
    ],
)
def test_dogs_and_pigs_states_its_numbers(changes, words):
    assert words in rules("dogs-and-pigs", **changes)


def test_dogs_and_pigs_credits_its_makers_and_owns_up_to_the_board():
    game = GAMES["dogs-and-pigs"]
    credit = game.rulebook(game.settings.parse({})).credit
    assert "Bombard Games" in credit
    assert "our reconstruction" in credit
