import re

import pytest
from markupsafe import Markup

from workbench.design import bundled_designs
from workbench.games import GAMES
from workbench.games.look import PLAIN, Look, Side
from workbench.games.look_reading import read_look
from workbench.games.retelling import Retelling

LOOK = Look((Side("Ninjas", "👤"), Side("The Evil Crew", "💀")), "gems")
CARD = {"name": "Lucky coin", "when": "turn", "then": "coins += 1"}
DOGS = GAMES["dogs-and-pigs"].settings.parse({"first_side": "pigs", "cards": [CARD]})


@pytest.mark.parametrize(
    ("ours", "retold"),
    [
        ("The pigs go first.", "The Ninjas go first."),
        ("Ana moved a pig and captured a dog.", "Ana moved a Ninjas token and captured an Evil Crew token."),
        ("3 pig tokens", "3 Ninjas tokens"),
        ("the dogs’ row, the pigs' goal", "the Evil Crew’s row, the Ninjas' goal"),
        ("Player 1 (Pigs) wins, and Player 1 (52%)", "Player 1 (Ninjas) wins, and Player 1 (Ninjas) (52%)"),
        ("Player 1 (Ninjas), seat 3, seat 12", "Player 1 (Ninjas), seat 3, seat 12"),
        ("Coins. Spend 1 coin of 3 coins.", "Gems. Spend 1 gem of 3 gems."),
        ("Toss the coins. Gain 2 coins.", "Toss the coins. Gain 2 gems."),
        ("Top dog used “pig toss”, Lucky coin: 1 coin", "Top dog used “pig toss”, Lucky coin: 1 gem"),
        ("die faces coin", "die faces coin"),
        ("Dogs & Pigs", "Dogs & Pigs"),
    ],
)
def test_only_our_own_words_are_retold(ours, retold):
    assert Retelling(DOGS, LOOK, ["Top dog"])(ours) == retold
    assert Retelling(DOGS, PLAIN)(ours) == ours


def test_sides_can_swap_their_names():
    assert Retelling(DOGS, Look((Side("Dogs"), Side("Pigs"))))("Pigs, then dogs") == "Dogs, then Pigs"


def test_names_stay_text_in_html():
    retold = Retelling(DOGS, Look((Side('<b>"\\1'),))).html(Markup('<i class="pigs" title="pigs">pigs</i>'))
    assert retold == '<i class="pigs" title="&lt;b&gt;&#34;\\1">&lt;b&gt;&#34;\\1</i>'


@pytest.mark.parametrize(("coins", "one"), [("gems", "gem"), ("gold", "gold"), ("moss", "moss")])
def test_one_coin_drops_only_a_plural_s(coins, one):
    assert Look(coins=coins).one_coin == one
    assert Look(coins=coins, coin="bit").one_coin == "bit"


@pytest.mark.parametrize("name", bundled_designs())
def test_bundled_rules_keep_coins_only_as_dice(name):
    settings = bundled_designs()[name].settings
    plain, retold = (Retelling(settings, look).rulebook() for look in (PLAIN, LOOK))
    assert retold.steps[0].text.startswith("In playing order: 👤 Ninjas")
    for text in (*retold.equipment, *(step.text for step in retold.steps)):
        for sentence in text.split(". "):
            is_about_dice = re.search("(?i)throw|heads", sentence)
            assert not re.search(r"\bgems?\b" if is_about_dice else r"\b(coin|pig|dog)s?\b", sentence)
    assert len(retold.steps) == len(plain.steps) + 1


@pytest.mark.parametrize("typed", [["ninja", "Pirate"], ["🥷", "🏴‍☠️"], ["🥷️", "🏴‍☠"]])
def test_ninjas_and_pirates_have_tokens(typed):
    look = read_look({"sides": [{"token": token} for token in typed]})
    assert [side.token for side in look.sides] == ["🥷", "🏴‍☠️"]
