"""Times the solver on the classic races, and measures the general expert against perfect play there.

Run it with `uv run python -m benchmarks.race`. It exits with status 1 if a goal is missed.
"""

import sys
import time

from benchmarks.cards import against_perfect, timing
from benchmarks.machine import machine
from workbench.analysis.simulation import warm_up
from workbench.design import bundled_designs
from workbench.games.race import TRACK_RACE
from workbench.games.studies import done

UNASKED, THREE_TOKENS = 1, 5  # Seconds.
AGAINST_PERFECT, DUEL_GAMES = 0.45, 20_000
UR = bundled_designs()["ur"].settings


def solved_unasked(name: str) -> bool:
    began = time.perf_counter()
    solution = done(TRACK_RACE.engine.solver.unasked(bundled_designs()[name].settings))
    return timing(f"{name}, {solution.verdict.positions:,} positions", began, UNASKED)


def main() -> int:
    print(machine())
    warm_up(TRACK_RACE)
    met = [solved_unasked(name) for name in ("snakes-and-ladders", "goose", "quick-ur")]
    three, began = UR.changed({"tokens": 3}), time.perf_counter()
    positions = TRACK_RACE.engine.solver.solve(three).verdict.positions
    met.append(timing(f"three-token Ur, {positions:,}", began, THREE_TOKENS))
    for tokens in (2, 3):
        ur = UR.changed({"tokens": tokens})
        met.append(against_perfect(f"Ur with {tokens} tokens", ur, DUEL_GAMES, AGAINST_PERFECT))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
