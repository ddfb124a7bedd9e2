"""Dice with numbers on them, as Pig and the race roll them. An outcome has a digit for each die."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from workbench.games.cards.card import Card


class Roll(NamedTuple):
    """What cards can ask about one roll, under these names."""

    roll: int
    highest: int
    lowest: int
    matching: int
    bust_dice: int

    def as_read(self, named: set[str]) -> Hashable:
        """All that the rules, and cards that name these numbers, can see of it."""
        return tuple(
            fact for name, fact in self._asdict().items() if name in named or name in ("roll", "bust_dice")
        )

    def rules_out(self, card: Card) -> bool:
        """Whether one of the card's conditions fails on these dice, whatever else holds."""
        facts = self._asdict()
        return any(
            isinstance(condition.value, int) and not condition.holds_for(facts[condition.number])
            for condition in card.conditions
            if condition.number in facts
        )


def faces_of(faces: Sequence[int], dice: int, outcome: int) -> list[int]:
    return [faces[outcome // len(faces) ** die % len(faces)] for die in range(dice)]


def all_rolls(faces: Sequence[int], dice: int, bust_faces: Sequence[int] = ()) -> list[Roll]:
    """By outcome."""
    shown = (faces_of(faces, dice, outcome) for outcome in range(len(faces) ** dice))
    return [
        Roll(sum(one), max(one), min(one), max(map(one.count, one)), sum(map(bust_faces.count, one)))
        for one in shown
    ]


def cards_left_by(rolls: Sequence[Roll], cards: Sequence[Card]) -> list[int]:
    """By outcome, the set of cards that its dice do not rule out. Most rolls then need no card tried."""
    sets = {
        roll: sum(1 << place for place, card in enumerate(cards) if not roll.rules_out(card))
        for roll in set(rolls)
    }
    return [sets[roll] for roll in rolls]
