"""The short form for editing by hand, and `--set name=value`, whose values are TOML too."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

import tomli_w

from workbench.design.json_text import dump_json, load_json
from workbench.design.limits import DEEPEST, DesignFileError, check_depth, check_format, too_deep
from workbench.design.model import Design
from workbench.design.state import checked_title, look_of, respelled, settings_of
from workbench.design.story import Chapters, read_story, story_data
from workbench.design.text import one_line, plain, tidy
from workbench.errors import WorkbenchError
from workbench.games import GAMES
from workbench.games.cards.reading import CARD_KEYS
from workbench.games.look import Look
from workbench.games.settings import Settings, setting_name
from workbench.words import did_you_mean, listed, quoted

_KEYS = ("format", "game", "title", "credits", "introduction", "house_rules", "settings")
_SETTING_NAMES = {name for game in GAMES.values() for name in game.settings.fields()}
_SIGN = re.compile(
    rf"""^[ \t]*+(?:\[ *+settings|["']?(?:{"|".join([*_KEYS, *_SETTING_NAMES])})["']?[ \t]*+=)""",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_LINE = re.compile(
    r"""^[ \t]*+(?:\[ *+settings|\[++[\w. ]++\]++ *+(?:#|$)|[\w"'. -]{1,60}=)""", re.IGNORECASE | re.MULTILINE
)
# tomllib takes quadratic time over a key of thousands of dotted parts, so these never reach it.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,999}+"|'[^'\n]{0,999}+')[ \t]*+"""
_DOTTED_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST}}}", re.MULTILINE)
_COMMENT = re.compile(r"""(?<=["'”’]) ++#[^"“”#]*+$""")
_LIST = re.compile(r"[^=]*+=\s*+\[")
_FLAG = re.compile(r"(?<==) *+(?:true|false) *+$", re.IGNORECASE)
_STARTED_FROM = re.compile(r"^#\sStarted\sfrom:\s(?=\{)", re.MULTILINE)
_CHAPTER = re.compile(r"^#\sStory:\s(\{.*)", re.MULTILINE)
_CARD_LINE = re.compile(rf"""\s*+(?:{"|".join(CARD_KEYS)})(?:\s*+[:"'“]|\s++\w++\s*+$|\s*+$)""")
_MOST_SIGNATURE_LINES = 50
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')


def write_toml(design: Design, original: Design | None = None, story: Chapters = ()) -> str:
    lines = [tomli_w.dumps(_top(design)), *_look_tables(design.look)]
    if design.settings is not None:
        lines += ["[settings]", *_commented(design.settings)]
    if original and _table(original) != _table(design):
        # In a comment, because format 1 has no table but the settings.
        lines.append(f"# Started from: {dump_json(_table(original), compact=True)}\n")
    if told := story_data(story):
        lines.append("".join(f"# Story: {dump_json(chapter, compact=True)}\n" for chapter in told))
    return "\n".join(lines)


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


def compact_toml(table: Mapping[str, Any]) -> str:
    """With each list on one line. tomli-w escapes the line ends in text, so these are all its own."""
    return re.sub(r"(?<=\[)\n|,\n(?=\])", "", tomli_w.dumps(table, indent=0)).replace(",\n", ", ")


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


def story_in(toml: str) -> Chapters:
    return read_story([load_json(line)[0] for line in _CHAPTER.findall(toml)])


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


def split_toml(text: str) -> tuple[str, str] | None:
    """If the text looks like TOML: the lines above it, such as an e-mail's greeting, and the TOML itself."""
    if not _SIGN.search(plain(text)) or not (first := _FIRST_LINE.search(text.replace("\xa0", " "))):
        return None
    lines = text[: first.start()].split("\n")
    above = "\n".join(line for line in lines if not line.lstrip().startswith(("#", "```"))).strip()
    toml = text[first.start() :].rstrip().removesuffix("\n```")
    return above, "\n" * (len(lines) - 1) + toml + "\n"  # Line numbers stay true.


def load_toml(text: str) -> dict[str, Any]:
    try:
        return _parsed(text)
    except ValueError as error:
        raise DesignFileError(
            f"This TOML file is broken or cut off: {str(error)[:200]}. "
            'Each line should look like target = 50 or ending = "rounds", with words in straight quotes.'
        ) from None


def load_signed_toml(text: str) -> tuple[dict[str, Any], str]:
    """The table, and the lines below it that are not TOML, such as an e-mail's signature."""
    try:
        return load_toml(text), ""
    except DesignFileError as error:
        if not (below := _signature(text, error)):
            raise
        return load_toml(text.removesuffix(below)), below.removeprefix("```")


def _signature(text: str, error: DesignFileError) -> str:
    """The text from the line of the error on, unless any of it could be a mistyped or cut-off setting."""
    place = re.search(r"\(at line (\d+)", str(error))
    lines = text.split("\n")[int(place[1]) - 1 :] if place else []
    below = "\n".join(lines)
    if not lines or re.search(r"^[\s\d]*$|[=\[\]]", lines[0]) or _SIGN.search(plain(below)):
        return ""
    return "" if any(map(_starts_like_a_setting, lines[:_MOST_SIGNATURE_LINES])) else below


def _starts_like_a_setting(line: str) -> bool:
    typed = setting_name(re.split(r"[:\d]", line[:100])[0].strip(" \t\"'"))
    names = [*_KEYS, *_SETTING_NAMES]
    is_cut_off = bool(typed) and line.islower() and any(name.startswith(typed) for name in names)
    return (
        is_cut_off
        or bool(_CARD_LINE.match(line))
        or any(get_close_matches(word, names, cutoff=0.8) for word in (typed, typed.split("_")[0]))
    )


def _parsed(text: str) -> dict[str, Any]:
    """Fractions stay text, so that 1.000 is refused as unclear instead of being read as 1."""
    if re.search(r"\b0[xob]\w{300}", text):
        raise ValueError("a number is too long")
    if _DOTTED_KEY.search(text):
        raise too_deep()
    try:
        try:
            table = tomllib.loads(text, parse_float=str)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(_straightened(plain(text)), parse_float=str)
    except RecursionError:
        raise too_deep() from None
    check_depth(table)
    return table


def _straightened(text: str) -> str:
    """Straightens the quotes around each value, and leaves those inside it. True becomes true."""
    lines = []
    for line in text.split("\n"):
        if _LIST.match(line):
            line = re.sub("[“”‘’] *+, *+[“”„‘’]", lambda between: between[0].translate(_STRAIGHT), line)
        line = _FLAG.sub(lambda found: found[0].lower(), line)
        quotes = [found.start() for found in re.finditer("[\"'“”„‘’]", _COMMENT.sub("", line))]
        for place in quotes[:1] + quotes[-1:]:
            line = line[:place] + line[place].translate(_STRAIGHT) + line[place + 1 :]
        lines.append(re.sub(r"\\[“”]", r'\\"', line))
    return "\n".join(lines)


def cut_off_notice(text: str, table: Mapping[str, Any], design: Design) -> tuple[str, ...]:
    """Any part of a TOML file may be left out, so a cut shows only in one that has our comments."""
    top, fields = respelled(table, _KEYS), design.settings.fields() if design.settings else {}
    lacks_newer = design.file_format < float(top.get("format", 1))
    names = [name for name, field in fields.items() if field.since_format == 1 or lacks_newer]
    given = set(map(setting_name, top.get("settings", {})))
    if not names or names[-1] in given or "\n# Allowed: " not in text:
        return ()
    missing = listed(name for name in names if name not in given)
    return (f"This file may be cut off. It does not give {missing}, so we used the usual values.",)


def design_from_table(table: Mapping[str, Any]) -> Design:
    """The design in a parsed TOML table. A line of text that we have no use for is kept as a fact."""
    table = respelled(table, [*_KEYS, "look"])
    check_format(table.get("format", 1))
    if {"steps", "design"} <= table.keys():
        raise DesignFileError("This is a lesson file, not a design. Upload it on the app’s Designs page.")
    typed = table.get("settings", {})
    if not isinstance(typed, dict):
        raise DesignFileError(
            f"The settings belong under a line that says [settings], not in {quoted(typed)}."
        )
    others = {key: value for key, value in table.items() if key not in _KEYS}
    look = others.pop("look") if isinstance(others.get("look"), dict) else {}  # A line of text is a fact.
    strays = {key: others.pop(key) for key in list(others) if setting_name(key) in _SETTING_NAMES}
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
    names = [*_KEYS, *sorted(_SETTING_NAMES)]
    for number, (key, value) in enumerate(others.items()):
        misspelt = get_close_matches(key[:100].lower(), names, cutoff=0.75)
        if misspelt or number >= 20 or isinstance(value, dict | list):
            hint = did_you_mean(key.lower(), misspelt or [*_KEYS, "look"])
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
        (value,) = _parsed(f"value = {typed}").values()
    except ValueError:
        return typed
    return value
