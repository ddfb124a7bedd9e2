import re
from dataclasses import replace
from random import Random

import pytest

from tests.games.random_cards import random_card, random_cards
from workbench.games import GAMES
from workbench.games.cards import labels
from workbench.games.cards.reading import read_card
from workbench.games.cards.sentences import report, sentence, title
from workbench.games.settings import SettingsError

PIG, DOGS = GAMES["pig"], GAMES["dogs-and-pigs"]
each_game = pytest.mark.parametrize("game", [PIG, DOGS], ids=["pig", "dogs"])
CODE = re.compile(r"[_\[\]{}|=<>*]|-\d|  | [,.]|\b1 (coins|turns|squares|dots|times|grey stones)")


def card(when, then, *conditions, **more):
    return {"when": when, "then": then, "if": [*conditions], **more}


def rules(game, *cards, **settings):
    book = game.rulebook(game.settings.parse({"cards": cards, **settings}))
    return "\n".join([*book.equipment, *(f"{step.title}. {step.text}" for step in book.steps)])


@each_game
def test_every_word_of_a_vocabulary_has_its_label(game):
    words = game.settings.vocabulary
    for label, names in (
        (labels.moment_label, words.moments),
        (labels.number_label, words.numbers),
        (labels.action_label, words.actions),
    ):
        texts = {label(name, words) for name in names}
        assert len(texts) == len(names)
        assert not any(CODE.search(text) or "you" in text for text in texts)


@each_game
def test_random_cards_are_told_without_code_or_names(game):
    words, random = game.settings.vocabulary, Random(1)
    for _ in range(500):
        one = read_card(random_card(words, random) | {"name": "Secret"}, words)
        texts = [tell(one, words) for tell in (sentence, title, report)]
        assert not any(CODE.search(text) or "Secret" in text for text in texts), texts
        assert "you" not in report(one, words, "Ana", "Bo")
        assert sentence(one, words) != sentence(replace(one, may=not one.may), words)


@pytest.mark.parametrize(
    ("typed", "player", "rival", "told"),
    [
        (
            card("roll", "turn_total *= 2", "roll = 6"),
            "Ana",
            "",
            "Ana rolled a 6, so they doubled their turn total",
        ),
        (
            card("bank", "coins += -1", "lead < 0"),
            "you",
            "",
            "you banked and you were behind your rival, so you lost 1 coin",
        ),
        (card("bust", "rival_score += 3"), "Ana", "you", "Ana busted, so they added 3 to your score"),
        (
            card("turn", "rival_misses += 1"),
            "[your|you]",
            "Bo",
            "[your|you]'s turn started, so they made Bo miss a turn",
        ),
        (
            card("bust", ["save", "coins = 0"]),
            "Ana",
            "",
            "Ana busted, so they lost all their coins and ignored the bust",
        ),
    ],
)
def test_a_card_is_told_of_a_player_in_the_past(typed, player, rival, told):
    words = PIG.settings.vocabulary
    assert report(read_card(typed, words), words, player, rival) == told


@pytest.mark.parametrize(
    ("game", "typed", "settings", "said", "unsaid"),
    [
        (PIG, card("roll", "bust", "total > 21"), {"bust_faces": []}, "No face busts you", "If you roll"),
        (PIG, card("bank", "rival_score -= 1"), {"players": 3}, "with the highest score", "banked are safe"),
        (
            PIG,
            card("turn", "coins += event"),
            {"start_coins": 4},
            "as the event die\ncounters to use as coins",
            "rival",
        ),
        (PIG, card("turn", "coins += 1"), {"start_coins": 4}, "Each player starts with 4 coins", "event"),
        (PIG, card("bust", "misses += 1"), {}, "cross one off", "coin"),
        (PIG, card("bust", "save", off=True), {}, "Win.", "card"),
        (
            DOGS,
            card("land", "stones += 1", squares=[9]),
            {"capture_value": 0},
            "collecting 2 white stones.",
            "only the race",
        ),
        (DOGS, card("land", "again", squares=[9, 19]), {}, "Mark squares 9 and 19 for card 1", "Coins"),
        (DOGS, card("roll", "reroll", may=True), {}, "all of it or none", "draw."),
    ],
)
def test_the_rulebook_explains_what_its_cards_need_and_no_more(game, typed, settings, said, unsaid):
    text = rules(game, typed, **settings)
    assert said in text
    assert unsaid not in text


@each_game
def test_any_cards_are_all_in_the_rulebook_in_order(game):
    words = game.settings.vocabulary
    for seed in range(100):
        settings = game.settings.parse({"cards": random_cards(words, Random(seed))})
        steps = game.rulebook(settings).steps
        assert [step.text for step in steps if step.title.startswith("Card ")] == [
            sentence(one, words) for one in settings.cards
        ]
        assert not any(CODE.search(step.text) for step in steps)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ({"if": "roll == 6"}, "“==”. Did you mean =?"),
        ({"if": "roll is 6"}, "“is”. Did you mean =?"),
        ({"if": "roll => 6"}, "Did you mean >=?"),
        ({"if": "roll <> 6"}, "Did you mean !=?"),
        ({"if": "roll multiple of 3"}, "Did you mean multiple-of?"),
        ({"if": "turn total >= 10"}, "“turn total”. Did you mean turn_total?"),
        ({"if": "dice = 6"}, "Did you mean roll?"),
        ({"if": "roll = 6 and score > 3"}, "two parts in one"),
        ({"if": "roll = 5 or roll = 6"}, "a card for each case"),
        ({"then": "score += 1, again"}, "two parts in one"),
        ({"then": "score =+ 5"}, "Did you mean score += 5?"),
        ({"then": "score=+5"}, "Did you mean score += 5?"),
        ({"then": "score = +5"}, "Did you mean score += 5?"),
        ({"then": "score = + 5"}, "Did you mean score += 5?"),
        ({"then": "score = *2"}, "Did you mean score *= 2?"),
        ({"then": "score =- 5"}, "Did you mean score -= 5?"),
        ({"then": "score = score * 2"}, "Did you mean score *= 2?"),
        ({"then": "score + 5"}, "Did you mean +=?"),
        ({"then": "rival's score -= 5"}, "Did you mean rival_score?"),
        ({"then": "extra turn"}, "Did you mean again?"),
        ({"then": "reroll"}, "Did you mean roll-on?"),
        ({"then": "swap score and rival_score"}, "must name two numbers"),
        ({"do": "again"}, "Did you mean then?"),
        ({"target": 50}, "move it above the first card"),
    ],
)
def test_a_wrong_card_is_named_with_what_was_meant(typed, hint):
    with pytest.raises(SettingsError) as refusal:
        PIG.settings.parse({"cards": [card("roll", "again", name="Mine") | typed]})
    assert "Rule card 1: “Mine”." in str(refusal.value)
    assert hint in str(refusal.value)


SIX, SAVE, AGAIN = card("roll", "turn_total *= 2", "roll = 6"), card("bust", "save"), card("bank", "again")


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        ([SIX, SAVE], "Rule card 3 removed: When you bank, you get another turn"),
        ([SIX, SAVE, SAVE, AGAIN], "Rule card 3 added: When you bust, you ignore the bust"),
        (
            [SIX | {"if": "roll = 5"}, SAVE, AGAIN],
            "Rule card 1 is now: When you roll a 5, you double your turn total",
        ),
        ([SIX, SAVE | {"off": True}, AGAIN], "Rule card 2 (Ignore a bust): switched off"),
        ([AGAIN, SIX, SAVE], "Rule card 1 (Extra turn): moved from place 3"),
        ([SIX | {"name": "Secret"}, SAVE, AGAIN], "Rule card 1 (Double your turn total): a new name"),
    ],
)
def test_one_change_to_the_cards_is_one_line(cards, told):
    before, after = (PIG.settings.parse({"cards": some}) for some in ([SIX, SAVE, AGAIN], cards))
    assert [*map(str, after.changes_from(before))] == [told]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (card("turn", ["misses *= 2"]), "When your turn starts, you double your turns to miss."),
        (card("bank", ["again"], "misses != 2"), "if your turns to miss are not 2,"),
        (card("bank", ["rival_coins -= 1", "coins += 1"]), "your rival lose 1 coin and you gain 1 coin."),
        (card("bank", ["score /= 0"]), "When you bank, you leave your score unchanged."),
        (card("roll", ["again"], "event = 6"), "When you roll without busting, also roll the event die."),
    ],
)
def test_odd_cards_still_read_as_english(typed, said):
    assert said in sentence(read_card(typed, PIG.settings.vocabulary), PIG.settings.vocabulary)
