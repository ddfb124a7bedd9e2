"""How often cards act."""

import pytest

from workbench.design import bundled_designs
from workbench.games.bots import EXPERT, Bot
from workbench.games.cards.beats import Acted, beats_of
from workbench.games.match import Match, Player
from workbench.games.pig import PIG
from workbench.games.state import times_used

WITH_CARDS = {name: design for name, design in bundled_designs().items() if design.settings.cards}


def test_the_last_of_eight_players_can_be_told_using_a_card_nine_times():
    """That count fills the top bits of its number, and narration plays the rules as plain Python."""
    card = {"when": "turn", "then": "coins += 1", "uses": 9}
    settings = PIG.settings.parse({"players": 8, "ending": "rounds", "rounds": 10, "cards": [card]})
    match = Match.start(settings, [Player(str(seat), "rolls:1") for seat in range(8)], seed=1, length=1)
    while not match.is_over:
        match = match.after_bots()

    steps = zip(match.games[0], match.states[:-1], match.states[1:], strict=True)
    told = [beat for step in steps for beat in beats_of(settings, 1, 0, *step) if isinstance(beat, Acted)]
    assert [beat.numbers["coins"][1] for beat in told if beat.before.seat == 7] == [*range(1, 10)]
    assert [times_used(match.states[-1], seat, 0) for seat in range(8)] == [9] * 8
    assert match.states[-1].coins.tolist() == [9] * 8


@pytest.mark.parametrize("name", WITH_CARDS)
def test_every_card_of_a_bundled_design_acts_in_games_between_experts(name):
    game, settings = WITH_CARDS[name].game, WITH_CARDS[name].settings
    played = game.engine.play(settings, (Bot(EXPERT),) * settings.seats, 1, range(100))
    assert played.watch.card_games[: len(settings.cards)].all()
