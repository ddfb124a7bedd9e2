"""Opening the design that a command names, and describing it."""

import json
from dataclasses import replace
from typing import NamedTuple

from workbench.cli.console import complain, table, wrapped
from workbench.design import Design, Opened, differences, headings, open_design, parse_assignments, vocabulary
from workbench.design.text import one_line
from workbench.errors import WorkbenchError
from workbench.games import GAMES
from workbench.games.cards.field import cards_of
from workbench.games.look import Look
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.words import listed, quoted

_GUESS = (
    "This text looks like {game}, so we read it as {game}. The show command lists what we understood. "
    "To keep it as text, give --as-text to show or export."
)


class Playable(NamedTuple):
    title: str
    settings: Settings
    look: Look


def opened_with(name: str, assignments: list[str], as_text: bool = False) -> Opened:
    opened, changes = open_design(name), parse_assignments(assignments)
    if as_text and opened.design.game:
        opened = _untouched(opened.design)
    elif opened.is_guess and opened.design.game:
        opened = replace(opened, notices=(_GUESS.format(game=opened.design.game.name), *opened.notices))
    if not changes:
        return opened
    return replace(opened, design=opened.design.with_settings(_settings_of(opened.design).changed(changes)))


def _untouched(design: Design) -> Opened:
    if design.as_text is None:
        raise WorkbenchError(
            f"{quoted(one_line(design.title))} was not read from a text, so leave out --as-text."
        )
    return Opened(design.as_text)


def playable(name: str, assignments: list[str]) -> Playable:
    opened = opened_with(name, assignments)
    settings = _settings_of(opened.design)
    tell_notices(opened)
    return Playable(one_line(opened.design.title), settings, opened.design.look)


def tell_notices(opened: Opened) -> None:
    for notice in opened.notices:
        complain(wrapped(notice, "Note: "))


def as_json(opened: Opened) -> dict[str, object]:
    design = opened.design
    return {
        "title": design.title,
        "game": design.game.id if design.game else None,
        "settings": design.settings.values() if design.settings else {},
        "mechanics": dict(design.mechanics),
        "feelings": design.feelings,
        "notices": opened.notices,
        "sources": [source._asdict() for source in opened.sources],
        "guessed": opened.is_guess,
        "not_played": opened.not_played,
        "house_rules": design.house_rules,
    }


def described(opened: Opened) -> list[str]:
    design = opened.design
    lines = [
        one_line(design.title),
        f"Game: {design.game.name if design.game else 'none that can be played here'}",
    ]
    lines += [wrapped(notice, "Note: ") for notice in opened.notices]
    if design.settings:
        lines += _settings_and_rules(design.settings, design.look)
    if design.house_rules:
        rules = filter(None, map(one_line, design.house_rules.split("\n")))
        lines += ["", headings.HOUSE_RULES, *(wrapped(rule, "  ") for rule in rules)]
    if opened.original and (changes := differences(opened.original, design)):
        lines += ["", f"Changes from {quoted(one_line(opened.original.title))}"]
        lines += [wrapped(change, "  ") for change in changes]
    if opened.sources:
        lines += ["", "Read from the text"]
        lines += [wrapped(f"“{source.sentence}”", f"  {source.setting}: ") for source in opened.sources]
    if blocks := _blocks(design):
        lines += ["", "Blocks", *blocks]
    return lines


def _settings_and_rules(settings: Settings, look: Look) -> list[str]:
    rulebook = Retelling(settings, look).rulebook()
    values = {
        name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for name, value in settings.values().items()
        if settings.matters(name) and name != "cards"
    }
    rows = [(f"{name} = {value}", settings.fields()[name].help) for name, value in values.items()]
    steps = [wrapped(f"{title}. {text}", f"{n:>3}. ") for n, (title, text) in enumerate(rulebook.steps, 1)]
    cards = [
        wrapped(json.dumps(card.plain(), ensure_ascii=False), f"  card {number}: ")
        for number, card in enumerate(cards_of(settings), 1)
    ]
    return ["", "Settings", *table(rows), *cards, "", "How to play", *steps, wrapped(rulebook.credit, "  ")]


def _blocks(design: Design) -> list[str]:
    lines = []
    for group in filter(design.blocks, design.mechanics):
        names = "; ".join(vocabulary.block_name(group, block) for block in design.blocks(group))
        lines.append(wrapped(names, f"  {one_line(vocabulary.group_of(group).name)[:40]}: "))
    return lines


def _settings_of(design: Design) -> Settings:
    if design.settings is None:
        names = listed((game.name for game in GAMES.values()), "or")
        raise WorkbenchError(
            f"{quoted(one_line(design.title))} has no playable game: it is not {names}. "
            "Open it in the app to try it with one of them."
        )
    return design.settings
