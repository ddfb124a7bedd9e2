"""Which of a family's designs are solved, and why the others are not."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic

import numpy as np

from workbench.errors import WorkbenchError
from workbench.games.cards.naming import unnamed
from workbench.games.codes import DRAWN
from workbench.games.compiled import Records
from workbench.games.settings import GameSettings
from workbench.games.solver.listing import BranchOut, ChoicesForManyError, Index, TooLargeError
from workbench.games.solver.solution import Solution
from workbench.games.solver.solving import THOROUGH, UNASKED, Effort, GeneralSolution, UnsettledError, solving
from workbench.games.state import Rules
from workbench.games.studies import Steps, Studies, done, staged

if TYPE_CHECKING:
    from workbench.games.family import Family

_MEGABYTE = 1_000_000


def _size_of(solved: GeneralSolution | str) -> int:
    return _MEGABYTE // 10 + (0 if isinstance(solved, str) else solved.size)


# A design that could not be solved has the reason in place of a solution.
_SOLVED = {UNASKED: Studies(150 * _MEGABYTE, _size_of), THOROUGH: Studies(250 * _MEGABYTE, _size_of)}


class Solver(Generic[GameSettings]):
    """`in_turn` is for the lab, where many people ask at once. A move in a match does not wait its turn."""

    def __init__(
        self,
        family: "Family[GameSettings, Any, Any]",
        branch_out: BranchOut,
        rules: Callable[[GameSettings], Rules],
        opening: Callable[[GameSettings], Records],
    ) -> None:
        self._family, self._branch_out, self._rules, self._opening = family, branch_out, rules, opening

    def unasked(self, settings: GameSettings, in_turn: bool = True) -> Steps[Solution | None]:
        """The solution, if the design is small enough to be solved for whoever plays it."""
        if own := self._family.own_expert.solve(settings):
            return own
        solved = yield from self.generally(settings, UNASKED, in_turn)
        return None if isinstance(solved, str) else solved

    def insisting(self, settings: GameSettings, in_turn: bool = True) -> Steps[Solution]:
        """The solution, or a refusal that says how to make the game smaller."""
        if small := (yield from staged(self.unasked(settings, in_turn), 0, 0.05)):
            return small
        solved = yield from staged(self.generally(settings, THOROUGH, in_turn), 0.05, 1)
        if isinstance(solved, str):
            raise WorkbenchError(solved)
        return solved

    def solve(self, settings: GameSettings) -> Solution:
        return done(self.insisting(settings, in_turn=False))

    def on_request(self, settings: GameSettings) -> Solution | None:
        """The solution of a large design, while it is still kept from when somebody asked for it."""
        solved = _SOLVED[THOROUGH].known(unnamed(settings))
        return None if isinstance(solved, str) else solved

    def is_worth_trying(self, settings: GameSettings) -> bool:
        family = self._family
        return not family.why_unsolvable(settings) and family.fewest_positions(settings) <= THOROUGH.positions

    def generally(
        self, settings: GameSettings, effort: Effort, in_turn: bool
    ) -> Steps[GeneralSolution | str]:
        """By the general solver alone."""
        return _SOLVED[effort].studying(unnamed(settings), lambda: self._solving(settings, effort), in_turn)

    def warm_up(self, settings: GameSettings) -> None:
        """Compiles all that solving needs, by way of a game that is over before it starts."""
        ended = self._opening(settings).copy()
        ended["ending"] = DRAWN
        done(solving(self._branch_out, self._rules(settings), ended, UNASKED, 0))
        Index().number(np.zeros((1000, 1), np.uint64), np.ones(1000, np.uint64))  # Its table must grow.
        self._family.own_expert.warm_up()

    def _solving(self, settings: GameSettings, effort: Effort) -> Steps[GeneralSolution | str]:
        family = self._family
        if reason := family.why_unsolvable(settings):
            return reason
        rules, start = self._rules(settings), self._opening(settings)
        expected = family.fewest_positions(settings)
        try:
            return (yield from solving(self._branch_out, rules, start, effort, expected))
        except TooLargeError:
            limit = f"{effort.positions:,} positions"
            return f"This game is too large to solve: the limit is {limit}. {family.how_to_shrink}"
        except UnsettledError:
            return f"Play goes round and round for so long that the solver gave up. {family.how_to_shrink}"
        except ChoicesForManyError:
            return "A game with choices can be solved exactly only for 1 or 2 players."
