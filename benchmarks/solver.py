"""Times the exact Pig solver, in processor time, once it is compiled.

Run it with `uv run python -m benchmarks.solver`. It exits with status 1 if Pig to 100 takes half a second.
"""

import sys
import time

from benchmarks.machine import machine
from workbench.games.pig import PIG
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.solver import solution_of

MOST_SECONDS = 0.5
OTHER_GAMES = [
    {"target": 200},
    {"target": 200, "dice": 3, "faces": list(range(1, 21))},
    {"target": 100, "safe_rolls": 2},
    {"target": 100, "dice": 2, "wipe_out": True},
    {"target": 100, "bust_penalty": 5},
    {"target": 100, "bust_penalty": 50},
    {
        "target": 100,
        "bust_penalty": 1,
        "faces": [1, 2, 3, 4],
        "bust_faces": [1, 2, 3],
    },  # The slowest we know.
]


def seconds_to_solve(changes: dict[str, object]) -> float:
    started = time.process_time()
    solution = solution_of(PigSettings.parse(changes))
    seconds = time.process_time() - started
    print(f"{seconds:6.3f} s  seat 1 wins {solution.verdict.wins[0]:.6f}  {changes}", flush=True)
    return seconds


def main() -> int:
    print(machine())
    PIG.engine.warm_up(PigSettings())
    seconds = seconds_to_solve({"target": 100})
    for changes in OTHER_GAMES:
        seconds_to_solve(changes)
    return int(seconds >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
