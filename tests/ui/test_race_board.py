import re
from random import Random
from xml.etree import ElementTree

import pytest
from streamlit.testing.v1 import AppTest

from tests.games.random_cards import random_cards
from workbench.games import GAMES
from workbench.games.codes import ROLL
from workbench.games.look import Look, Side
from workbench.games.match import Match, Player
from workbench.games.race.journeys import legs_of, steps_of
from workbench.games.race.routes import COURSES, routes_for
from workbench.games.race.settings import FINISHES, MEETINGS
from workbench.games.state import options_of
from workbench.ui.boards import board_of
from workbench.ui.boards.table import GameView

RACE = GAMES["race"]
RUDE = '<img src=x onerror="alert(1)">'
THREES = {"faces": [3, 3], "length": 10}


def view_after(actions, **settings):
    """Ada and Bo, with a die that always shows 3."""
    settings = RACE.settings.parse(THREES | settings)
    match = Match.start(settings, [Player("Ada"), Player("Bo")][: settings.seats], seed=1)
    for action in actions:
        match = match.after(action)
    return GameView(match, 0)


def tree(view, index=None, can_act=True):
    html = view.frame(view.last if index is None else index, can_act=can_act)["html"]
    return ElementTree.fromstring(f"<div>{html}</div>")


def routes(view):
    return {
        token.get("data-seat"): token.get("data-route") for token in tree(view).iterfind(".//*[@data-route]")
    }


@pytest.mark.parametrize(
    ("rolls", "settings", "words"),
    [
        (1, {}, "Ada rolled 3 and moved from the start to 3."),
        (1, {"dice": 2}, "Ada rolled 6 (3 + 3) and moved from the start to 6."),
        (1, {"jumps": [[3, 8], [8, 5]]}, "to 3, climbed the ladder to 8 and slid down the snake to 5."),
        (1, {"jumps": [[3, 8], [8, 3]]}, "After 12 landings in one move, the token rests on 3."),
        (1, {"enter_on": [1, 6]}, "could not move: it takes a roll of 1 or 6 to leave the start."),
        (2, {"meeting": "block"}, "Bo rolled 3 and could not move: a rival blocks 3."),
        (2, {"meeting": "block", "jumps": [[3, 8]]}, "The token could not go on to 8, and rests on 3."),
        (2, {"meeting": "send-back"}, "Ada’s token was captured, and went to the start."),
        (2, {"meeting": "swap", "safe_squares": [3]}, "the rival on 3 is on a safe square."),
        (1, {"meeting": "swap", "start_steps": [[1], [4]]}, "Bo’s token was captured, and went to 1."),
        (1, {"finish": "exact", "start_steps": [[8], [0]]}, "it takes exactly 2 to reach the goal from 8."),
        (1, {"finish": "bounce", "start_steps": [[8], [0]]}, "ran past the goal from 8, back to 9."),
        (2, {"cards": [{"when": "land", "squares": [3], "then": "hold"}]}, "Ada’s token is free again."),
    ],
)
def test_a_move_is_told_with_its_reason(rolls, settings, words):
    view = view_after([ROLL] * rolls, **settings)
    assert view.said(view.last).endswith(words)


def test_a_token_walks_round_the_bend_and_bounces_off_the_goal():
    # The ten squares lie in two rows of five, with 10 above 1.
    assert routes(view_after([ROLL], start_steps=[[4], [0]])) == {"0": "0,1 1,1 1,0 0,0"}
    assert routes(view_after([ROLL], start_steps=[[8], [0]], finish="bounce")) == {"0": "1,0 0,0 -1,0 0,0"}


def test_a_captured_token_waits_for_the_mover_before_it_goes():
    assert routes(view_after([ROLL], start_steps=[[1], [4]], meeting="swap")) == {
        "0": "-3,0 -2,0 -1,0 0,0",
        "1": "3,0 3,0 3,0 3,0 2,0 1,0 0,0",
    }


def test_a_token_that_cannot_be_picked_says_why():
    frame = tree(view_after([ROLL], players=1, tokens=3, start_steps=[[0, 3, 5]]))
    assert [one.text for one in frame.iterfind(".//button[@data-action]")] == ["3 → 6", "5 → 8"]
    [blocked] = frame.iterfind(".//*[@data-why]")
    assert blocked.get("data-why") == "That token cannot move: a token of the same side is on 3."


@pytest.mark.parametrize(
    ("rolls", "settings", "words"),
    [
        (4, {"players": 1}, "Ada won!It took 4 turns to finish."),
        (
            7,
            {"ending": "coins", "start_coins": 2},
            "draw.The race is over, and several share the most coins: 2.",
        ),
        (1, {"players": 1, "cards": [{"when": "land", "then": "hold"}]}, "is held, so nobody can move."),
    ],
)
def test_the_end_is_explained(rolls, settings, words):
    assert words in "".join(tree(view_after([ROLL] * rolls, **settings)).itertext())


def random_game(seed):
    random = Random(seed)
    players, course = 1 + seed % 6, random.choice(list(COURSES))
    settings = RACE.settings.parse(
        {
            "players": players,
            "length": 16,
            "routes": [list(route) for route in routes_for(course, players, 16)],
            "tokens": random.choice([1, 3]),
            "stacking": random.random() < 0.5,
            "finish": random.choice(list(FINISHES)),
            "meeting": random.choice(list(MEETINGS)),
            "jumps": [[4, 9], [13, 6]],
        }
    )
    cards = random_cards(settings.vocabulary, random, seats=players, squares=range(2, 16)) if seed % 4 else []
    settings = settings.changed({"cards": [one | {"name": RUDE * (seed % 2)} for one in cards]})
    match = Match.start(settings, [Player(RUDE)] * players, seed)
    while match.mover is not None and match.step < 50:
        match = match.after(random.choice(options_of(match.states[-1]) or [ROLL]))
    return GameView(match, 0)


@pytest.mark.parametrize("seed", range(12))
def test_every_frame_offers_the_legal_actions_and_tokens_travel_without_gaps(seed):
    view = random_game(seed)
    settings = view.match.settings
    ElementTree.fromstring(view.board.picture(settings))
    for index, state in enumerate(view.states):
        frame = tree(view, index, can_act=not state.ending)
        assert frame.find(".//img") is None
        offered = {int(one.get("data-action")) for one in frame.iterfind(".//button[@data-action]")}
        assert offered == (set() if state.ending else set(options_of(state) or [ROLL]))
        assert tree(view, index, can_act=False).find(".//*[@data-action]") is None
        if not index or state.ending:
            continue
        before = view.states[index - 1]
        if legs := legs_of(settings, view.beats(index)):
            assert [leg.start for leg in legs[1:]] == [leg.end for leg in legs[:-1]]
            assert legs[0].start in steps_of(settings, before, before.seat)
        if (before.places // 2 != state.places // 2).any():
            assert frame.find(".//*[@data-route]") is not None
            assert view.said(index)


@pytest.mark.parametrize("shape", ["snake", "spiral", "ring"])
@pytest.mark.parametrize("course", COURSES)
def test_a_printed_board_has_every_square_in_greys(shape, course):
    routes = [list(route) for route in routes_for(course, 2, 20)]
    settings = RACE.settings.parse({"length": 20, "routes": routes, "jumps": [[5, 9], [12, 6]]})
    svg = board_of(RACE, Look((Side(colour="#56B4E9"),), shape=shape)).picture(settings, for_print=True)
    assert {len(set(colour)) for colour in re.findall(r'"#(\w+)"', svg)} == {1}
    assert list(map(int, re.findall(r'data-square="(\d+)"', svg))) == settings.squares


def test_the_look_gives_tokens_and_colours():
    board, settings = board_of(RACE, Look((Side(RUDE, "🚀", "#56B4E9"),))), RACE.settings.parse({})
    written = [node.text for node in ElementTree.fromstring(board.picture(settings)).iterfind(".//{*}text")]
    assert {RUDE, "🚀"} <= set(written)
    assert board.seat_colours(settings)[0] == "#56B4E9"


def test_a_heat_map_is_darkest_where_most_land():
    svg = ElementTree.fromstring(board_of(RACE).heat_map(RACE.settings.parse({}), {0: 99, 2: 5, 7: 20}, str))
    fills = {int(one.get("data-square")): one.get("fill") for one in svg.iterfind(".//*[@data-square]")}
    assert sorted(fills, key=fills.get)[:2] == [7, 2]


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"players": 1}, ["You"]),
        ({"players": 6}, ["You", "Bot 1", "Bot 2", "Bot 3", "Bot 4", "Bot 5"]),
        ({"tokens": 2, "length": 6}, ["You", "Expert bot"]),
    ],
)
def test_an_opponent_is_picked_only_where_bots_can_differ(settings, names):
    def choose(settings):
        import streamlit as st

        from workbench.games.look import Look
        from workbench.ui.designer.play import players

        st.session_state["names"] = [player.name for player in players.you_and_bots(settings, Look())]
        st.session_state["seats"] = len(players.seat_by_seat(settings, Look()))

    app = AppTest.from_function(choose, args=[RACE.settings.parse(settings)]).run(timeout=600)
    assert (app.session_state["names"], app.session_state["seats"]) == (names, len(names))
