"""The ways to begin a "then" that changes a number, such as "double" or "move forward"."""

from functools import lru_cache
from typing import NamedTuple

from workbench.games.cards.card import Update


class Verb(NamedTuple):
    label: str
    change: str
    rest: str  # What follows it, with a place for each list. Words between | are for one and for several.
    value: int = 1  # What it starts with. If `rest` has no place for the value, it is always this.
    number: str = ""  # The one number that it changes, if `rest` has no place for that.

    def fits(self, effect: Update) -> bool:
        return (
            effect.change == self.change
            and self.number in ("", effect.number)
            and ("{value}" in self.rest or effect.value == self.value)
        )


VERBS = (
    Verb("I add", "+=", "{value} to {number}"),
    Verb("I take", "-=", "{value} from {number}"),
    Verb("I double", "*=", "{number}", 2),
    Verb("I halve", "/=", "{number}", 2),
    Verb("I multiply", "*=", "{number} by {value}", 3),
    Verb("I divide", "/=", "{number} by {value}", 3),
    Verb("I set", "=", "{number} to {value}", 0),
    Verb("I move forward", "+=", "{value} square|squares", 2, "step"),
    Verb("I move back", "-=", "{value} square|squares", 2, "step"),
    Verb("I jump to square", "=", "{value}", number="square"),
    Verb("I move my rival back", "-=", "{value} square|squares", 2, "rival_step"),
    Verb("I move my rival forward", "+=", "{value} square|squares", 2, "rival_step"),
    Verb("I miss", "+=", "{value} turn|turns", number="misses"),
    Verb("I make my rival miss", "+=", "{value} turn|turns", number="rival_misses"),
)


@lru_cache(maxsize=1024)
def verb_of(effect: Update) -> Verb:
    """The one that says it in the fewest parts."""
    return min((verb for verb in VERBS if verb.fits(effect)), key=lambda verb: verb.rest.count("{"))
