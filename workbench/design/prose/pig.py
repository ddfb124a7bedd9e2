"""What the clauses of a sentence say about Pig, and whether a text is Pig at all."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any
from zlib import crc32

from workbench.design.prose.numerals import in_digits, number
from workbench.design.prose.pig_words import Clause, clauses_of
from workbench.design.prose.reader import Meaning, Reader
from workbench.design.text import folded, name_key

_CAUSES = {"FACE", "ALL_DICE", "OTHERWISE", "UNTIL"}
_LOSSES = {"BUST", "WIPE", "LOSE_ALL", "PENALTY"}
_GOING_ON = {"BANK", "AGAIN"}
# With one of these, a sentence may mean the opposite of its clauses. "t" is what is left of "can't".
_NEGATIONS = {"not", "t", "cannot", "never", "except", "without", "nobody", "others", "opponent", "opponents"}
_OTHER_GAMES = {"card", "cards", "pawn", "pawns", "board", "closest", "nearest", "team", "many", "once"}
_CORE = {"adding", "banking", "busting"}
_MOST_PLAYERS = 8
_MOST_FACES = 20
# Every sentence of the steps that boardgameBuilder publishes.
_PUBLISHED = frozenset({
    0x359E4412, 0x54CFCD90, 0x5EACB614, 0x5F05F80F, 0x71CA03AC, 0x73140319, 0x76685FF8, 0x78991E7D,
    0x9387A0D7, 0xBFA1D045, 0xDC07CF37, 0xE6F648FF, 0xE7D0FB6F, 0xFB99F1D1,
})  # fmt: skip
_PUBLISHED_NOTES = frozenset({0xCADB68BE, 0x0553EA60, 0x1DA712DF})  # And of its introduction.


@dataclass
class _Reading:
    """A Meaning in the making."""

    stated: dict[str, object] = field(default_factory=dict)
    is_whole: bool = True
    signs: set[str] = field(default_factory=set)
    conditions: list[Callable[[Any], bool]] = field(default_factory=list)
    cause: Clause | None = None  # The last roll that it spoke of, which the next sentence may go on about.

    def state(self, setting: str, value: object) -> None:
        self.require(self.stated.setdefault(setting, value) == value)

    def require(self, is_understood: object) -> None:
        self.is_whole &= bool(is_understood)


def _meanings(sentences: Sequence[str]) -> list[Meaning]:
    readings: list[_Reading] = []
    for sentence in sentences:
        readings.append(_read(clauses_of(sentence), readings[-1].cause if readings else None))
    if any("target" in reading.stated for reading in readings):
        for reading in readings:  # Beside a target, rounds may be whole games, or a second way to end.
            if reading.stated.pop("rounds", None):
                del reading.stated["ending"]
                reading.is_whole = False
    return [Meaning(r.stated, r.is_whole, frozenset(r.signs), tuple(r.conditions)) for r in readings]


def _read(clauses: list[Clause], earlier_cause: Clause | None) -> _Reading:
    kinds = {clause.kind for clause in clauses}
    in_order = [word for clause in clauses for word in clause.words]
    words = set(in_order)
    unknown = {clause.words[0] for clause in clauses if clause.kind == "UNKNOWN"}
    reading = _Reading(is_whole=not unknown)
    for clause in clauses:
        _read_number(reading, clause, kinds)
    for cause, effects in _causes_and_effects(clauses, earlier_cause):
        _read_roll(reading, cause, effects)
    if kinds & {"WIN", "HIGHEST"}:
        reading.require(not kinds & (_CAUSES | _LOSSES))
        reading.require(kinds & {"TARGET", "REACHED", "HIGHEST", "ROUNDS"})
    if "HIGHEST" in kinds:
        reading.require("WIN" in kinds)
        reading.conditions.append(lambda settings: settings.ending != "race")
    if words & {"add", "AT_STAKE", "thisturn"}:
        reading.signs.add("adding")
    if kinds & {"BANK", "STOP"} or {"choose", "end"} <= words or {"end", "write"} <= words:
        reading.signs.add("banking")
    if kinds & {"DICE", "AGAIN"} or ("roll", "die") in pairwise(in_order):
        reading.signs.add("rolling")
    if unknown & _OTHER_GAMES:
        reading.signs.add("another game")
    if unknown & _NEGATIONS:
        reading.stated.clear()
    return reading


def _numbers(clause: Clause) -> list[Any]:
    return [number(word.removesuffix("s")) for word in clause.words if re.match(r"-?\d", word)]


def _read_number(reading: _Reading, clause: Clause, kinds: set[str]) -> None:
    first = next(iter(_numbers(clause)), None)
    if clause.kind in ("TARGET", "REACHED"):
        reading.require("exactly" not in clause.words)
        reading.state("target", first + 1 if "over" in clause.words and isinstance(first, int) else first)
    elif clause.kind == "ROUNDS":
        reading.require(not kinds & (_CAUSES | _LOSSES | _GOING_ON))
        if reading.is_whole or "HIGHEST" in kinds:
            reading.state("ending", "rounds")
            reading.state("rounds", first)
    elif clause.kind == "EQUAL_TURNS" and not kinds & (_CAUSES | _LOSSES | _GOING_ON | {"ROUNDS", "STOP"}):
        reading.state("ending", "equal-turns")
    elif clause.kind == "DICE":
        if count := 2 if "both" in clause.words else first:
            reading.state("dice", count)
        for sides in (int(word[1:]) for word in clause.words if re.fullmatch(r"d\d{1,3}", word)):
            reading.state("faces", tuple(range(1, sides + 1)))
    elif clause.kind == "PLAYERS":
        reading.require(first in range(1, _MOST_PLAYERS + 1))
        is_range = not {"through", "ormore"}.isdisjoint(clause.words)
        if reading.is_whole and (not is_range or first not in (1, 2)):
            reading.state("players", first)


def _causes_and_effects(
    clauses: list[Clause], earlier: Clause | None
) -> Iterator[tuple[Clause | None, list[Clause]]]:
    """Each roll that a sentence speaks of, with what follows from it. It may go on about an earlier one."""
    groups: list[tuple[Clause | None, list[Clause]]] = [(None, [])]
    for clause in clauses:
        if clause.kind in _CAUSES:
            groups.append((clause, []))
        else:
            groups[-1][1].append(clause)
    (_, opening), *rest = groups
    has_loss = any(clause.kind in _LOSSES for clause in opening)
    if has_loss and len(rest) == 1 and not any(clause.kind in _LOSSES for clause in rest[0][1]):
        yield rest[0][0], opening + rest[0][1]  # "You bust if you roll a 1."
        return
    if has_loss:
        is_a_sequel = earlier and earlier.kind != "OTHERWISE" and ["roll"] not in (c.words for c in opening)
        yield earlier if is_a_sequel else None, opening
    yield from rest


def _faces(cause: Clause) -> tuple[Any, ...]:
    """Without the count in "1 die shows a 6" and "a 6 on 1 die"."""
    words = re.sub(r"\b\d+ (?=(?:only )?die\b|\d+s)", "", " ".join(cause.words)).split()
    faces = _numbers(cause._replace(words=words))
    if "through" in words and all(isinstance(face, int) for face in faces):
        faces = [*range(faces[0], min(faces[1], faces[0] + _MOST_FACES) + 1)]
    return tuple(sorted(set(faces), key=lambda face: str(face).zfill(20)))


def _read_roll(reading: _Reading, cause: Clause | None, effects: list[Clause]) -> None:
    kinds = {effect.kind for effect in effects}
    reading.cause = cause
    if cause is None:  # "If you bust, …"
        reading.require(any("bust" in effect.words for effect in effects))
        _read_bust(reading, effects)
        return
    faces = _faces(cause)
    if cause.kind == "OTHERWISE":
        reading.require(not kinds & _LOSSES)
        if faces:
            reading.conditions.append(lambda settings: settings.bust_faces == faces)
    elif cause.kind == "ALL_DICE":
        reading.require(kinds & _LOSSES and not kinds & {"PENALTY", *_GOING_ON})
        reading.conditions.append(lambda settings: settings.bust_faces == faces and settings.dice > 1)
        if {"every", "all"}.isdisjoint(cause.words):
            reading.state("dice", 3 if cause.words[-2:-1] == ["3"] else 2)
        if kinds & _LOSSES:
            reading.signs.add("busting")
        if kinds & {"WIPE", "LOSE_ALL"}:
            reading.state("wipe_out", True)
    elif cause.kind == "UNTIL" and not kinds & _LOSSES:
        reading.conditions.append(lambda settings: settings.bust_faces == faces)
    elif kinds & _LOSSES or (kinds & {"END", "STOP"} and not kinds & _GOING_ON):
        reading.conditions.append(lambda settings: settings.bust_faces == faces)
        is_a_count = effects[0].kind == "UNKNOWN" and effects[0].words[0].endswith("s")  # "Roll 3 skulls"
        if not is_a_count and kinds & (_LOSSES - {"PENALTY"}):
            reading.state("bust_faces", faces)
        _read_bust(reading, effects)
    else:
        reading.cause = None if kinds else cause  # These are the faces that score.
        reading.conditions.append(lambda settings: {*faces} == {*settings.faces} - {*settings.bust_faces})


def _read_bust(reading: _Reading, effects: list[Clause]) -> None:
    kinds = {effect.kind for effect in effects}
    # "You lose all your points" may mean those of the turn, or the banked ones too.
    reading.require(not kinds & {"WIPE", "LOSE_ALL", *_GOING_ON})
    if kinds & _LOSSES:
        reading.signs.add("busting")
    for effect in effects:
        if effect.kind == "PENALTY" and reading.is_whole:
            reading.state("bust_penalty", _numbers(effect)[0])


def _recognises(meanings: Sequence[Meaning]) -> bool:
    """Pig adds rolls up, lets you bank, and has a face that busts. Most of that must be said plainly."""
    signs = {sign for meaning in meanings for sign in meaning.signs}
    plain = {*_CORE, "rolling"} & {sign for meaning in meanings if meaning.is_whole for sign in meaning.signs}
    has_face = any("bust_faces" in meaning.stated for meaning in meanings)
    return signs >= _CORE and len(plain) >= (4 if "another game" in signs else 2 if has_face else 3)


def _fingerprint(sentence: str) -> int:
    settings = r"(?<=bank )\S+(?= points)|(?<=roll a )\d+(?:(?:,| or|, or) (?:a )?\d+)*"
    return crc32(name_key(re.sub(settings, "", in_digits(folded(sentence)))).encode())


PIG = Reader(
    "pig",
    _meanings,
    _recognises,
    _fingerprint,
    _PUBLISHED,
    expected=("target",),
    published_notes=_PUBLISHED_NOTES,
    required=("bust_faces",),
)
