"""The boardgameBuilder blocks that describe a game."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class DecidedBlock(NamedTuple):
    """A block that a design always has while a setting has this value."""

    group: str
    block: str
    setting: str
    value: object
    reason: str


class PlayableBlock(NamedTuple):
    """A block that the rules can play. Its functions take the family's settings."""

    group: str
    block: str
    is_played: Callable[[Any], bool]
    changes: Callable[[Any], Mapping[str, object]]  # The changes to the settings that would play it.
    # While this holds, the block is picked for a designer who has not chosen otherwise.
    follows: Callable[[Any], bool] = lambda settings: False


class Blocks(NamedTuple):
    usual: Mapping[str, tuple[str, ...]]  # Group id → block ids.
    decided: tuple[DecidedBlock, ...]
    playable: tuple[PlayableBlock, ...] = ()


NO_BLOCKS = Blocks({}, ())
