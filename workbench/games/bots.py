"""The names of bots: `expert`, `hold:20`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.words import did_you_mean, quoted

EXPERT = "expert"
RANDOM = "random"
PERFECT = "perfect"  # It has the design solved first, up to the largest size that the solver takes.
SEARCHER = "searcher"  # The general expert, even where there is a better one. Only for measuring it.


class Strategy(NamedTuple):
    """A kind of bot. If it takes a number, `{}` in its texts stands for that number."""

    label: str
    help: str
    numbers: range | None = None


class Bot(NamedTuple):
    strategy: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.strategy}:{self.number}" if self.number else self.strategy


USUAL_STRATEGIES = {
    RANDOM: Strategy("Random", "Picks any option."),
    EXPERT: Strategy("Expert", "Plays as well as the workbench can."),
}
ON_REQUEST = {PERFECT: Strategy("Perfect", "Has worked out the best choice in every position.")}


def parse_bot(typed: str, strategies: Mapping[str, Strategy]) -> Bot:
    name, colon, number = (part.strip() for part in typed.lower().partition(":"))
    if name not in strategies:
        names = [f"{name}:N" if strategy.numbers else name for name, strategy in strategies.items()]
        raise WorkbenchError(f"This game has no bot called {quoted(typed)}. {did_you_mean(name, names)}")
    numbers = strategies[name].numbers
    if numbers is None:
        if colon:
            raise WorkbenchError(f"The {name} bot takes no number, so {quoted(typed)} should be just {name}.")
        return Bot(name)
    if not re.fullmatch(r"\d{1,9}", number) or int(number) not in numbers:
        raise WorkbenchError(
            f"The {name} bot needs a whole number from {numbers[0]} to {numbers[-1]}, "
            f"as in {name}:5, not {quoted(typed)}."
        )
    return Bot(name, int(number))
