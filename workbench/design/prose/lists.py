"""The blocks and feelings that a page lists."""

from collections.abc import Iterator
from typing import Any

from workbench.design import headings
from workbench.design.filing import refiled
from workbench.design.model import Design, block_ids, stored_blocks
from workbench.design.outline import Outline, bullets
from workbench.design.text import one_line
from workbench.design.vocabulary import FEELINGS, find_feeling, find_group, group_of, home_of
from workbench.words import listed


def _names_blocks(is_bullet: bool, line: str) -> bool:
    name, colon, _ = line.partition(":")
    return bool(colon) and (is_bullet or bool(group_of(find_group(name[:100])).blocks))


def notes_among(text: str, heading: str, design: Design) -> str:
    """The lines under a list's heading that the design would otherwise lose."""
    feelings = {*FEELINGS, *design.feelings}

    def is_entry(is_bullet: bool, line: str) -> bool:
        if heading == headings.FEELINGS:
            return is_bullet and find_feeling(line) in feelings
        return _names_blocks(is_bullet, line)

    return "\n".join(line for is_bullet, line in bullets(text) if not is_entry(is_bullet, line))


def listed_feelings(outline: Outline) -> tuple[str, ...]:
    lines = bullets(outline.sections.get(headings.FEELINGS, ""))
    return tuple(dict.fromkeys(find_feeling(line) for is_bullet, line in lines if is_bullet and line))


def listed_blocks(outline: Outline) -> tuple[dict[str, Any], tuple[str, ...]]:
    text = outline.sections.get(headings.BLOCKS) or outline.sections.get(headings.OUR_GAME, "")
    filed: dict[str, list[str]] = {}
    for is_bullet, line in bullets(text):
        if _names_blocks(is_bullet, line):
            label, _, names = line.replace("*", "").partition(":")
            filed.setdefault(find_group(label.strip()), []).extend(_block_names(names))
    chosen, moved = refiled(filed)
    notices = moved + tuple(
        f"{group_of(group).name} takes one block, but the text lists {len(blocks)}. We used the first."
        for group, blocks in chosen.items()
        if len(blocks) > 1 and not group_of(group).multi
    )
    return {group: stored_blocks(group, blocks) for group, blocks in chosen.items() if blocks}, notices


def _block_names(typed: str) -> Iterator[str]:
    """Semicolons part them. So do commas, between names that we know."""
    for name in filter(None, map(one_line, typed.split(";"))):
        parts = name.split(", ")
        are_known = parts[1:] and all(home_of("", part)[0] for part in parts)
        yield from parts if are_known else [name]


def choices_notice(outline: Outline, saved: Design) -> tuple[str, ...]:
    differing = [
        group_of(group).name
        for group, value in listed_blocks(outline)[0].items()
        if (known := group_of(group).blocks.keys()) & block_ids(value) != known & saved.blocks(group)
    ]
    if (FEELINGS.keys() & listed_feelings(outline)).difference(saved.feelings):
        differing.append("the feelings")
    notice = f"The text and the saved state disagree about {listed(differing)}. We used the saved state."
    return (notice,) if differing else ()
