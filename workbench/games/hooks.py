"""The compiled functions that a family gives to shared code, and what happens if it gives none.

Shared code calls these by name. `Engine` makes a copy of that code for each family, in which the names stand
for the family's own functions.
"""

from workbench.games.compiled import Ints, compiled
from workbench.games.dice import one_of
from workbench.games.results import Result, Watch
from workbench.games.seats import Bots
from workbench.games.state import Rules, State


@compiled
def apply_roll(rules: Rules, state: State, outcome: int) -> None:
    """Plays a roll, on to the next roll or choice. A game without dice needs none."""


@compiled
def apply_choice(rules: Rules, state: State, choice: int) -> None:
    """Plays one of the options, which have been cleared by now. A game without choices needs none."""


@compiled
def standing(rules: Rules, state: State, seat: int) -> int:
    """How far a seat has come between turns, from 0 to about `rules.goal`."""
    return 0


@compiled
def traits(rules: Rules, state: State, seat: int, found: Ints) -> int:
    """Lists what else the expert should learn the worth of, such as each token's step, and says how many.

    There are at most MOST_TRAITS, and each is a number below TRAIT_KINDS.
    """
    return 0


@compiled
def forget(rules: Rules, state: State) -> None:
    """Clears whatever cannot change who wins, so that states which play alike are one position."""


@compiled
def mirror(rules: Rules, state: State) -> None:
    """Swaps what the two seats have in a position. Only for rules that say they are mirrored."""


@compiled
def is_side_bet(state: State) -> bool:
    """Whether the choice in hand is about something other than winning. Its first option plays on."""
    return False


@compiled
def choose(rules: Rules, bots: Bots, state: State, luck: int) -> int:
    """The choice of the family's own bot in this seat, and of any bot at a side bet."""
    return int(state.options[one_of(state.option_count, luck)])


@compiled
def is_real_choice(rules: Rules, bots: Bots, state: State, choice: int) -> bool:
    """Whether the choice that a bot has just made counts for the measure of real choices."""
    return state.option_count > 1


@compiled
def observe(rules: Rules, bots: Bots, state: State, watch: Watch, result: Result) -> None:
    """Notes what the last action did. The loop itself counts turns and cards, and follows the lead."""


# For a family with cards


@compiled
def carry_on(rules: Rules, state: State, moment: int, action: int, rival: int) -> None:
    """Plays on from a moment that has ended, and ends a missed turn. `rival` is that of the action's card."""


@compiled
def read_number(rules: Rules, state: State, number: int, rival: int) -> int:
    """The value of `lead`, `step`, `square` or one of the family's own numbers."""
    return 0


@compiled
def write_number(rules: Rules, state: State, number: int, rival: int, value: int) -> None:
    """Changes one of those numbers. The value has been cut to its range already."""
