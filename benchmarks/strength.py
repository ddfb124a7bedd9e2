"""Measures how well both experts play, with every seat taken equally often.

Run it with `uv run python -m benchmarks.strength`. It exits with status 1 if a goal is missed.
"""

import sys
import time
from collections.abc import Iterator

import numpy as np

from benchmarks.machine import machine
from workbench.games import game_of
from workbench.games.bots import EXPERT, Bot
from workbench.games.compiled import Floats
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig.settings import PigSettings
from workbench.games.settings import Settings
from workbench.games.studies import done

GAMES = 40_000
GOALS = {"random": 0.93, "hunter": 0.85}
GAMES_A_SECOND = 40_000
BOARDS = [
    {"columns": 12},
    {"columns": 6, "tokens": 2},
    {"columns": 7, "tokens": 3},
    {"tokens": 2, "boulders": [], "safe_squares": []},
    {"boulders": [5, 6, 13, 20], "first_side": "dogs"},
    {"capture_value": 0},
    {"capture_value": 2, "random_boulders": True},
    {"capture_value": 2, "stones_needed": 1},
    {"capture_value": 8, "stones_needed": 1},
    {"moves": [1, 2]},
    {"moves": [0, 1, 2, 3, 4, 6, 8], "extra_roll": False},
]
UNSOLVED_PIG = [
    {"ending": "rounds"},
    {"ending": "rounds", "players": 4, "rounds": 10},
    {"ending": "equal-turns", "target": 100},
    {"players": 3, "target": 100},
    {"players": 8, "target": 100},
    {"players": 3, "target": 20, "faces": [0, 1], "bust_faces": [0]},
    {"target": 500},
    {"target": 150, "dice": 2, "wipe_out": True},
    {"target": 150, "bust_penalty": 5},
]
HOLDS = [Bot("hold", number) for number in (1, 2, 3, 5, 10, 14, 17, 20, 23, 26, 30, 35, 50, 100)]
Check = tuple[str, bool]


def shares(settings: Settings, rival: Bot, games: int = GAMES, seed: int = 0) -> Floats:
    """1 for each game that one expert wins among rivals, 0 for a loss, and an even share for the rest."""
    seats, parts = range(settings.seats), []
    for seat in seats:
        bots = tuple(Bot(EXPERT) if other == seat else rival for other in seats)
        results = (
            game_of(settings).engine.play(settings, bots, seed + seat, range(games // len(seats))).results
        )
        parts.append(np.where(results["winner"] < 0, 1 / len(seats), results["winner"] == seat))
    return np.concatenate(parts)


def winnings(settings: DogsAndPigsSettings, rival: str, doubles: bool) -> Floats:
    """The counters that the expert wins in each game, against a rival who never doubles."""
    engine, parts = game_of(settings).engine, []
    for seat in (0, 1):
        bots = (Bot(EXPERT), Bot(rival))[:: 1 - 2 * seat]
        may_double = done(
            engine.seating(settings, bots)
        ).bots.may_double  # Changed here in the engine's own record.
        may_double[seat], may_double[1 - seat] = doubles, False
        results = engine.play(settings, bots, seat, range(GAMES // 2)).results
        parts.append(np.where(results["winner"] == seat, 1.0, -1.0) * results["payout"])
    return np.concatenate(parts)


def above(name: str, values: Floats, goal: float, style: str = ".1%") -> Check:
    """Met if the whole 95% interval is above the goal."""
    mean, error = values.mean(), 1.96 * values.std() / len(values) ** 0.5
    return f"{name}: {mean:{style}} ± {error:{style}} (goal: over {goal:{style}})", mean - error > goal


def dogs_and_pigs() -> Iterator[Check]:
    default = DogsAndPigsSettings()
    for rival, goal in GOALS.items():
        yield above(f"Dogs & Pigs against {rival}", shares(default, Bot(rival)), goal)
        for board in BOARDS:
            yield above(f"  {board}", shares(default.changed(board), Bot(rival), GAMES // 4), 0.5)
    stakes = default.changed({"stakes": True})
    for rival in (*GOALS, EXPERT):
        never = winnings(stakes, rival, doubles=False)
        name = f"Counters a game against {rival}: {never.mean():.1f} if it never doubles. Doubling adds"
        yield above(name, winnings(stakes, rival, doubles=True) - never, 0, ".1f")
    shares(default, Bot(EXPERT), 2)
    started = time.process_time()
    speed = len(shares(default, Bot(EXPERT))) / (time.process_time() - started)
    yield f"Against itself: {speed:,.0f} games a second (goal: {GAMES_A_SECOND:,})", speed >= GAMES_A_SECOND


def pig() -> Iterator[Check]:
    """The best hold:N is picked on one set of dice and met on another."""
    for changes in UNSOLVED_PIG:
        settings = PigSettings.parse(changes)
        best = min(HOLDS, key=lambda hold: shares(settings, hold, GAMES // 4, seed=100).mean())
        yield above(f"Pig {changes} against {best}", shares(settings, best, 2 * GAMES), 1 / settings.seats)
    alone = PigSettings(players=1, target=100)
    engine = game_of(alone).engine
    turns = {
        bot: engine.play(alone, (bot,), 0, range(GAMES)).results["turns"] for bot in (*HOLDS[4:], Bot(EXPERT))
    }
    best = min(HOLDS[4:], key=lambda hold: turns[hold].mean())
    yield above(f"Pig alone to 100, turns saved on {best}", 1.0 * turns[best] - turns[Bot(EXPERT)], 0, ".2f")


def main() -> int:
    print(machine())
    missed = False
    for game in (dogs_and_pigs, pig):
        for line, met in game():
            print(line if met else f"{line}  MISSED", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
