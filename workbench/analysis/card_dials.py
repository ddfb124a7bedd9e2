"""The numbers on rule cards as dials, with plain labels and the values that are worth trying."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.games import game_of
from workbench.games.cards.card import Card, Condition, Update
from workbench.games.cards.field import CardSettings
from workbench.games.cards.labels import CHANGE_LABELS, COMPARISON_LABELS, number_label
from workbench.games.fields import Part
from workbench.games.lab import Dial
from workbench.games.settings import Settings

# A label reads on into a value: 'Card 1: if the roll is at least 4'.
_LEAD_INS = {"if": ("if", "and if", "and also if"), "then": ("then", "and", "and then")}
_FACTORS = range(1, 6)
_FURTHEST = 3  # Values are tried up to this many times the present one.


def card_dials(settings: Settings) -> Iterator[Dial]:
    """Named as in `cards.2.if1`. A card that is switched off has no values worth trying."""
    if not isinstance(settings, CardSettings):
        return
    cards = settings.all_cards
    for part in settings.fields()["cards"].parts(cards):
        number, name = part.name.split(".")
        yield _dial(settings, cards[int(number) - 1], f"Card {number}", name, part)


def _dial(settings: CardSettings, card: Card, which: str, name: str, part: Part) -> Dial:
    allowed = range(part.field.low, part.field.high + 1)
    label, usual = "uses in a game", allowed
    if name != "uses":
        key, place = name[:-1], int(name[-1]) - 1
        clause = (card.conditions if key == "if" else card.effects)[place]
        assert isinstance(clause, Condition | Update)
        noun = number_label(clause.number, settings.vocabulary)
        if isinstance(clause, Condition):
            words = f"{noun} {COMPARISON_LABELS[clause.comparison]}"
        else:
            words = f" {noun} ".join(CHANGE_LABELS[clause.change])
        label = f"{_LEAD_INS[key][place]} {words}"
        usual = _worth_trying(settings, clause)
    values = {part.now, *(value for value in usual if value in allowed and not card.off)}
    field = replace(part.field, label=f"{which}: {label}")
    return Dial(
        f"cards.{part.name}", field, tuple(sorted(values)), part.now, lambda to: {"cards": part.turned(to)}
    )


def _worth_trying(settings: Settings, clause: Condition | Update) -> range:
    number, sign, now = clause.number, clause[1], int(clause.value)
    reach = max(10, _FURTHEST * abs(now))
    known = game_of(settings).lab.usual_values(settings).get(number)
    if sign in ("*=", "/="):
        return _FACTORS
    if "multiple" in sign:
        return range(2, reach + 1)
    if now < 0:
        return range(-reach, 1)
    if sign in ("+=", "-="):
        return range(min(reach, known[-1] if known else reach) + 1)
    return known or range(reach + 1)
