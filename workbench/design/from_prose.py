"""Makes a design of a page's prose, or brings the edits in the prose into the stored design."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from workbench.design import headings
from workbench.design.limits import TEXT_LIMITS
from workbench.design.model import UNTITLED, Design, block_ids, stored_blocks
from workbench.design.numbers import Source, other_numbers, recognised_game, settings_from_prose
from workbench.design.outline import Outline, bullets, outline_of
from workbench.design.page import write_prose
from workbench.design.text import folded, name_key, one_line
from workbench.design.vocabulary import find_block, find_feeling, find_group, group_of
from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.words import listed, quoted

ORIGINAL_TEXT = "The text this design came from"
_LISTS = (headings.BLOCKS, headings.OUR_GAME, headings.FEELINGS)
_DATE_LINE = re.compile(r"\Asaved [^\n]{0,60}\d[^\n]{0,10}(\n|\Z)", re.IGNORECASE)
_STEP = re.compile(r"^ *+\d{1,3}[.)] ", re.MULTILINE)


class Opened(NamedTuple):
    design: Design
    notices: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()  # The sentence behind each setting that came from prose.
    prose_settings: Settings | None = None  # What the prose states, where the stored settings won over it.


def left_out(where: str, text: str) -> tuple[str, ...]:
    """The notice for lines that are not part of the design, if there are any."""
    return (f"We left out the text {where}: {quoted(one_line(text[:200]))}",) if text.strip() else ()


def open_prose(text: str, saved: Design, state_keys: set[str]) -> Opened:
    """A page without our data. `saved` holds what its saved state had, under `state_keys`."""
    outline = _with_title(outline_of(text))
    mechanics, notices = _listed_blocks(outline)
    design = _with_text(replace(saved, title=outline.title or UNTITLED), outline)
    if "mechanics" in state_keys:
        notices = _blocks_notice(mechanics, saved)
    else:
        design = replace(design, mechanics=mechanics)
    if "chosenFeelings" not in state_keys:
        design = replace(design, feelings=_listed_feelings(outline))
    notices += left_out("above the title", outline.above)
    if not (game := recognised_game(outline)):
        return Opened(design, notices)
    settings, sources, disagreements = settings_from_prose(game, outline)
    design = _with_game(design, settings, outline)
    notices += (*disagreements, *filter(None, [game.prose.notice, _rewritten_notice(settings, outline)]))
    return Opened(design, notices, tuple(sources))


def open_stored(text: str, stored: Design) -> Opened:
    """A page with our data. Its settings win over the prose; text that was edited in the prose wins."""
    written = write_prose(stored)
    if _alike(text, written):
        return Opened(stored)
    outline, as_written = outline_of(text), outline_of(written)
    if (
        headings.BLOCKS not in outline.sections
        and not outline.facts
        and headings.RULES not in outline.sections
    ):
        # boardgameBuilder wrote this prose from the saved state, so only added sections say anything new.
        added = {name: body for name, body in outline.sections.items() if name not in headings.FROM_STATE}
        outline = Outline(outline.above, "", {}, "", added)
    design = _with_text(stored, _edits(outline, as_written))
    notices = left_out("above the title", outline.above) + _blocks_notice(_listed_blocks(outline)[0], stored)
    if stored.settings is None:
        return Opened(design, notices)
    prose_settings, disagreements = other_numbers(
        game_of(stored.settings), stored.settings, outline, as_written
    )
    design = _without_rules(design, stored.settings)
    return Opened(design, (*notices, *disagreements), prose_settings=prose_settings)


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


def _with_title(outline: Outline) -> Outline:
    """Plain text has no # to mark its title: that is an early line with the game's name, or the first."""
    if outline.title:
        saved_game = _alike(outline.title, headings.SAVED_GAME_TITLE)
        introduction = _DATE_LINE.sub("", outline.introduction) if saved_game else outline.introduction
        return outline._replace(introduction=introduction.strip())
    lines = outline.introduction.split("\n")
    game = recognised_game(outline)
    names = tuple(filter(None, [game and name_key(game.name)]))
    index = next(
        (index for index, line in enumerate(lines[:12]) if name_key(line[:100]).startswith(names)), 0
    )
    if not 0 < len(title := one_line(lines[index])) <= TEXT_LIMITS["title"]:
        return outline
    below = outline_of("\n".join(["# Title", *lines[index + 1 :]]))
    facts, sections = below.facts | outline.facts, below.sections | outline.sections
    return Outline("\n".join(lines[:index]), title, facts, below.introduction, sections)


def _with_text(design: Design, outline: Outline) -> Design:
    """With the outline's text wherever it has any."""
    facts, sections = dict(outline.facts), dict(outline.sections)
    if _alike(sections.get(headings.NARRATIVE, ""), design.narrative):
        sections.pop(headings.NARRATIVE, None)
    for heading in _LISTS:
        if notes := _notes_among(sections.pop(heading, ""), heading):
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


def _with_game(design: Design, settings: Settings, outline: Outline) -> Design:
    if not any(design.mechanics.values()):
        design = replace(design, mechanics=Design.of(settings).mechanics)
    if headings.RULES not in outline.sections and design.introduction:
        # The rules are somewhere in this text, and will not follow the settings. Its heading says so.
        design = replace(
            design, introduction="", sections={ORIGINAL_TEXT: design.introduction, **design.sections}
        )
    return replace(_without_rules(design, settings), settings=settings).with_settings(settings)


def _without_rules(design: Design, settings: Settings) -> Design:
    """Drops the text that the settings now give. Steps that someone added become house rules."""
    added = _added_steps(settings, design.sections.get(headings.RULES, ""))
    return replace(
        design,
        house_rules="\n\n".join(filter(None, [design.house_rules, *added])),
        facts={label: text for label, text in design.facts.items() if label not in headings.FROM_SETTINGS},
        sections={name: text for name, text in design.sections.items() if name not in headings.FROM_SETTINGS},
    )


def _added_steps(settings: Settings, rules: str) -> list[str]:
    game = game_of(settings)
    rulebook = game.rulebook(settings)
    usual = {name_key(title) for title in (*game.prose.step_titles, *(step.title for step in rulebook.steps))}
    steps = (one_line(step.replace("*", "").replace(rulebook.credit, "")) for step in _STEP.split(rules)[1:])
    return [step for step in steps if step and name_key(re.split("[.?!:]", step)[0]) not in usual]


def _rewritten_notice(settings: Settings, outline: Outline) -> str:
    if not (added := _added_steps(settings, outline.sections.get(headings.RULES, ""))):
        return ""
    return f"The workbench cannot play {listed(map(quoted, added[:3]))}. It is kept under House rules."


def _is_entry(heading: str, is_bullet: bool, line: str) -> bool:
    if heading == headings.FEELINGS:
        return is_bullet
    name, colon, _ = line.partition(":")
    return bool(colon) and (is_bullet or bool(group_of(find_group(name[:100])).blocks))


def _notes_among(text: str, heading: str) -> str:
    return "\n".join(line for is_bullet, line in bullets(text) if not _is_entry(heading, is_bullet, line))


def _listed_feelings(outline: Outline) -> tuple[str, ...]:
    lines = bullets(outline.sections.get(headings.FEELINGS, ""))
    return tuple(dict.fromkeys(find_feeling(line) for is_bullet, line in lines if is_bullet and line))


def _listed_blocks(outline: Outline) -> tuple[dict[str, Any], tuple[str, ...]]:
    text = outline.sections.get(headings.BLOCKS) or outline.sections.get(headings.OUR_GAME, "")
    chosen: dict[str, dict[str, None]] = {}
    for is_bullet, line in bullets(text):
        if _is_entry(headings.BLOCKS, is_bullet, line):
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


def _blocks_notice(listed_blocks: Mapping[str, Any], saved: Design) -> tuple[str, ...]:
    differing = [
        group_of(group).name
        for group, value in listed_blocks.items()
        if (known := group_of(group).blocks.keys())
        and known & block_ids(value) != known & saved.blocks(group)
    ]
    notice = f"The text and the saved state disagree about {listed(differing)}. We used the saved state."
    return (notice,) if differing else ()
