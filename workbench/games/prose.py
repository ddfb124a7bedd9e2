"""How a game describes itself to design files: the signs of its rules in prose, and its blocks."""

from collections.abc import Mapping
from typing import NamedTuple

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
NUMBER_WORDS = dict(zip(_SMALL + _TENS, [*range(20), *range(20, 100, 10)], strict=True))
_WORD = rf"(?:{'|'.join(NUMBER_WORDS)}|hundred|thousand)\b"

# Fractions and negative numbers match too, so that they are refused rather than misread.
NUMBER = (
    rf"(?<![\w.,])(?:-?\d{{1,12}}(?:[.,]\d{{1,3}}| \d{{3}}){{0,3}}(?:\b|(?=p(?:oin)?ts))"
    rf"|{_WORD}(?:(?:[ -]| and ){_WORD}){{0,4}})"
)
OVER = "more than |over "  # Before a number, these mean the next one up.
NUMBERS = rf"{NUMBER}(?:(?:,? or |,? and |, | ?[/&] ?)(?:an? )?{NUMBER}){{0,19}}"


class Prose(NamedTuple):
    """Regular expressions that are matched against lower-case text with single spaces."""

    signs: tuple[str, ...]  # The rules are this game's if they show all of these…
    unlike: str  # …and not this.
    numbers: tuple[tuple[str, str], ...]  # A setting and a pattern whose group states it, the surest first.
    step_titles: tuple[str, ...]  # The steps of the published rules and of ours. Any other is a house rule.
    published: frozenset[int] = frozenset()  # `wording.fingerprint` of each published step and bullet.
    made_by: str = ""  # The credit for a text that gives none.
    notice: str = ""  # What to know about a game that was read from prose, and has no stakes.


class DecidedBlock(NamedTuple):
    group: str
    block: str
    setting: str
    value: object
    reason: str


class Blocks(NamedTuple):
    usual: Mapping[str, tuple[str, ...]]  # Group id → block ids.
    decided: tuple[DecidedBlock, ...]  # Each applies while its setting has its value.
