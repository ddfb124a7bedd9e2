"""The top of the Save page: saving a version, and in a class handing it in."""

import streamlit as st

from workbench.classroom import limits, versions
from workbench.classroom.stories import Story
from workbench.design import differences
from workbench.design.retold import retold_lines
from workbench.errors import WorkbenchError
from workbench.ui.evidence.summaries import changes_in_words, when
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.words import quoted

_WHY = "why"


def show_save_form(story: Story) -> None:
    is_student = session.who().role == "student"
    with st.container(key="card-save-version", gap="xsmall"):
        subheading("Save or hand in" if is_student else "Save a version")
        say(
            "A version keeps your game as it is now, so you can come back to it."
            + " Handing in saves one too." * is_student,
            "note",
        )
        st.html(tag("p.wb-upshot", _whats_new(story)))
        with (
            st.form("save-version", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            example = "To give Player 2 a chance"
            st.text_input("Why this version?", key=_why_box(), max_chars=limits.LINE, placeholder=example)
            # Enter presses the first button, and must not hand in.
            st.form_submit_button("Save version", icon=":material/save:", on_click=_save)
            if is_student:
                st.form_submit_button("Hand in", type="primary", icon=":material/send:", on_click=_hand_in)
        session.explain(_WHY)


def _whats_new(story: Story) -> str:
    saved = session.shown()
    if not story.versions:
        changes = differences(saved.original, saved.design)  # Those that the top bar counts.
        return changes_in_words(retold_lines(saved.design, changes))
    last = story.versions[-1]
    if changes := retold_lines(saved.design, differences(last.design, saved.design)):
        return f"Since version {last.number}: {changes_in_words(changes)}"
    return f"Nothing has changed since version {last.number}"


def _why_box() -> str:
    """One for each design, so that a line typed for one lesson's game is not saved with the next."""
    return f"{_WHY}-{session.shown().id}"


def _save() -> None:
    with session.trying(_WHY):
        if not st.session_state[_why_box()].strip():
            raise WorkbenchError("Write a few words on why. They help you tell your versions apart.")
        version = versions.save_version(
            session.who(), session.shown().id, session.shown().revision, st.session_state[_why_box()]
        )
        st.session_state[_why_box()] = ""
        if not version.can_be_handed_in:
            session.tell("Your teacher has just set another game. Your version is kept with the earlier one.")


def _hand_in() -> None:
    with session.trying(_WHY):
        versions.save_and_hand_in(
            session.who(), session.shown().id, session.shown().revision, st.session_state[_why_box()]
        )
        st.session_state[_why_box()] = ""


def show_receipt() -> None:
    if receipt := versions.get_receipt(session.who()):
        version, saved = receipt.version, session.shown()
        with st.container(key="card-receipt", gap="xsmall"):
            subheading("Handed in for earlier work" if version.is_earlier else "Handed in")
            say(
                f"Your teacher got version {version.number} of {quoted(version.design.title)} "
                f"at {when(receipt.handed_at)}."
            )
            st.html(tag("p.wb-code", tag("small", "Receipt "), receipt.code))
            if version.assignment_id != saved.used_in and version.is_earlier:
                say("Your teacher has set another game since. Hand that one in too.", "note")
            elif version.design_id == saved.id and differences(version.design, saved.design):
                say("You have changed your game since. Hand in again if you want that to count.", "note")
            else:
                say("If you hand in again, the new version takes this one’s place.", "note")
