"""Pig's own tool in the lab: when to bank, with the exact answers laid over simulated ones."""

from collections.abc import Mapping
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
import streamlit as st

from workbench.analysis.estimates import Estimate, Z
from workbench.analysis.limits import SEED
from workbench.analysis.plainly import in_100, of_100
from workbench.analysis.simulation import PERFECT_PLAY
from workbench.analysis.work import Step, Work
from workbench.games.bots import Bot
from workbench.games.pig import PIG
from workbench.games.pig.measures import HIGHEST_TURN_SCORE
from workbench.games.pig.odds import mean_of, odds_of
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.solver import HIGHEST_SOLVED, HIGHEST_SOLVED_IF_SCORES_FALL, PigSolution, solution_of
from workbench.games.pig.turns import exact_turn_scores, simulated_turn_scores
from workbench.ui.designer.lab.options import remembered
from workbench.ui.evidence.gate import ask, is_on
from workbench.ui.kit import axes
from workbench.ui.kit.boxes import whole_number
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Bars, Plot, shade, stretching
from workbench.ui.kit.text import tag
from workbench.ui.kit.theme import INK, OTHER
from workbench.ui.kit.waiting import result_of

_TURNS = 10_000
_SHADES, _MOST_SHADES, _ROLL_TO_WIN = ("#C9E6E1", "#0A4F4F"), 7, "#D9D4C7"
_NO_MAP = (
    "There is a map of perfect play only for a race between 2 players to a target of up to "
    f"{HIGHEST_SOLVED}, or {HIGHEST_SOLVED_IF_SCORES_FALL} if banked points can be lost."
)
_WITHOUT_CARDS = (
    "These charts leave out your rule cards, so the best time to bank in your game may be different. "
    "To try plans with your cards, let Hold at bots play each other in a tournament."
)
_ONLY_CARDS_BUST = (
    "This tool works from the bust faces, and in your game only rule cards bust. "
    "To find a good time to bank, let Hold at bots play each other in a tournament."
)
_PLANS = {"hold": "Bank at a turn total", "rolls": "Bank after some rolls"}
_NUMBERS = {"hold": "Turn total to bank at", "rolls": "Good rolls before banking"}


class _Average(NamedTuple):
    exact: float
    simulated: Estimate


def show_banking(settings: PigSettings) -> None:
    if not settings.bust_faces:
        st.info(_ONLY_CARDS_BUST)
        return
    if settings.cards_in_play:
        st.warning(_WITHOUT_CARDS)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        plan = st.segmented_control(
            "Plan for one turn",
            _PLANS,
            default="hold",
            required=True,
            format_func=_PLANS.__getitem__,
            **remembered("turn-plan"),
        )
        numbers = _numbers_to_try(settings, plan)
        usual = min({"hold": 20, "rolls": 3}[plan], numbers[-1])
        number = whole_number(_NUMBERS[plan], 1, numbers[-1], usual, **remembered(f"turn-{plan}"))
    averages = result_of(ask("turns", _averages, settings, plan, numbers))
    with st.grid(2, min_column_width=420):
        if number is not None:
            _turn_scores(settings, Bot(plan, number))
        if averages:
            _best_number(plan, averages)
    if settings.cards_in_play or not is_on("solver"):
        return
    solved = result_of(ask("solve", _solve, settings))
    if isinstance(solved, PigSolution):
        _bank_map(solved)
    elif solved:
        st.info(solved)


def _numbers_to_try(settings: PigSettings, plan: str) -> range:
    """Up to well past the best one."""
    if plan == "rolls":
        return range(1, min(20, HIGHEST_TURN_SCORE // (settings.dice * max(settings.faces))) + 1)
    step = min(25, int(odds_of(settings).break_even) // 25 + 1)
    return range(step, 40 * step + 1, step)


def _averages(settings: PigSettings, plan: str, numbers: range) -> Work[dict[int, _Average]]:
    found = {}
    for done, number in enumerate(numbers):
        shares = simulated_turn_scores(settings, Bot(plan, number), _TURNS, SEED) / _TURNS
        mean = mean_of(shares)
        reach = Z * sqrt(shares @ (np.arange(len(shares)) - mean) ** 2 / _TURNS)
        exact = mean_of(exact_turn_scores(settings, Bot(plan, number)))
        found[number] = _Average(exact, Estimate(mean, mean - reach, mean + reach))
        yield Step(done / len(numbers), None)
    yield Step(1, found)


def _solve(settings: PigSettings) -> Work[PigSolution | str]:
    yield Step(1, solution_of(settings) or _NO_MAP)


def _laid_over(
    x: str, y: axes.Axis, simulated: Mapping[float, float | Estimate], exact: list[float], step: int = 1
) -> Plot:
    plot = Plot(axes.counting(x, simulated, margin=step), y)
    plot.bars(Bars("Simulated", OTHER, simulated), room=step)
    for place, value in zip(simulated, exact, strict=True):
        plot.dot(place, value, INK, shape="diamond", size=9, name="Exact")
    return plot


def _turn_scores(settings: PigSettings, bot: Bot) -> None:
    exact = exact_turn_scores(settings, bot)
    counts = dict(enumerate(simulated_turn_scores(settings, bot, _TURNS, SEED).tolist()))
    scores = np.flatnonzero(exact).tolist()
    simulated = [counts.get(score, 0) / _TURNS for score in scores]
    rows = [
        [score, of_100(exact[score], finely=True), of_100(seen, finely=True)]
        for score, seen in zip(scores, simulated, strict=True)
    ]
    show_chart(
        "What one turn scores",
        f"{PIG.bot_label(str(bot))} scores nothing in {in_100(exact[0], 'turn')}. "
        f"Its average turn scores {mean_of(exact):.2f} points.",
        _laid_over(
            "Points banked",
            axes.measuring("Turns", [0, *simulated, exact.max()], shares=True),
            dict(zip(scores, simulated, strict=True)),
            exact[scores].tolist(),
        ),
        Numbers(
            ["Points", "Exact turns in 100", "Simulated turns in 100"],
            rows,
            f"{_TURNS:,} simulated turns, with no target.",
        ),
    )


def _best_number(plan: str, averages: dict[int, _Average]) -> None:
    exact, simulated = zip(*averages.values(), strict=True)
    best = [number for number, average in averages.items() if average.exact > max(exact) - 1e-9]
    rows = [
        [number, f"{mean:.3f}", f"{seen.value:.2f} ({seen.low:.2f} to {seen.high:.2f})"]
        for number, (mean, seen) in averages.items()
    ]
    which = f"{best[0]} to {best[-1]}" if len(best) > 1 else best[0]
    show_chart(
        "Which number scores most",
        f"The best of these is {which}, with {max(exact):.2f} points in an average turn.",
        _laid_over(
            _NUMBERS[plan],
            axes.measuring("Average points", [0, *exact, *(seen.high for seen in simulated)]),
            dict(zip(averages, simulated, strict=True)),
            list(exact),
            step=min(averages),
        ),
        Numbers(
            [_NUMBERS[plan], "Exact", "Simulated"],
            rows,
            f"{_TURNS:,} simulated turns for each. Thin lines are 95% intervals.",
        ),
    )


def _bank_map(solution: PigSolution) -> None:
    target, bank_at = solution.settings.target, solution.bank_map
    early = bank_at < np.arange(target, 0, -1)[:, np.newaxis]
    if early.any():
        sentence = (
            "Find your score and your rival’s: the colour is the turn total to bank at. "
            "In the grey part, roll until you can win."
        )
    else:
        sentence = "The whole map is grey: whatever the scores, roll until you can win. Try a higher target."
    scores = range(0, target, max(1, target // 10))
    rows = [[mine, *(bank_at[mine, theirs] for theirs in scores)] for mine in scores]
    basis = f"{PERFECT_PLAY} Player 1 wins {in_100(solution.verdict.wins[0])}."
    numbers = Numbers(["You ↓ Rival →", *scores], rows, basis)
    show_chart(
        "When a perfect player banks", sentence, _map_of(np.where(early, bank_at, 0).tolist()), numbers
    )


def _map_of(bank_at: list[list[int]]) -> Plot:
    """By one's own score, then the opponent's; 0 is where one rolls to win. Near totals share a shade."""
    size, totals = len(bank_at), {total for column in bank_at for total in column if total}
    plot = Plot(
        axes.counting("Your score", [0, size - 1]), axes.counting("Rival’s score", [0, size - 1]), 300
    )
    colours = {0: _ROLL_TO_WIN}
    if totals:
        width = ceil((max(totals) - min(totals) + 1) / _MOST_SHADES)
        starts = range(min(totals), max(totals) + 1, width)
        for number, start in enumerate(starts):
            colour = shade(*_SHADES, number / max(1, len(starts) - 1))
            colours |= dict.fromkeys(range(start, start + width), colour)
            name = f"{start}–{start + width - 1}" if width > 1 else str(start)
            plot.explain(name if number else f"Bank at {name}", colour, "square")
    plot.explain("Roll to win", _ROLL_TO_WIN, "square")
    strokes = dict.fromkeys(colours.values(), "")
    for mine, column in enumerate(bank_at):
        top = 0
        for colour, run in groupby(colours[total] for total in reversed(column)):
            length = len(list(run))
            strokes[colour] += f"M{mine} {top}h1v{length}h-1z"
            top += length
    shapes = (
        tag("path", d=path, fill=colour, shape_rendering="crispEdges") for colour, path in strokes.items()
    )
    plot.cover(stretching(size, size, *shapes))
    return plot
