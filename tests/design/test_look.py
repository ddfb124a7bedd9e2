import json
from dataclasses import replace
from itertools import product

import pytest

from tests.design.builder import through_builder
from workbench.design import Design, bundled_designs, differences, read_design, write_design
from workbench.design.limits import DesignFileError
from workbench.games import GAMES
from workbench.games.look import COLOURS, Look, Side

SIDES = (Side('Ni"n<b>*jas*', "👤", "#000000"), Side(), Side("Pirates", "💀"))
LOOK = Look(SIDES, "gems", "drawn", ((0, 0), (1, 0), (1, 1), (19, 19), (2, 2)), "jewel")
PIG = Design.of(GAMES["pig"].settings.parse({}))


@pytest.mark.parametrize("form", ["md", "json", "toml"])
@pytest.mark.parametrize("game", GAMES)
def test_a_look_comes_back_from_every_form(game, form):
    plain = Design.of(GAMES[game].settings.parse({}))
    design, original = plain.with_look(LOOK), plain.with_look(Look(coins="stars"))
    opened = read_design(write_design(design, form, original))
    assert (opened.design, opened.design.look, opened.notices) == (design, LOOK, ())
    assert opened.original.look == original.look


def test_a_look_survives_boardgame_builder():
    assert read_design(through_builder(write_design(PIG.with_look(LOOK), "md"))).design.look == LOOK


def test_only_a_look_of_its_own_needs_the_newer_format():
    def ours(design):
        return json.loads(write_design(design, "json"))["tests"]["workbench"]

    assert (ours(PIG)["format"], "look" in ours(PIG)) == (1, False)
    assert ours(PIG.with_look(Look(coins="gems")))["format"] == 2
    assert PIG.with_look(Look((Side(" "), Side()))) == PIG
    assert read_design('game = "pig"\nlook = "shiny"').design.facts == {"look": "shiny"}


def test_tokens_and_colours_can_be_typed_by_name():
    text = (
        'game = "pig"\n[[look.sides]]\ntoken = "Rocket"\ncolor = "blue"\n[[look.sides]]\ntoken = "⭐\ufe0f"'
    )
    assert read_design(text).design.look.sides == (Side("", "🚀", "#0072B2"), Side("", "⭐"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('shape = "spirl"', "Did you mean spiral"),
        ('shape = "drawn"', "needs cells"),
        ("cells = [[0, 0], [0, 20]]", "cell of square 2"),
        ("cells = [[0, true]]", "cell of square 1"),
        ("cells = [[0, 1.5]]", "cell of square 1"),
        ("cells = [[0, 1, 2]]", "cell of square 1"),
        ("cells = [[0, 0], [1, 0], [0, 0]]", "Squares 1 and 3"),
        ("coins = 3", "must be text"),
        (f'coins = "{"x" * 21}"', "up to 20 characters, not 21"),
        ('coinz = "gems"', "nothing called “coinz”"),
        ('sides = ["Ninjas"]', "Side 1 must be a table"),
        ('sides = [{name = "A"}, {name = "a "}]', "Sides 1 and 2 have the same name"),
        ('sides = [{colour = "red"}, {}, {colour = "#d55e00"}]', "Sides 1 and 3 have the same colour"),
        ('sides = [{token = "x"}]', "token of side 1 cannot be"),
        ('sides = [{colour = "#123456"}]', "colour of side 1 cannot be"),
        (f"sides = [{'{},' * 9}]", "up to 8 sides, not 9"),
    ],
)
def test_a_bad_look_is_refused_by_its_cause(lines, cause):
    with pytest.raises(DesignFileError, match=cause):
        read_design(f'game = "pig"\n[look]\n{lines}\n')


def test_seats_never_share_a_colour():
    for picks in product(["", *COLOURS.values()], repeat=3):
        if any(picks) and len(set(filter(None, picks))) == sum(map(bool, picks)):
            look = Look(tuple(Side(colour=pick) for pick in picks))
            assert {look.colour(seat) for seat in range(8)} == set(COLOURS.values())


def test_a_new_look_is_one_of_the_changes():
    design = next(iter(bundled_designs().values()))
    mine = design.with_look(replace(design.look, sides=(Side("Ninjas", "🚀"),)))
    assert differences(design, mine) == ["A new look: names and tokens"]


def test_cells_are_read_like_the_whole_numbers_of_settings():
    text = 'game = "pig"\n[look]\ncells = [["3", 0], [3.0, 1]]'
    assert read_design(text).design.look.cells == ((3, 0), (3, 1))
