"""One student, for the teacher: their work, beside who they are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import streamlit as st

from workbench.classroom import answers, designs, names, playtests, predictions, projector, roster, versions
from workbench.classroom.classes import Class
from workbench.classroom.designs import SavedDesign
from workbench.classroom.hidden_words import HiddenWords, hidden_words
from workbench.classroom.roster import Student
from workbench.classroom.versions import Version
from workbench.design import Design
from workbench.design.retold import retold_lines
from workbench.ui.designer.lessons import predicting, questions
from workbench.ui.designer.story import show_story
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import (
    changes_as_lines,
    drawing,
    marked,
    own_words,
    ticked,
    version_summary,
)
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, heading, say, subheading, tag
from workbench.ui.teaching.student_seat import show_seat

_CHOSEN = "student"  # In the address, so that a reload stays with them.
_MOST_VERSIONS = 30


def choose(student_id: int) -> None:
    """A callback. A fragment that uses it must call `follow_choice`, since its clicks redraw only itself."""
    st.query_params[_CHOSEN] = str(student_id)


def follow_choice() -> None:
    if _CHOSEN in st.query_params:
        st.rerun()


def _go_back() -> None:
    st.query_params.pop(_CHOSEN, None)


def chosen_student(class_id: int) -> Student | None:
    if _CHOSEN in st.query_params:
        for student in roster.live_table(session.who(), class_id):
            if str(student.id) == st.query_params[_CHOSEN]:
                return student
        _go_back()
    return None


def presence(student: Student) -> str:
    return "here" if student.here else "away" if student.has_joined else "not joined yet"


def show_student(class_: Class, student: Student) -> None:
    nickname = [student.nickname] if student.name != student.nickname else []
    with st.container(horizontal=True, vertical_alignment="center"):
        heading(student.name, " · ".join([*nickname, presence(student).capitalize()]))
        st.button("Back to the class", icon=":material/arrow_back:", on_click=_go_back)
    left, right = st.columns([3, 2])
    with left:
        saved = versions.list_versions(session.who(), student.id)
        hidden = hidden_words(session.who(), student.id)
        if saved or student.has_joined:
            _show_designs(student, saved, hidden)
            _show_lesson_work(student.id)
        else:
            say("Their work appears here once they have signed in with their seat code.", "note")
        latest = saved[:_MOST_VERSIONS] + [version for version in saved[_MOST_VERSIONS:] if version.handed_in]
        called = names.by_nickname(session.who(), class_.id)
        for version in figures.caught_up(latest):
            _show_version(version, hidden, called)
    with right:
        show_seat(class_, student)


def _show_designs(student: Student, saved_versions: Sequence[Version], hidden: HiddenWords) -> None:
    own = {saved.id: saved for saved in designs.list_designs(session.who(), student.id)}
    if not own:
        return
    with st.container(key="card-their-design", gap="xsmall"):
        chosen = next(iter(own))
        if len(own) > 1:
            labels = designs.design_names(
                [replace(one, design=hidden.masked_design(one.design)) for one in own.values()]
            )
            chosen = st.selectbox("Their designs, the last used first", own, format_func=labels.__getitem__)
        _show_design(own[chosen], hidden)
        if newest := next((version for version in saved_versions if version.design_id == chosen), None):
            fold = st.expander("The story of this design", key="their-story", on_change="rerun")
            if fold.open:
                with fold:
                    show_story(newest.id)


def _show_design(saved: SavedDesign, hidden: HiddenWords) -> None:
    design = saved.design
    subheading(f"{'Working on' if saved.is_open else 'Earlier'}: {hidden.masked(design.title)}")
    st.html(drawing(design))
    shown, changes = hidden.masked_design(design), saved.restrictions.changes(design, saved.original)
    st.html(changes_as_lines(retold_lines(shown, changes), most=100))
    st.html(own_words(design, hidden, saved.restrictions.set_design))
    _show_actions(shown, f"design-{saved.id}", projector.show_design, saved.id, saved.revision)


def _show_lesson_work(student_id: int) -> None:
    if written := answers.answers_of(session.who(), student_id):
        with st.container(key="card-their-answers", gap="xsmall"):
            subheading("Their answers")
            st.html(questions.as_written(written))
    if (work := predictions.latest_work(session.who(), student_id)) and work.predictions:
        with st.container(key="card-their-predictions"):
            subheading("Their predictions")
            for prediction in work.predictions:
                st.html(predicting.for_teacher(prediction))


def _show_version(version: Version, hidden: HiddenWords, called: Mapping[str, str]) -> None:
    with st.container(key=f"card-version-{version.id}", gap="xsmall"):
        st.html(version_summary(version))
        if feedback := playtests.feedback_on(session.who(), version.id):
            said = (
                tag(
                    "span",
                    f"{called.get(one.tester, one.tester)}: {ticked(one)} ",
                    tag("q", marked(one.rule_to_change, one.hidden)) if one.rule_to_change else "",
                )
                for one in feedback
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
