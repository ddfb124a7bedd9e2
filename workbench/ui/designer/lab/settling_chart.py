"""A chart of an estimate after each game, against the line that it settles on."""

from collections.abc import Sequence

from workbench.analysis.measures import Figure, written
from workbench.analysis.plainly import of_100
from workbench.analysis.settling import running_estimates
from workbench.ui.kit import axes
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Plot
from workbench.words import counted

_MOST_DOTS = 40
_SHORTEST_AXIS = 10  # Games.
_MILESTONES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def so_far(player: str, values: Sequence[int], line: Figure) -> str:
    games, estimate = counted(len(values), "game"), _text(line, sum(values) / len(values))
    if line.measure.is_share:
        return f"{player} won {sum(values):,} of {games}. That is {estimate}."
    return f"After {games}, the average is {estimate}."


def line_in_words(line: Figure) -> str:
    what = "chance" if line.measure.is_share else "average"
    value = _text(line, line.estimate.value)
    if line.exact:
        return f"The dotted line is the exact {what}, {value}."
    return f"The dotted line is the best estimate of the {what}, {value}. The exact {what} is not known."


def show_settling(
    title: str, sentence: str, values: Sequence[int], line: Figure, basis: str, colour: str
) -> None:
    estimates, is_share, aim = running_estimates(values), line.measure.is_share, line.estimate.value
    plot = Plot(
        axes.counting("Games played", [0, len(values), _SHORTEST_AXIS]),
        axes.measuring(line.measure.label, [0, 1 if is_share else _top(estimates, aim)], shares=is_share),
    )
    # The line's name is on the side that is clear of the estimate.
    name = f"{'Exactly' if line.exact else 'About'} {_text(line, aim)}"
    plot.level(aim, name, below=estimates[len(values)] > aim)
    plot.line(estimates.items(), colour)
    for games, estimate in estimates.items() if len(values) <= _MOST_DOTS else ():
        plot.dot(games, estimate, colour, tip=f"After game {games}: {_text(line, estimate)}")
    totals = {games: sum(values[:games]) for games in (*_MILESTONES, len(values)) if games <= len(values)}
    rows = [
        [f"{games:,}", f"{total:,}", _text(line, total / games), _text(line, abs(total / games - aim))]
        for games, total in totals.items()
    ]
    total_label = "Wins" if is_share else f"{line.measure.id.capitalize()} in all"
    numbers = Numbers(["Games", total_label, "Estimate", "Gap to the line"], rows, basis)
    show_chart(title, sentence, plot, numbers)


def _top(estimates: dict[int, float], aim: float) -> float:
    return max(2 * aim, *estimates.values())


def _text(line: Figure, value: float) -> str:
    if line.measure.is_share:
        return f"{of_100(value, finely=True)} in 100"
    return f"{written(line.measure, value, finely=True)} {line.measure.id}"
