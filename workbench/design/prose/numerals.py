"""Numbers as rules write them."""

import re

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_VALUES = dict(
    zip(f"zero|{_UNITS}|{_TEENS}|{_TENS}".split("|"), [*range(20), *range(20, 100, 10)], strict=True)
)
_SCALES = {"hundred": 100, "thousand": 1000}
_SMALL = rf"(?:(?:{_TENS})(?:[ -](?:{_UNITS}))?|{_TEENS}|{_UNITS}|zero)\b"
_IN_WORDS = re.compile(rf"\b(?:(?:{_SMALL} )?(?:hundred|thousand)\b(?:(?: and)? {_SMALL})?|{_SMALL})")

# Fractions and negative numbers match too, so that they are refused rather than misread.
NUMBER = r"(?<![\w.,])-?\d{1,12}(?:[.,]\d{1,3}| \d00){0,3}(?!\d)"


def in_digits(text: str) -> str:
    """'twenty-five points' becomes '25 points'. The text is in lower case."""
    return _IN_WORDS.sub(lambda found: str(_value(found[0])), text)


def _value(words: str) -> int:
    total = 0
    for word in re.split("[ -]", words):
        total = (total or 1) * _SCALES[word] if word in _SCALES else total + _VALUES.get(word, 0)
    return total


def number(typed: str) -> int | str:
    """A whole number. Anything else stays text, for the setting to refuse."""
    return int(typed) if re.fullmatch(r"\d{1,12}", typed) else typed[:20]
