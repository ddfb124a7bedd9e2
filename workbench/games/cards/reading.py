"""Reads a card as people type it, or says which word is wrong and what was probably meant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from workbench.games.cards.card import (
    CHANGES,
    COMPARISONS,
    LARGEST_VALUE,
    LONGEST_NAME,
    MOST_USES,
    Card,
    Condition,
    Effect,
    Swap,
    Update,
    Value,
)
from workbench.games.cards.codes import MOST_CONDITIONS, MOST_EFFECTS, MOST_SQUARES
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.fields import Field, Number, Numbers, Switch
from workbench.games.refusals import RefusalError
from workbench.words import did_you_mean, listed, quoted

CARD_KEYS = ("name", "icon", "when", "squares", "if", "then", "may", "uses", "off")
_SIMPLE_KEYS: dict[str, Field] = {
    "squares": Numbers("", "", 1, MOST_SQUARES, fewest=0, most=MOST_SQUARES, is_set=True),
    "may": Switch("", ""),
    "uses": Number("", "", 0, MOST_USES),
    "off": Switch("", ""),
}
_LONGEST_LINE = 100
_SAME_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "÷": "/"})
_SENTENCE = re.compile(
    r"(\w+)\s*(=[<>]|<>|===|[!<>=+*/-]?=|[<>]|[^\w\s-]+|(?<=\s)[a-z-]+(?=[\s\d]|-\d)|[+-])\s*(.*)"
)
# What people write for a word, where its spelling would not lead to the right one.
_MEANT = {
    typed: word
    for word, others in {
        "=": "== === is equals to",
        "!=": "<> not isnt",
        ">=": "=>",
        "<=": "=<",
        "+=": "+ ++ plus add",
        "-=": "- -- minus",
        "*=": "* x times",
        "/=": "/",
        "multiple-of": "% mod",
        "if": "condition conditions",
        "then": "do effect effects action actions",
        "when": "on trigger",
        "name": "title",
        "may": "optional",
        "uses": "limit once times",
        "icon": "emoji",
        "roll": "die dice dots throw",
        "score": "points",
        "coins": "lives money hp",
        "rival_score": "opponent_score enemy_score",
        "turn": "start",
        "bank": "hold stop",
        "again": "extra-turn another-turn",
        "roll-on": "reroll roll-again",
        "save": "ignore shield ignore-bust",
    }.items()
    for typed in others.split()
}
_PICTURE = r"[^\x00-\xa8][\ufe0f\U0001f3fb-\U0001f3ff]?"
_ONE_EMOJI = re.compile(
    rf"[\U0001f1e6-\U0001f1ff]{{2}}|[\d#*]\ufe0f?\u20e3|{_PICTURE}(\u200d{_PICTURE}){{0,3}}[\U000e0020-\U000e007f]{{0,8}}"
)


def read_card(typed: Mapping[object, object], vocabulary: Vocabulary) -> Card:
    table = {str(key).strip().lower(): value for key, value in typed.items()}
    for key in table:
        if (
            key not in CARD_KEYS
            and key not in _MEANT
            and not get_close_matches(key[:100], CARD_KEYS, cutoff=0.7)
        ):
            raise RefusalError(
                f"A card has no key called {quoted(key)}. Choose from {listed(CARD_KEYS, 'or')}. "
                "If it is one of the game’s settings, move it above the first card."
            )
        _require(key, CARD_KEYS, "A card has no key called {}.")
    if len(table) < len(typed):
        raise RefusalError("One of its keys is given twice. Keep one.")
    if "when" not in table:
        raise RefusalError(f"It needs a “when”. Choose from {listed(vocabulary.moments, 'or')}.")
    when = _require(_tidied(table["when"]), vocabulary.moments, "This game has no moment called {}.")
    reader = _Reader(vocabulary, when)
    card = Card(
        name=_name(table.get("name", "")),
        icon=_icon(table.get("icon", "")),
        when=when,
        conditions=tuple(map(reader.condition, _lines(table, "if", 0, MOST_CONDITIONS))),
        effects=tuple(map(reader.effect, _lines(table, "then", 1, MOST_EFFECTS))),
        **{key: _simple(key, table[key]) for key in _SIMPLE_KEYS if key in table},  # type: ignore[arg-type]
    )
    if card.squares and when != "land":
        raise RefusalError(f"Only a card at land can have squares, and this one is at {when}.")
    if len(endings := [name for name in card.actions if vocabulary.actions[name].ends_moment]) > 1:
        raise RefusalError(f"It has {listed(map(quoted, endings))}, but a card can have only one of those.")
    return card


class _Reader:
    """For the conditions and effects of one moment."""

    def __init__(self, vocabulary: Vocabulary, when: str) -> None:
        self._vocabulary, self._when = vocabulary, when

    def condition(self, line: str) -> Condition:
        self._refuse_near_misses(line)
        if not (found := _SENTENCE.fullmatch(line)):
            raise RefusalError(f"{quoted(line)} is not a condition. Write one such as “coins >= 1”.")
        number = self._number(found[1])
        sign = _require(found[2], COMPARISONS, "A condition cannot compare with {}.")
        return Condition(number, sign, self._value(found[3], line))

    def effect(self, line: str) -> Effect:
        vocabulary, when, words = self._vocabulary, self._when, line.split()
        if words[0] == "swap" and len(words) == 3:
            one, other = (self._number(word) for word in words[1:])
            for number in (one, other):
                _require(number, vocabulary.swappable(when), "A card cannot swap {}.")
            return Swap(one, other)
        if words[0] == "swap":
            raise RefusalError(f"{quoted(line)} must name two numbers, as in “swap coins rival_coins”.")
        self._refuse_near_misses(line)
        # "score = +5", "score =* 2" and "score = score + 5". Only "score = -5" can mean what it says.
        if slip := re.fullmatch(r"(\w+) ?=(?:(-) | ?([+*/]) ?| ?\1 ?([-+*/]) ?)(\w+)", line):
            meant = f"{slip[1]} {slip[2] or slip[3] or slip[4]}= {slip[5]}"
            raise RefusalError(f"{quoted(line)} is not an effect. Did you mean {meant}?")
        found = _SENTENCE.fullmatch(line)
        if re.fullmatch(r"[a-z_ -]+", line) or not found:
            action = re.sub(r"[\s_]+", "-", line)
            lack = (
                f"At {when}, a card cannot {{}}."
                if action in vocabulary.actions
                else "There is no action called {}."
            )
            return _require(action, vocabulary.actions_at(when), lack)
        number = self._number(found[1])
        _require(number, vocabulary.changeable(when), f"At {when}, a card can read {{}} but not change it.")
        change = _require(found[2], CHANGES, "A number cannot be changed with {}.")
        return Update(number, change, self._value(found[3], line))

    def _refuse_near_misses(self, line: str) -> None:
        if re.search(r"\w(?: and | ?&& ?| ?[,;] ?(?=[a-z]))", line):
            raise RefusalError(f"{quoted(line)} has two parts in one. Put each in its own quotes.")
        if re.search(r" or | ?\|\|", line):
            raise RefusalError(f"{quoted(line)} has an “or”. Make a card for each case.")
        spaced = re.match(r"(\w+(?:[ '’-]+[a-z]+)+) ?(?:[-+*/!]?=|[<>])", line)
        if spaced and not re.search(r"\bis\b", spaced[1]):
            self._number(spaced[1])

    def _number(self, word: str) -> str:
        is_elsewhere = word in self._vocabulary.numbers
        lack = f"There is no {{}} at {self._when}." if is_elsewhere else "This game has no number called {}."
        return _require(word, self._vocabulary.readable(self._when), lack)

    def _value(self, word: str, line: str) -> Value:
        if re.fullmatch(r"[a-z_][\w -]*", word):
            return self._number(word)
        digits = word.replace(" ", "", 1) if word[:1] in "+-" else word
        if not re.fullmatch(r"[+-]?\d{1,3}", digits, re.ASCII):
            raise RefusalError(
                f"{quoted(line)} must end in a whole number from −{LARGEST_VALUE} to {LARGEST_VALUE}, "
                "or in the name of a number."
            )
        return int(digits)


def _require(word: str, known: Iterable[str], lack: str) -> str:
    """The word, if it is known. `lack` is the refusal, with {} for the word."""
    if word not in (names := list(known)):
        hint = did_you_mean(_MEANT[word] if _MEANT.get(word) in names else word, names)
        raise RefusalError(f"{lack.format(quoted(word))} {hint}")
    return word


def _tidied(typed: object) -> str:
    return " ".join(str(typed)[:_LONGEST_LINE].translate(_SAME_SIGNS).lower().split())


def _lines(table: Mapping[str, object], key: str, fewest: int, most: int) -> Sequence[str]:
    typed = table.get(key, [])
    lines = [typed] if isinstance(typed, str) else typed
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise RefusalError(f"“{key}” must be a list of texts, not {quoted(typed)}.")
    lines = [line for line in lines if line.strip()]
    if not fewest <= len(lines) <= most:
        raise RefusalError(f"“{key}” can have {fewest} to {most} parts, and it has {len(lines)}.")
    if long := [line for line in lines if len(line) > _LONGEST_LINE]:
        raise RefusalError(f"{quoted(long[0])} is too long for one part of a card.")
    return [*map(_tidied, lines)]


def _simple(key: str, typed: object) -> object:
    try:
        return _SIMPLE_KEYS[key].read(typed)
    except ValueError:
        raise RefusalError(f"“{key}” must be {_SIMPLE_KEYS[key].allowed}, not {quoted(typed)}.") from None


def _name(typed: object) -> str:
    """One line, without characters that cannot be stored or that reverse the page."""
    if not isinstance(typed, str | int):
        raise RefusalError(f"Its name must be text, not {quoted(typed)}.")
    name = " ".join(
        re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", str(typed)).split()
    )
    if len(name) > LONGEST_NAME:
        raise RefusalError(
            f"Its name can have up to {LONGEST_NAME} characters, and this one has {len(name)}."
        )
    return name


def _icon(typed: object) -> str:
    icon = str(typed).strip()
    # This Python may not know the newest emoji, which then count as unassigned.
    is_picture = "\u20e3" in icon or unicodedata.category(icon[:1] or " ") in ("So", "Sm", "Cn")
    if icon and not (is_picture and _ONE_EMOJI.fullmatch(icon)):
        raise RefusalError(f"Its icon must be one emoji, not {quoted(typed)}.")
    return icon
