"""Solving a design on request, as lab work."""

from collections.abc import Callable

from workbench.analysis.measures import seat_label
from workbench.analysis.plainly import in_100
from workbench.analysis.work import Step, Work
from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.games.solver.solution import Verdict
from workbench.games.studies import retold
from workbench.words import listed


def solve(settings: Settings) -> Work[Verdict]:
    steps = game_of(settings).engine.solver.insisting(settings)
    solution = yield from retold(steps, lambda progress: Step[Verdict](progress, None))
    yield Step(1, solution.verdict)


def _in_100(chance: float) -> str:
    return in_100(chance, finely=True)


def in_words(settings: Settings, verdict: Verdict, games: Callable[[float], str] = _in_100) -> list[str]:
    """What the solver found, a sentence at a time. The last is about choices. `games` words a chance."""
    if verdict.turns is not None and not verdict.draws:
        result = f"a game takes {verdict.turns:,.2f} turns on average"
    else:
        result = listed(
            f"{seat_label(settings, seat)} wins {games(chance)}" for seat, chance in enumerate(verdict.wins)
        )
    choices = game_of(settings).lab.on_choices(verdict)
    sentences = [
        f"With perfect play, {result} (exact).",
        f"{games(verdict.draws).capitalize()} would end in a draw." * bool(verdict.draws),
        f"{games(verdict.unfinished).capitalize()} would never end." * bool(verdict.unfinished),
        choices.text if choices else "Choices matter: some options are better than others.",
    ]
    return list(filter(None, sentences))
