import pytest

from workbench.design import bundled_designs
from workbench.games.race import TRACK_RACE
from workbench.games.race.route_words import squares_named

UP, DOWN = [1, 2, 3, 4, 5, 6], [5, 4, 3, 2, 1, 6]
TRAP = {"when": "land", "squares": [3], "then": "hold"}


def told(settings):
    rulebook = TRACK_RACE.rulebook(settings)
    return " ".join([*rulebook.equipment, *(step.text for step in rulebook.steps)])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"routes": [UP, DOWN]}, "opposite directions"),
        ({"routes": [UP, DOWN]}, "along squares 5 down to 1, to the goal on square 6"),
        ({"routes": [UP, [3, 4, 5, 1, 2, 6]]}, "once round the same loop"),
        (
            {"routes": [UP, [7, 2, 3, 4, 8, 6]]},
            "mirror each other, and rivals can meet only on squares 2 to 4",
        ),
        ({"routes": [UP, [7, 8, 9, 10, 11, 6]]}, "never meet"),
        ({"routes": [UP, [7, 8, 9, 2, 11, 6]]}, "can meet only on square 2."),
        ({"routes": [UP, DOWN], "start_steps": [[0], [1]]}, "Player 2: put your token on square 5."),
        ({"tokens": 2, "start_steps": [[0, 0], [0, 4]]}, "on square 4, with 1 left at the start"),
        ({"jumps": [[2, 4], [5, 1]]}, "Draw a ladder from 2 to 4. Draw a snake from 5 to 1."),
        ({"jumps": [[2, 4], [4, 1]]}, "follow that too, up to 12"),
        ({"faces": [0, 1], "dice": 4}, "count the heads"),
        ({"faces": [3, 1, 1]}, "1 die marked 1, 1 and 3"),
        ({"enter_on": [1, 6]}, "only when you roll a 1 or a 6"),
        ({"finish": "bounce"}, "count the rest backwards"),
        ({"finish": "restart"}, "too many, go back to the start"),
        ({"meeting": "block"}, "cannot land on another player's token"),
        ({"meeting": "swap", "safe_squares": [3]}, "a star on square 3"),
        ({"meeting": "swap", "tokens": 2, "guards": True}, "is guarded when"),
        ({"meeting": "send-back", "tokens": 2, "stacking": True}, "cannot land on two or more rival tokens"),
        ({"players": 1}, "as few turns"),
        ({"ending": "coins"}, "nobody can have the most"),
        ({"cards": [TRAP]}, "waiting to be freed, the game is a draw"),
        ({"cards": [{"when": "land", "if": "event = 1", "then": "step = 0"}]}, "as the event die"),
    ],
)
def test_a_rule_is_stated_when_it_applies_and_not_otherwise(changes, words):
    plain = TRACK_RACE.settings.parse({"length": 6})
    assert words in told(plain.changed(changes))
    assert words not in told(plain)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("goose", "When you land on square 58, you send your token back to the start."),
        ("senet", "When you roll a 0, you make your move 5 squares long."),
        ("treasure-race", "Each player starts with 2 "),
    ],
)
def test_the_bundled_cards_read_naturally(name, words):
    assert words in told(bundled_designs()[name].settings)


@pytest.mark.parametrize(("step", "is_told"), [(0, False), (3, True), (9, True), (15, False)])
def test_a_token_that_begins_on_a_ladder_or_a_trap_is_told_that_nothing_happens(step, is_told):
    trap = {"when": "land", "squares": [9], "then": ["hold"]}
    rules = {"jumps": [[3, 15]], "cards": [trap], "start_steps": [[1], [step]]}
    assert ("Starting on a square does not count" in told(TRACK_RACE.settings.parse(rules))) == is_told


@pytest.mark.parametrize(
    ("squares", "joiner", "words"),
    [
        ([8], "and", "square 8"),
        ([4, 5], "and", "squares 4 and 5"),
        ([4, 5], "or", "square 4 or 5"),
        ([1, 4, 5, 6], "or", "squares 1 or 4 to 6"),
        ([9, 8, 7], "and", "squares 9 down to 7"),
    ],
)
def test_squares_are_named_in_spans(squares, joiner, words):
    assert squares_named(squares, joiner) == words
