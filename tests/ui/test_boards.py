import json
import re
from xml.etree import ElementTree

import pytest
from streamlit.testing.v1 import AppTest

from workbench.games import GAMES
from workbench.games.codes import ROLL
from workbench.games.match import Match, Player
from workbench.games.state import options_of
from workbench.ui.boards import board_of
from workbench.ui.boards.dogs_and_pigs.ground import cell
from workbench.ui.boards.table import GameView

PIG, DOGS = GAMES["pig"], GAMES["dogs-and-pigs"]
STANDARD = DOGS.settings.parse({})
RUDE = '<img src=x onerror="alert(1)">'
VARIANTS = [
    (PIG, {"players": 1}),
    (PIG, {"players": 8, "dice": 3, "wipe_out": True, "faces": [0, 1, 7, 100], "ending": "rounds"}),
    (PIG, {"ending": "equal-turns", "safe_rolls": 2, "head_start": 5}),
    (DOGS, {"stakes": True, "random_boulders": True, "first_side": "dogs", "moves": [0, 1, 3]}),
    (DOGS, {"columns": 5, "tokens": 1, "capture_value": 0}),
]


def played(game, settings):
    """A finished game of random bots."""
    settings = game.settings.parse(settings)
    match = Match.start(settings, [Player(RUDE, "random")] * settings.seats, seed=2)
    while match.mover is not None:
        match = match.after_bots()
    return match


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_the_squares_lie_in_an_s():
    rows = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [18, 17, 16, 15, 14, 13, 12, 11, 10], list(range(19, 28))]
    assert [[cell(STANDARD, square) for square in row] for row in rows] == [
        [(column, row) for column in range(9)] for row in range(3)
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_picture_for_print_has_only_greys(game):
    svg = board_of(game).picture(game.settings.parse({}), for_print=True)
    assert {len(set(colour)) for colour in re.findall(r'"#(\w+)"', svg)} == {1}


def test_a_printed_board_numbers_every_square():
    assert texts(board_of(DOGS).picture(STANDARD, for_print=True)) == [str(n) for n in range(1, 28)]


def test_dice_have_pips_to_six_then_numerals_and_mark_their_bust_faces():
    svg = board_of(PIG).picture(PIG.settings.parse({"faces": [0, 6, 7], "bust_faces": [7]}))
    assert list(filter(None, texts(svg))) == ["0", "7", "bust"]
    assert svg.count('r="8.5"') == 6


def test_a_heat_map_writes_each_count_on_its_square():
    written = texts(board_of(DOGS).heat_map(STANDARD, {1: 250, 2: 12_345}, "{:,}".format))
    assert written[:6] == ["1", "250", "2", "12,345", "3", "0"]


@pytest.mark.parametrize(("game", "settings"), VARIANTS)
def test_every_frame_is_well_formed_and_keeps_names_as_text(game, settings):
    view = GameView(played(game, settings), 0)
    for index in range(view.last + 1):
        frame = ElementTree.fromstring(f"<div>{view.frame(index)['html']}</div>")
        assert RUDE in "".join(frame.itertext())
        assert frame.find(".//img") is None
        assert frame.find(".//*[@data-action]") is None


@pytest.mark.parametrize(("game", "settings"), VARIANTS)
def test_the_table_offers_exactly_the_legal_actions(game, settings):
    view = GameView(played(game, settings), 0)
    for index in range(view.last):
        if view.states[index].side_roll or game.engine.family.rolls_unasked(view.states[index]):
            continue
        offered = re.findall(r'data-action="(-?\d+)"', view.frame(index, can_act=True)["html"])
        assert set(map(int, offered)) == set(options_of(view.states[index]) or [ROLL])


def test_a_position_of_an_earlier_game_is_shown_without_actions():
    def replay(match):
        from workbench.ui.boards.table import show_position

        show_position(match, 0, 1, "replay")

    app = AppTest.from_function(replay, args=[played(PIG, {}).next_game()]).run(timeout=60)
    (frame,) = json.loads(app.get("bidi_component")[0].proto.json)["frames"]
    assert frame["index"] == 1
    assert "data-action" not in frame["html"]


def test_whoever_gives_up_a_game_with_stakes_pays_their_counters():
    match = Match.start(STANDARD.changed({"stakes": True, "stake": 7}), [Player("A"), Player("B")], seed=2)
    assert "B gave up. The dogs pay 7 counters." in GameView(match.given_up_by(1), 0).frame(0)["html"]
