"""The designs that one can open: ready-made ones, one's own, and files."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.classroom import designs
from workbench.classroom.designs import SavedDesign
from workbench.design import Design, DesignFileError, bundled_designs, differences, read_design
from workbench.games import game_of
from workbench.games.settings import Settings
from workbench.lessons import is_lesson
from workbench.ui import session
from workbench.ui.boards import board_of
from workbench.ui.lessons import alone
from workbench.ui.text import Html, picture, plain, say, subheading, tag
from workbench.words import counted, quoted

_CARD_WIDTH = 250


def _open(opening: Callable[[], object], place: str) -> None:
    with session.trying(place):
        opening()
        st.switch_page(session.page("tweak"))
    session.explain(place)


def show_bundled() -> None:
    allowed = session.shown().restrictions
    grid = st.grid(4, min_column_width=_CARD_WIDTH)
    for name, design in bundled_designs().items():
        if design.game and design.settings and (allowed.stakes_allowed or not design.settings.has_stakes):
            with grid.container(key=f"card-bundled-{name}", gap="xsmall", height="stretch"):
                drawing = picture(board_of(design.game).picture(design.settings), "")
                st.html(
                    tag(
                        "div.wb-design",
                        drawing,
                        tag("h3", design.title),
                        tag("p", design.blurb),
                        *_chips(design.settings),
                    )
                )
                st.space("stretch")
                if st.button("Open", key=f"open-{name}", width="stretch"):
                    _open(partial(designs.open_design, session.who(), design), name)


def _chips(settings: Settings) -> list[Html]:
    """What sets a variant apart. The picture shows the layout."""
    in_picture = board_of(game_of(settings)).layout_settings
    changes = [
        change for change in settings.changes_from(settings.parse({})) if change.setting not in in_picture
    ]
    return [tag("span.wb-chip", f"{change.label}: {change.after}") for change in changes[:3]]


def show_own() -> None:
    """One's own designs. A ready-made one counts once it has been changed."""
    ready_made = bundled_designs().values()
    own = [saved for saved in designs.list_designs(session.who()) if saved.design not in ready_made]
    if own:
        subheading("Your designs")
        _own_cards(own[:4])
        if own[4:]:
            with st.expander(f"{len(own[4:])} more", key="more-designs", on_change="rerun") as fold:
                _own_cards(own[4:] if fold.open else [])
        subheading("Ready-made games")


def _own_cards(own: list[SavedDesign]) -> None:
    grid = st.grid(4, min_column_width=_CARD_WIDTH)
    for saved in own:
        with grid.container(key=f"card-own-{saved.id}", gap="xsmall", height="stretch"):
            st.html(tag("div.wb-design", tag("h3", saved.design.title), tag("p", _summary(saved))))
            st.space("stretch")
            with st.container(horizontal=True, gap="xsmall", wrap=False):
                label, kind = ("Carry on", "primary") if saved.is_open else ("Open", "secondary")
                opens = st.button(label, key=f"own-{saved.id}", type=kind, width="stretch")  # type: ignore[arg-type]
                if st.button("Delete", key=f"delete-{saved.id}"):
                    _confirm_delete(saved.id, saved.design)
            if opens:
                _open(partial(designs.switch_to, session.who(), saved.id), f"own-{saved.id}")


def _summary(saved: SavedDesign) -> str:
    settings = saved.design.settings
    unusual = [*map(str, settings.changes_from(settings.parse({})))] if settings else []
    first, *others = (
        differences(saved.original, saved.design) or unusual or [saved.design.blurb or "As you opened it."]
    )
    return f"{first}, and {counted(len(others), 'more change')}" if others else first


@st.dialog("Delete this design?")
def _confirm_delete(design_id: int, design: Design) -> None:
    say(f"{quoted(design.title)} and its versions will be gone for good.")
    if session.who().role == "student":
        say("Versions that are shared, have feedback or were handed in stay, on the Save page.", "note")
    if st.button("Delete it", type="primary"):
        with session.trying():
            designs.delete_design(session.who(), design_id)
        st.rerun()


def show_upload() -> None:
    with st.container(key="card-upload", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            say("Have a file from boardgameBuilder, or one you saved here?")
            file = st.file_uploader("Open a file", label_visibility="collapsed", width=230)
            if st.button("Paste text", icon=":material/content_paste:"):
                _paste()
        if file:
            _open_content(file.getvalue(), "file")


@st.dialog("Paste a design", width="medium")
def _paste() -> None:
    with st.form("paste", border=False):
        text = st.text_area("The whole text of the file", height=260)
        if st.form_submit_button("Open it", type="primary"):
            st.session_state["pasted"] = text
    if st.session_state.get("pasted") == text and text:
        _open_content(text, "text")


def _open_content(content: bytes | str, place: str) -> None:
    if is_lesson(content):
        _open(partial(alone.open_file, content), place)
        return
    try:
        opened = read_design(content)
    except DesignFileError as error:
        st.error(plain(error), icon=":material/error:")
        if not (
            error.can_skip_saved_state and st.button("Open it without the saved state", key=f"skip-{place}")
        ):
            return
        opened = read_design(content, skip_saved_state=True)
    st.session_state.pop("pasted", None)
    _open(partial(designs.open_design, session.who(), opened), place)
