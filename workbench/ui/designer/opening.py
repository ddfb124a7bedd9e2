"""Opening a design from a file or from pasted text."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.classroom import designs, limits
from workbench.classroom.errors import LimitError
from workbench.design import DesignFileError, Opened, read_design
from workbench.design.decoding import line_count
from workbench.lessons import is_lesson
from workbench.ui.designer.editor import question
from workbench.ui.designer.lessons import alone
from workbench.ui.kit import session
from workbench.ui.kit.files import upload_button
from workbench.ui.kit.text import plain, say

_MOST_STUDENT_LINES = 5_000  # Lines take more time to read than letters do. A usual design has 150.
_Read = Opened | DesignFileError | None  # None is a lesson.


def open_in_tweak(opening: Callable[[], object], place: str) -> None:
    """Goes to the Tweak page once `opening` has opened a design. If that is refused, it says why here."""
    with session.trying(place):
        opening()
        st.switch_page(session.page("tweak"))
    session.explain(place)


def show_upload() -> None:
    most = limits.UPLOAD_MEGABYTES if session.who().role == "student" else None
    with st.container(key="card-upload", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            say("Have a file from boardgameBuilder, or one you saved here?")
            file = upload_button(
                "Open a file", "design-file", label_visibility="collapsed", max_upload_size=most
            )
            if st.button("Paste text", icon=":material/content_paste:"):
                _paste()
        guess = _open_content(file.getvalue(), "file") if file else None
    if not file:
        st.session_state.pop("read:file", None)
    if pasted := st.session_state.get("pasted-guess"):
        _ask(pasted, "text")
    elif guess:
        _ask(guess, "file")


@st.dialog("Paste a design", width="medium")
def _paste() -> None:
    with st.form("paste", border=False):
        text = st.text_area("The whole text of the file", height=260)
        if st.form_submit_button("Open it", type="primary"):
            st.session_state["pasted"] = text
    if st.session_state.get("pasted") == text and text and (guess := _open_content(text, "text")):
        st.session_state["pasted-guess"] = guess
        del st.session_state["pasted"]
        st.rerun()


def _ask(guess: Opened, place: str) -> None:
    if answer := question.ask(guess, place):
        open_in_tweak(partial(_open_read, answer), f"answer-{place}")


def _open_read(opened: Opened) -> None:
    designs.open_design(session.who(), opened)
    for key in ("pasted", "pasted-guess", "read:file", "read:text"):
        st.session_state.pop(key, None)


def _open_content(content: bytes | str, place: str) -> Opened | None:
    """Opens it or says why not, unless its game is a guess. That is given back, to be asked about."""
    with session.trying(place):
        read = _read_once(content, place)
    if session.was_refused(place):
        session.explain(place)
        return None
    if isinstance(read, DesignFileError):
        st.error(plain(read), icon=":material/error:")
        if read.can_skip_saved_state and st.button("Open it without the saved state", key=f"skip-{place}"):
            st.session_state[f"read:{place}"] = content, _read(content, skip_saved_state=True)
            st.rerun(scope="fragment" if place == "text" else "app")
    elif read is None:
        open_in_tweak(partial(alone.open_file, content), place)
    elif read.is_guess:
        return read
    else:
        open_in_tweak(partial(_open_read, read), place)
    return None


def _read_once(content: bytes | str, place: str) -> _Read:
    """The page is drawn again at every click, and is given the same file."""
    key = f"read:{place}"
    if key not in st.session_state or st.session_state[key][0] != content:
        _admit(content)
        st.session_state[key] = content, None if is_lesson(content) else _read(content)
        st.session_state.pop("pasted-guess", None)
    read: _Read = st.session_state[key][1]
    return read


def _read(content: bytes | str, skip_saved_state: bool = False) -> _Read:
    try:
        return read_design(content, skip_saved_state)
    except DesignFileError as error:
        return error


def _admit(content: bytes | str) -> None:
    """Reading takes time from the whole class, so a student's limits come first."""
    who = session.who()
    if who.role != "student":
        return
    if len(content) > limits.STUDENT_DESIGN:
        unit = "characters" if isinstance(content, str) else "bytes"
        raise LimitError(
            f"In a class a file can have up to {limits.STUDENT_DESIGN:,} {unit}, "
            f"and this one has {len(content):,}. Shorten its text."
        )
    who.store.throttle.admit_file(who.id, len(content))
    if (lines := line_count(content)) > _MOST_STUDENT_LINES:
        raise LimitError(
            f"In a class a file can have up to {_MOST_STUDENT_LINES:,} lines, and this one has {lines:,}."
        )
