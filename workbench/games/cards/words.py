"""The words for what cards can name. Each family adds its own to those that are shared here.

A phrase is written once, of "you" in the present, with its verb as `[present|past]`. A `Voice` retells it.
"""

from collections.abc import Mapping
from typing import NamedTuple


class MomentWords(NamedTuple):
    clause: str  # Follows "when".
    label: str = ""  # For a list, where it can be shorter than the clause.
    on_squares: str = ""  # The clause for a card that has squares.
    # Clauses that take in a condition `NUMBER = constant`, by that number: "you roll a 6".
    with_number: Mapping[str, str] = {}


class NumberWords(NamedTuple):
    """`conditions` and `changes` hold phrases that read better than those made from the noun.

    Their keys are tried from the most exact: ">= 0", then ">= +" or ">= -" for the value's sign, then ">="
    for any value. A change's key may begin with "may ". In a phrase, {value} is the value without its sign,
    and {amount} is that many units.
    """

    noun: str
    label: str = ""  # For a list or a title, where it can be shorter than the noun.
    unit: tuple[str, str] = ("", "")  # One, and several.
    counting: str = ""  # A clause round an amount such as "at least 2 coins".
    conditions: Mapping[str, str] = {}
    changes: Mapping[str, str] = {}
    is_plural: bool = False  # Of the noun.


class ActionWords(NamedTuple):
    phrase: str  # Follows "you" or "you may".
    title: str


class Words(NamedTuple):
    moments: Mapping[str, MomentWords] = {}
    numbers: Mapping[str, NumberWords] = {}
    actions: Mapping[str, ActionWords] = {}

    def with_own(self, own: "Words") -> "Words":
        return Words(
            {**self.moments, **own.moments}, {**self.numbers, **own.numbers}, {**self.actions, **own.actions}
        )


def things_held(name: str, one: str, several: str) -> dict[str, NumberWords]:
    """For a pile that each player has: the number `name`, and the rival's."""
    return {
        name: NumberWords(
            f"your number of {several}",
            f"your {several}",
            (one, several),
            "you [have|had] {}",
            changes={
                "+=": "[gain|gained] {amount}",
                "-=": "[lose|lost] {amount}",
                "may -=": "[spend|spent] {amount}",
                "= 0": f"[lose|lost] all your {several}",
            },
        ),
        f"rival_{name}": NumberWords(
            f"your rival's number of {several}",
            f"your rival's {several}",
            (one, several),
            "your rival [has|had] {}",
            changes={
                "+=": "[let|let] your rival gain {amount}",
                "-=": "[make|made] your rival lose {amount}",
                "= 0": f"[make|made] your rival lose all their {several}",
            },
        ),
    }


_TURNS = ("turn", "turns")
_SQUARES = ("square", "squares")

IN_EVERY_GAME = Words(
    {"turn": MomentWords("your turn [starts|started]")},
    {
        **things_held("coins", "coin", "coins"),
        "misses": NumberWords(
            "your turns to miss",
            "",
            _TURNS,
            "you [have|had] {} to miss",
            changes={
                "+= 1": "[miss|had to miss] a turn",
                "+=": "[miss|had to miss] {amount}",
                "-= +": "[cancel|cancelled] {value} of your turns to miss",
                "= 0": "[cancel|cancelled] all your turns to miss",
            },
            is_plural=True,
        ),
        "rival_misses": NumberWords(
            "your rival's turns to miss",
            "",
            _TURNS,
            "your rival [has|had] {} to miss",
            changes={
                "+= 1": "[make|made] your rival miss a turn",
                "+=": "[make|made] your rival miss {amount}",
                "-= +": "[cancel|cancelled] {value} of your rival's turns to miss",
                "= 0": "[cancel|cancelled] all your rival's turns to miss",
            },
            is_plural=True,
        ),
        "lead": NumberWords(
            "your lead",
            "your lead over your rival",
            conditions={
                "= 0": "you [are|were] level with your rival",
                "!= 0": "you [are|were] not level with your rival",
                "> 0": "you [are|were] ahead of your rival",
                "< 0": "you [are|were] behind your rival",
                ">= 0": "you [are|were] not behind your rival",
                "<= 0": "you [are|were] not ahead of your rival",
                "= +": "you [are|were] exactly {value} ahead of your rival",
                "= -": "you [are|were] exactly {value} behind your rival",
                "> +": "you [are|were] more than {value} ahead of your rival",
                "< -": "you [are|were] more than {value} behind your rival",
                ">= +": "you [are|were] at least {value} ahead of your rival",
                "<= -": "you [are|were] at least {value} behind your rival",
            },
        ),
        "event": NumberWords("the event die"),
        "round": NumberWords(
            "the round number",
            conditions={
                "= +": "it [is|was] round {value}",
                "!= +": "it [is|was] not round {value}",
                ">= +": "it [is|was] round {value} or later",
                "<= +": "it [is|was] round {value} or earlier",
                "> +": "round {value} [is|was] over",
                "< +": "it [is|was] before round {value}",
            },
        ),
        "seat": NumberWords(
            "your player number",
            conditions={
                "= +": "you [are|were] Player {value}",
                "!= +": "you [are|were] not Player {value}",
            },
        ),
    },
    {
        "again": ActionWords("[get|got] another turn", "Extra turn"),
        "win": ActionWords("[win|won] the game", "Instant win"),
        "lose": ActionWords("[lose|lost] the game", "Instant loss"),
    },
)

# For the families whose dice show numbers.
DICE_NUMBERS = {
    "roll": NumberWords("the roll"),
    "highest": NumberWords("the highest die"),
    "lowest": NumberWords("the lowest die"),
    "matching": NumberWords(
        "the number of matching dice",
        unit=("matching die", "matching dice"),
        counting="the roll [has|had] {}",
        conditions={
            **dict.fromkeys(("= 1", "<= 1", "< 2"), "no two dice [match|matched]"),
            **dict.fromkeys(("!= 1", "> 1"), "the roll [has|had] at least 2 matching dice"),
        },
    ),
}

# For the families that are played on a board.
ON_A_BOARD = Words(
    {
        "roll": MomentWords("you [roll|rolled]"),
        "land": MomentWords("you [land|landed] on any square", "you land", "you [land|landed] on square {}"),
        "capture": MomentWords("you [capture|captured] a token"),
    },
    {
        "steps": NumberWords(
            "the length of your move",
            "your move",
            _SQUARES,
            "your move [is|was] {}",
            conditions={"= 0": "the roll [gives|gave] no move", "> 0": "the roll [gives|gave] a move"},
            changes={
                "+= +": "[add|added] {amount} to your move",
                "-= +": "[take|took] {amount} off your move",
                "= +": "[make|made] your move {amount} long",
                "= 0": "[lose|lost] your move",
            },
        ),
        "step": NumberWords(
            "your token's step number",
            "your token's step",
            _SQUARES,
            conditions={
                "= +": "your token [is|was] on step {value} of its path",
                ">= +": "your token [is|was] on step {value} of its path or beyond",
                "> +": "your token [is|was] past step {value} of its path",
                "< +": "your token [has|had] not reached step {value} of its path",
            },
            changes={
                "+= steps": "[move|moved] your token the same distance again",
                "-= steps": "[move|moved] your token back by the length of your move",
                "+=": "[move|moved] your token forward {amount}",
                "-=": "[move|moved] your token back {amount}",
                "= +": "[move|moved] your token to step {value} of its path",
            },
        ),
        "square": NumberWords(
            "your token's square number",
            "your token's square",
            _SQUARES,
            conditions={
                "= +": "your token [is|was] on square {value}",
                "!= +": "your token [is|was] not on square {value}",
            },
            changes={
                "= +": "[move|moved] your token to square {value}",
                "+= +": "[move|moved] your token {amount} towards the high numbers",
                "-= +": "[move|moved] your token {amount} towards the low numbers",
            },
        ),
    },
    {"reroll": ActionWords("[roll|rolled] again instead", "Reroll")},
)
