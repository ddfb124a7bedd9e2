"""The manual's pages on the rules: their examples run, and their tables give the real names and limits."""

import re
from pathlib import Path

import pytest

from workbench.design import parse_assignments, read_design
from workbench.games import GAMES
from workbench.games.cards.sentences import sentence
from workbench.games.fields import Choice, Number, Numbers

SETTINGS_AT = {
    "pig": ("rules", "Pig (`pig`)"),
    "dogs-and-pigs": ("rules", "Dogs & Pigs (`dogs-and-pigs`)"),
    "race": ("race", "Settings"),
}
CARDS_AT = {"pig": "Pig", "dogs-and-pigs": "Dogs & Pigs", "race": "The track race"}
each_game = pytest.mark.parametrize("game", GAMES)


def page(name):
    return (Path(__file__).parents[2] / f"docs/{name}.md").read_text(encoding="utf-8")


def table(name, heading, column):
    """Of the section's table that begins with this column: each name there → the row's other cells."""
    section = page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.search(rf"^\| {column} \|.*\n.*\n((?:\|.*\n)+)", section, re.MULTILINE)[1].splitlines()
    cells = ([cell.strip() for cell in row.split("|")[1:-1]] for row in rows)
    return {word: rest for first, *rest in cells for word in quoted_in(first)}


def quoted_in(text):
    return re.findall("`(.+?)`", text)


def test_the_card_examples_read_as_the_manual_says():
    examples = re.findall(r"```toml\n(.*?)```\n\n((?:>[^\n]*\n)+)", page("cards"), re.DOTALL)
    assert len(examples) == page("cards").count("```toml") == 3
    for toml, quote in examples:
        settings = read_design(toml).design.settings
        assert [sentence(one, settings.vocabulary) for one in settings.cards] == re.findall("> (.+)", quote)


def test_the_card_on_the_command_line_is_read():
    settings = GAMES["pig"].settings.parse(parse_assignments(re.findall("`--set '(.+)'`", page("cards"))))
    assert [sentence(one, settings.vocabulary) for one in settings.cards] == [
        "When you roll a 6, you double your turn total."
    ]


@each_game
def test_every_setting_is_listed_with_its_default_and_its_limits(game):
    kind, rows = GAMES[game].settings, table(*SETTINGS_AT[game], "Setting")
    own = kind.fields().keys() - {"cards", "start_coins"}
    assert rows.keys() - {"cards", "start_coins"} == own
    assert kind.parse({name: rows[name][0].strip("`") for name in own}) == kind.parse({})
    for name in own:
        field, allowed = kind.fields()[name], rows[name][1]
        if isinstance(field, Number):
            assert re.match(rf"{field.low}–{field.high}\b", allowed), name
        elif isinstance(field, Choice):
            assert quoted_in(allowed) == [*field.options]
        elif isinstance(field, Numbers) and not field.is_set:
            assert allowed.startswith(f"{field.fewest}–{field.most} values, each {field.low}–{field.high}")


@each_game
def test_all_that_cards_can_name_is_listed_with_its_limits(game):
    known = GAMES[game].settings.vocabulary
    moments = table("cards", CARDS_AT[game], "Moment")
    anywhere = {*table("cards", "In every game", "Action")}
    assert {"turn", *moments} == known.moments.keys()
    for moment, (_, actions) in moments.items():
        assert {*quoted_in(actions), *anywhere} == {*known.actions_at(moment)}

    numbers = table("cards", "In every game", "Number") | table("cards", CARDS_AT[game], "Number")
    assert numbers.keys() == known.numbers.keys()
    for name, number in known.numbers.items():
        allowed = numbers[name][0]
        assert bool(allowed) == any(map(number.can_change_at, known.moments)), name
        assert not number.highest or allowed.split()[0] == f"0–{number.highest:,}"
