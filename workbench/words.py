"""Small pieces of English that every layer needs."""

import re
from collections.abc import Iterable
from difflib import get_close_matches


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """'7, 14 and 21'."""
    *most, last = [str(thing) for thing in things] or ["none"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 die', '2 dice', '10,000 games'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(value: object, most: int = 40) -> str:
    """A user's value as a message repeats it: in quotes, and cut if it is long."""
    text = str(value)
    return f"“{text if len(text) <= most else text[:most] + '…'}”"


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or lists them all when none is near."""
    names = list(names)
    nearest = get_close_matches(typed[:100], names, n=1, cutoff=0.5)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from {listed(names, 'or')}."


def without_names(message: str) -> str:
    """On a page, “Head start (head_start)” needs only its label. Files and commands need the name."""
    return re.sub(r"(“[^”]*”)| \([a-z_]+(?:\.\w+)*\)", r"\1", message)  # What a user typed is in quotes.
