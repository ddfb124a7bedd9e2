"""TOML as people save it: finds it among other lines, repairs its quotes, and notices a cut."""

import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import tomli_w

from workbench.design.limits import DEEPEST, DesignFileError, check_depth, too_deep
from workbench.design.text import one_line, plain
from workbench.games import GAMES
from workbench.games.cards.reading import CARD_KEYS
from workbench.games.settings import setting_name

DESIGN_KEYS = ("format", "game", "title", "credits", "introduction", "house_rules", "settings")
SETTING_NAMES = {name for game in GAMES.values() for name in game.settings.fields()}
_KNOWN_KEY = re.compile(
    rf"""^[ \t]*+(?:\[ *+settings|["']?(?:{"|".join([*DESIGN_KEYS, *SETTING_NAMES])})["']?[ \t]*+=)""",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_LINE = re.compile(
    r"""^[ \t]*+(?:\[ *+settings|\[++[\w. ]++\]++ *+(?:#|$)|[\w"'. -]{1,60}=)""", re.IGNORECASE | re.MULTILINE
)
# tomllib takes quadratic time over a key of thousands of dotted parts, so these never reach it.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,999}+"|'[^'\n]{0,999}+')[ \t]*+"""
_DOTTED_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST}}}", re.MULTILINE)
_COMMENT = re.compile(r"""(?<=["'”’]) ++#[^"“”#]*+$""")
_LIST = re.compile(r"""[^=]*+=\s*+\[|\s*+["“”„‘]""")  # Its first line, or a later one.
_BETWEEN_ITEMS = re.compile("[“”‘’] *+, *+[“”„‘’]")
_FLAG = re.compile(r"(?<==) *+(?:true|false) *+$", re.IGNORECASE)
_CARD_LINE = re.compile(rf"""\s*+(?:{"|".join(CARD_KEYS)})(?:\s*+[:"'“]|\s++\w++\s*+$|\s*+$)""")
_MOST_SIGNATURE_LINES = 50
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_PROMISE = "# The last line of this file is: "
END_MARK = "# End"


def compact_toml(table: Mapping[str, Any]) -> str:
    """With each list on one line. tomli-w escapes the line ends in text, so these are all its own."""
    return re.sub(r"(?<=\[)\n|,\n(?=\])", "", tomli_w.dumps(table, indent=0)).replace(",\n", ", ")


def with_end_mark(toml: str) -> str:
    """TOML that is cut at the end of a line is still valid, so a comment at the top names the last line."""
    first, _, rest = toml.partition("\n")
    return f"{first}\n{_PROMISE}{END_MARK}\n{rest}\n{END_MARK}\n"


def lacks_its_end(text: str) -> bool:
    lines = {one_line(line) for line in text.split("\n")}
    return _PROMISE + END_MARK in lines and END_MARK not in lines


def split_toml(text: str) -> tuple[str, str] | None:
    """If the text looks like TOML: the lines above it, such as an e-mail's greeting, and the TOML itself."""
    if not _KNOWN_KEY.search(plain(text)) or not (first := _FIRST_LINE.search(text.replace("\xa0", " "))):
        return None
    lines = text[: first.start()].split("\n")
    above = "\n".join(line for line in lines if not line.lstrip().startswith(("#", "```"))).strip()
    toml = text[first.start() :].rstrip().removesuffix("\n```")
    return above, "\n" * (len(lines) - 1) + toml + "\n"  # Line numbers stay true.


def _load(text: str) -> dict[str, Any]:
    try:
        return parse_toml(text)
    except ValueError as error:
        raise DesignFileError(
            f"This TOML file is broken or cut off: {str(error)[:200]}. "
            'Each line should look like target = 50 or ending = "rounds", with words in straight quotes.'
        ) from None


def load_toml(text: str) -> tuple[dict[str, Any], str]:
    """The table, and the lines below it that are not TOML, such as an e-mail's signature."""
    try:
        return _load(text), ""
    except DesignFileError as error:
        if not (below := _signature(text, error)):
            raise
        return _load(text.removesuffix(below)), below.removeprefix("```")


def _signature(text: str, error: DesignFileError) -> str:
    """The text from the line of the error on, unless any of it could be a mistyped or cut-off setting."""
    place = re.search(r"\(at line (\d+)", str(error))
    lines = text.split("\n")[int(place[1]) - 1 :] if place else []
    below = "\n".join(lines)
    if not lines or re.search(r"^[\s\d]*$|[=\[\]]", lines[0]) or _KNOWN_KEY.search(plain(below)):
        return ""
    return "" if any(map(_starts_like_a_setting, lines[:_MOST_SIGNATURE_LINES])) else below


def _starts_like_a_setting(line: str) -> bool:
    typed = setting_name(re.split(r"[:\d]", line[:100])[0].strip(" \t\"'"))
    names = [*DESIGN_KEYS, *SETTING_NAMES]
    is_cut_off = bool(typed) and line.islower() and any(name.startswith(typed) for name in names)
    return (
        is_cut_off
        or bool(_CARD_LINE.match(line))
        or any(get_close_matches(word, names, cutoff=0.8) for word in (typed, typed.split("_")[0]))
    )


def parse_toml(text: str) -> dict[str, Any]:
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
            line = _with_items_parted(line)
        line = _FLAG.sub(lambda found: found[0].lower(), line)
        quotes = [found.start() for found in re.finditer("[\"'“”„‘’]", _COMMENT.sub("", line))]
        for place in quotes[:1] + quotes[-1:]:
            line = line[:place] + line[place].translate(_STRAIGHT) + line[place + 1 :]
        lines.append(re.sub(r"\\[“”]", r'\\"', line))
    return "\n".join(lines)


def _with_items_parted(line: str) -> str:
    """Straightens the quotes between a list's items, but not those of a quotation inside an item."""
    pieces, start, depth = [], 0, 0
    for between in _BETWEEN_ITEMS.finditer(line):
        before = line[start : between.start()]
        depth += before.count("“") - before.count("”") + before.count('"') % 2
        is_quotation = between[0].startswith("”") and depth > 1
        pieces += [before, between[0] if is_quotation else between[0].translate(_STRAIGHT)]
        start, depth = between.end(), depth if is_quotation else 1
    return "".join(pieces) + line[start:]
