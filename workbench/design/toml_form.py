"""The short form for editing by hand, and `--set name=value`, whose values are TOML too."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from difflib import get_close_matches
from typing import Any

import tomli_w

from workbench.design.json_text import dump_json, load_json
from workbench.design.limits import DesignFileError, check_format
from workbench.design.model import Design
from workbench.design.state import checked_title, look_of, respelled, settings_of
from workbench.design.story import Chapters, story_data
from workbench.design.text import one_line, plain, tidy
from workbench.design.toml_text import (
    DESIGN_KEYS,
    END_MARK,
    SETTING_NAMES,
    compact_toml,
    lacks_its_end,
    parse_toml,
    with_end_mark,
)
from workbench.errors import WorkbenchError
from workbench.games.look import Look
from workbench.games.settings import Settings, setting_name
from workbench.words import did_you_mean, listed, quoted

_LOOK_KEYS = {field.name for field in fields(Look)}
_STARTED_FROM = re.compile(r"^#\sStarted\sfrom:\s(?=\{)", re.MULTILINE)
_CHAPTER = re.compile(r"^#\sStory:\s(\{.*)", re.MULTILINE)


def write_toml(design: Design, original: Design | None = None, story: Chapters = ()) -> str:
    lines = [tomli_w.dumps(_top(design)), *_look_tables(design.look)]
    if design.settings is not None:
        lines += ["[settings]", *_commented(design.settings)]
    if original and _table(original) != _table(design):
        # In a comment, because format 1 has no table but the settings.
        lines.append(f"# Started from: {dump_json(_table(original), compact=True)}\n")
    if told := story_data(story):
        lines.append("".join(f"# Story: {dump_json(chapter, compact=True)}\n" for chapter in told))
    text = "\n".join(lines)
    # Otherwise the file ends with a known setting, whose absence shows a cut.
    return with_end_mark(text) if design.file_format > 1 or told else text


def _look_tables(look: Look) -> list[str]:
    """They stand above the settings, so that a line added at the end of the file is still a setting."""
    table = look.plain()
    sides = [f"[[look.sides]]\n{compact_toml(side)}" for side in table.pop("sides", [])]
    return [f"[look]\n{compact_toml(table)}", *sides] if table or sides else []


def _commented(settings: Settings) -> list[str]:
    """Lists of tables come last, because every line below a heading belongs to it."""
    entries = {settings.fields()[name]: _entry(name, value) for name, value in settings.values().items()}
    return [
        f"# {field.label}: {field.help}\n# Allowed: {field.allowed}.\n{entries[field]}"
        for field in sorted(entries, key=lambda field: entries[field].startswith("["))
    ]


def _entry(name: str, value: object) -> str:
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        return "\n".join(f"[[settings.{name}]]\n{compact_toml(item)}" for item in value)
    return compact_toml({name: value})


def _top(design: Design) -> dict[str, object]:
    top: dict[str, object] = {"format": design.file_format} if design.file_format > 1 else {}
    top |= {"game": design.game.id if design.game else "", "title": one_line(design.title)}
    top |= {"credits": one_line(design.credits), "introduction": tidy(design.introduction)}
    return {key: text for key, text in top.items() if text or key == "title"}


def _table(design: Design) -> dict[str, Any]:
    table = {**_top(design), "settings": design.settings.values() if design.settings else {}}
    return table | {"look": look} if (look := design.look.plain()) else table


def original_in(toml: str) -> Design | None:
    """The design that the one in this file started from, as far as TOML holds it."""
    found = _STARTED_FROM.search(toml)
    return design_from_table(load_json(toml, found.end())[0]) if found else None


def story_in(toml: str) -> object:
    """As JSON values, for `read_story`."""
    return [load_json(line)[0] for line in _CHAPTER.findall(toml)]


def left_out_of_toml(design: Design) -> list[str]:
    """What this design has that its TOML file would not, each in a few words."""
    usual = Design.of(design.settings) if design.settings else Design()
    groups = {*design.mechanics, *usual.mechanics}
    parts = {
        "the house rules": design.house_rules,
        "the feelings": design.feelings,
        "your choice of blocks": any({*design.blocks(group)} != {*usual.blocks(group)} for group in groups),
        "the other text of the design": design.facts or design.sections,
        "boardgameBuilder’s history, answers and tests": design.saved_state,
    }
    return [name for name, part in parts.items() if part]


def cut_off_notice(text: str, table: Mapping[str, Any], design: Design) -> tuple[str, ...]:
    """Any part of a TOML file may be left out, so a cut shows only in one that has our comments."""
    top, known = respelled(table, DESIGN_KEYS), design.settings.fields() if design.settings else {}
    lacks_newer = design.file_format < float(top.get("format", 1))
    names = [name for name, field in known.items() if field.since_format == 1 or lacks_newer]
    given = set(map(setting_name, top.get("settings", {})))
    if names and names[-1] not in given and "\n# Allowed: " in text:
        missing = listed(name for name in names if name not in given)
        return (f"This file may be cut off. It does not give {missing}, so we used the usual values.",)
    notice = f"This file may be cut off: its last line, “{END_MARK}”, is missing. Check its rules."
    return (notice,) if lacks_its_end(text) else ()


def misplaced_look_notice(design: Design) -> tuple[str, ...]:
    """Above [look], a line such as `shape = "ring"` is only a fact, as it is in format 1."""
    keys = [quoted(key) for key in design.facts if key.lower() in _LOOK_KEYS]
    notice = f"We kept {listed(keys)} only as text. A look belongs under a line that says [look]."
    return (notice,) if keys else ()


def design_from_table(table: Mapping[str, Any]) -> Design:
    """The design in a parsed TOML table. A line of text that we have no use for is kept as a fact."""
    table = respelled(table, [*DESIGN_KEYS, "look"])
    check_format(table.get("format", 1))
    if {"steps", "design"} <= table.keys():
        raise DesignFileError("This is a lesson file, not a design. Upload it on the app’s Designs page.")
    typed = table.get("settings", {})
    if not isinstance(typed, dict):
        raise DesignFileError(
            f"The settings belong under a line that says [settings], not in {quoted(typed)}."
        )
    others = {key: value for key, value in table.items() if key not in DESIGN_KEYS}
    look = others.pop("look") if isinstance(others.get("look"), dict) else {}  # A line of text is a fact.
    strays = {key: others.pop(key) for key in list(others) if setting_name(key) in SETTING_NAMES}
    for name in strays.keys() & typed.keys():
        raise DesignFileError(f"{quoted(name)} is given both above and below [settings]. Keep one.")
    settings = settings_of(table.get("game"), strays | typed)
    blank = Design.of(settings) if settings else Design()
    design = replace(
        blank,
        title=checked_title(one_line(_text(table, "title"))) or blank.title,
        look=look_of(look),
        credits=one_line(_text(table, "credits")),
        introduction=tidy(_text(table, "introduction")),
        house_rules=tidy(_text(table, "house_rules")),
    )
    try:
        return design.edited(facts=_facts(others))
    except WorkbenchError as error:
        raise DesignFileError(str(error)) from error


def _facts(others: Mapping[str, Any]) -> dict[str, str]:
    names = [*DESIGN_KEYS, *sorted(SETTING_NAMES)]
    for number, (key, value) in enumerate(others.items()):
        misspelt = get_close_matches(key[:100].lower(), names, cutoff=0.75)
        if misspelt or number >= 20 or isinstance(value, dict | list):
            hint = did_you_mean(key.lower(), misspelt or [*DESIGN_KEYS, "look"])
            raise DesignFileError(f"A design’s TOML file has nothing called {quoted(key)}. {hint}")
    return {key: str(value) for key, value in others.items()}


def _text(table: Mapping[str, Any], key: str) -> str:
    value = table.get(key, "")
    if isinstance(value, dict | list):
        raise DesignFileError(f"The {key} must be text in quotes, not {quoted(value)}.")
    return str(value)


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """The values of `name=value` pairs, for `Settings.changed`. A later pair replaces an earlier one."""
    values = {}
    for assignment in assignments:
        name, equals, typed = (part.strip() for part in plain(assignment).partition("="))
        if not (name and equals and typed):
            raise WorkbenchError(
                f"Write a setting as name=value, such as target=50, not {quoted(assignment)}."
            )
        values[setting_name(name)] = _value(typed)
    return values


def _value(typed: str) -> object:
    try:
        (value,) = parse_toml(f"value = {typed}").values()
    except ValueError:
        return typed
    return value
