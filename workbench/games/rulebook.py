"""A game's rules in words, for one choice of settings. All of it is plain text."""

from typing import NamedTuple


class Step(NamedTuple):
    title: str
    text: str


class Rulebook(NamedTuple):
    players: str
    equipment: tuple[str, ...]
    steps: tuple[Step, ...]
    credit: str


def steps(texts: dict[str, str]) -> tuple[Step, ...]:
    """The steps that have something to say."""
    return tuple(Step(title, text) for title, text in texts.items() if text)


def sentences(*parts: str | int) -> str:
    """Joins the sentences that apply, each written as `condition and "Sentence."`."""
    return " ".join(part for part in parts if part and isinstance(part, str))
