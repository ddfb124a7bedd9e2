"""Finds the title of a page, or of plain text that marks none."""

import re

from workbench.design import headings
from workbench.design.limits import TEXT_LIMITS
from workbench.design.model import UNTITLED, Design
from workbench.design.outline import Outline, known_heading, outline_of
from workbench.design.prose.account import game_name
from workbench.design.text import alike, name_key, tidy

_DATE_LINE = re.compile(r"\Asaved [^\n]{0,60}\d[^\n]{0,10}(\n|\Z)", re.IGNORECASE)
_STEP = re.compile(r"^ *+\d{1,3}[.)] ", re.MULTILINE)
_LONGEST_GREETING = 1000
MAIL_SUBJECT = re.compile(r"^[# \xa0]*+(?:fwd?|re|subject) ?:.*", re.IGNORECASE | re.MULTILINE)


def titled_outline(text: str) -> Outline:
    """An e-mail's subject is not the title, if what follows it has one."""
    outline = _outline_with_any_title(text)
    if MAIL_SUBJECT.match(outline.title) and not outline.facts and (subject := MAIL_SUBJECT.search(text)):
        below = _outline_with_any_title(text[subject.end() :])
        if below.title:
            return below._replace(above=f"{text[: subject.end()]}\n{below.above}")
    return outline


def _outline_with_any_title(text: str) -> Outline:
    """Plain text has no # to mark its title: that is an early line with the game's name, or the first."""
    outline = outline_of(text)
    if alike(outline.title, headings.SAVED_GAME_TITLE):
        return outline._replace(introduction=_DATE_LINE.sub("", outline.introduction).strip())
    if outline.title and not _is_below_the_text(outline):
        return outline
    outline = outline_of(f"# {UNTITLED}\n{text}")
    name = game_name(Design(introduction=outline.introduction, sections=outline.sections))
    lines = tidy(text).split("\n")
    titles = [index for index, line in enumerate(lines[:12]) if _could_be_a_title(line.strip())]
    index = next((index for index in titles if name and name_key(lines[index]).startswith(name_key(name))), 0)
    if index not in titles:
        return outline._replace(title=name)
    # "PIG RULES" heads a page, and the design is Pig.
    title = re.sub(rf"^{re.escape(name.upper())}(?: RULES)?\b", name, lines[index]) if name else lines[index]
    below = outline_of("\n".join([f"# {title}", *lines[index + 1 :]]))
    return below._replace(above="\n".join(lines[:index]))


def _is_below_the_text(outline: Outline) -> bool:
    """Whether the first # heading was added to plain text, which is more than a greeting above it."""
    if outline.facts or not outline.sections.keys().isdisjoint(headings.ALL):
        return False
    return len(outline.above) > _LONGEST_GREETING or bool(game_name(Design(introduction=outline.above)))


def _could_be_a_title(line: str) -> bool:
    is_text = line[:1].isalnum() and not _STEP.match(line) and not known_heading(line)
    return is_text and len(line) <= TEXT_LIMITS["title"] and not line.endswith((".", ","))
