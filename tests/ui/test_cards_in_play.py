import re
from random import Random
from xml.etree import ElementTree

import pytest

from tests.games.random_cards import random_cards
from tests.ui.test_class_pages import drawn
from tests.ui.test_lab_tools import lab
from tests.ui.test_lab_tools import words as page_words
from workbench.analysis.review import review
from workbench.classroom import classes
from workbench.design import Design
from workbench.games import GAMES
from workbench.games.cards.beats import Acted
from workbench.games.cards.codes import USE
from workbench.games.codes import ROLL
from workbench.games.match import Match, Player
from workbench.games.pig.rules import BANK
from workbench.games.state import options_of, times_acted
from workbench.ui.boards import board_of
from workbench.ui.boards.table import GameView
from workbench.ui.teaching.class_game.teacher import show_class_game

PIG, DOGS = GAMES["pig"], GAMES["dogs-and-pigs"]
RUDE = '<img src=x onerror="alert(1)">'
SIXES = {"faces": [6, 6, 1], "safe_rolls": 3, "target": 100}
ALWAYS_TWO = {"moves": [2, 2], "extra_roll": False}
NOT_RULES = {"event", "rolls", "dice_used", "choices_made"}  # What retelling an action need not repeat.


def card(when, *then, **more):
    return {"when": when, "then": then, **more}


def view_after(game, settings, *actions):
    match = Match.start(game.settings.parse(settings), [Player("Ada"), Player("Bo")], seed=1)
    for action in actions:
        match = Match.from_json(match.after(action).to_json())  # As after a reload.
    return GameView(match, 0)


def words(html):
    return "".join(ElementTree.fromstring(f"<div>{html}</div>").itertext())


def random_game(game, seed):
    random = Random(seed)
    if game is PIG:
        ending = random.choice(["race", "equal-turns", "rounds"])
        usual = {"players": random.randint(1, 3), "dice": random.randint(1, 2), "ending": ending}
    else:
        usual = {"columns": 6, "tokens": 2, "stakes": seed % 2 == 0, "random_boulders": seed % 3 == 0}
    settings = game.settings.parse(usual)
    cards = random_cards(settings.vocabulary, random, seats=settings.seats)
    settings = settings.changed({"cards": [one | {"name": RUDE * (seed % 2)} for one in cards]})
    match = Match.start(settings, [Player(f"P{seat}") for seat in range(settings.seats)], seed)
    while match.mover is not None and match.step < 60:
        match = match.after(random.choice(options_of(match.states[-1]) or [ROLL]))
    return GameView(match, 0)


@pytest.mark.parametrize("game", [PIG, DOGS], ids=lambda game: game.id)
def test_every_frame_with_random_cards_offers_exactly_the_legal_actions(game):
    asked = acted = 0
    for seed in range(40):
        view = random_game(game, seed)
        ElementTree.fromstring(view.board.picture(view.match.settings))
        for index, state in enumerate(view.states):
            frame = view.frame(index, can_act=not state.ending)
            tree = ElementTree.fromstring(f"<div>{frame['html']}{frame['cards']}</div>")
            assert tree.find(".//img") is None
            offered = set(map(int, re.findall(r'data-action="(-?\d+)"', frame["html"])))
            if state.ending or state.moment or not state.side_roll:
                assert offered == (set() if state.ending else set(options_of(state) or [ROLL])), (seed, index)
            assert "data-action" not in view.frame(index)["html"]

            beats = view.beats(index)
            told = [beat.card for beat in beats if isinstance(beat, Acted)]
            assert [told.count(n) for n in range(12)] == [times_acted(state, n) for n in range(12)]
            if beats and not (state.moment or isinstance(beats[-1], Acted)):
                for name in set(state.dtype.names) - NOT_RULES:
                    assert (beats[-1].after[name] == state[name]).all(), (seed, index, name)
            asked, acted = asked + bool(offered and state.moment), acted + len(told)
    assert asked > 50
    assert acted > 100


def test_one_action_is_told_in_order_from_the_bank_to_the_next_turns_card():
    cards = [
        card("bank", "turn_total += 5", "rival_misses += 1", name="Tax"),
        card("turn", "coins += 1", name="Wage"),
    ]
    view = view_after(PIG, {**SIXES, "faces": [6, 6, 6, 6, 6, 1], "cards": cards}, ROLL, BANK)
    total = int(view.states[1].turn_total)
    assert re.fullmatch(
        rf"Ada stopped at {total}\. “Tax”: .*from {total} to {total + 5}.* Ada banked {total + 5}, for a "
        rf"score of {total + 5}\. Bo missed a turn\. “Wage”: Ada.*\(from 1 to 2\)\.",
        view.said(2),
    )
    assert [line["index"] for line in view.log(0)] == [0, 1, 2]
    assert "Ada2 coinsBo0 coins" in words(view.frame(2)["cards"])


def test_a_may_asks_and_only_using_it_spends_a_use():
    settings = {**SIXES, "cards": [card("roll", "coins += 1", name="Gift", may=True, uses=2)]}
    assert "Ada’s turn: use “Gift”?" in words(view_after(PIG, settings, ROLL).frame(1, can_act=True)["html"])
    used, declined = (view_after(PIG, settings, ROLL, answer) for answer in (USE, USE + 1))
    assert "Ada1 coin“Gift”: 1 use left" in words(used.frame(2)["cards"])
    assert "Ada0 coins“Gift”: 2 uses left" in words(declined.frame(2)["cards"])
    assert declined.said(2).startswith("Ada did not use “Gift”. Turn total:")


def test_the_event_die_is_told_when_its_card_does_nothing():
    view = view_after(
        PIG, {**SIXES, "cards": [card("roll", "win", name="Luck", **{"if": "event > 6"})]}, ROLL
    )
    assert re.match(r"Ada rolled [1-6] on the event die, so “Luck” did nothing\. Turn total", view.said(2))


def test_a_game_can_be_over_before_its_first_action():
    view = view_after(PIG, {"cards": [card("turn", "lose", name="Doom")]})
    assert re.search(r"Bo won!“Doom”: Ada.*lost the game", words(view.frame(0)["html"]))
    assert list(review(view.match, 0))[-1].result.chances[0][1].value == 1


def test_a_token_walks_to_a_portal_and_leaps_from_it():
    view = view_after(DOGS, {**ALWAYS_TWO, "cards": [card("land", "square = 9", squares=[5])]}, ROLL, 3)
    assert view.said(2) == (
        "Ada moved a pig from 3 to 5. "
        "Rule card: Ada landed on square 5, so they moved their token to square 9."
    )
    route = re.search(r'data-route="(.*?)"', view.frame(2)["html"])[1].split()
    assert list(dict.fromkeys(route)) == ["-6,0", "-5,0", "-4,0", "0,0"]


def test_a_portal_onto_a_boulder_says_that_the_token_stayed():
    view = view_after(DOGS, {**ALWAYS_TWO, "cards": [card("land", "square = 14", squares=[5])]}, ROLL, 3)
    assert "had to stay" in view.said(2)


def test_the_printed_board_has_each_cards_icon_on_its_squares_and_in_a_key():
    mud = card("land", "misses += 1", squares=[4, 5], name="Mud", icon="🐾")
    settings = DOGS.settings.parse({"cards": [mud, mud | {"icon": "🌀", "off": True}]})
    svg = board_of(DOGS).picture(settings, for_print=True)
    assert (svg.count("🐾"), svg.count(">Mud<"), svg.count("🌀")) == (3, 1, 0)


def test_a_review_names_a_cards_choice():
    view = view_after(PIG, {"cards": [card("turn", "win", name="Big WIN", may=True)]}, USE + 1, ROLL)
    found = list(review(view.match, 0))[-1].result
    assert re.search(r"Ada, not using “Big WIN”\. .* Using “Big WIN” gave 100 in 100", found.costliest.text)


def test_when_to_bank_says_that_it_leaves_cards_out_and_needs_a_bust_face(designer):
    settings = PIG.settings.parse({"cards": [card("roll", "bust", **{"if": "lead > 9"})]})
    assert "leave out your rule cards" in lab(designer, settings, "When to bank").warning[0].value
    app = lab(designer, settings.changed({"bust_faces": []}), "When to bank")
    assert "only rule cards bust" in app.info[0].value


def test_the_teacher_is_told_which_cards_the_whole_class_leaves_out(teacher, class_):
    cards = [card("roll", "turn_total += 1", name="Plus"), card("bust", "save", name="Shield", may=True)]
    classes.set_design(teacher, class_.id, Design("Ours", PIG.settings.parse({"cards": cards})), [])
    said = page_words(drawn(teacher, lambda: show_class_game(classes.get_class(teacher, class_.id))))
    assert "Played: “Plus”" in said
    assert "Left out, because it asks a player to choose: “Shield”" in said
