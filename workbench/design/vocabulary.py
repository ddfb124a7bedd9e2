"""boardgameBuilder's groups, blocks and feelings. The ids and names are its own; see vocabulary.json."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from workbench.design.text import name_key


class Group(NamedTuple):
    id: str
    name: str
    multi: bool  # Whether a design can have several of its blocks.
    blocks: Mapping[str, str]  # Id → name.


_DATA = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
GROUPS = tuple(Group(**group) for group in _DATA["groups"])
FEELINGS: Mapping[str, str] = _DATA["feelings"]  # Id → name.
_GROUPS_BY_ID = {group.id: group for group in GROUPS}


def _ids_by_key(names: Mapping[str, str]) -> dict[str, str]:
    return {name_key(spelling): id for id, name in names.items() for spelling in (id, name)}


_GROUP_IDS = _ids_by_key({group.id: group.name for group in GROUPS})
_BLOCK_IDS = {group.id: _ids_by_key(group.blocks) for group in GROUPS}
# Files that earlier versions wrote have these two names without their "and".
_BLOCK_IDS["core-mechanic"] |= _ids_by_key(
    {
        "make-a-row-take-a-piece": "make a row, take a piece",
        "keep-and-reroll": "keep some dice, roll the rest",
    }
)
_FEELING_IDS = _ids_by_key(FEELINGS)


def group_of(group_id: str) -> Group:
    """A group that we do not know has no blocks to choose from, and its id for a name."""
    return _GROUPS_BY_ID.get(group_id) or Group(group_id, group_id, True, {})


def block_name(group_id: str, block_id: str) -> str:
    return group_of(group_id).blocks.get(block_id, block_id)


def feeling_name(feeling_id: str) -> str:
    return FEELINGS.get(feeling_id, feeling_id)


# Each takes a name or an id in any spelling. One that we do not know stays as it is.


def find_group(typed: str) -> str:
    return typed if typed in _GROUPS_BY_ID else _GROUP_IDS.get(name_key(typed), typed)


def find_block(group_id: str, typed: str) -> str:
    if typed in group_of(group_id).blocks:
        return typed
    return _BLOCK_IDS.get(group_id, {}).get(name_key(typed), typed)


def home_of(group_id: str, typed: str) -> tuple[str, str]:
    """The group that has this block, and its id. The group that it was filed under is asked first."""
    key = name_key(typed)
    homes = (id for id in (group_id, *_BLOCK_IDS) if key in _BLOCK_IDS.get(id, {}))
    home = next(homes, group_id)
    return home, find_block(home, typed)


def find_feeling(typed: str) -> str:
    return _FEELING_IDS.get(name_key(typed), typed)
