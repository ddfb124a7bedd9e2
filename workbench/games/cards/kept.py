"""How much of a number a position must keep, which depends on the values that cards can tell apart."""

from collections.abc import Mapping

from workbench.games.cards import codes
from workbench.games.cards.card import Card, Update


def told_apart_below(cards: list[Card], number: str, highest_of: Mapping[str, int]) -> int | None:
    """From this value up, all are alike to every condition. It is 0 if none reads it, and None if never.

    `highest_of` has the most that some of the other numbers can be.
    """
    limit = 0
    for condition in (condition for card in cards for condition in card.conditions):
        if number in (condition.number, condition.value):
            other = condition.value if condition.number == number else condition.number
            highest = other if isinstance(other, int) else highest_of.get(other)
            if highest is None or "multiple" in condition.comparison:
                return None
            limit = max(limit, highest + 1)
    return limit


def count_worth_keeping(cards: list[Card], number: str, highest_of: Mapping[str, int]) -> int:
    """For a count that only grows, such as `round`: a position can hold this in place of anything higher."""
    limit = told_apart_below(cards, number, highest_of)
    is_used = any(isinstance(one, Update) and one.value == number for card in cards for one in card.updates)
    return codes.HIGHEST_COUNT if limit is None or is_used else min(limit, codes.HIGHEST_COUNT)
