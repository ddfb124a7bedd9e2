"""A chart of an estimate after each game, against the line that it settles on."""

from collections.abc import Sequence

from workbench.analysis.measures import Figure, written
from workbench.analysis.settling import running_estimates
from workbench.ui.kit.charts import Numbers, axis, level, show_chart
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
    return f"The exact {what} is not known for these bots, so the dotted line is an estimate too: {value}."


def show_settling(
    title: str, sentence: str, values: Sequence[int], line: Figure, basis: str, colour: str
) -> None:
    estimates, is_share, aim = running_estimates(values), line.measure.is_share, line.estimate.value
    trace = {
        "type": "scatter",
        "mode": "lines+markers" if len(values) <= _MOST_DOTS else "lines",
        "x": list(estimates),
        "y": list(estimates.values()),
        "line": {"color": colour, "width": 2.5},
        "marker": {"size": 9},
        "cliponaxis": False,
        "hovertemplate": f"After game %{{x:,}}: %{{y:{'.1%' if is_share else '.2f'}}}<extra></extra>",
    }
    totals = {games: sum(values[:games]) for games in (*_MILESTONES, len(values)) if games <= len(values)}
    rows = [
        [f"{games:,}", f"{total:,}", _text(line, total / games), _text(line, abs(total / games - aim))]
        for games, total in totals.items()
    ]
    dotted = level(aim, f"{'Exactly' if line.exact else 'About'} {_text(line, aim)}")
    dotted["label"]["yanchor"] = "top" if estimates[len(values)] > aim else "bottom"  # Clear of the estimate.
    total_label = "Wins" if is_share else f"{line.measure.id.capitalize()} in all"
    show_chart(
        title,
        sentence,
        [trace],
        Numbers(["Games", total_label, "Estimate", "Gap to the line"], rows, basis),
        x=axis("Games played", range=[0, max(len(values), _SHORTEST_AXIS)], tickformat=",d"),
        y=axis(line.measure.label, shares=is_share, range=[0, 1 if is_share else _top(estimates, aim)]),
        shapes=[dotted],
        height=250,
        margin={"l": 56, "r": 20, "t": 12, "b": 0},
    )


def _top(estimates: dict[int, float], aim: float) -> float:
    return max(2 * aim, *estimates.values())


def _text(line: Figure, value: float) -> str:
    number = written(line.measure, value, finely=True)
    return number if line.measure.is_share else f"{number} {line.measure.id}"
