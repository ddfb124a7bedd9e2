"""The boardgameBuilder blocks that describe a game."""

from collections.abc import Mapping
from typing import NamedTuple


class DecidedBlock(NamedTuple):
    group: str
    block: str
    setting: str
    value: object
    reason: str


class Blocks(NamedTuple):
    usual: Mapping[str, tuple[str, ...]]  # Group id → block ids.
    decided: tuple[DecidedBlock, ...]  # Each applies while its setting has its value.


NO_BLOCKS = Blocks({}, ())
