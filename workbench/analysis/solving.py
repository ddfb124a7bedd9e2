"""Solving a design on request, as lab work."""

from workbench.analysis.measures import seat_label
from workbench.analysis.work import Step, Work
from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.games.solver.solution import Verdict
from workbench.words import listed


def solve(settings: Settings) -> Work[Verdict]:
    steps = game_of(settings).engine.solver.insisting(settings)
    while True:
        try:
            yield Step(next(steps), None)
        except StopIteration as end:
            yield Step(1, end.value.verdict)
            return


def in_words(settings: Settings, verdict: Verdict) -> list[str]:
    """What the solver found, a sentence at a time. The last is about choices."""
    if verdict.turns is not None and not verdict.draws:
        result = f"a game takes {verdict.turns:,.2f} turns on average"
    else:
        result = listed(
            f"{seat_label(settings, seat)} wins {chance:.2%}{' of the games' * (seat == 0)}"
            for seat, chance in enumerate(verdict.wins)
        )
    choices = game_of(settings).lab.on_choices(verdict)
    sentences = [
        f"With perfect play, {result} (exact).",
        f"{verdict.draws:.2%} of the games are drawn." * bool(verdict.draws),
        f"{verdict.unfinished:.2%} of the games never end." * bool(verdict.unfinished),
        choices.text if choices else "Choices matter: some options are better than others.",
    ]
    return list(filter(None, sentences))
