"""The words of Pig: brings a sentence down to a few standard ones, and groups those into clauses.

"If you throw a one, you lose those points" becomes `roll 1 lose AT_STAKE`, and then a FACE and a BUST.
A word that is not listed here is never skipped. It marks its sentence as not understood.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from workbench.design.prose.numerals import NUMBER, in_digits
from workbench.design.text import folded

_LONGEST_SENTENCE = 1_000
_TURN = r"(?:turn|round|go)"
_THIS = r"(?:this|that|the current|the whole|(?:for|in|from|during|of|on) (?:the|your|their|his|her))"
_UNBANKED = rf"(?:{_TURN}(?:'s)?|running|temporary|current|unbanked|unsaved|sub)"
_LIKE = r"(?:like|want|wish|dare|choose|please)s?"
# In order, while the small words are still there.
_PHRASES = [
    (re.compile(rf"\b(?:{phrase})(?!\w)"), words)
    for phrase, words in {
        # Numbers, and words that only look like them.
        r"snake[ -]eyes": "double 1",
        r"(\d)'s": r"\1s",
        r"(\d),(\d)(?:,(\d))?(?:,(\d))?(?:,(\d))?": r"\1 \2 \3 \4 \5",
        r"(\d+) ?(?:-|to|through) ?(\d+)": r"\1 through \2",
        r"(\d+)(?:pts|points)": r"\1 points",
        r"(\d+) ?\(\1\)": r"\1",
        r"(?:rather than|instead of) \d+": "",
        r"or (?:more|higher|over|above|greater|better|exceeds?|pass(?:es)?)|at least": "ormore",
        r"more than": "over",
        r"1 (?:after another|at a time|by 1)|1 of (?:2|the following) (?:things|options|choices)": "",
        r"2 (?:choices|options|decisions)": "choice",
        r"first 1(?= to| who)": "first",
        r"1 (?:player|person)(?= [a-z])(?! game)": "player",
        r"(?:in|as) (?:pairs|a pair)|with a (?:partner|friend)": "2 players",
        r"player [1-8](?= (?:goes|is|takes|starts|begins|rolls|plays|wins|has|gets|then)\b)": "oneplayer",
        r"no 1": "nobody",
        # Dice.
        r"number cubes?": "dice",
        r"(?:a )?pair of": "2",
        r"a single(?= (?:\w+ )?di(?:e|ce))": "1",
        r"on each (?:die|dice)": "every die",
        r"(?<=\d )(?:on|with) (?:just |only )?(?:the|a|your|either|any|1)(?: of the(?: 2)?)? di(?:e|ce)": "",
        r"(roll|throw|toss)\w* (?:a|the) die": "roll 1 die",
        r"(?:comes?|turns?|shows?) up": "show",
        r"(?:as long as|so long as|provided|if|while) \w+ (?:don't|doesn't|do not|does not)": "until",
        r"(?:any(?:thing| other| number| other number)?|a number) (?:but|except|other than)": "notface",
        r"(?:is|it's) not an?|isn't an?": "notface",
        r"any other (?:number|roll|result|face)|anything else|other numbers|if not": "otherwise",
        # Going on, and stopping.
        rf"as (?:many (?:times|rolls)|often|long|much) as \w+ {_LIKE}": "again",
        r"(?:carry|carries|go|goes) on(?! to)|keeps? (?:going|on)|once more|over and over": "again",
        r"push(?:es)? (?:your|their) luck": "again",
        r"keeps?(?:ing)? (?:an? |the )?running (?:total|score|tally)": "add AT_STAKE",
        r"(?:cash(?:es)?|locks?) (?:in|out)": "bank",
        r"must (?=(?:then )?(?:decide|choose|pass|stop|end))\w+": "end",
        r"(?:is|are|was) (?:\w+ )?over|comes to an end": "end",
        # Losing points.
        r"(?:each|every|all)(?: players?)? loses?": "others lose",
        r"(?:wipe[sd]?|wiping)[ -]out": "wipe",
        r"(?:pig(?:s|ged)?) out|(?:go|goes|gone) bust": "bust",
        rf"{_THIS} {_TURN}(?! (?:total|score|points|is|end))(?:'s)?": "thisturn",
        rf"(?:temporary \W?)?{_UNBANKED}[ -]?(?:totals?|scores?|points|sum|tally)": "AT_STAKE",
        r"(?:those|these) points|that (?:total|sum)|(?<=lose )(?:them|it)(?: all)?": "AT_STAKE",
        r"(?<=lose )the (?:points|total|lot)(?! banked| that| you)": "AT_STAKE",
        r"(?:(?:must|has to|have to) )?starts? (?:all )?over(?: again)?": "start again",
        # Phrases that change nothing.
        r"in your head|oh no": "",
        r"before any\w+(?: else)?": "first",
        r"(?:how many|that many|more) points": "points",
        r"(?:earlier|previous|past) (?:turns|rounds|goes)": "banked",
        rf"(?:whenever|when|if) \w+ {_LIKE}(?! to)|(?:at )?any (?:time|point)|so far|in order|take it in": "",
        r"as soon as|once(?= (?:you|a|any\w*|some\w*|the|they)\b)|be careful|watch out|i\.e": "",
        r"(?:a)?round (?:a|the) (?:table|circle)|in the middle|not yet (?:your|the) \w+ score": "",
    }.items()
]
_SYNONYMS = {
    "roll": "throw threw thrown toss cast",
    "show": "appear land shown see",
    "get": "got receive make made",
    "until": "unless",
    "die": "dice",
    "bank": "hold held stick stuck stay save store",
    "banked": "saved stored",
    "stop": "quit",
    "keep": "kept",
    "add": "sum plus count earn gain collect accumulate accrue build built",
    "write": "record note track written wrote",
    "lose": "lost forfeit vanish evaporate disappear gone cancel erase wipe",
    "reset": "drop return fall",
    "subtract": "deduct",
    "again": "continue repeat repeatedly reroll push",
    "choose": "decide choice decision option chose chosen pick agree",
    "end": "finish complete",
    "start": "begin began",
    "win": "won winner champion",
    "reach": "hit achieve",
    "target": "goal aim object objective",
    "number": "value face result amount pip dot spot",
    "point": "pts",
    "total": "tally",
    "whole": "entire overall permanent real grand main cumulative",
    "highest": "most largest biggest greatest higher best top",
    "all": "everything",
    "everyone": "everybody",
    "0": "nothing none no",
    "player": "people person student partner child children kid friend",
    "same": "equal",
    "paper": "pen pencil sheet scoresheet scorecard pad piece",
    "safe": "safely",
    "pass": "hand give",
    "usual": "standard ordinary normal regular fair",
    **dict.fromkeys(("score", "turn", "round", "game", "play", "take", "risk", "bust", "last", "need"), ""),
    **dict.fromkeys(("go", "work", "use", "share", "want", "become", "move", "mean", "time", "cost"), ""),
}
_SMALL_WORDS = """
    a an the you your yours yourself they their them he she his her him it its we our who whoever whose that
    which what whatever this these those is are was be been being has have had having will would can may could
    do does did to of on in into onto for at with by from as up down and or then but so also too just simply
    now well there either whether if when whenever after should however ever anyone someone each any s ll ve
    re together already still immediately instantly please remember usual mean want wish called known
    beware say during scrap spare blank
"""
SMALL_WORDS = frozenset(_SMALL_WORDS.split())


def _forms(word: str) -> list[str]:
    stems = (word, word.removesuffix("e"), word + word[-1])
    return [word, f"{word}s", f"{word}es", *(stem + ending for stem in stems for ending in ("ed", "ing"))]


_WORDS = {word: standard for standard, others in _SYNONYMS.items() for word in (standard, *others.split())}
_STANDARD = {form: standard for word, standard in _WORDS.items() if len(word) > 1 for form in _forms(word)}
_STANDARD = {form: standard for form, standard in _STANDARD.items() if form not in SMALL_WORDS} | _WORDS
_PLURALS = {"ones": "1s", "twos": "2s", "threes": "3s", "fours": "4s", "fives": "5s", "sixes": "6s"}

# Patterns over standard words. N is a number, N_S its plural as in "two 1s", and D_N a die such as d8.
_PARTS = {
    "FACES": "(N through N | N (?!time) (N (?!die|point|time))*"
    "| N_S) (?!die|D_N|point|time|ormore|N_S|through)",
    "GAINS": "(all? (point|score|total|number|all) (add|score|roll|get|player|total)* thisturn"
    "| all? thisturn (point|score|total) | all? whole? AT_STAKE (add|score)? thisturn?)",
    "SAVINGS": "(all? (banked|whole|total|game)+ (score|point|total) game?"
    "| all? (point|score|all) player? banked"
    "| all (point|score) (add|score)? whole? game | score (?!thisturn|0) | bank)",
    "REACH": "(reach|score|get|bank|banked|add|need)",
    "POINTS": "(whole? (total|score))? (ormore|over|exactly)? N (?!game|time|round|turn|player|die|D_N)"
    "ormore? point? ormore? (total|banked)?",
}
_CLAUSES = {
    "UNTIL": "until player? (roll|get) FACES | until FACES (roll|show)",
    "ALL_DICE": "(roll|get)? (double (N|N_S) | (2|3) N_S | (both|every|all|2) 2? die (show|roll)? (N|N_S)"
    "| N (both|every|all) die | both (show|roll)? (N|N_S)) (roll|show)?",
    "FACE": "(roll|get|((only? 1|single)? die)? show|number)"
    " (single|only|exactly (?=1))? FACES only?"
    "| (single|only)? FACES (roll|show) (?!again) | (1|single)? die FACES"
    "| FACES (?=bust|end|lose|score 0) | (?<=bust_)FACES",
    "OTHERWISE": "otherwise | notface FACES | neither die show? FACES | 0 N_S | until bust",
    "BUST": "bust | lose GAINS | GAINS (lose|(reset|go|become)? back? 0)"
    "| (score|get|add) 0 (point|score)? thisturn?"
    "| 0 (point|score) (add|score)? thisturn? | reset GAINS back? 0?",
    "WIPE": "lose SAVINGS | SAVINGS (lose|(reset|go|become) back? 0|reset) | reset SAVINGS back? 0?"
    "| (go back|start again) 0 | start again",
    "LOSE_ALL": "lose all? (point|all)",
    "PENALTY": "(lose|subtract|cost) N banked? point? SAVINGS? (never go below 0)?",
    "RISK": "risk lose? (GAINS|all point?)?",
    "SAFE": "(keep SAVINGS | SAVINGS (bank|keep)? safe  | (all? point banked+) (safe|keep))"
    "| SAVINGS never lose",
    "END": "(turn|go|thisturn) end | (end|lose) (turn|go|thisturn)"
    "| pass (die|turn|play)? (next|other)? player? left?"
    "| (next|other) player (turn|go|take turn|roll|play)"
    "| (play|turn|die|move|go) (next|other) player | next turn",
    "BANK": "bank | keep (GAINS|point|total)",
    "STOP": "stop (roll (?!N))?",
    "AGAIN": "(keep|again) roll | again | another roll",
    "DICE": "N (D_N)? die | N D_N | both die | D_N die?",
    "PLAYERS": "N (through N|ormore)? player | number? player N (through N|ormore)? (player|$)",
    "TARGET": "first player? (whole? (score|total))? REACH? POINTS | (play|race) POINTS"
    "| until player? REACH? POINTS (?!roll|show)"
    "| target game? (score|total|point|number)? (first player?)? REACH? POINTS",
    "REACHED": "REACH POINTS (first | (?=win|game end|end (game|round)|play round|round))",
    "WIN": "first? win game? once? | game end | end game",
    "HIGHEST": "highest (banked|whole|total)* (score|point|total)",
    "ROUNDS": "(game last | play | (player|everyone) (get|take)?)? N (round|turn)",
    "EQUAL_TURNS": "(end|play out) (round|thisturn) | (round|thisturn) (play out|end) (?=everyone|all)"
    "| (everyone|all|every)? player? (get|take)? same number? (turn|go)",
    "FROM_ZERO": "(start (score|total|game)? 0 point?)",
    "NEUTRAL": "add|write|number|point|score|total|whole|banked|AT_STAKE|thisturn|roll|die|show|get|choose"
    "|turn|take"
    "|player|game|play|pig|start|go|use|share|need|paper|keep|become|time|safe|until|every|everyone|all"
    "|both|move"
    "|end|new|good|clockwise|alternate|around|table|sit|circle|simple|quick|jeopardy|luck|fun|folk|work"
    "|choose who? (go|play|roll)? first | same order | first roll (?=die)",
}


def _compiled(pattern: str) -> re.Pattern[str]:
    """Each word of the pattern matches that word and the space after it."""
    for name, part in _PARTS.items():
        pattern = pattern.replace(name, part)
    shapes = {"N": r"-?\d[\d.,]* ", "N_S": r"\d+s ", "D_N": r"d\d+ ", "bust_": "bust "}
    pattern = re.sub(
        r"\w+", lambda word: f"(?:{shapes.get(word[0], f'{word[0]} ')})".replace(" ", "~"), pattern
    )
    return re.compile(pattern.replace(" ", "").replace("~", " "))


def _alternatives(pattern: str) -> Iterator[str]:
    """Split at each | outside brackets, so that the longest can win and not the first."""
    depth = start = 0
    for place, sign in enumerate(f"{pattern}|"):
        depth += (sign == "(") - (sign == ")")
        if sign == "|" and not depth:
            yield pattern[start:place]
            start = place + 1


_PATTERNS = [(kind, _compiled(one)) for kind, pattern in _CLAUSES.items() for one in _alternatives(pattern)]


class Clause(NamedTuple):
    kind: str  # A key of _CLAUSES, or UNKNOWN.
    words: list[str]


def standard_words(sentence: str) -> list[str]:
    text = re.sub(r"\b(\w++)[ -]sided", lambda found: f"d{in_digits(found[1])}", folded(sentence))
    text = in_digits(text)
    for phrase, words in _PHRASES:
        text = phrase.sub(words, text)
    found = (word.replace(" ", ",") for word in re.findall(rf"\d+s\b|{NUMBER}|\w+|[×+÷%]", text))
    standard = (_STANDARD.get(word) or _PLURALS.get(word, word) for word in found)
    return [word for word in standard if word not in SMALL_WORDS]


@lru_cache(maxsize=1024)  # Finding a title reads the text too.
def clauses_of(sentence: str) -> list[Clause]:
    """From left to right, the longest clause that fits."""
    if len(sentence) > _LONGEST_SENTENCE:
        return [Clause("UNKNOWN", ["…"])]
    text = "".join(f"{word} " for word in standard_words(sentence))
    clauses, place = [], 0
    while place < len(text):
        ends = ((kind, found.end()) for kind, pattern in _PATTERNS if (found := pattern.match(text, place)))
        kind, end = max(ends, key=lambda fit: fit[1], default=("UNKNOWN", text.index(" ", place) + 1))
        clauses.append(Clause(kind, text[place:end].split()))
        place = end
    return clauses
