"""Perfect play in two-player Pig, after Neller and Presser, *Optimal Play of the Dice Game Pig* (2004).

It is far faster than the general solver, and is what that one is tested against.
"""

from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock

import numpy as np

from workbench.games.codes import PLAYING
from workbench.games.compiled import Bytes, Floats, Ints, record
from workbench.games.pig import solver_core
from workbench.games.pig.odds import odds_of
from workbench.games.pig.rules import AGAIN, BANK, PigState, rules_of
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.settle import settled
from workbench.games.pig.solver_core import SETTLED, Steps, Turn
from workbench.games.solver.solution import Solution, Verdict
from workbench.line import LINE

HIGHEST_SOLVED = 200
HIGHEST_SOLVED_IF_SCORES_FALL = 100
_MOST_WORK = 4e9  # In rolls looked at, so that every computer gives up at the same point: a few seconds.
_MOST_SWEEPS = 2000


@dataclass(frozen=True, eq=False)
class PigSolution(Solution):
    settings: PigSettings
    steps: Steps
    chances: Floats  # At [mine, theirs]: that the player about to start a turn wins.
    bank_map: Ints  # At [mine, theirs]: the smallest turn total that is banked, the winning one at most.
    bank_bits: Bytes  # Whether to bank, as bit number (mine × target + theirs) × target + turn total.

    def win_chances(self, state: PigState) -> tuple[float, ...]:
        """Each seat's chance of winning from this state, if both play perfectly from here on."""
        if state.ending != PLAYING:
            return float(state.winner == 0), float(state.winner == 1)
        chance = max(self.choice_chances(state)) if state.option_count else self._if_rolling(state)
        return (chance, 1 - chance) if state.seat == 0 else (1 - chance, chance)

    def choice_chances(self, state: PigState) -> tuple[float, float]:
        """The chance of the player who must choose, after BANK and after AGAIN."""
        banked, theirs = state.scores[state.seat] + state.turn_total, state.scores[1 - state.seat]
        if_banking = 1.0 if banked >= self.settings.target else 1 - float(self.chances[theirs, banked])
        return if_banking, self._if_rolling(state)

    def _if_rolling(self, state: PigState) -> float:
        safe_left = max(0, self.settings.safe_rolls - state.good_rolls)
        position = state.scores[state.seat], state.scores[1 - state.seat], state.turn_total, safe_left
        rules = rules_of(self.settings)
        chance = solver_core.chance_before_roll(rules, self.steps, self.chances, record(Turn), *position)
        return min(1.0, max(0.0, chance))


def is_in_range(settings: PigSettings) -> bool:
    highest = HIGHEST_SOLVED_IF_SCORES_FALL if _scores_fall(settings) else HIGHEST_SOLVED
    is_plain_race = settings.players == 2 and settings.ending == "race" and not settings.cards_in_play
    return is_plain_race and settings.target <= highest


def solution_of(settings: PigSettings) -> PigSolution | None:
    """None if the game is out of range or does not settle. People who ask at once share the work."""
    if not is_in_range(settings):
        return None
    job = _job_for(settings)
    with nullcontext() if job.done else LINE.aside(), job.lock:
        if not job.done:
            job.solution, job.done = _solve(job.settings), True
    if job.solution is None:
        return None
    first = float(job.solution.chances[0, settings.head_start])
    return replace(
        job.solution, settings=settings, verdict=job.solution.verdict._replace(wins=(first, 1 - first))
    )


@dataclass
class _Job:
    settings: PigSettings
    lock: Lock = field(default_factory=Lock)
    done: bool = False
    solution: PigSolution | None = None


_finding_job = Lock()
_jobs = lru_cache(maxsize=96)(_Job)  # A solution takes 0.3 MB at a target of 100, and 1.6 MB at 200.


def _job_for(settings: PigSettings) -> _Job:
    """Designs that differ only in their head start, or in the unused `rounds`, share one."""
    with _finding_job:
        return _jobs(settings.model_copy(update={"head_start": 0, "rounds": 1}))


def _scores_fall(settings: PigSettings) -> bool:
    return settings.wipe_out or settings.bust_penalty > 0


def _solve(settings: PigSettings) -> PigSolution | None:
    rules, odds, target = rules_of(settings), odds_of(settings), settings.target
    steps = solver_core.steps_of(settings, odds)
    chances = _settled_chances(settings, steps)
    if chances is None:
        return None
    choices = np.zeros((target, target, target), np.uint8)
    solver_core.fill_choices(rules, steps, chances, record(Turn), odds.break_even, choices)
    choices *= _possible_totals(settings, steps)
    winning_total = np.arange(target, 0, -1)[:, np.newaxis]
    best = frozenset({AGAIN, BANK} if choices.max() == solver_core.BANK_IS_BETTER else {AGAIN})
    return PigSolution(
        # `solution_of` fills in who wins, by the head start. A position is both scores and the turn total.
        Verdict((), 0.0, target * target * (target + 1) // 2, True, best),
        settings,
        steps,
        chances,
        bank_map=np.where(choices.any(axis=2), (choices > 0).argmax(axis=2), winning_total),
        bank_bits=np.packbits(choices, bitorder="little"),
    )


def _possible_totals(settings: PigSettings, steps: Steps) -> Bytes:
    """Marks the turn totals below the target at which a player can face a roll that may bust."""
    possible = np.zeros(2 * settings.target + 1, np.uint8)
    possible[steps.points[settings.safe_rolls, : steps.count[settings.safe_rolls]]] = 1
    for total in range(settings.target):
        possible[total + steps.points[0, : steps.count[0]]] |= possible[total]
    return possible[: settings.target]


def _settled_chances(settings: PigSettings, steps: Steps) -> Floats | None:
    rules, turn, tries = rules_of(settings), record(Turn), 1 if _scores_fall(settings) else 20
    work_per_sweep = settings.target**3 / 2 * (steps.count[0] + 5)
    chances, is_settled = settled(
        lambda table: solver_core.sweep(rules, steps, table, turn, tries),
        np.full((settings.target, settings.target), 0.5),
        within=10 * SETTLED,
        most=min(_MOST_SWEEPS, max(3, int(_MOST_WORK / work_per_sweep))),
    )
    return chances if is_settled else None
