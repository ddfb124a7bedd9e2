"""The phrase for one moment, condition or effect of a card, still to be retold by `voice`."""

from collections.abc import Mapping

from workbench.games.cards.card import Card, Condition, Effect, Swap, Update, Value
from workbench.games.cards.words import NumberWords, Words
from workbench.words import listed

COMPARISON_LABELS = {
    "=": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
    "multiple-of": "is a multiple of",
    "not-multiple-of": "is not a multiple of",
}
_WITH_CONSTANT = {
    "<=": "{} or less",
    ">=": "{} or more",
    "multiple-of 2": "even",
    "not-multiple-of 2": "odd",
}
_WITH_NUMBER = {"=": "the same as {}", "!=": "different from {}"}
_AMOUNTS = {"=": "exactly", "<": "fewer than", "<=": "at most", ">": "more than", ">=": "at least"}
_CHANGES = {
    "=": "[change|changed] {noun} to {value}",
    "+=": "[add|added] {value} to {noun}",
    "-=": "[take|took] {value} away from {noun}",
    "*= 2": "[double|doubled] {noun}",
    "*= 3": "[triple|tripled] {noun}",
    "*=": "[multiply|multiplied] {noun} by {value}",
    "/= 0": "[leave|left] {noun} unchanged",
    "/= 2": "[halve|halved] {noun} (rounding down)",
    "/=": "[divide|divided] {noun} by {value} (rounding down)",
}


def with_article(number: int) -> str:
    return f"an {number}" if number in (11, 18) or str(number).startswith("8") else f"a {number}"


def moment_phrase(card: Card, words: Words) -> tuple[str, list[Condition]]:
    """The clause after "when", and the conditions still to tell: "you roll a 6" has told `roll = 6`."""
    moment = words.moments[card.when]
    if card.squares:
        return moment.on_squares.format(_squares(card.squares)), [*card.conditions]
    for condition in card.conditions:
        number, comparison, value = condition
        if number in moment.with_number and comparison == "=" and isinstance(value, int) and value >= 0:
            amount = _amount(value, words.numbers[number], words)
            clause = moment.with_number[number].format(a_value=with_article(value), amount=amount)
            return clause, [other for other in card.conditions if other != condition]
    return moment.clause, [*card.conditions]


def _squares(squares: tuple[int, ...]) -> str:
    """Four or more in a row are given as a span."""
    runs: list[list[int]] = []
    for square in sorted(squares):
        if runs and runs[-1][-1] == square - 1:
            runs[-1].append(square)
        else:
            runs.append([square])
    spans = ([f"{run[0]} to {run[-1]}"] if len(run) > 3 else map(str, run) for run in runs)
    return listed((part for span in spans for part in span), "or")


def condition_phrase(condition: Condition, words: Words) -> str:
    name, comparison, value = condition
    number = words.numbers[name]
    if own := _best(number.conditions, comparison, value):
        return _filled(own, value, number, words)
    if isinstance(value, int) and value >= 0 and number.counting and comparison in _AMOUNTS:
        is_none = (comparison, value) in (("=", 0), ("<=", 0), ("<", 1))
        amount = f"{_AMOUNTS[comparison]} {value} {number.unit[value != 1]}"
        return number.counting.format(f"no {number.unit[1]}" if is_none else amount)
    forms = _WITH_CONSTANT if isinstance(value, int) else _WITH_NUMBER
    form = _best(forms, comparison, value) or f"{COMPARISON_LABELS[comparison]} {{}}".removeprefix("is ")
    verb = "[are|were]" if number.is_plural else "[is|was]"
    return f"{number.noun} {verb} {form.format(_value(value, words))}"


def effect_phrase(effect: Effect, words: Words, may: bool = False) -> str:
    """Follows "you" or "you may"."""
    if isinstance(effect, str):
        return words.actions[effect].phrase
    number = words.numbers[effect.number]
    if isinstance(effect, Swap):
        return f"[swap|swapped] {number.noun} with {words.numbers[effect.value].noun}"
    _, change, value = plainest(effect)
    chosen = may and _best(number.changes, f"may {change}", value)
    if own := chosen or _best(number.changes, change, value):
        return _filled(own, value, number, words)
    return _best(_CHANGES, change, value).format(noun=number.noun, value=_value(value, words))


def plainest(update: Update) -> Update:
    """The same effect, as a person would put it: adding −3 is taking 3 away."""
    number, change, value = update
    if isinstance(value, int) and value < 0 and change in ("+=", "-="):
        return Update(number, "-=" if change == "+=" else "+=", -value)
    if (change, value) == ("+=", number):
        return Update(number, "*=", 2)
    if (change, value) in (("-=", number), ("*=", 0)):
        return Update(number, "=", 0)
    return update


def _best(phrases: Mapping[str, str], sign: str, value: Value) -> str:
    """The phrase with the most exact key, as `NumberWords` describes, or nothing."""
    keys = [f"{sign} {value}", sign]
    if isinstance(value, int) and value:
        keys.insert(1, f"{sign} {'+' if value > 0 else '-'}")
    return next((phrases[key] for key in keys if key in phrases), "")


def _filled(phrase: str, value: Value, number: NumberWords, words: Words) -> str:
    size = abs(value) if isinstance(value, int) else value
    return phrase.format(value=_value(size, words), amount=_amount(size, number, words))


def _value(value: Value, words: Words) -> str:
    return str(value).replace("-", "−") if isinstance(value, int) else words.numbers[value].noun


def _amount(value: Value, number: NumberWords, words: Words) -> str:
    if isinstance(value, int):
        return f"{value} {number.unit[value != 1]}"
    return f"as many {number.unit[1]} as {_value(value, words)}"
