"""Versions on the Save page: saving, restoring, and in a class sharing and handing in."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.classroom import Who, limits, stories, versions
from workbench.classroom.versions import Version
from workbench.design import differences, file_name
from workbench.errors import WorkbenchError
from workbench.ui.evidence import figures
from workbench.ui.evidence.summaries import changes_in_words, version_summary, when
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading, tag
from workbench.words import quoted

_WHY = "why"
_IN_SIGHT = 4


def show_save_form() -> None:
    saved = session.shown()
    with st.container(key="card-save-version", gap="xsmall"):
        subheading("Save a version")
        to_share = " Then you can share it or hand it in." * (session.who().role == "student")
        say(f"A version keeps your game as it is now, so you can always come back to it.{to_share}", "note")
        changes = changes_in_words(
            differences(saved.original, saved.design)
        )  # Those that the top bar counts.
        st.html(tag("p.wb-upshot", changes))
        with (
            st.form("save-version", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            example = "To give the second player a chance"
            st.text_input("Why this version?", key=_why_box(), max_chars=limits.LINE, placeholder=example)
            st.form_submit_button(
                "Save version",
                type="primary" if to_share else "secondary",
                icon=":material/save:",
                on_click=_save,
            )
        session.explain(_WHY)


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
        if version.is_earlier:
            session.tell("Your teacher has just set another game. Your version is kept with the earlier one.")


def show_receipt() -> None:
    if receipt := versions.get_receipt(session.who()):
        version = receipt.version
        with st.container(key="card-receipt", gap="xsmall"):
            subheading("Handed in earlier" if version.is_earlier else "Handed in")
            say(
                f"Your teacher got version {version.number}, {quoted(version.design.title)}, "
                f"at {when(receipt.handed_at)}."
            )
            st.html(tag("p.wb-code", tag("small", "Receipt "), receipt.code))
            if version.is_earlier:
                say("Your teacher has set another game since. Hand in a version of that one too.", "note")
            else:
                say("If you hand in another version, it takes this one’s place.", "note")


def show_versions() -> None:
    own = figures.caught_up(versions.list_versions(session.who()))
    for version in own[:_IN_SIGHT]:
        _show_version(version)
    if older := {version.id: version for version in own[_IN_SIGHT:]}:
        names = {id: f"Version {version.number}: {version.why}" for id, version in older.items()}
        if chosen := st.selectbox("Older versions", older, index=None, format_func=names.__getitem__):
            _show_version(older[chosen])
    figures.redraw_when_caught_up(own[:_IN_SIGHT])


def _show_version(version: Version) -> None:
    with st.container(key=f"card-version-{version.id}", gap="xsmall"):
        st.html(version_summary(version))
        with st.container(horizontal=True, vertical_alignment="center"):
            if session.who().role == "student" and not version.is_earlier:
                _class_actions(version)
            _action("Restore", _restore, version, kind="tertiary")
            files.download_button(
                "Download",
                partial(stories.version_file, session.who(), version.id),
                file_name(version.design, "md"),
                key=f"download-{version.id}",
                type="tertiary",
                icon=None,
            )
            if version.can_be_deleted and st.button("Delete", key=f"delete-{version.id}", type="tertiary"):
                _confirm_delete(version)
        session.explain(f"version-{version.id}")


def _class_actions(version: Version) -> None:
    if version.shared:
        _action("Stop sharing", versions.unshare, version)
    elif not version.hidden:
        _action("Share with the class", versions.share, version)
    if not version.handed_in:
        _action("Hand in", versions.hand_in, version)


def _action(label: str, act: Callable[[Who, int], object], version: Version, kind: str = "secondary") -> None:
    def acted() -> None:
        with session.trying(f"version-{version.id}"):
            act(session.who(), version.id)

    st.button(label, key=f"{label}-{version.id}", on_click=acted, type=kind)  # type: ignore[arg-type]


def _restore(who: Who, version_id: int) -> None:
    saved = versions.restore_version(who, version_id)
    way_back = " Undo on the Tweak page takes that back." * saved.can_undo
    session.tell(" ".join([f"{quoted(saved.design.title)} is open again.{way_back}", *saved.notices]))


@st.dialog("Delete this version?")
def _confirm_delete(version: Version) -> None:
    say(f"Version {version.number} will be gone for good. Your open design stays as it is.")
    if st.button("Delete it", type="primary"):
        with session.trying():
            versions.delete_version(session.who(), version.id)
        st.rerun()
