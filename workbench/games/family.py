"""The one interface between a family of games and the shared code that plays it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from workbench.games import hooks
from workbench.games.bots import RANDOM
from workbench.games.codes import RANDOM_BOT
from workbench.games.compiled import Ints
from workbench.games.lab import Lab
from workbench.games.results import Result, Watch
from workbench.games.seats import Bots
from workbench.games.settings import GameSettings
from workbench.games.solver.solution import Solution
from workbench.games.state import FamilyRules, State

FamilyState = TypeVar("FamilyState", bound=State)


class OwnExpert(Generic[GameSettings]):
    """What a family has written by hand, because it beats the general solver or expert. Here, nothing."""

    layout: type[Bots] = Bots

    def solve(self, settings: GameSettings) -> Solution | None:
        """Perfect play, which the family's `expert` strategy then follows."""
        return None

    def description(self, settings: GameSettings) -> str | None:
        """How its `expert` strategy plays a design that is not solved. None leaves that to the search."""
        return None

    def prepare(self, seated: Any, settings: GameSettings) -> None:
        """Fills in its part of the bots' record, which has the strategies already."""

    def warm_up(self) -> None:
        """Compiles whatever of its own the default design does not need."""


@dataclass(frozen=True, kw_only=True)
class Family(Generic[GameSettings, FamilyRules, FamilyState]):
    rules_of: Callable[[GameSettings], FamilyRules]
    start: Callable[[GameSettings], FamilyState]
    endings: Mapping[str, int]  # The code that the rules give to each of the game's reasons for a win.

    # Compiled. hooks.py says what each one does.
    apply_roll: Callable[[FamilyRules, FamilyState, int], None] = hooks.apply_roll
    apply_choice: Callable[[FamilyRules, FamilyState, int], None] = hooks.apply_choice
    standing: Callable[[FamilyRules, FamilyState, int], int] = hooks.standing
    traits: Callable[[FamilyRules, FamilyState, int, Ints], int] = hooks.traits
    forget: Callable[[FamilyRules, FamilyState], None] = hooks.forget
    mirror: Callable[[FamilyRules, FamilyState], None] = hooks.mirror
    is_side_bet: Callable[[FamilyState], bool] = hooks.is_side_bet
    choose: Callable[[FamilyRules, Any, FamilyState, int], int] = hooks.choose
    is_real_choice: Callable[[FamilyRules, Any, FamilyState, int], bool] = hooks.is_real_choice
    carry_on: Callable[[FamilyRules, FamilyState, int, int, int], None] = hooks.carry_on
    read_number: Callable[[FamilyRules, FamilyState, int, int], int] = hooks.read_number
    write_number: Callable[[FamilyRules, FamilyState, int, int, int], None] = hooks.write_number
    observe: Callable[[FamilyRules, Any, FamilyState, Any, Any], None] = hooks.observe

    # The codes that `choose` reads.
    strategies: Mapping[str, int] = field(default_factory=lambda: {RANDOM: RANDOM_BOT})
    result: type[Result] = Result
    watch: type[Watch] = Watch
    lab: Lab[GameSettings] = field(default_factory=Lab)
    own_expert: OwnExpert[GameSettings] = field(default_factory=OwnExpert)

    # Whether the next roll is made for a person, who has asked for it already.
    rolls_unasked: Callable[[FamilyState], bool] = lambda state: False
    # The turns that the searching expert plays through before it judges a position.
    turns_ahead: Callable[[GameSettings], int] = lambda settings: 2
    # A low guess at the number of positions, which spares the solver from trying what is hopeless.
    fewest_positions: Callable[[GameSettings], float] = lambda settings: 0
    # A sentence, if there is a reason other than size.
    why_unsolvable: Callable[[GameSettings], str | None] = lambda settings: None
    how_to_shrink: str = "Make the game shorter."
