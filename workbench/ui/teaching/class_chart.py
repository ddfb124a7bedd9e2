"""A dot for each design of the class: fairness against length."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import streamlit as st

from workbench.analysis.findings import FAIR_WITHIN
from workbench.classroom import names, roster
from workbench.classroom.projector import Dot
from workbench.design.retold import retold_lines
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import changes_in_words
from workbench.ui.kit import axes, session
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Plot
from workbench.ui.kit.text import say
from workbench.ui.kit.theme import MINE
from workbench.ui.teaching import student_work
from workbench.words import counted, listed

_FAIR = 100 * FAIR_WITHIN  # Games in 100.
_WIDE = 20  # When the longest game is this many times the shortest, the axis goes by multiples.
_LETTERS_ACROSS, _LINES_DOWN = 100, 15  # About how much text fits the plot, on a laptop or a projector.
_BASIS = (
    "The newest version of each design, played by expert bots. As in the lab, the wins are exact where "
    "they can be worked out. The height is for the player who is furthest from an even share of the wins. "
    "A game for one player has no dot."
)


class _Room(NamedTuple):
    """What a dot or a label covers: one line of text, centred here, and so many letters wide."""

    letter: float
    line: float
    width: int

    def overlaps(self, other: "_Room") -> bool:
        is_beside = 2 * abs(self.letter - other.letter) >= self.width + other.width
        return not is_beside and abs(self.line - other.line) < 1


@st.fragment(run_every=5)
def show_for_teacher(class_id: int) -> None:
    student_work.follow_choice()
    latest = figures.caught_up(roster.latest_versions(session.who(), class_id))
    called = names.student_names(session.who(), class_id)
    authors = {name: student_id for student_id, name in called.items()}
    dots = [
        Dot(called.get(one.author_id, one.author), tuple(retold_lines(one.design, one.changes)), one.figures)
        for one in latest
        if one.figures
    ]
    show_dots(dots, sum(one.needs_figures for one in latest), authors)


def show_dots(
    dots: Sequence[Dot], to_come: int, authors: Mapping[str, int] | None = None, dot_size: int = 16
) -> None:
    """`to_come` counts the designs that have no figures yet. With `authors`' ids by name, a dot is a link."""
    placed = [dot for dot in dots if dot.figures.wins]
    if not placed:
        nothing_yet = "A dot appears here when a student saves a version with two or more players."
        say(f"The bots are playing {counted(to_come, 'design')}…" if to_come else nothing_yet)
        return
    fair = sum(_unfairness(dot) <= _FAIR for dot in placed)
    sentences = [f"Fair so far: {fair} of {counted(len(placed), 'design')}."]
    if to_come:
        sentences.append(f"The bots are still playing {to_come} more.")
    sentences.append("Lower is fairer.")
    if authors:
        sentences.append("Pick a dot for that student’s work.")
    plot = _empty_plot(placed)
    _draw_dots(plot, placed, authors, dot_size)
    rows = [(dot.author, changes_in_words(dot.changes), figures.in_words(dot.figures)) for dot in dots]
    show_chart(
        "Fairness against length",
        " ".join(sentences),
        plot,
        Numbers(("Student", "Change", "Result"), rows, _BASIS),
        student_work.choose if authors else None,
    )


def _unfairness(dot: Dot) -> float:
    """In games in 100. As in the lab, a player who wins too seldom counts like one who wins too often."""
    wins = dot.figures.wins
    return 100 * max(abs(share - 1 / len(wins)) for share in wins)


def _empty_plot(dots: Sequence[Dot]) -> Plot:
    minutes, across = [dot.figures.minutes for dot in dots], "Minutes for a game"
    is_wide = 0 < _WIDE * min(minutes) < max(minutes)
    # A tall axis, or chance would look like a difference between fair games.
    tallest = max(5 * _FAIR, 1.15 * max(map(_unfairness, dots)))
    plot = Plot(
        axes.multiplying(across, minutes) if is_wide else axes.measuring(across, [0, *minutes]),
        axes.measuring("Games in 100 away from an even share", [0, tallest]),
        height=280,
    )
    plot.level(_FAIR, "Fair", below=True, at_start=True)  # Few dots land there: short games are seldom fair.
    return plot


def _draw_dots(plot: Plot, dots: Sequence[Dot], authors: Mapping[str, int] | None, size: int) -> None:
    """Designs with the same figures share one larger dot. A dot is labelled if there is room above it."""
    groups = defaultdict(list)
    for dot in dots:
        groups[dot.figures.minutes, _unfairness(dot)].append(dot)
    rooms = {
        (x, y): _Room(_LETTERS_ACROSS * plot.x.place(x), _LINES_DOWN * plot.y.place(y), 2) for x, y in groups
    }
    taken = list(rooms.values())
    for point, same in groups.items():
        label, own = counted(len(same), "design") if same[1:] else same[0].author, rooms[point]
        above = _Room(own.letter, own.line + 1, len(label))
        if has_room := not any(above.overlaps(other) for other in taken if other is not own):
            taken.append(above)
        plot.dot(
            *point,
            MINE,
            size=size * len(same) ** 0.35,
            tip=f"{listed(dot.author for dot in same)}: {changes_in_words(same[0].changes, 2)}",
            label=label if has_room else "",
            choice=authors.get(same[0].author, 0) if authors else None,
        )
