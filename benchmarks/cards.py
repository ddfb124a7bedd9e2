"""Times the lab on designs with rule cards, and measures how well the general expert plays cards.

Run it with `uv run python -m benchmarks.cards`, or with a number of games for the expert after it. It exits
with status 1 if a goal is missed. The lab's times are by the clock, through its queue and without a page.
"""

import sys
import time

from benchmarks.machine import machine
from workbench.analysis.estimates import share
from workbench.analysis.first_look import first_look
from workbench.analysis.jobs import FIRST_LOOK, JobQueue
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.simulation import simulate, warm_up
from workbench.games import GAMES, game_of
from workbench.games.bots import PERFECT, SEARCHER, Bot
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig.settings import PigSettings
from workbench.games.settings import Settings

FIRST_FIGURES, ALL_GAMES, SOLVING = 1, 5, 5  # Seconds.
AGAINST_PERFECT, DUEL_GAMES = 0.47, 100_000
DOUBLE = {"when": "roll", "if": "roll = 6", "then": "turn_total *= 2"}
EXACT = {"when": "roll", "if": "total > target", "then": "bust"}
SHIELD = {"when": "bust", "if": "turn_total >= 10", "then": "save", "may": True, "uses": 1}
MUD = {"when": "land", "squares": [10], "then": "misses += 1"}
PORTAL = {"when": "land", "squares": [12], "then": "square = 19"}
BIG_PIG_CARDS = [
    {"when": "bust", "if": "bust_dice = 2", "then": ["turn_total += 25", "save"]},
    {"when": "roll", "if": "matching = 2", "then": "turn_total += roll"},
]
EDITED: dict[str, Settings] = {
    "Pig, a 6 doubles, shield": PigSettings.parse({"cards": [DOUBLE, SHIELD]}),
    "Pig to 100, the same": PigSettings.parse({"target": 100, "cards": [DOUBLE, SHIELD]}),
    "Dogs & Pigs, mud and portal": DogsAndPigsSettings.parse({"cards": [MUD, PORTAL]}),
}


def line(label: str, figure: str, goal: str, met: bool) -> bool:
    print(f"  {label:<38}{figure:<28}{goal}{'' if met else '  MISSED'}", flush=True)
    return met


def timing(label: str, began: float, goal: float) -> bool:
    seconds = time.perf_counter() - began
    return line(label, f"{seconds:.2f} s", f"within {goal} s", seconds <= goal)


def after_an_edit(name: str, settings: Settings) -> bool:
    print(name)
    queue, began = JobQueue(), time.perf_counter()
    look = queue.submit("designer", FIRST_LOOK, first_look, settings, SEED)
    run = queue.submit("designer", "run", simulate, settings)
    look.wait(queue.time_limit)
    first = timing("first figures", began, FIRST_FIGURES)
    run.wait(queue.time_limit)
    assert look.result, look.error
    assert run.result, run.error or run.cut_short
    return timing(f"{USUAL_GAMES:,} games of experts", began, ALL_GAMES) and first


def big_pig() -> bool:
    settings = PigSettings.parse({"target": 100, "dice": 2, "cards": BIG_PIG_CARDS})
    began = time.perf_counter()
    verdict = game_of(settings).engine.solver.solve(settings).verdict
    print(f"Big Pig: {verdict.positions:,} positions, and seat 1 wins {verdict.wins[0]:.4%}")
    return timing("solved", began, SOLVING)


def against_perfect(name: str, settings: Settings, games: int, goal: float) -> bool:
    print(f"{name}, with seats rotated")
    wins = won = 0
    for seat in (0, 1):
        bots = (Bot(SEARCHER), Bot(PERFECT))[:: 1 - 2 * seat]
        winners = game_of(settings).engine.play(settings, bots, seat, range(games // 2)).results["winner"]
        wins, won = wins + int((winners == seat).sum()), won + int((winners >= 0).sum())
    value, low, high = share(wins, won)
    figure = f"{value:.1%} ({low:.1%} to {high:.1%})"
    return line("general expert against perfect", figure, f"{goal:.0%}", value >= goal)


def main(games: int = DUEL_GAMES) -> int:
    print(machine())
    for game in GAMES.values():
        warm_up(game)
    met = [*map(after_an_edit, EDITED, EDITED.values()), big_pig()]
    duel = PigSettings.parse({"target": 50, "cards": [EXACT, SHIELD]})
    met.append(against_perfect("Pig to 50, exact target and shield", duel, games, AGAINST_PERFECT))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
