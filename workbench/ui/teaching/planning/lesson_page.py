"""One lesson of the library: its form or its preview, what it still needs, and what can be done with it."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.classroom import library
from workbench.classroom.library import Entry
from workbench.lessons import Draft, Lesson, bundled_lessons
from workbench.ui.designer.lessons import alone, overview
from workbench.ui.designer.lessons.preview import show_preview
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, heading, plain, say, tag
from workbench.ui.teaching.planning import address, form, teach
from workbench.ui.teaching.planning.fields import Fields
from workbench.ui.teaching.planning.sketch import sketch
from workbench.words import listed, quoted

_PREVIEW = "Preview"


def show_lesson(name: str) -> bool:
    """False if there is no such lesson."""
    if lesson := bundled_lessons().get(name):
        _show_ready_made(lesson)
    elif entry := library.find_entry(session.who(), name):
        _show_own(entry)
    else:
        address.go_to(None)
        st.info("That lesson is no longer in your library.")
    return address.open_lesson() is not None


def _show_ready_made(lesson: Lesson) -> None:
    views = {"Notes": lambda: _show_notes(lesson), _PREVIEW: lambda: _show_preview(lesson)}
    main, side = _lay_out(Draft.of(lesson), None)
    with main:
        _show_part(views)
    with side:
        say("This lesson is ready-made. To change it, make your own copy with Duplicate.")
        _show_actions(Draft.of(lesson), None)


def _show_own(entry: Entry) -> None:
    draft, fields = entry.draft, Fields(entry)
    views: dict[str, Callable[[], object]] = {
        "Game": lambda: form.show_game(fields),
        "Goal": lambda: form.show_goal(fields),
        "Steps": lambda: form.show_steps(fields),
        "Tools": lambda: form.show_tools(fields),
        "Notes": lambda: form.show_notes(fields),
        _PREVIEW: lambda: _show_preview(draft.lesson) if draft.lesson else show_preview(sketch(draft)),
    }
    main, side = _lay_out(draft, entry)
    with main:
        if following := dict(pairwise(views)).get(_show_part(views)):
            kind: Literal["primary", "secondary"] = "primary" if draft.needs else "secondary"
            st.button(
                f"Next: {following}", "next-part", type=kind, on_click=address.go_to_part, args=[following]
            )
    with side:
        _show_actions(draft, entry)
        # Below the buttons, which must not move when leaving a box shortens the list.
        _show_state(entry)


def _lay_out(draft: Draft, entry: Entry | None) -> tuple[DeltaGenerator, DeltaGenerator]:
    """A draft's buttons stay enabled: the text that completes it may be typed just before the tap."""
    with st.container(key="lesson-heading", horizontal=True, vertical_alignment="center", gap="xsmall"):
        heading(draft.title)
        st.button("All lessons", icon=":material/arrow_back:", on_click=address.go_to, args=[None])
        teaches = st.button(teach.LABEL, "teach-it", type="primary" if draft.lesson else "secondary")
    with st.container(key="optional-still-a-draft"):
        if teaches and draft.lesson:
            teach.ask_for_class(draft.lesson, entry.id if entry else None)
        elif teaches:
            _name_next_need(draft)
    main, side = st.columns([7, 3])
    return main, side.container(key="card-lesson-state", gap="xsmall")


def _show_part(views: Mapping[str, Callable[[], object]]) -> str:
    parts = list(views)
    asked = st.query_params.get(address.PART)
    part = asked if asked in parts else parts[0]
    key = f"lesson-part-{len(parts)}"
    st.segmented_control(
        "Part of the lesson",
        parts,
        required=True,
        wrap=True,
        label_visibility="collapsed",
        key=session.hold(key, part),
        on_change=lambda: address.go_to_part(st.session_state[key]),
    )
    with st.container(key=f"part-{part}"):
        views[part]()
    return part


def _show_state(entry: Entry) -> None:
    if needs := entry.draft.needs:
        lines = (tag("span", tag("b", f"{need.part}: "), need.text) for need in needs)
        state = [tag("span.wb-chip.changed", "Draft"), tag("p.wb-text", "Before you can teach it:")]
        state.append(bullets(lines, "ul.wb-list"))
    else:
        state = [tag("span.wb-chip", "✓ Ready to teach")]
    state.append(tag("p.wb-note", "It is saved as you go."))
    if entry.taught_in:
        taught = f"Taught in {listed(entry.taught_in)}. A class gets your changes only if you teach it again."
        state.append(tag("p.wb-note", taught))
    st.html(tag("div.wb-lesson-state", *state, role="status"))


def _show_actions(draft: Draft, entry: Entry | None) -> None:
    with st.container(key="lesson-actions", horizontal=True, gap="xsmall"):
        duplicates = st.button("Duplicate", width="stretch")
        downloads = st.button("Download", width="stretch")
        deletes = entry and st.button("Delete", width="stretch")
    if duplicates:
        with session.trying():
            address.go_to(library.duplicate(session.who(), draft))
        st.rerun()
    elif entry and deletes:
        _confirm_delete(entry)
    elif downloads and draft.lesson:
        _download(draft.lesson)
    elif downloads:
        _name_next_need(draft)


def _name_next_need(draft: Draft) -> None:
    need = draft.needs[0]
    st.warning(plain(f"It is still a draft. Go to {need.part}: {need.text}"))


def _show_notes(lesson: Lesson) -> None:
    with st.container(key="card-ready-made-notes"):
        st.html(overview.notes(lesson))


def _show_preview(lesson: Lesson) -> None:
    show_preview(lesson)
    if st.button("Try it yourself", icon=":material/casino:"):
        with session.trying("try-lesson"):
            alone.start(lesson)
            st.switch_page(session.page("tweak"))
    session.explain("try-lesson")


@st.dialog("Download")
def _download(lesson: Lesson) -> None:
    say("The file has the whole lesson, with your notes and answers. Another teacher can upload it.")
    overview.offer_file(lesson)


@st.dialog("Delete this lesson?")
def _confirm_delete(entry: Entry) -> None:
    say(f"{quoted(entry.draft.title, 120)} will be gone from your library for good.")
    if entry.taught_in:
        say("Classes that have had it keep their copy, and all their work.", "note")
    if st.button("Delete it", type="primary"):
        with session.trying():
            library.delete_entry(session.who(), entry.id)
            address.go_to(None)
        st.rerun()
