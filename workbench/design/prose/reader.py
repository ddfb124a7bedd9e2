"""What the importer needs from each game that it can recognise."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from workbench.games import GAMES
from workbench.games.game import Game


class Meaning(NamedTuple):
    """What one sentence says."""

    stated: Mapping[str, object]  # Settings.
    is_whole: bool  # Whether every word of it was understood.
    signs: frozenset[str] = frozenset()  # The parts of the game that it describes.
    conditions: tuple[Callable[[Any], bool], ...] = ()  # What else the settings must do for it to be true.


class Reader(NamedTuple):
    game_id: str
    meanings: Callable[[Sequence[str]], list[Meaning]]  # One for each sentence, in order.
    recognises: Callable[[Sequence[Meaning]], bool]  # Given those of the rules.
    fingerprint: Callable[[str], int]  # A checksum of a sentence without its numbers.
    published: frozenset[int]  # Fingerprints, so that we know the published rules and hold no copy of them.
    expected: tuple[str, ...]  # The settings that its rules ought to state.
    required: tuple[str, ...] = ()  # If one of these is not stated, the design stays text.
    published_notes: frozenset[int] = frozenset()
    made_by: str = ""  # The credit for a text that gives none.
    notice: Callable[[Any], str] = lambda _: ""  # What to know about settings that were read from prose.

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]
