"""Cuts a text into sentences, and tells its rules from what surrounds them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from workbench.design import headings
from workbench.design.model import Design
from workbench.design.text import folded, one_line

MOST_RULES = 20_000  # Characters, or about eight pages. It bounds the time that a file can take.
MOST_SENTENCES = 500
_LONGEST_ASIDE, _MOST_ASIDES = 1_500, 5  # So that long notes do not count as long rules.

_ITEM = re.compile(r"\n(?=[ \t]*+(?:\n|•|(?:[-*+#|]|\d{1,3}[.)])[ \t]))")
MARKER = re.compile(r"\s*+(?:[-*+]\s|•|(\d{1,3})[.)]\s|(?i:step|rule) \d{1,2}[.:)]\s)?\s*+")
# Wrapping makes lines of middling length, so a short or a long one was ended on purpose.
_ENDED_LINE = re.compile(r"^(.{1,45}|.{120,})\n(?=[A-Z])", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<!\b[ie]\.[eg]\.)(?:(?<=[.!?])|(?<=[.!?][)”\"’']))(?: |(?=\())")
_MARKUP = re.compile(r"[*_`]|~~[^~\n]{1,40}~~|^\s*+#++")
_BOLD_LABEL = re.compile(
    r"\*\*(?!(?i:no|never|don))([^\W\d]++(?: [^\W\d]++)?[.:?!]?)\*\*:?(?<![^\W]\*\*)\s++"
)
# A rule card as our page states it. Neither its name nor its sentence may give a setting.
_CARD = re.compile(r"\*\*(Card \d{1,2}[.:](?:\\.|[^*\\]){0,200}+)\*\*")
_TOPICS = (
    r"(?:game |basic )?rules?|how (?:to|do you|you) (?:play|win|score)|instructions|directions|play(?:ing)?|"
    r"game ?play|set(?:ting)?[ -]?up|start(?:ing)?|goal|aim|object(?:ive)?|scor(?:e|ing)|win(?:ning|ner)?|"
    r"end(?:ing)?|(?:taking |on )?(?:a |your )?turns?|bust(?:ing)?|bank(?:ing)?|roll(?:ing)?|hold(?:ing)?|"
    r"(?:number of )?players|safe rolls|steps|procedure|the catch|overview|victory"
)
_EQUIPMENT = r"(?:what )?you(?:'ll| will)? need|materials?(?: needed)?|equipment|supplies|components"
_VARIANTS = r"varia(?:nt|tion)s?|option(?:s|al)|extensions?|challenges?|alternative(?:s|ly)?|house rules?"
_LABEL = rf"(?:the )?(?:{_TOPICS}|{_EQUIPMENT})(?: (?:of )?(?:the )?(?:game|pig))?"
_PLAIN_LABEL = re.compile(rf"(?!(?:number of )?players)(?:{_LABEL})(?::| [-–—]) ", re.IGNORECASE)
_RULES_HEADING = re.compile(rf"{_LABEL}[.:?!]?")
_VARIANTS_HEADING = re.compile(rf"(?:\w+ ){{0,2}}(?:{_VARIANTS})(?: \w+){{0,2}}:?")
_VARIANT = re.compile(
    rf"\W*(?:(?:{_VARIANTS})\b|(?:for|in) (?:an? |one |another )?(?:\w+er|younger \w+|older \w+|version)\b"
    r"|(?:you (?:can|could|may) also|some (?:people|players|groups)|try|for example|example|e\.g)\b)"
)
_QUESTION = re.compile(r"(?:wh(?:at|en|ich|o|y)|how|does|is|are|would|should|can)\b[^,;]*\?")
_CONDITION = re.compile(r"(?:is|are|do|does|did|has|have|was|what if|what happens)\b|.*\d")
_MADE_WITH = re.compile(r"^Made with boardgameBuilder \d.*", re.MULTILINE)
_ABOUT_THE_GAME = re.compile(
    r"teacher|diary|notes?\b|discuss|question|talk|think|reflect|strateg|tips|hints|history|story|background"
    r"|credit|source|curriculum|learning|ideas"
)
_NOT_RULES = {*headings.ALL, headings.OWN_WORDING} - {headings.RULES, headings.NEEDS}


class Place(Enum):
    RULES = auto()
    VARIANT = auto()  # Among the rules, but about another way to play.
    ASIDE = auto()  # The bullets above the rules, and the equipment.
    NOTE = auto()  # The introduction above the rules, and sections about the game.


class Sentence(NamedTuple):
    text: str
    place: Place
    label: str = ""  # The title of its step, if it is the step's first sentence.


def items_of(text: str) -> list[str]:
    """The steps, bullets and paragraphs."""
    return _ITEM.split(text)


def parts_of(design: Design) -> Iterator[tuple[str, Place]]:
    """The texts that can say how the game is played."""
    has_rules = headings.RULES in design.sections
    asides = [_MADE_WITH.sub("", design.introduction[:_LONGEST_ASIDE])] if has_rules else []
    if not has_rules:
        yield design.introduction, Place.RULES
    for heading, text in design.sections.items():
        name = folded(heading)
        if heading == headings.NEEDS or re.fullmatch(_EQUIPMENT, name):
            yield text, Place.ASIDE
        elif heading in _NOT_RULES or heading.endswith((headings.SET_ASIDE, headings.NOTES)):
            continue
        elif _VARIANTS_HEADING.fullmatch(name):
            yield text, Place.VARIANT
        elif "rule" in name or not _ABOUT_THE_GAME.search(name):
            yield text, Place.RULES
        else:
            asides.append(text[:_LONGEST_ASIDE])
    yield from ((text, Place.NOTE) for text in asides[:_MOST_ASIDES])
    if players := design.facts.get(headings.PLAYERS):
        yield f"{headings.PLAYERS}: {players[:_LONGEST_ASIDE]}", Place.ASIDE
    yield design.facts.get(headings.VERSION, "")[:_LONGEST_ASIDE], Place.ASIDE


def sentences_of(design: Design) -> list[Sentence] | None:
    """None if there is too much text to go through."""
    parts = [*islice(parts_of(design), MOST_SENTENCES + 1)]
    if parts[MOST_SENTENCES:] or sum(len(text) + 1 for text, _ in parts) > MOST_RULES:
        return None
    sentences = [*islice((one for text, place in parts for one in split(text, place)), MOST_SENTENCES + 1)]
    return None if sentences[MOST_SENTENCES:] else sentences


def split(text: str, place: Place = Place.RULES) -> Iterator[Sentence]:
    """Every sentence but the questions and the headings, which can start and end a list of variants."""
    here = place
    for item in items_of(_ENDED_LINE.sub(r"\1\n\n", text)):
        if card := _CARD.match(MARKER.sub("", item, 1)):
            title = re.sub(r"\\(.)", r"\1", card[1])
            yield Sentence(one_line(f"{title} {card.string[card.end() :]}"), Place.VARIANT)
            continue
        label, body = _labelled(MARKER.sub("", item, 1))
        is_variant = bool(_VARIANT.match(folded(label)))
        for sentence in _with_conditions(_SENTENCE_END.split(body)):
            words = folded(sentence)
            if _RULES_HEADING.fullmatch(words):
                here, label = place, sentence if sentence != body else ""
            elif _VARIANTS_HEADING.fullmatch(words) and place is Place.RULES:
                here = Place.VARIANT
            elif re.search(r"\w", words) and not _QUESTION.fullmatch(words):
                is_variant = is_variant or bool(_VARIANT.match(words))
                yield Sentence(sentence, Place.VARIANT if is_variant and here is Place.RULES else here, label)
                label = ""


def _with_conditions(sentences: list[str]) -> list[str]:
    """'Is it a 6? Your turn ends.' is one rule, and its answer alone would mean something else."""
    joined: list[str] = []
    for sentence in sentences:
        if joined and joined[-1].endswith("?") and _CONDITION.match(folded(joined[-1][:300])):
            joined[-1] += f" {sentence}"
        else:
            joined.append(sentence)
    return joined


def _labelled(item: str) -> tuple[str, str]:
    found = _BOLD_LABEL.match(item) or _PLAIN_LABEL.match(item)
    end = found.end() if found and item[found.end() :].strip() else 0
    return one_line(_MARKUP.sub("", item[:end])), one_line(_MARKUP.sub("", item[end:]))
