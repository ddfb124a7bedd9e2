"""A design report on one page: goal, change, prediction, evidence, explanation and feedback."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from math import ceil

from markupsafe import Markup

from workbench.analysis.measures import Figure
from workbench.analysis.plainly import duration, in_100
from workbench.analysis.simulation import Simulation
from workbench.analysis.upshots import endings_seen, endings_vary, how_fair
from workbench.classroom.playtests import LUCK_OR_CHOICES
from workbench.classroom.predictions import Outcome
from workbench.design.retold import retold_lines
from workbench.design.vocabulary import feeling_name
from workbench.games.cards.naming import unnamed
from workbench.games.look import PLAIN
from workbench.games.retelling import Retelling
from workbench.ui.boards import board_of
from workbench.ui.designer.paper.contents import Report
from workbench.ui.designer.paper.document import typed
from workbench.ui.designer.paper.lab_results import Results
from workbench.ui.designer.paper.story_sheet import story_sheet
from workbench.ui.evidence.summaries import changes_in_words
from workbench.ui.kit.text import picture, table, tag
from workbench.words import counted, listed

_CUT = "… Cut here to fit the page. The rest is in the workbench."
_MOST_LETTERS = 3000  # More than any box can show, so the box still notices that it is too full.
_MOST_FIGURES = 8
_MOST_CHANGES = 10  # So that the line on why keeps its place.
_SHORT_TITLE = 24
_RULED = tag("p.ruled")  # Two lines high.


def report_page(report: Report, results: Results) -> Markup:
    parts = (  # The lines add up to a page.
        _part("Goal", 4, "What should your game be like?", _goal(report, results)),
        _part("Change", 8, "Which rule did you change, and why?", _change(report)),
        _part(
            "Prediction", 8, "Who will win how often, how long will it take, and why?", _prediction(report)
        ),
        _part("Evidence", 12, _why_no_evidence(report), _evidence(report, results)),
        _part("Explanation", 6, "Why did it come out like that?", _explanation(report)),
        _part("Feedback", 10, "What did people say when they played it?", _feedback(report)),
    )
    return tag("article.report", _header(report), *parts) + story_sheet(report)


def _part(heading: str, lines: int, question: str, content: Iterable[Markup]) -> Markup:
    """An empty part has a question, and lines to answer it on."""
    filled = list(content) or [tag("p.small", question), *[_RULED] * (lines // 2 - 1)]
    return tag("section", tag("h2", heading), _box(lines, *filled))


def _box(lines: int, *content: Markup) -> Markup:
    return tag(
        "div.box", tag("div", *content, tag("p.cut", _CUT, aria_hidden="true")), style=f"--lines:{lines}"
    )


def _line(label: str, text: str) -> Markup:
    return tag(
        "p", tag("b", f"{label} ") if label else "", tag("bdi", " ".join(text.split())[:_MOST_LETTERS])
    )


def _header(report: Report) -> Markup:
    design, settings = report.design, report.settings
    title = design.title[:_MOST_LETTERS] if design else "No design yet"
    name = [tag("b", report.author), " · ", tag("bdi", report.class_name)] if report.author else ["Name: "]
    if report.partner:
        name.insert(1, tag("span", ", with ", tag("bdi", report.partner)))
    words = [
        tag("p.kind", f"Design report{_status(report)}"),
        _box(2, typed(title, "h1.long" if len(title) > _SHORT_TITLE else "h1")),
        tag("p", *name),
    ]
    if design and design.game and settings:
        drawing = picture(
            board_of(design.game, design.look).picture(settings, for_print=True), design.game.name
        )
        return tag("header", tag("div", *words), drawing)
    return tag("header", tag("div", *words))


def _status(report: Report) -> str:
    version = f" · Version {report.version.number}" if report.version else ""
    if receipt := report.receipt:
        return f"{version} · Handed in {datetime.fromtimestamp(receipt.handed_at):%Y-%m-%d} · {receipt.code}"
    return version + " · Not handed in" * bool(report.author)


def _goal(report: Report, results: Results) -> Iterator[Markup]:
    if report.goal:
        met = report.verdict if report.goal.judged else results.goal and results.goal.met
        unknown = "Your teacher judges this." if report.goal.judged else ""
        yield _line(unknown if met is None else "Met." if met else "Not met yet.", report.goal.text)
        if results.goal:
            missed = [one for one in results.goal.verdicts if not one.met]
            yield from (_line("Still needed:", f"{one.goal}. {one.text}") for one in missed[:2])
    elif report.design and report.design.feelings:
        yield _line("Feelings to aim for:", listed(map(feeling_name, report.design.feelings)))
        yield _RULED


def _change(report: Report) -> Iterator[Markup]:
    if report.changes:
        yield _line("Rules:", changes_in_words(retold_lines(report.design, report.changes), _MOST_CHANGES))
    if report.version and report.version.why:
        yield _line("Why:", report.version.why)
    if report.design and report.design.house_rules:
        yield _line("House rules, which the bots do not play:", report.design.house_rules)
    elif report.changes and not (report.version and report.version.why):
        yield from (tag("p.small", "Why did you change it?"), _RULED)


def _prediction(report: Report) -> Iterator[Markup]:
    if prediction := report.prediction:
        yield _line("I predicted:", _outcome(prediction.guess, is_guess=True))
        if not (report.settings and unnamed(prediction.settings) == unnamed(report.settings)):
            about = changes_in_words(prediction.changes) if prediction.changes else "the starting game"
            yield _line("That was for another version:", about)
        if prediction.result:
            yield _line("The bots found:", _outcome(prediction.result))
        yield _line("My reason:", prediction.why)


def _outcome(outcome: Outcome, is_guess: bool = False) -> str:
    length = f"A game takes about {duration(outcome.minutes, finely=is_guess)}."
    return (
        length
        if outcome.first_seat_wins is None
        else f"Player 1 wins {in_100(outcome.first_seat_wins)}. {length}"
    )


def _explanation(report: Report) -> Iterator[Markup]:
    if report.prediction and report.prediction.explanation:
        yield _line("", report.prediction.explanation)


def _why_no_evidence(report: Report) -> str:
    if report.is_sealed:
        return "The figures for this game stay hidden until you have made your prediction."
    if report.settings:
        return "The lab had no time to play this game. Print it again in a minute, or copy the figures here."
    return "Play it at a table. Who won how often, and how long did it take?"


def _evidence(report: Report, results: Results) -> Iterator[Markup]:
    mine, before = results.mine, results.before
    if mine is None:
        return
    runs = {"Before": before, "My game": mine} if before else {"My game": mine}
    chosen = _chosen_figures(mine, before or mine)
    rows = [
        [_label(figure, before or mine), *(_cell(run, figure) for run in runs.values())] for figure in chosen
    ]
    if how_fair(mine):
        rows.insert(0, ["Is it fair?", *(tag("b", how_fair(run) or "–") for run in runs.values())])
    retold = Retelling(mine.settings, report.design.look if report.design else PLAIN)
    yield retold.html(table(["What", *runs], rows, "Figures"))
    other = f" Before: {before.basis}" if before and before.basis != mine.basis else ""
    shown = [run.best_figures.get(figure.measure.id) for run in runs.values() for figure in chosen]
    drawn = " Wins leave out games with no winner." * any(run.not_counting for run in runs.values())
    yield tag(
        "p.small",
        f"{mine.basis}{other} {_how_sure(list(filter(None, shown)))}{drawn} "
        f"A roll counts as {mine.game.seconds_per_roll} seconds. People play differently from bots.",
    )


def _how_sure(figures: list[Figure]) -> str:
    """The widest of the intervals, since the page has no room for each."""

    def doubt(is_share: bool) -> float:
        estimates = [one.estimate for one in figures if one.measure.is_share == is_share]
        return max((max(high - value, value - low) for value, low, high in estimates), default=0)

    are_exact = {one.exact for one in figures if one.measure.per == "won"} == {True}
    exact = "The wins are exact, for perfect play. " * are_exact
    shares, seconds = ceil(100 * doubt(True)), counted(ceil(60 * doubt(False)), "second")
    return f"{exact}Luck moves a figure by at most {shares} in 100, or {seconds} (95% sure)."


def _chosen_figures(mine: Simulation, before: Simulation) -> list[Figure]:
    """Wins of the first, best and worst player, the length, real choices, and the endings if they vary."""
    seats = sorted(mine.seat_figures, key=lambda figure: figure.estimate.value)
    telling = [one for at, one in enumerate(mine.seat_figures) if at == 0 or one in (seats[0], seats[-1])]
    endings = endings_seen([mine, before]) if endings_vary([mine, before]) or not sum(mine.wins) else []
    usual = [mine.figures[name] for name in ("minutes", "choice_turns") if name in mine.figures]
    return [*telling, *usual, *endings][: _MOST_FIGURES - bool(how_fair(mine))]


def _label(figure: Figure, before: Simulation) -> str:
    label = figure.name
    if before.figures.get(figure.measure.id, figure).name != label:
        label = re.sub(r" \(.*\)", "", label)  # Before, this player had another side.
    return label


def _cell(run: Simulation, like: Figure) -> str:
    figure = run.best_figures.get(like.measure.id)
    return figure.plain if figure else "–"


def _feedback(report: Report) -> Iterator[Markup]:
    """What was ticked comes first and counts everyone, since the comments may not all fit."""
    if not report.feedback:
        return
    answers = [answer for _, answer in report.feedback]
    luck = _tally(LUCK_OR_CHOICES[answer.luck_or_choices] for answer in answers)
    yield _line(f"{counted(len(answers), 'playtest')}:", luck)
    if felt := _tally(feeling_name(feeling) for answer in answers for feeling in answer.feelings):
        yield _line("They felt:", felt)
    for version, answer in report.feedback:
        if answer.rule_to_change:
            yield _line(f"On version {version}:", answer.rule_to_change)


def _tally(ticks: Iterable[str]) -> str:
    return ", ".join(f"{tick} ({count})" for tick, count in Counter(ticks).most_common())
