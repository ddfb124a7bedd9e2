"""One's own stories on the Save page, where each version can be restored, shared and taken away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import streamlit as st

from workbench.classroom import Who, designs, stories, versions
from workbench.classroom.designs import SavedDesign
from workbench.classroom.stories import Story
from workbench.classroom.versions import Version
from workbench.design import safe_name
from workbench.ui.designer.downloads import name_ending
from workbench.ui.designer.story import redraw_when_played, set_bots_on, show_timeline
from workbench.ui.evidence.chapters import basis_note, chapters
from workbench.ui.evidence.summaries import when
from workbench.ui.kit import files, session
from workbench.ui.kit.text import say, subheading, tag
from workbench.words import counted, listed, quoted

_WITH_BUTTONS = 3


def show_own_story(story: Story, own: Sequence[SavedDesign]) -> None:
    """That of the open design, unless another is chosen."""
    who, saved = session.who(), versions.list_versions(session.who())
    if not (saved or story.entries):
        return
    with st.container(key="card-story", gap="xsmall"):
        subheading("The story of your design")
        if other := _other_chosen(saved, own):
            story = stories.story_of_version(who, other)
        if set_bots_on(story):
            story = stories.story_of_version(who, story.versions[-1].id)
        if story.entries:
            _show(story, own)
        else:
            say("It begins when you save a version of this design.", "note")
    redraw_when_played(story)


def _other_chosen(saved: Sequence[Version], own: Sequence[SavedDesign]) -> int | None:
    """A version of the design that is asked for, if that is not the open one."""
    open_id, names = session.shown().id, designs.design_names(own)
    others: dict[int, list[Version]] = {}
    for version in saved:
        if version.story_id != open_id:
            others.setdefault(version.story_id, []).append(version)
    if not others:
        return None
    labels = {open_id: f"{names.get(open_id, session.shown().design.title)}: open now"}
    for story_id, (last, *earlier) in others.items():
        name = names.get(story_id, f"{last.design.title} (deleted)")
        labels[story_id] = f"{name}: {counted(len(earlier) + 1, 'version')}, {when(last.saved_at)}"
    chosen = st.selectbox(
        "Which design?", labels, format_func=labels.__getitem__, key=f"story-{open_id}", width=420
    )
    return others[chosen][0].id if chosen in others else None


def _show(story: Story, own: Sequence[SavedDesign]) -> None:
    told, newest_first = chapters(story), story.versions[::-1]
    for version in newest_first[:_WITH_BUTTONS]:
        with st.container(key=f"chapter-{version.id}", gap="xsmall"):
            st.html(told.pop() + _obstacles(version, story))
            _show_actions(version, own)
    show_timeline(told, basis_note(story), "Earlier in the story" if told[_WITH_BUTTONS:] else "")
    if older := {version.id: version for version in newest_first[_WITH_BUTTONS:]}:
        names = {id: f"Version {version.number}: {version.why}" for id, version in older.items()}
        if chosen := st.selectbox("Use an older version", older, index=None, format_func=names.__getitem__):
            _show_actions(older[chosen], own)


def _obstacles(version: Version, story: Story) -> str:
    """What keeps classmates from playing it."""
    is_at_stake = version.hidden and not version.is_earlier
    parts = story.words.parts_of(version.design, version.why) if is_at_stake else []
    notes = [f"To share this game, reword the {listed(parts)} and save it again."] if parts else []
    return tag("p.wb-note", " ".join([*notes, *version.objections])) if notes or version.objections else ""


def _show_actions(version: Version, own: Sequence[SavedDesign]) -> None:
    who = session.who()
    with st.container(horizontal=True, vertical_alignment="center"):
        if who.role == "student":
            _class_actions(version)
        _action("Restore", _restore, version)
        files.download_button(
            "Download",
            partial(stories.version_file, who, version.id, "json"),
            safe_name(version.design.title, "json", name_ending(own, version.design_id, version)),
            key=f"download-{version.id}",
            type="tertiary",
            icon=None,
        )
        if version.can_be_deleted and st.button("Delete", key=f"delete-{version.id}", type="tertiary"):
            _confirm_delete(version)
    session.explain(f"version-{version.id}")


def _class_actions(version: Version) -> None:
    if version.shared and not version.is_earlier:
        _action("Stop sharing", versions.unshare, version, "secondary")
    elif not (version.hidden or version.is_earlier):
        _action("Share with the class", versions.share, version, "secondary")
    saved = session.shown()
    is_open = (version.design_id, version.design) == (saved.id, saved.design)  # Then the main button does it.
    if version.can_be_handed_in and not (version.handed_in or is_open):
        _action("Hand this one in", versions.hand_in, version)


def _action(
    label: str,
    act: Callable[[Who, int], object],
    version: Version,
    kind: Literal["secondary", "tertiary"] = "tertiary",
) -> None:
    def acted() -> None:
        with session.trying(f"version-{version.id}"):
            act(session.who(), version.id)

    st.button(label, key=f"{label}-{version.id}", on_click=acted, type=kind)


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
