"""Runs OpenSpiel beside the workbench: one core each, random bots, and all our measures being collected.

Run it with `uv run --group peers --with cvxpy python -m benchmarks.peers`. A missed goal gives status 1.

The goals compare bots with bots: OpenSpiel's C++ `evaluate_bots` plays each whole game in one call. Its bare
random rollouts, with no bots and one call for all games, are faster still and are shown too. A roll is one of
its chance nodes. The two take turns, timed in processor time, and each figure is the median of the tries.
A ratio is taken within each try, because a shared machine's speed changes from second to second.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import pyspiel
from open_spiel.python.algorithms.value_iteration import value_iteration

from benchmarks.cards import EXACT, SHIELD
from benchmarks.machine import machine
from benchmarks.race import UR
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.games.cards.field import cards_of
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.pig import PIG
from workbench.games.pig.settings import PigSettings
from workbench.games.settings import Settings
from workbench.games.solver.solving import THOROUGH
from workbench.games.studies import done

TRIES = 15
SOLVER_GOAL = 50
# Our game and how many to play, theirs and how many, and the goal for our speed over theirs.
CONTESTS = [
    (PigSettings(target=100), 300_000, "pig(winscore=100)", 5_000, 15),
    (PigSettings.parse({"target": 100, "cards": [EXACT, SHIELD]}), 150_000, "pig(winscore=100)", 5_000, 8),
    (DogsAndPigsSettings(), 60_000, "maedn", 700, 10),
    (UR, 15_000, "maedn", 700, 4),
]


def seconds_for(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def our_speed(settings: Settings, games: int, seed: int) -> float:
    started = time.process_time()
    simulation = finish(simulate(settings, ["random"], games, seed), cores=1)
    rolls = simulation.figures["rolls"].estimate.value * simulation.games
    return rolls / (time.process_time() - started)


def their_speeds(name: str, games: int, seed: int) -> dict[str, float]:
    """Making the states and counting their rolls is not timed."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, 2 * seed + seat) for seat in range(2)]
    states = [game.new_initial_state() for _ in range(games)]
    by_bots = seconds_for(lambda: [pyspiel.evaluate_bots(state, bots, n) for n, state in enumerate(states)])
    rolls = sum(
        action.player == pyspiel.PlayerId.CHANCE for state in states for action in state.full_history()
    )

    # A search of one step is a single call that plays so many random games. They are as long on average.
    search = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(games, seed), 1, 1, 1000, False, seed, False
    )
    opening = game.new_initial_state()
    while opening.is_chance_node():  # A search must start at a player's choice.
        opening.apply_action(opening.legal_actions()[0])
    by_rollouts = seconds_for(partial(search.mcts_search, opening))
    return {"bots": rolls / by_bots, "rollouts": rolls / by_rollouts}


def solver_ratio() -> float:
    """Both solve Pig to 20 knowing only the rules. Ours is the general solver, not Pig's own."""
    settings, answers = PigSettings(), []
    PIG.engine.warm_up(settings)
    game = pyspiel.load_game("pig(winscore=20)")
    theirs = seconds_for(lambda: answers.append(value_iteration(game, -1, 1e-6, cyclic_game=True)))
    ours = seconds_for(lambda: answers.append(done(PIG.engine.solver.generally(settings, THOROUGH, False))))
    their_chance = (1 + answers[0][str(game.new_initial_state())]) / 2
    print(f"Solving Pig to 20: ours {ours:.4f} s, seat 1 wins {answers[1].verdict.wins[0]:.6f}")
    print(f"  OpenSpiel's value_iteration: {theirs:.1f} s, {their_chance:.6f}. ", end="")
    print(f"Ours is {theirs / ours:.0f} times as fast (goal: {SOLVER_GOAL}).")
    return theirs / ours


def main() -> int:
    print(f"{machine()}, OpenSpiel {pyspiel.__version__}")
    missed = False
    for settings, our_games, name, their_games, goal in CONTESTS:
        our_speed(settings, 100, 0)
        tries = [
            {"ours": our_speed(settings, our_games, seed), **their_speeds(name, their_games, seed)}
            for seed in range(TRIES)
        ]
        usual = {way: median(speeds[way] for speeds in tries) / 1e6 for way in tries[0]}
        ratio, bare_ratio = (median(one["ours"] / one[way] for one in tries) for way in ("bots", "rollouts"))
        print(
            f"{settings.game_id}, {len(cards_of(settings))} cards: {usual['ours']:.1f} million rolls a second"
        )
        print(
            f"  OpenSpiel's {name}, bots: {usual['bots']:.2f}. Ours is {ratio:.1f} times that (goal: {goal})."
        )
        print(f"  Its bare rollouts: {usual['rollouts']:.2f}. Ours is {bare_ratio:.1f} times that.")
        missed |= ratio < goal
    return int(solver_ratio() < SOLVER_GOAL or missed)


if __name__ == "__main__":
    sys.exit(main())
