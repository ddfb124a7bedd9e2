"""Dogs & Pigs in prose: its published sentences, and the numbers of stones in any wording."""

import re
from collections.abc import Sequence
from zlib import crc32

from workbench.design.prose.numerals import NUMBER, in_digits, number
from workbench.design.prose.reader import Meaning, Reader
from workbench.design.text import folded, name_key

_AMOUNT = rf"({NUMBER}|an?|no)"
_GREY = r"(?:gr[ea]y )?stones?"
_NUMBERS = [
    (setting, re.compile(pattern))
    for setting, pattern in (
        (
            "stones_needed",
            r"(?:you (?:also )?)?(?:win )?(?:by getting home, or )?(?:by )?"
            rf"\b(?:acquir|collect|earn|gett?|hav|need)(?:e|es|s|ing)? {_AMOUNT} white stones?"
            r"(?: ?\(\d+ (?:\(or \d+\) )?captures?\)| to win)?",
        ),
        (
            "capture_value",
            r"(?:each |a )?\bcaptur(?:ing|es?)(?: an? (?:opponent|rival)(?:'s)?(?: token| piece)?)? "
            rf"(?:is worth|earns?(?: you)?) {_AMOUNT} {_GREY}",
        ),
        (
            "grey_per_white",
            rf"(?:swap )?({NUMBER}) {_GREY} (?:(?:is|are) equal to|equals?|makes?|for) (?:1|a) white stone",
        ),
    )
]
_SIGNS = {
    "dogs": r"\bdogs?\b",
    "pigs": r"\bpigs?\b",
    "boulders": r"\bboulders?\b",
    "captures": r"\bcaptur",
    "homes": r"\bhome (?:row|square|space)",
    "stones": r"\bstones?\b",
    "another game": r"\bdeck of cards\b",
}
# Every sentence of the rules that Bombard Games publishes.
_PUBLISHED = frozenset({
    0x000F81E2, 0x0581970B, 0x0A0488E6, 0x0CCCDEA9, 0x0CFB477C, 0x12F1B910, 0x132F7AD2, 0x15C3E6FB,
    0x1A6EC577, 0x1DB77587, 0x1FB18F17, 0x218BF0F0, 0x28E8AB98, 0x2A7BAFBA, 0x2C5DFE97, 0x2D2235F1,
    0x2D9B9B9E, 0x31BF3B38, 0x356AB293, 0x358674FA, 0x389AEEE7, 0x3DA1E372, 0x3FA6153F, 0x4152DC97,
    0x41C6BC3C, 0x43387DA9, 0x46AC8D6A, 0x4A1DEAEC, 0x4CE226F1, 0x4F60B50F, 0x522DBB4C, 0x571696F8,
    0x587B3C01, 0x5B11AA70, 0x5C9E1C68, 0x5D4676C1, 0x628F594C, 0x7B0CFFB6, 0x7EA0D480, 0x819653F0,
    0x8CACA8B3, 0x94DD4D8A, 0x9E51A970, 0xA1F2822E, 0xA4400959, 0xA5830ED3, 0xA58610B6, 0xAA308959,
    0xB344FDA5, 0xB692148B, 0xDB37E3D2, 0xE2B072D7, 0xE2C9DB5E, 0xE5631DC1, 0xE8162E49, 0xF26E4918,
    0xF2F68DFA, 0xF4DD95F7, 0xF579F04A, 0xF71F5AF6, 0xFE6A4446, 0xFEEA00F2,
})  # fmt: skip


def _meaning(sentence: str) -> Meaning:
    text = rest = in_digits(folded(sentence))
    stated: dict[str, object] = {}
    for setting, pattern in _NUMBERS:
        if found := pattern.search(text):
            stated[setting] = {"a": 1, "an": 1, "no": 0}.get(found[1], number(found[1]))
            rest = rest.replace(found[0], "")
    is_whole = not re.search(r"\w", rest) or _fingerprint(sentence) in _PUBLISHED
    return Meaning(
        stated, is_whole, frozenset(name for name, sign in _SIGNS.items() if re.search(sign, text))
    )


def _meanings(sentences: Sequence[str]) -> list[Meaning]:
    return [*map(_meaning, sentences)]


def _recognises(meanings: Sequence[Meaning]) -> bool:
    return {sign for meaning in meanings for sign in meaning.signs} == _SIGNS.keys() - {"another game"}


def _fingerprint(sentence: str) -> int:
    text = in_digits(folded(sentence))
    for setting, pattern in _NUMBERS:
        text = pattern.sub(setting, text)
    return crc32(name_key(text).encode())


_NOTICE = (
    "Stakes are off unless you turn them on in the settings, and so are the text’s other options. "
    "The board is our reconstruction, because Bombard Games’ text shows it only as a picture."
)
DOGS_AND_PIGS = Reader(
    "dogs-and-pigs",
    _meanings,
    _recognises,
    _fingerprint,
    _PUBLISHED,
    expected=("stones_needed", "capture_value"),
    made_by="Bombard Games",
    notice=lambda settings: "" if settings.stakes else _NOTICE,
)
