"""One student, for the teacher: their work, their seat code and a private note."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import designs, limits, people, playtests, projector, roster, versions
from workbench.classroom.designs import SavedDesign
from workbench.classroom.hidden_words import HiddenWords, hidden_words
from workbench.classroom.roster import Student
from workbench.classroom.versions import Version
from workbench.design import Design
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import (
    changes_as_lines,
    drawing,
    marked,
    own_words,
    ticked,
    version_summary,
    when,
)
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, heading, say, subheading, tag
from workbench.ui.teaching.classes import change
from workbench.ui.teaching.lesson_choice import show_predictions

_CHOSEN = "student-chosen"
_MOST_VERSIONS = 30


def choose(student_id: int) -> None:
    """A callback in a fragment, which must then call `follow_choice`."""
    st.session_state[_CHOSEN] = student_id


def follow_choice() -> None:
    if _CHOSEN in st.session_state:
        st.rerun()


def _go_back() -> None:
    st.session_state.pop(_CHOSEN, None)


def chosen_student(class_id: int) -> Student | None:
    if _CHOSEN in st.session_state:
        for student in roster.live_table(session.who(), class_id):
            if student.id == st.session_state[_CHOSEN]:
                return student
        _go_back()
    return None


def show_student(student: Student) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        heading(student.nickname, "Here now" if student.here else "Away")
        st.button("Back to the class", icon=":material/arrow_back:", on_click=_go_back)
    left, right = st.columns([3, 2])
    with left:
        _show_designs(student)
        show_predictions(student.id)
        saved = versions.list_versions(session.who(), student.id)
        latest = saved[:_MOST_VERSIONS] + [version for version in saved[_MOST_VERSIONS:] if version.handed_in]
        hidden = hidden_words(session.who(), student.id)
        for version in figures.caught_up(latest):
            _show_version(version, hidden)
    with right:
        _show_seat(student)


def _show_designs(student: Student) -> None:
    own = {saved.id: saved for saved in designs.list_designs(session.who(), student.id)}
    if not own:
        return
    hidden = hidden_words(session.who(), student.id)
    with st.container(key="card-their-design", gap="xsmall"):
        chosen = next(iter(own))
        if len(own) > 1:
            names = {
                id: f"{place}. {hidden.masked(saved.design.title)}"
                for place, (id, saved) in enumerate(own.items(), 1)
            }
            chosen = st.selectbox("Their designs, the last used first", own, format_func=names.__getitem__)
        _show_design(own[chosen], hidden)


def _show_design(saved: SavedDesign, hidden: HiddenWords) -> None:
    design = saved.design
    subheading(f"{'Working on' if saved.is_open else 'Earlier'}: {hidden.masked(design.title)}")
    st.html(drawing(design))
    st.html(changes_as_lines(saved.restrictions.changes(design, saved.original), most=100))
    st.html(own_words(design, hidden, saved.restrictions.set_design))
    shown = hidden.masked_design(design)
    _show_actions(shown, f"design-{saved.id}", projector.show_design, saved.id, saved.revision)


def _show_version(version: Version, hidden: HiddenWords) -> None:
    with st.container(key=f"card-version-{version.id}", gap="xsmall"):
        st.html(version_summary(version))
        if answers := playtests.feedback_on(session.who(), version.id):
            said = (
                tag(
                    "span",
                    f"{one.tester}: {ticked(one)} ",
                    tag("q", marked(one.rule_to_change, one.hidden)) if one.rule_to_change else "",
                )
                for one in answers
            )
            st.html(bullets(said, "ul.wb-list"))
        _show_actions(
            hidden.masked_design(version.design), f"version-{version.id}", projector.show_version, version.id
        )


def _show_actions(design: Design, key: str, put_up: Callable[..., None], *which: int) -> None:
    def project() -> None:
        with session.trying(key):
            put_up(session.who(), *which)

    with st.container(horizontal=True, vertical_alignment="center"):
        projects = st.button(
            "Show on the projector", key=f"project-{key}", icon=":material/cast:", on_click=project
        )
        if st.button("Open a copy", key=f"copy-{key}", type="tertiary"):
            with session.trying(key):
                designs.open_design(session.who(), design)
                st.switch_page(session.page("tweak"))
        if projects and not session.was_refused(key):  # Not a toast, which would cover the way back.
            st.html(tag("span.wb-chip", "On the projector", role="status"))
    session.explain(key)


def _show_seat(student: Student) -> None:
    with st.container(key="card-their-seat"):
        key = session.hold(f"note-{student.id}", student.note)
        st.text_input(
            "Private note",
            key=key,
            max_chars=limits.LINE,
            placeholder="Who this is. Only you see it.",
            on_change=lambda: change(roster.set_note, student.id, st.session_state[key]),
        )
        for receipt in versions.list_receipts(session.who(), student.id):
            say(
                f"Handed in version {receipt.version.number} at {when(receipt.handed_at)}, "
                f"receipt {receipt.code}."
            )
        code = people.seat_code(session.who(), student.id)
        st.html(tag("div", tag("strong", "Seat code"), tag("p.wb-code", code)))
        say(
            "If someone else knows it, make a new one. That signs the student out, and their work stays.",
            "note",
        )
        with st.container(horizontal=True):
            st.button("New seat code", on_click=change, args=[roster.reset_seat_code, student.id])
            if st.button("Remove student", icon=":material/delete:"):
                _confirm_removal(student)


@st.dialog("Remove this student?")
def _confirm_removal(student: Student) -> None:
    say(f"This deletes {student.nickname}, all their work and the feedback they gave. It cannot be undone.")
    say("Lock the class too, or they can join again under a new nickname.", "note")
    if st.button("Remove them and delete their work", type="primary"):
        change(roster.remove_student, student.id)
        _go_back()
        st.rerun()
