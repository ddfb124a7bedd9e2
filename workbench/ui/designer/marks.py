"""A student's marks and comments, and their way to another go."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from workbench.classroom import hand_ins
from workbench.classroom.gradebook import OwnMarks, own_marks
from workbench.classroom.marks import Criterion, Go
from workbench.ui.evidence.summaries import when
from workbench.ui.kit import session
from workbench.ui.kit.assets import apply_styles
from workbench.ui.kit.text import say, tag

_VERDICTS = {True: "✓ Goal reached", False: "Goal not yet reached"}


def show_marks() -> None:
    """The latest answer and any returned work are in sight. It draws nothing for someone who has none."""
    found = own_marks(session.who()) if session.who().role == "student" else []
    if not found:
        return
    apply_styles("designer/marks.css")
    returned = [one for one in found if one.standing.status == "Returned"]
    in_sight = returned + [one for one in found[:1] if one not in returned]
    others = [_summary(one) for one in found if one not in in_sight]
    for one in in_sight:
        with st.container(
            key=f"card-marks-{'returned-' * (one in returned)}{one.standing.assignment_id}", gap="xsmall"
        ):
            st.html(_summary(one))
            if one in returned:
                _offer_another_go(one)
            if others and one is in_sight[-1]:
                st.html(_folded("Your other marks", others))


def answer_to(go: Go, criteria: Sequence[Criterion]) -> Markup:
    """One of the earlier goes."""
    note = f"Handed in {when(go.handed_at)}{', and returned' * go.returned}"
    return tag("div.wb-answer", tag("p.wb-note", note), _marks(criteria, go.marks, go.goal_met), _comment(go))


def _summary(own: OwnMarks) -> Markup:
    standing = own.standing
    *earlier, last = standing.answered
    chips = {
        "Returned": standing.status == "Returned",
        "Handed in again": standing.status == "Revised",
        f"{standing.total} out of {standing.out_of}": standing.total is not None,
    }
    return tag(
        "div.wb-answer.wb-version",
        tag(
            "header",
            tag("h3", f"From your teacher: {own.title}"),
            *(tag("span.wb-chip", text) for text, holds in chips.items() if holds),
        ),
        _comment(last),
        _marks(standing.criteria, standing.marks, standing.goal_met),
        _folded("Earlier goes", [answer_to(go, standing.criteria) for go in reversed(earlier)]),
    )


def _comment(go: Go) -> Markup:
    return tag("p.wb-upshot", go.comment) if go.comment else Markup()


def _marks(criteria: Sequence[Criterion], marks: dict[int | None, int], goal_met: bool | None) -> Markup:
    parts = [
        tag("span", tag("bdi", one.wording), ": ", tag("b", f"{marks[one.id]} out of {one.out_of}"))
        for one in criteria
        if one.id in marks
    ]
    parts += [] if goal_met is None else [tag("b", _VERDICTS[goal_met])]
    return tag("div.wb-marks", *parts) if parts else Markup()


def _folded(title: str, parts: Sequence[Markup]) -> Markup:
    return tag("details.wb-numbers", tag("summary", title), *parts) if parts else Markup()


def _offer_another_go(own: OwnMarks) -> None:
    go = own.standing.goes[-1]
    if own.author:
        say(f"{own.author} has your game. Work on it together, and hand it in again from there.", "note")
    elif hand_ins.is_open_for_another_go(session.who(), go.id):
        say("This game is open now. Change it, then hand it in again on the Save page.", "note")
        st.page_link(session.page("tweak"), label="Change your game", icon=":material/tune:")
    elif st.button("Have another go", key=f"another-go-{go.id}", type="primary", icon=":material/replay:"):
        with session.trying("another-go"):
            hand_ins.have_another_go(session.who(), go.id)
            st.switch_page(session.page("tweak"))
        session.explain("another-go")
