"""The charts of a simulation, each beside the original design."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from workbench.analysis.findings import wins_in_words
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import of_100, roughly
from workbench.analysis.simulation import LENGTH, Simulation
from workbench.analysis.spread import as_bars, mean, quantile
from workbench.analysis.upshots import endings_seen, endings_vary, says_nothing
from workbench.games.lab import Chart
from workbench.ui.designer.lab.headlines import Runs
from workbench.ui.designer.own_look import own_board, retelling
from workbench.ui.kit import axes
from workbench.ui.kit.charts import Numbers, show_chart, show_picture
from workbench.ui.kit.plot import Bars, Plot, lying_bars
from workbench.ui.kit.text import picture, tag
from workbench.ui.kit.theme import MINE, OTHER


def show_main_charts(runs: Runs) -> None:
    mine = next(iter(runs.values()))
    with st.grid(2, min_column_width=420):
        if mine.seat_figures:
            colours, fair = own_board(mine.settings).seat_colours(mine.settings), 1 / mine.settings.seats
            _shares("Who wins", _about_wins(runs), runs, lambda run: run.seat_figures, fair, colours)
        _histogram(LENGTH, runs)


def show_other_charts(runs: Runs) -> None:
    mine, every = next(iter(runs.values())), list(runs.values())
    silent = says_nothing(every)
    with st.grid(2, min_column_width=420):
        if endings_vary(every):
            sentence = " ".join(f"{figure.name}: {figure.plain}." for figure in endings_seen([mine]))
            _shares(
                "How games end",
                sentence,
                runs,
                lambda run: [figure for figure in run.ending_figures if figure.measure.id not in silent],
            )
        for chart in mine.charts:
            if chart != LENGTH and mine.histogram(chart) and chart.id not in silent:
                (_heat_maps if chart.on_board else _histogram)(chart, runs)


def _about_wins(runs: Runs) -> str:
    _, *original = runs.values()
    told = "In a fair game, every bar ends near the dotted line."
    if original and (seats := original[0].seat_figures):
        best = max(seats, key=lambda figure: figure.estimate.value)
        return f"{told} In the original, {wins_in_words(original[0], [best])}"
    return told


def _shares(
    title: str,
    sentence: str,
    runs: Runs,
    figures_of: Callable[[Simulation], Sequence[Figure]],
    fair: float = 0,
    colours: Sequence[str] = (),
) -> None:
    retold = retelling(next(iter(runs.values())).settings)
    figures = {name: {_short(figure): figure for figure in figures_of(run)} for name, run in runs.items()}
    labels = list(dict.fromkeys(label for own in figures.values() for label in own))
    rows = [
        [retold(label), *(with_interval(own[label]) if label in own else "–" for own in figures.values())]
        for label in labels
    ]
    first = figures_of(next(iter(runs.values())))[0]
    basis = first.basis + " The true figure is very likely (95% sure) on each thin line." * (not first.exact)
    numbers = Numbers(["", *runs], rows, basis)
    series = (
        Bars(
            _in_legend(name, runs),
            colour,
            {labels.index(label): figure.estimate for label, figure in own.items()},
            [f"{name}: {with_interval(figure)}" for figure in own.values()],
        )
        for (name, own), colour in zip(figures.items(), (MINE, OTHER), strict=False)
    )
    plot = lying_bars(
        "Wins" if fair else "Games",
        list(map(retold, labels)),
        *series,
        shares=True,
        line=fair,
    )
    if fair:
        plot.upright(fair, "Fair share")
    for place, colour in enumerate(colours):
        plot.dot(0, place, colour, size=12)
    show_chart(title, retold(sentence), plot, numbers)


def _in_legend(name: str, runs: Runs) -> str:
    """A design that is alone on its chart needs no name."""
    return name if len(runs) > 1 else ""


def _in_100(share: float) -> str:
    return f"{of_100(share, finely=True)} in 100"


def _short(figure: Figure) -> str:
    return figure.measure.label.removesuffix(" wins")


def with_interval(figure: Figure) -> str:
    return f"{figure.finely} ({figure.likely})"


def _counts(chart: Chart, runs: Runs) -> dict[str, Mapping[int, int]]:
    """The original may have nothing to show: a chart may be about a rule that it lacks."""
    return {
        name: counts
        for name, run in runs.items()
        if chart.id in run.tally.histograms and (counts := run.histogram(chart))
    }


def _histogram(chart: Chart, runs: Runs) -> None:
    counts = _counts(chart, runs)
    mine, *original = counts.values()
    bars = as_bars(list(counts.values()))
    middles = [start + (bars.starts.step - 1) / 2 for start in bars.starts]
    against = f", and {roughly(mean(original[0]))} in the original" if original else ""
    sentence = (
        f"{chart.value_label}: {roughly(mean(mine))} on average{against}. "
        f"Few {chart.count_label} have more than {quantile(mine, 0.9):,}."
    )
    rows = [
        [label, *(_in_100(share) for share in shares)]
        for label, *shares in zip(bars.labels, *bars.shares, strict=True)
    ]
    numbers = Numbers([chart.value_label, *counts], rows, next(iter(runs.values())).basis)
    plot = Plot(
        axes.counting(chart.value_label, middles, margin=bars.starts.step / 2),
        axes.measuring(chart.count_label.capitalize(), [0, *map(max, bars.shares)], shares=True),
    )
    series = (
        Bars(
            _in_legend(name, runs),
            colour,
            dict(zip(middles, shares, strict=True)),
            [f"{label}: {_in_100(share)}" for label, share in zip(bars.labels, shares, strict=True)],
        )
        for name, shares, colour in zip(counts, bars.shares, (MINE, OTHER), strict=False)
    )
    plot.bars(*series, room=bars.starts.step)
    show_chart(chart.title, sentence, plot, numbers)


def _rate(times: float) -> str:
    """Only a square that was never counted says 0."""
    return "0" if not times else "<0.1" if times < 0.05 else f"{times:.1f}"


def _heat_maps(chart: Chart, runs: Runs) -> None:
    per_game = {
        name: {square: times / runs[name].games for square, times in counts.items()}
        for name, counts in _counts(chart, runs).items()
    }
    maps = []
    for name, rates in per_game.items():
        svg = own_board(runs[name].settings).heat_map(runs[name].settings, rates, _rate) or ""
        maps.append(
            tag(
                "figure",
                tag("figcaption", _in_legend(name, runs)),
                picture(svg, f"{name}: {chart.title.lower()}"),
            )
        )
    mine = next(iter(per_game.values()))
    busiest = max(mine.keys() - chart.goals or mine, key=lambda square: (mine[square], -square))
    but = ", apart from the goal" * any(mine.get(goal, 0) > mine[busiest] for goal in chart.goals)
    sentence = (
        f"Darker squares see more {chart.count_label}. "
        f"Square {busiest} has the most{but}: {roughly(mine[busiest])} in an average game."
    )
    squares = sorted({square for rates in per_game.values() for square in rates})
    rows = [[square, *(f"{rates.get(square, 0):.2f}" for rates in per_game.values())] for square in squares]
    numbers = Numbers([chart.value_label, *per_game], rows, next(iter(runs.values())).basis)
    show_picture(chart.title, sentence, tag("div", *maps), numbers)
