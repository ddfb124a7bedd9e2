"""What came of opening a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from workbench.design.model import Design
from workbench.design.story import Chapters
from workbench.design.text import one_line
from workbench.games.settings import Settings
from workbench.words import quoted


class Source(NamedTuple):
    """A setting as a sentence states it."""

    setting: str
    value: object
    sentence: str


@dataclass(frozen=True)
class Opened:
    design: Design
    notices: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()  # The sentence behind each setting that came from prose.
    prose_settings: Settings | None = None  # What the prose states, where the stored settings won over it.
    original: Design | None = None  # The design that this one started from, if the file says.
    is_guess: bool = False  # We took the game from someone's own words, so they should be asked.
    not_played: tuple[str, ...] = ()  # The sentences of the rules that became house rules.
    story: Chapters = ()  # Its versions so far, if the file tells of them.

    def noting(self, *notices: str) -> "Opened":
        return replace(self, notices=(*self.notices, *notices))

    # Notebooks may use it as a named tuple of its first four fields.

    def __iter__(self) -> Iterator[Any]:
        return iter((self.design, self.notices, self.sources, self.prose_settings))

    def __getitem__(self, index: int | slice) -> Any:
        return (*self,)[index]

    def _replace(self, **changes: Any) -> "Opened":
        return replace(self, **changes)


def left_out(where: str, text: str) -> tuple[str, ...]:
    """The notice for lines that are not part of the design, if there are any."""
    return (f"We left out the text {where}: {quoted(one_line(text[:200]))}",) if text.strip() else ()
