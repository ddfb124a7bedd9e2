"""A card in English. Nothing here holds its name or icon, which are the designer's own text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from workbench.games.cards.card import Card, Condition, Effect, Swap
from workbench.games.cards.phrases import condition_phrase, effect_phrase, moment_phrase, plainest
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.cards.voice import Voice, of_you
from workbench.words import listed

_TITLES = {"=": "Change {}", "+=": "Add to {}", "-=": "Cut {}", "*=": "Multiply {}", "/=": "Divide {}"}
_OWN_TITLES = {
    "*= 2": "Double {}",
    "*= 3": "Triple {}",
    "/= 2": "Halve {}",
    "= 0": "Clear {}",
    "/= 0": "Keep {}",
}
_LONGEST_TITLE = 32
_RIVAL_ACTS = re.compile(r"\[(make|let)\|\w+\] your rival ")


@lru_cache(maxsize=1024)
def sentence(card: Card, vocabulary: Vocabulary) -> str:
    """As a rule: "Once a game, when you bust, you may ignore the bust." The event die makes it two."""
    moment, conditions = moment_phrase(card, vocabulary.words)
    late = [condition for condition in conditions if "event" in (condition.number, condition.value)]
    early = [condition for condition in conditions if condition not in late]
    opening = f"when {moment}" + f", if {_all_of(early, vocabulary)}" * bool(early)
    outcome = f"you {'may ' * card.may}{_effects(card, vocabulary)}"
    if "event" not in card.named:
        parts = [f"{_how_often(card)}, " * bool(card.uses) + f"{opening}, {outcome}"]
    else:
        shown = _all_of(late, vocabulary).replace("the event die [is|was]", "it is", 1)
        test = shown if late and late[0].number == "event" else _all_of(late, vocabulary)
        throw = f"{opening}, {'also ' * (card.when == 'roll')}roll the event die"
        parts = [throw, f"if {test}, {outcome}" if late else f"then {outcome}"]
        parts += [f"this can happen to you {_how_often(card)}"] * bool(card.uses)
    return " ".join(f"{_capital(of_you(part))}." for part in parts)


def report(card: Card, vocabulary: Vocabulary, player: str = "you", rival: str = "") -> str:
    """Why it acted, and what it did: "Ana rolled a 6, so they doubled their turn total"."""
    return Voice(player, rival).told(f"{_cause(card, vocabulary)}, so you {_effects(card, vocabulary)}")


def title(card: Card, vocabulary: Vocabulary) -> str:
    """A few words that stand in for a name: "Double your turn total"."""
    words, effects = vocabulary.words, _in_order(card, vocabulary)
    effect = [one for one in effects if isinstance(one, str)][-1] if card.actions else effects[0]
    if isinstance(effect, str):
        return words.actions[effect].title
    number = words.numbers[effect.number]
    if isinstance(effect, Swap):
        return f"Swap {number.label or number.noun}"
    phrase = _capital(of_you(effect_phrase(effect, words, card.may)))
    if len(phrase) <= _LONGEST_TITLE:
        return phrase
    _, change, value = plainest(effect)
    if vocabulary.numbers[effect.number].moves:
        return "Move your rival's token" if effect.number.startswith("rival_") else "Move your token"
    return _OWN_TITLES.get(f"{change} {value}", _TITLES[change]).format(number.label or number.noun)


def _cause(card: Card, vocabulary: Vocabulary) -> str:
    moment, conditions = moment_phrase(card, vocabulary.words)
    return listed([moment, *(condition_phrase(condition, vocabulary.words) for condition in conditions)])


def _how_often(card: Card) -> str:
    return {1: "once a game", 2: "up to twice a game"}.get(card.uses, f"up to {card.uses} times a game")


def _all_of(conditions: Sequence[Condition], vocabulary: Vocabulary) -> str:
    phrases = [condition_phrase(condition, vocabulary.words) for condition in conditions]
    return listed(dict.fromkeys(phrases)) if phrases else ""


def _in_order(card: Card, vocabulary: Vocabulary) -> list[Effect]:
    """An action that ends the moment is done last, wherever it is written."""
    return sorted(
        card.effects, key=lambda effect: isinstance(effect, str) and vocabulary.actions[effect].ends_moment
    )


def _effects(card: Card, vocabulary: Vocabulary) -> str:
    """Joined by "then" where their order can matter."""
    phrases = [effect_phrase(effect, vocabulary.words, card.may) for effect in _in_order(card, vocabulary)]
    # After "make your rival lose 1 coin", a bare "and gain 1 coin" would be the rival's too.
    phrases[1:] = [f"{'you ' * bool(_RIVAL_ACTS.match(last))}{phrase}" for last, phrase in pairwise(phrases)]
    named = [{effect.number, effect.value} & vocabulary.numbers.keys() for effect in card.updates]
    is_chained = any(one & other for one, other in combinations(named, 2))
    return ", then ".join(phrases) if is_chained else listed(phrases)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
