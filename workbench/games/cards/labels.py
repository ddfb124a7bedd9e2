"""The parts of a card as a designer picks them from lists: "When [I roll], if [the roll] [is] [6]"."""

from workbench.games.cards.phrases import COMPARISON_LABELS
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.cards.voice import of_me

__all__ = ["CHANGE_LABELS", "COMPARISON_LABELS", "action_label", "moment_label", "number_label"]

# The words before and after the number: "[increase] [my score] by [5]".
CHANGE_LABELS = {
    "+=": ("increase", "by"),
    "-=": ("decrease", "by"),
    "*=": ("multiply", "by"),
    "/=": ("divide", "by"),
    "=": ("change", "to"),
    "swap": ("swap", "with"),
}


def moment_label(name: str, vocabulary: Vocabulary) -> str:
    moment = vocabulary.words.moments[name]
    return of_me(moment.label or moment.clause)


def number_label(name: str, vocabulary: Vocabulary) -> str:
    number = vocabulary.words.numbers[name]
    return of_me(number.label or number.noun)


def action_label(name: str, vocabulary: Vocabulary) -> str:
    return of_me(f"you {vocabulary.words.actions[name].phrase}")
