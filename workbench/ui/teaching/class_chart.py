"""A dot for each design of the class: fairness against length."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import streamlit as st

from workbench.analysis.findings import FAIR_WITHIN
from workbench.classroom import names, roster
from workbench.classroom.projector import Dot
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import changes_in_words
from workbench.ui.kit import session
from workbench.ui.kit.charts import Numbers, Spec, axis, level, literal, show_chart
from workbench.ui.kit.text import say
from workbench.ui.kit.theme import CARD, MINE
from workbench.ui.teaching import student_work
from workbench.words import counted, listed

_CLICKS = "class-chart-clicks"
_MOST_LABELS = 10
_WIDE = 20  # When the longest game is this many times the shortest, the axis goes by multiples.


@st.fragment(run_every=5)
def show_for_teacher(class_id: int) -> None:
    student_work.follow_choice()
    latest = figures.caught_up(roster.latest_versions(session.who(), class_id))
    called = names.student_names(session.who(), class_id)
    authors = {name: student_id for student_id, name in called.items()}
    dots = [
        Dot(called.get(one.author_id, one.author), one.changes, one.figures) for one in latest if one.figures
    ]

    def clicked(point: Spec) -> None:
        st.session_state[_CLICKS] = st.session_state.get(_CLICKS, 0) + 1
        student_work.choose(authors.get(point["customdata"], 0))

    show_dots(dots, on_click=clicked)


def show_dots(
    dots: Sequence[Dot],
    on_click: Callable[[Spec], object] | None = None,
    height: int = 380,
    text_size: int = 14,
) -> None:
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
        "Lower is fairer, and further right is longer. "
        f"Within {FAIR_WITHIN * 100:g} points of fair: {fair} of {len(placed)}."
    )
    rows = [(dot.author, changes_in_words(dot.changes), figures.in_words(dot.figures)) for dot in dots]
    basis = (
        "The newest version of each design, played by expert bots. As in the lab, the wins are exact where "
        "they can be worked out. A game for one player has no dot."
    )
    title_font: Spec = {"title_font_size": text_size, "title_standoff": text_size}
    show_chart(
        "Fairness against length",
        sentence + " Click a dot for that student’s work." * bool(on_click),
        [_trace(placed, text_size)],
        Numbers(("Student", "Change", "Result"), rows, basis),
        x=axis("Minutes for a game", **title_font)
        | ({"type": "log", "dtick": "D2"} if is_wide else {"rangemode": "tozero"}),
        y=axis("Best seat’s wins above a fair share", shares=True, range=[0, tallest], **title_font),
        shapes=[level(FAIR_WITHIN, "Fair below this line", "start")],  # Short games are seldom fair.
        height=height,
        on_click=on_click,
        font_size=text_size,
        meta=st.session_state.get(_CLICKS, 0),  # A new chart after each click, with no dot still selected.
        margin={"l": 0, "r": 40, "t": 30, "b": 0},
    )


def _trace(dots: Sequence[Dot], text_size: int) -> Spec:
    """Designs with the same figures share one larger dot."""
    groups = defaultdict(list)
    for dot in dots:
        groups[dot.figures.minutes, dot.figures.head_start].append(dot)
    alike = list(groups.values())
    return {
        "type": "scatter",
        "mode": "markers+text" if len(alike) <= _MOST_LABELS else "markers",
        "x": [minutes for minutes, _ in groups],
        "y": [head_start for _, head_start in groups],
        "text": [counted(len(same), "design") if same[1:] else literal(same[0].author) for same in alike],
        "textposition": "top center",
        "cliponaxis": False,
        "customdata": [same[0].author for same in alike],
        "hovertext": [
            f"{literal(listed(dot.author for dot in same))}<br>{literal(changes_in_words(same[0].changes, 2))}"
            for same in alike
        ],
        "hoverinfo": "text",
        "marker": {
            "size": [(text_size + 2) * len(same) ** 0.35 for same in alike],
            "color": MINE,
            "opacity": 0.85,
            "line": {"color": CARD, "width": 1},
        },
    }
