"""Finds the parts of a Markdown page in one pass over its lines, however they are spaced and spelled."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workbench.design import headings
from workbench.design.limits import LONGEST_HEADING
from workbench.design.text import name_key, one_line, tidy

FENCE = re.compile(r" *+(`{3,}+|~{3,}+)([^`]*)$")
BULLET = re.compile(r"\s*+(?:[-*+][ \t]|•)")
_HEADING = re.compile(r" *+(#{1,6}+)(.*)")
_UNDERLINE = re.compile(r" *+(={3,}+|-{3,}+) *$")
_ESCAPE = re.compile(r"^( *+)\\(?=[-#`~=<*+])", re.MULTILINE)
_TAB_AFTER_MARK = re.compile(r"^([-*+]|\d{1,3}[.)])\t", re.MULTILINE)
_SHORTEST_WRAPPED = 40  # A shorter line was ended on purpose.
_HEADINGS = {name_key(heading): heading for heading in headings.ALL} | {"houserules": headings.HOUSE_RULES}
_LABELS = {name_key(label): label for label in headings.LABELS}


class Outline(NamedTuple):
    above: str  # What came before the title.
    title: str
    facts: dict[str, str]
    introduction: str
    sections: dict[str, str]  # The headings of the two layouts are in their proper spelling.


class _Part(NamedTuple):
    level: int
    heading: str
    lines: list[str]


def outline_of(text: str) -> Outline:
    parts = _parts(tidy(text).split("\n"))
    above: list[str] = []
    if title := _title_index(parts):
        above = [line for part in parts[:title] for line in (part.heading, *part.lines)]
    top, *rest = parts[title:]
    sections: dict[str, list[str]] = {}
    for part in rest:
        sections.setdefault(part.heading, []).extend(part.lines)
    facts, introduction = _facts(top.lines)
    bodies = {heading: _body(lines) for heading, lines in sections.items()}
    return Outline(_body(above), top.heading, facts, _body(introduction), bodies)


def lines_in_code(lines: list[str]) -> set[int]:
    """The numbers of the lines in closed code blocks, fences included. An open fence is only text."""
    inside: set[int] = set()
    start, opener = 0, ""
    for number, line in enumerate(lines):
        if not (fence := FENCE.match(line)):
            continue
        if not opener:
            start, opener = number, fence[1]
        elif fence[1].startswith(opener) and not fence[2].strip():
            inside.update(range(start, number + 1))
            opener = ""
    return inside


def bullets(text: str) -> Iterator[tuple[bool, str]]:
    """Each line that has text: whether it is a bullet, and what it says."""
    for line in filter(str.strip, text.split("\n")):
        bullet = BULLET.match(line)
        yield bool(bullet), line[bullet.end() if bullet else 0 :].strip()


def known_heading(line: str) -> str | None:
    """The layout's heading that this line is. Without its # signs it still is one, unless it is a bullet."""
    if len(line) > 100 or BULLET.match(line) or not re.match(r"\s*[#*_A-Za-z]", line) or line.endswith("."):
        return None
    return _HEADINGS.get(name_key(line))


def _parts(lines: list[str]) -> list[_Part]:
    code = lines_in_code(lines)
    marks = (found for found in map(_HEADING.match, lines) if found and len(found[1]) > 1)
    section_level = min((len(found[1]) for found in marks if known_heading(found[0])), default=0)
    parts = [_Part(0, "", [])]
    for number, line in enumerate(lines):
        before = parts[-1].lines
        if number in code or not line:
            before.append(line)
        elif heading := _heading(line, section_level):
            parts.append(heading)
        elif (rule := _UNDERLINE.match(line)) and _can_be_underlined(before):
            name = before.pop()
            parts.append(_Part(1 if "=" in rule[1] else 2, known_heading(name) or one_line(name), []))
        elif before or not _UNDERLINE.match(line):
            before.append(line)
    return parts


def _can_be_underlined(lines: list[str]) -> bool:
    alone = bool(lines) and 0 < len(lines[-1]) <= LONGEST_HEADING and not any(lines[-2:-1])
    return alone and lines[-1][0].isalnum()


def _heading(line: str, section_level: int) -> _Part | None:
    """Headings deeper than the layout's own belong to their section. At level 0 those have no # marks."""
    found = _HEADING.match(line)
    level = len(found[1]) if found else 0
    if section_level in (0, level) and (known := known_heading(line)):
        return _Part(2, known, [])
    name = one_line(found[2]) if found and level <= max(section_level, 2) else ""
    if not found or not 0 < len(name) <= LONGEST_HEADING:
        return None
    if level == 1 and not found[2].startswith(" ") and not name[0].isupper():
        return None  # "#1" and "#fun" are not headings.
    return _Part(level, re.sub(r" #+$", "", name), [])


def _title_index(parts: list[_Part]) -> int:
    """The top-level heading that starts one of the layouts, or else the first; 0 if there is none."""
    first_known = next((index for index, part in enumerate(parts) if _is_section(part)), len(parts))
    titles = [index for index, part in enumerate(parts[:first_known]) if part.level == 1]
    return next((index for index in titles if _starts_a_layout(parts[index])), titles[0] if titles else 0)


def _starts_a_layout(part: _Part) -> bool:
    return bool(_facts(part.lines)[0]) or name_key(part.heading) == name_key(headings.SAVED_GAME_TITLE)


def _is_section(part: _Part) -> bool:
    return part.level == 2 and part.heading in headings.ALL


def _facts(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """The `Label: text` bullets that the lines start with, and the lines after them."""
    facts: dict[str, list[str]] = {}
    label = ""
    for number, line in enumerate(lines):
        bullet = BULLET.match(line)
        typed, colon, text = line[bullet.end() if bullet else 0 :].partition(":")
        known = _LABELS.get(name_key(typed[:100])) if colon else None
        if known or (bullet and colon and facts and 0 < len(typed.strip()) < 40):
            label = known or one_line(typed)
            facts.setdefault(label, []).append(text.removeprefix("**"))
        elif line and facts and len(lines[number - 1]) >= _SHORTEST_WRAPPED and not bullet:
            facts[label].append(line)  # E-mail wraps long lines.
        elif line:
            return _joined(facts), lines[number:]
    return _joined(facts), []


def _joined(facts: dict[str, list[str]]) -> dict[str, str]:
    return {label: one_line(" ".join(texts)) for label, texts in facts.items()}


def _body(lines: list[str]) -> str:
    return _TAB_AFTER_MARK.sub(r"\1 ", _ESCAPE.sub(r"\1", "\n".join(lines))).strip()
