"""The projector's page, which shows no text but what `projector.projection` gives, and its controls."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from workbench.classroom import keeping, projector, roster
from workbench.classroom.projector import Dot, Pick
from workbench.design import Design
from workbench.design.retold import retold, retold_lines
from workbench.ui.evidence import figures, gate
from workbench.ui.evidence.summaries import brief_changes, drawing
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, say, subheading, tag
from workbench.ui.teaching import class_chart
from workbench.ui.teaching.class_game.teacher import show_on_projector
from workbench.ui.teaching.classes import change
from workbench.ui.teaching.invitation import invitation

_VIEWS = {"join": "Join screen", "chart": "Class chart", "design": "Picked design", "blank": "Nothing"}


def show_controls(class_id: int) -> None:
    """A design cannot be put up from here, only from its student's page, where the teacher has read it."""
    view = projector.projection(session.who(), class_id).view
    subheading("Projector")
    key = session.hold(f"view-{class_id}", view)
    st.pills(
        "The projector shows",
        [name for name in _VIEWS if name != "design" or view == "design"],
        key=key,
        required=True,
        wrap=True,
        format_func=_VIEWS.__getitem__,
        label_visibility="collapsed",
        on_change=lambda: change(projector.show, class_id, st.session_state[key]),
    )
    st.link_button(
        "Open the projector view",
        f"/projector?{session.CLASS}={class_id}",
        icon=":material/cast:",
        width="stretch",
    )
    say("Show only that tab. This one has names.", "note")


@st.fragment(run_every=1)
def show_projection(class_id: int) -> None:
    shown = projector.projection(session.who(), class_id)
    with st.container(key="projector"):
        paused = tag("span.wb-chip.changed", "Paused") if shown.paused else ""
        st.html(tag("div.wb-heading", tag("h1", shown.class_name), paused))
        if show_on_projector(class_id):
            return
        if shown.view == "join":
            st.html(invitation(shown.link, shown.students, "div.wb-invitation.large"))
        elif shown.view == "chart":
            _show_chart(class_id, shown.dots)
        elif shown.pick:
            st.html(_pick(shown.pick))


def _show_chart(class_id: int, dots: Sequence[Dot]) -> None:
    latest = roster.latest_versions(session.who(), class_id)
    due = [version for version in latest if version.needs_figures and not version.hidden]
    figures.caught_up(due)  # Their dots are in a later drawing.
    class_chart.show_dots(dots, len(due), dot_size=22)


def _pick(pick: Pick) -> Markup:
    words = tag(
        "div",
        tag("p.wb-question", f"By {pick.author}"),
        tag("h2", pick.design.title),
        bullets(brief_changes(retold_lines(pick.design, pick.changes), 5), "ul.wb-list"),
        tag("p.wb-text", tag("q", pick.why)) if pick.why else "",
        _results(pick.design),
    )
    return tag("div.wb-pick", words, drawing(pick.design, "img"))


def _results(design: Design) -> Markup:
    if design.settings is None:
        return Markup()
    run = gate.run_of_saved_work("projector", design.settings)
    if not run.done:
        return tag("p.wb-note", "The bots are playing…")
    if not run.result:
        return Markup()
    found = keeping.figures_of(run.result)
    return tag(
        "div", tag("p.wb-upshot", retold(design)(figures.in_words(found))), tag("p.wb-note", found.how_found)
    )
