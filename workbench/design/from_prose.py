"""Makes a design of a page's prose, or brings the edits in the prose into the stored design."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from workbench.design import headings
from workbench.design.limits import TEXT_LIMITS, DesignFileError
from workbench.design.model import UNTITLED, Design, block_ids, stored_blocks
from workbench.design.numbers import (
    near_miss_notice,
    other_numbers,
    recognised_game,
    settings_from_prose,
    usual_steps,
)
from workbench.design.opened import Opened, left_out
from workbench.design.outline import Outline, bullets, known_heading, outline_of
from workbench.design.page import short_prose, write_prose
from workbench.design.text import folded, name_key, one_line, tidy
from workbench.design.vocabulary import FEELINGS, find_block, find_feeling, find_group, group_of
from workbench.design.wording import with_own_wording
from workbench.games.game import Game
from workbench.words import listed

_LISTS = (headings.BLOCKS, headings.OUR_GAME, headings.FEELINGS)
_DATE_LINE = re.compile(r"\Asaved [^\n]{0,60}\d[^\n]{0,10}(\n|\Z)", re.IGNORECASE)
_STEP = re.compile(r"^ *+\d{1,3}[.)] ", re.MULTILINE)
_LONGEST_GREETING = 1000
MAIL_SUBJECT = re.compile(r"^[# \xa0]*+(?:fwd?|re|subject) ?:.*", re.IGNORECASE | re.MULTILINE)


def open_prose(text: str, saved: Design, state_keys: set[str]) -> Opened:
    """A page without our data. `saved` holds what its saved state had, under `state_keys`."""
    outline = _titled_outline(text)
    mechanics, notices = _listed_blocks(outline)
    if "chosenFeelings" not in state_keys:
        saved = replace(saved, feelings=_listed_feelings(outline))
    design = _with_text(replace(saved, title=outline.title or UNTITLED), outline)
    if "mechanics" in state_keys:
        notices = _choices_notice(outline, saved)
    else:
        design = replace(design, mechanics=mechanics)
    notices += left_out("above the title", outline.above)
    if not (game := recognised_game(outline)):
        return Opened(design, notices + near_miss_notice(outline))
    has_blocks = bool(mechanics) or "mechanics" in state_keys
    try:
        opened = _with_game(design, game, outline, has_blocks)
    except DesignFileError as error:
        if headings.RULES not in outline.sections or usual_steps(game, outline):
            raise
        # Steps of its own and numbers that ours cannot have: it may well be another game.
        opened = Opened(
            design, (f"This looks like {game.name}, but it cannot be played. {one_line(str(error))}",)
        )
    return opened._replace(notices=notices + opened.notices)


def open_stored(text: str, stored: Design) -> Opened:
    """A page with our data. Its settings win over the prose; text that was edited in the prose wins."""
    written = write_prose(stored)
    if text.strip() == written or _alike(text, written) or _alike(text, short_prose(stored)):
        return Opened(stored)
    outline, as_written = _without_repeats(outline_of(text), stored), outline_of(written)
    edits = _edits(outline, as_written)
    design = _with_text(stored, edits)
    notices = left_out("above the title", outline.above) + _choices_notice(edits, stored)
    if stored.settings is None:
        return Opened(design, notices)
    prose_settings, disagreements = other_numbers(stored.settings, outline, as_written)
    design, kept = with_own_wording(design, stored.settings)
    return Opened(design, (*notices, *disagreements, *kept), prose_settings=prose_settings)


def _without_repeats(outline: Outline, stored: Design) -> Outline:
    """boardgameBuilder writes its prose from the saved state, so only sections added since say anything."""
    ours = headings.BLOCKS in outline.sections or headings.RULES in outline.sections or outline.facts
    if ours and (stored.title == outline.title or not _alike(outline.title, headings.SAVED_GAME_TITLE)):
        return outline
    in_state = outline_of("\n\n".join(["# Title", *_strings(stored.saved_state)])).sections
    repeats = {*_LISTS, *headings.FROM_STATE, *in_state}
    added = {name: body for name, body in outline.sections.items() if name not in repeats}
    return Outline(outline.above, "", {}, "", added)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(inner)


def _alike(one: str, other: str) -> bool:
    return folded(one).replace(" ", "") == folded(other).replace(" ", "")


def _edits(outline: Outline, as_written: Outline) -> Outline:
    """Only the parts that are not as we wrote them."""

    def edited(text: str, before: str) -> str:
        return "" if _alike(text, before) else text

    def edited_parts(parts: Mapping[str, str], before: Mapping[str, str]) -> dict[str, str]:
        names = {folded(name): name for name in before}
        named = {names.get(folded(name), name): text for name, text in parts.items()}
        return {name: text for name, text in named.items() if edited(text, before.get(name, ""))}

    return Outline(
        outline.above,
        edited(outline.title, as_written.title),
        edited_parts(outline.facts, as_written.facts),
        edited(outline.introduction, as_written.introduction),
        edited_parts(outline.sections, as_written.sections),
    )


def _titled_outline(text: str) -> Outline:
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
    if _alike(outline.title, headings.SAVED_GAME_TITLE):
        return outline._replace(introduction=_DATE_LINE.sub("", outline.introduction).strip())
    if outline.title and not _is_below_the_text(outline):
        return outline
    outline = outline_of(f"# {UNTITLED}\n{text}")
    game = recognised_game(outline)
    name = game.name if game else ""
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
    above = Outline("", "", {}, outline.above, {})
    return len(outline.above) > _LONGEST_GREETING or bool(recognised_game(above))


def _could_be_a_title(line: str) -> bool:
    is_text = line[:1].isalnum() and not _STEP.match(line) and not known_heading(line)
    return is_text and len(line) <= TEXT_LIMITS["title"] and not line.endswith((".", ","))


def _with_text(design: Design, outline: Outline) -> Design:
    """With the outline's text wherever it has any."""
    facts, sections = dict(outline.facts), dict(outline.sections)
    if _alike(sections.get(headings.NARRATIVE, ""), design.narrative):
        sections.pop(headings.NARRATIVE, None)
    if headings.STATE in sections:
        sections["An earlier saved state"] = sections.pop(headings.STATE)
    for heading in _LISTS:
        if notes := _notes_among(sections.pop(heading, ""), heading, design):
            sections[f"{heading}: notes"] = notes
    return replace(
        design,
        title=outline.title or design.title,
        credits=facts.pop(headings.MADE_BY, design.credits),
        introduction=outline.introduction or design.introduction,
        house_rules=sections.pop(headings.HOUSE_RULES, design.house_rules),
        facts={**design.facts, **{label: text for label, text in facts.items() if text}},
        sections={**design.sections, **sections},
    )


def _with_game(design: Design, game: Game, outline: Outline, has_blocks: bool) -> Opened:
    settings, sources, notices = settings_from_prose(game, outline)
    if headings.RULES not in outline.sections and design.introduction:
        # The rules are somewhere in this text, and will not follow the settings. Its heading says so.
        sections = {headings.ORIGINAL_TEXT: design.introduction, **design.sections}
        design = replace(design, introduction="", sections=sections)
    design, kept = with_own_wording(design, settings)
    design = replace(
        design,
        settings=settings,
        credits=design.credits or game.prose.made_by,
        mechanics=design.mechanics if has_blocks else Design.of(settings).mechanics,
    )
    if game.prose.notice and not settings.has_stakes:
        kept += (game.prose.notice,)
    return Opened(design.with_settings(settings), (*notices, *kept), tuple(sources))


def _names_blocks(is_bullet: bool, line: str) -> bool:
    name, colon, _ = line.partition(":")
    return bool(colon) and (is_bullet or bool(group_of(find_group(name[:100])).blocks))


def _notes_among(text: str, heading: str, design: Design) -> str:
    """The lines under a list's heading that the design would otherwise lose."""
    feelings = {*FEELINGS, *design.feelings}

    def is_entry(is_bullet: bool, line: str) -> bool:
        if heading == headings.FEELINGS:
            return is_bullet and find_feeling(line) in feelings
        return _names_blocks(is_bullet, line)

    return "\n".join(line for is_bullet, line in bullets(text) if not is_entry(is_bullet, line))


def _listed_feelings(outline: Outline) -> tuple[str, ...]:
    lines = bullets(outline.sections.get(headings.FEELINGS, ""))
    return tuple(dict.fromkeys(find_feeling(line) for is_bullet, line in lines if is_bullet and line))


def _listed_blocks(outline: Outline) -> tuple[dict[str, Any], tuple[str, ...]]:
    text = outline.sections.get(headings.BLOCKS) or outline.sections.get(headings.OUR_GAME, "")
    chosen: dict[str, dict[str, None]] = {}
    for is_bullet, line in bullets(text):
        if _names_blocks(is_bullet, line):
            label, _, names = line.replace("*", "").partition(":")
            group = find_group(label.strip())
            blocks = (find_block(group, one_line(name)) for name in names.split(";") if name.strip())
            chosen.setdefault(group, {}).update(dict.fromkeys(blocks))
    notices = tuple(
        f"{group_of(group).name} takes one block, but the text lists {len(blocks)}. We used the first."
        for group, blocks in chosen.items()
        if len(blocks) > 1 and not group_of(group).multi
    )
    return {group: stored_blocks(group, blocks) for group, blocks in chosen.items()}, notices


def _choices_notice(outline: Outline, saved: Design) -> tuple[str, ...]:
    differing = [
        group_of(group).name
        for group, value in _listed_blocks(outline)[0].items()
        if (known := group_of(group).blocks.keys()) & block_ids(value) != known & saved.blocks(group)
    ]
    if (FEELINGS.keys() & _listed_feelings(outline)).difference(saved.feelings):
        differing.append("the feelings")
    notice = f"The text and the saved state disagree about {listed(differing)}. We used the saved state."
    return (notice,) if differing else ()
