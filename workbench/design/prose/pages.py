"""Makes a design of a page's prose, or brings the edits in the prose into the stored design."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from workbench.design import headings
from workbench.design.model import UNTITLED, Design
from workbench.design.opened import Opened, left_out
from workbench.design.outline import Outline, outline_of
from workbench.design.page import short_prose, write_prose
from workbench.design.prose.account import with_game
from workbench.design.prose.edits import other_numbers, with_own_wording
from workbench.design.prose.lists import choices_notice, listed_blocks, listed_feelings, notes_among
from workbench.design.prose.titles import titled_outline
from workbench.design.text import alike, folded

_LISTS = (headings.BLOCKS, headings.OUR_GAME, headings.FEELINGS)


def open_prose(text: str, saved: Design, state_keys: set[str]) -> Opened:
    """A page without our data. `saved` holds what its saved state had, under `state_keys`."""
    outline = titled_outline(text)
    mechanics, notices = listed_blocks(outline)
    if "chosenFeelings" not in state_keys:
        saved = replace(saved, feelings=listed_feelings(outline))
    design = _with_text(replace(saved, title=outline.title or UNTITLED), outline)
    if "mechanics" in state_keys:
        notices = choices_notice(outline, saved)
    else:
        design = replace(design, mechanics=mechanics)
    notices += left_out("above the title", outline.above)
    opened = with_game(design, has_chosen_blocks="mechanics" in state_keys)
    return replace(opened, notices=notices + opened.notices)


def open_stored(text: str, stored: Design) -> Opened:
    """A page with our data. Its settings win over the prose; text that was edited in the prose wins."""
    written = write_prose(stored)
    if text.strip() == written or alike(text, written) or alike(text, short_prose(stored)):
        return Opened(stored)
    outline, as_written = _without_repeats(outline_of(text), stored), outline_of(written)
    edits = _edits(outline, as_written)
    design = _with_text(stored, edits)
    notices = left_out("above the title", outline.above) + choices_notice(edits, stored)
    if stored.settings is None:
        return Opened(design, notices)
    prose_settings, disagreements = other_numbers(stored.settings, _text_of(outline), _text_of(as_written))
    design, kept = with_own_wording(design, stored.settings, prose_settings or stored.settings)
    return Opened(design, (*notices, *disagreements, *kept), prose_settings=prose_settings)


def _text_of(outline: Outline) -> Design:
    return Design(introduction=outline.introduction, facts=outline.facts, sections=outline.sections)


def _without_repeats(outline: Outline, stored: Design) -> Outline:
    """boardgameBuilder writes its prose from the saved state, so only sections added since say anything."""
    ours = headings.BLOCKS in outline.sections or headings.RULES in outline.sections or outline.facts
    if ours and (stored.title == outline.title or not alike(outline.title, headings.SAVED_GAME_TITLE)):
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


def _edits(outline: Outline, as_written: Outline) -> Outline:
    """Only the parts that are not as we wrote them."""

    def edited(text: str, before: str) -> str:
        return "" if alike(text, before) else text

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


def _with_text(design: Design, outline: Outline) -> Design:
    """With the outline's text wherever it has any."""
    facts, sections = dict(outline.facts), dict(outline.sections)
    if alike(sections.get(headings.NARRATIVE, ""), design.narrative):
        sections.pop(headings.NARRATIVE, None)
    if headings.STATE in sections:
        sections["An earlier saved state"] = sections.pop(headings.STATE)
    for heading in _LISTS:
        if notes := notes_among(sections.pop(heading, ""), heading, design):
            sections[heading + headings.NOTES] = notes
    return replace(
        design,
        title=outline.title or design.title,
        credits=facts.pop(headings.MADE_BY, design.credits),
        introduction=outline.introduction or design.introduction,
        house_rules=sections.pop(headings.HOUSE_RULES, design.house_rules),
        facts={**design.facts, **{label: text for label, text in facts.items() if text}},
        sections={**design.sections, **sections},
    )
