import pytest

from workbench.games import GAMES
from workbench.games.cards.sentences import sentence


@pytest.mark.parametrize("condition", ["rolls = 0", "rolls <= 0", "rolls < 1"])
def test_no_rolls_are_worded_one_way(condition):
    settings = GAMES["pig"].settings.parse({"cards": [{"when": "bank", "if": condition, "then": "win"}]})
    assert "if you have not rolled yet this turn," in sentence(settings.cards[0], settings.vocabulary)
