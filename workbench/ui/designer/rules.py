"""A design's rules as every page shows them: its introduction, the steps, and its house rules."""

from functools import lru_cache

from markupsafe import Markup

from workbench.games.look import PLAIN, Look
from workbench.games.retelling import Retelling
from workbench.games.rulebook import Rulebook
from workbench.games.settings import Settings
from workbench.ui.kit.text import bullets, tag

_LONGEST_INTRODUCTION = 600  # Characters. A longer one is folded, so that the steps stay in sight.


def rules_html(
    settings: Settings,
    introduction: str = "",
    house_rules: str = "",
    original: Settings | None = None,
    look: Look = PLAIN,
) -> Markup:
    """With an `original`, the sentences that differ from its rules are marked."""
    rulebook = _rulebook(settings, look)
    before = " ".join(step.text for step in _rulebook(original or settings, look).steps)
    steps = (
        tag("span", tag("strong", f"{title}. "), *(_marked(part, before) for part in _sentences(text)))
        for title, text in rulebook.steps
    )
    return tag(
        "div.wb-rules",
        _introduction(introduction),
        bullets(steps, "ol.wb-list"),
        _house_rules(house_rules),
        tag("p.wb-note", rulebook.credit),
    )


@lru_cache(maxsize=256)
def _rulebook(settings: Settings, look: Look) -> Rulebook:
    return Retelling(settings, look).rulebook()


def _sentences(text: str) -> list[str]:
    return text.replace(". ", ". \n").splitlines()


def _marked(sentence: str, before: str) -> str:
    return sentence if sentence.strip() in before else tag("mark", sentence)


def _introduction(text: str) -> Markup:
    if not text.strip():
        return Markup()
    paragraph = tag("p.wb-text", text, dir="auto")
    if len(text) <= _LONGEST_INTRODUCTION:
        return paragraph
    return tag("details.wb-numbers", tag("summary", "Introduction"), paragraph)


def _house_rules(text: str) -> Markup:
    if not text.strip():
        return Markup()
    return tag(
        "div",
        tag("strong", "House rules"),
        tag("p.wb-text", text, dir="auto"),
        tag("p.wb-note", "You keep these yourselves. The bots and the charts know nothing about them."),
    )
