"""A dot for each design of the class: fairness against length."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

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

_MOST_LABELS = 10
_WIDE = 20  # When the longest game is this many times the shortest, the axis goes by multiples.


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
    show_dots(dots, authors=authors)


def show_dots(
    dots: Sequence[Dot], authors: Mapping[str, int] | None = None, height: int = 380, text_size: int = 14
) -> None:
    """With the `authors`' ids by name, a dot opens that student's work."""
    placed = [dot for dot in dots if dot.figures.wins]
    if not placed:
        say("A dot appears here when a student saves a version with two or more players.", "note")
        return
    fair = sum(dot.figures.head_start <= FAIR_WITHIN for dot in placed)
    minutes = [dot.figures.minutes for dot in placed]
    # A tall axis, or chance would look like a difference between fair games.
    tallest = max(5 * FAIR_WITHIN, *(1.15 * dot.figures.head_start for dot in placed))
    is_wide = 0 < _WIDE * min(minutes) < max(minutes)
    sentence = (
        f"Fair so far: {fair} of {counted(len(placed), 'design')}. "
        "Lower is fairer, and further right is longer."
    )
    rows = [(dot.author, changes_in_words(dot.changes), figures.in_words(dot.figures)) for dot in dots]
    basis = (
        "The newest version of each design, played by expert bots. As in the lab, the wins are exact where "
        "they can be worked out. The height is how far the player who wins most is above a fair share. "
        "A game for one player has no dot."
    )
    across = "Minutes for a game"
    plot = Plot(
        axes.multiplying(across, minutes) if is_wide else axes.measuring(across, [0, *minutes]),
        axes.measuring("How unfair it is", [0, tallest], shares=True),
        height - 100,
        text_size,
    )
    plot.level(FAIR_WITHIN, "Fair below this line", at_start=True)  # Short games are seldom fair.
    _draw_dots(plot, placed, authors, text_size)
    show_chart(
        "Fairness against length",
        sentence + " Click a dot for that student’s work." * bool(authors),
        plot,
        Numbers(("Student", "Change", "Result"), rows, basis),
        student_work.choose if authors else None,
    )


def _draw_dots(plot: Plot, dots: Sequence[Dot], authors: Mapping[str, int] | None, text_size: int) -> None:
    """Designs with the same figures share one larger dot."""
    groups = defaultdict(list)
    for dot in dots:
        groups[dot.figures.minutes, dot.figures.head_start].append(dot)
    for (minutes, head_start), same in groups.items():
        label = counted(len(same), "design") if same[1:] else same[0].author
        plot.dot(
            minutes,
            head_start,
            MINE,
            size=(text_size + 2) * len(same) ** 0.35,
            tip=f"{listed(dot.author for dot in same)}: {changes_in_words(same[0].changes, 2)}",
            label=label if len(groups) <= _MOST_LABELS else "",
            choice=authors.get(same[0].author, 0) if authors else None,
        )
