"""Puts each block that a file names in its own group, with a notice for each move or unknown block."""

from collections.abc import Mapping, Sequence
from typing import Any

from workbench.design.model import Design, block_ids, stored_blocks
from workbench.design.vocabulary import block_name, find_group, group_of, home_of
from workbench.words import listed, quoted

_MOST_NAMED = 5


def refiled(filed: Mapping[str, Sequence[str]]) -> tuple[dict[str, list[str]], tuple[str, ...]]:
    """Block ids by group. Where a group takes one block, the one listed there wins over one moved in."""
    homes = [
        (group, *home_of(group, name)) for group, names in filed.items() for name in dict.fromkeys(names)
    ]
    blocks: dict[str, dict[str, None]] = {group: {} for group in filed}
    notices = []
    for group, home, block in sorted(homes, key=lambda entry: entry[0] != entry[1]):
        there = blocks.setdefault(home, {})
        has_room = home == group or group_of(home).multi or there.keys() <= {block}
        if has_room:
            there[block] = None
        if home != group:
            outcome = "We moved it." if has_room else "That has a block already, so we left this one out."
            notices.append(
                f"The block “{block_name(home, block)}” was under {quoted(group_of(group).name)}, "
                f"but belongs under “{group_of(home).name}”. {outcome}"
            )
    return {group: [*ids] for group, ids in blocks.items()}, _first_few(notices)


def refiled_state(mechanics: Mapping[str, Any]) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The same for a saved state's `mechanics`. Groups that we do not know stay as they are."""
    known = {name: value for name, value in mechanics.items() if group_of(find_group(name)).blocks}
    blocks, notices = refiled({find_group(name): block_ids(value) for name, value in known.items()})
    others = {name: value for name, value in mechanics.items() if name not in known}
    moved = {group: ids if ids[1:] else stored_blocks(group, ids) for group, ids in blocks.items()}
    return moved | others if notices else dict(mechanics), notices


def unknown_blocks_notice(design: Design) -> tuple[str, ...]:
    unknown = [
        block
        for group in design.mechanics
        for block in design.blocks(group)
        if block not in group_of(group).blocks
    ]
    more = len(unknown[_MOST_NAMED:])
    names = [*map(quoted, unknown[:_MOST_NAMED]), *([f"{more:,} more"] if more else [])]
    blocks, them = ("blocks", "them") if unknown[1:] else ("block", "it")
    notice = (
        f"We do not know the {blocks} {listed(names)}. We kept {them}, but boardgameBuilder may drop {them}."
    )
    return (notice,) if unknown else ()


def _first_few(notices: list[str]) -> tuple[str, ...]:
    more = len(notices[_MOST_NAMED:])
    return (*notices[:_MOST_NAMED], *([f"{more:,} more blocks were under the wrong group."] if more else []))
