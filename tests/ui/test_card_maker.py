"""The lists that cards are made from, the starters, and the brushes."""

import re
from random import Random

import pytest

from tests.games.random_cards import random_card
from tests.ui.test_editing import Tab
from workbench.classroom import designs
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.cards.reading import read_card
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig.settings import PigSettings
from workbench.ui.boards import board_of
from workbench.ui.boards.brushes import after_stroke, brushes
from workbench.ui.designer.editor.cards import deck, markup
from workbench.ui.designer.editor.cards.parts import Parts, Pick, Press

PIG, FARM = PigSettings(), DogsAndPigsSettings()
DESIGNS = [
    PIG,
    PIG.changed({"players": 1}),
    PIG.changed({"dice": 3, "faces": [0, 100], "bust_faces": [0], "ending": "rounds"}),
    FARM,
    FARM.changed({"columns": 5, "tokens": 1}),
]


def parts_of(card, settings):
    return Parts(card, settings, board_of(game_of(settings)).free_squares(settings))


def pieces_of(card, settings):
    return [piece for row in parts_of(card, settings).rows for piece in (*row.pieces, row.remove)]


def offered_from(card, settings):
    pieces = pieces_of(card, settings)
    picked = [option.card for piece in pieces if isinstance(piece, Pick) for option in piece.options]
    return [*filter(None, picked), *(piece.card for piece in pieces if isinstance(piece, Press))]


def made(settings, *steps):
    card = deck.blank_card(settings)
    for slot, value in steps:
        card = parts_of(card, settings).after(slot, value)
    return card


def rule(card):
    return {key: value for key, value in card.plain().items() if key != "icon"}


def test_a_six_doubles_my_turn():
    card = made(PIG, ("if-add", ""), ("if0-typed", "6"), ("then0-verb", "I double"))
    assert rule(card) == {"when": "roll", "if": ["roll = 6"], "then": ["turn_total *= 2"]}


@pytest.mark.parametrize("settings", DESIGNS)
def test_whatever_is_picked_gives_a_legal_card(settings):
    random, card = Random(1), deck.blank_card(settings)
    for _ in range(40):
        offered = offered_from(card, settings)
        for new in random.sample(offered, 20):
            assert settings.changed({"cards": [new]}).cards == (new,)
        card = random.choice(offered)


@pytest.mark.parametrize("settings", [PIG, FARM])
def test_any_card_from_a_file_is_shown_as_it_is_and_in_plain_words(settings):
    random, vocabulary = Random(2), settings.vocabulary
    for _ in range(60):
        card = read_card(random_card(vocabulary, random), vocabulary)
        for pick in (piece for piece in pieces_of(card, settings) if isinstance(piece, Pick)):
            labels = [option.label for option in pick.options]
            assert len(set(labels)) == len(labels)
            assert pick.after(pick.chosen) == card
        html = markup.open_card(card, 0, vocabulary, parts_of(card, settings), is_last=True, can_undo=True)
        assert not re.search(r"[_=*{|]", html.striptags())


def test_a_moment_that_lacks_a_part_is_explained_and_cannot_be_picked():
    shield = made(PIG, ("when", "I bust"), ("then0-verb", "I ignore the bust"))
    moments = pieces_of(shield, PIG)[1]
    assert [option.label for option in moments.options if option.card] == ["I bust"]
    assert moments.options[0].label == "I roll (first change “I ignore the bust”)"
    with pytest.raises(WorkbenchError, match="Pick it again"):
        parts_of(shield, PIG).after("when", "I roll")


@pytest.mark.parametrize("typed", ["2.5", "", "1000", "-1", "six"])
def test_a_number_is_never_misread(typed):
    with pytest.raises(WorkbenchError, match="0 to 999"):
        made(PIG, ("then0-typed", typed))


@pytest.mark.parametrize("settings", DESIGNS)
def test_every_starter_suits_the_design(settings):
    starters = deck.suitable_starters(settings, ())
    assert 10 <= len(starters) <= 12
    for card in starters:
        after = settings.changed(deck.adding(card, settings))
        assert after.start_coins == (3 if "coins" in card.named else 0)
        assert card not in deck.suitable_starters(after, ())


def test_a_starter_that_needs_coins_is_not_offered_if_none_can_be_had():
    assert deck.uses_coins(deck.suitable_starters(FARM, ()))
    assert not deck.uses_coins(deck.suitable_starters(FARM, ["start_coins"]))


def test_a_first_stroke_makes_a_card_and_its_last_square_stays():
    starters = deck.suitable_starters(FARM, ())
    assert [brush.name for brush in brushes([], starters)] == ["Mud", "Portal", "Lucky square"]
    cards = after_stroke([], starters, "new-Mud", 12, paint=True)
    cards = after_stroke(cards, starters, "new-Mud", 9, paint=True)
    assert [(card.name, card.squares) for card in cards] == [("Mud", (9, 12))]
    cards = after_stroke(cards, starters, "card-0", 12, paint=False)
    assert cards[0].squares == (9,)
    with pytest.raises(WorkbenchError, match="last square"):
        after_stroke(cards, starters, "card-0", 9, paint=False)


def test_the_rules_are_made_to_match_a_picked_block(designer):
    tab = Tab(designer)
    tab.open("pig")
    saved = designs.current_design(designer)
    picked = saved.design.with_blocks("victory-condition", ["most-points"])
    designs.save_design(designer, saved.id, saved.revision, picked)
    tab.set("What to change", "story")
    tab.press("Make the rules match")
    assert designs.current_design(designer).design.settings.ending == "rounds"
    assert "don’t play" not in tab.words


def test_cards_lie_under_the_board_that_they_are_painted_on(designer):
    tab = Tab(designer)
    tab.open("mud-and-portals")
    editors = tab.app.container(key="card-own-rules").get("bidi_component")
    keys = [editor.proto.id.rpartition("-")[2] for editor in editors]
    assert keys[:3] == ["layout", "0", "1"]
