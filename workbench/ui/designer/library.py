"""The designs that one can open: ready-made ones, one's own, and files."""

from collections.abc import Callable
from functools import cache, partial

import streamlit as st
from markupsafe import Markup

from workbench.classroom import designs, limits, versions
from workbench.classroom.designs import SavedDesign
from workbench.classroom.errors import LimitError
from workbench.design import DesignFileError, Opened, bundled_designs, differences, read_design
from workbench.design.decoding import line_count
from workbench.design.library import NEW_GAME
from workbench.design.retold import retold_lines
from workbench.games import GAMES
from workbench.lessons import is_lesson
from workbench.ui.designer import in_hand
from workbench.ui.designer.editor import question
from workbench.ui.designer.lessons import alone
from workbench.ui.evidence.summaries import cover, when
from workbench.ui.kit import session
from workbench.ui.kit.files import upload_button
from workbench.ui.kit.text import plain, say, subheading, tag
from workbench.words import counted, quoted

_CARD_WIDTH = 250
_FIRST_ROW = (NEW_GAME, "pig", "dogs-and-pigs", "snakes-and-ladders")
_MAKE_YOUR_OWN = "Make your own", "Start with a plain track, then add ladders, traps and rules of your own."
_MOST_STUDENT_LINES = 5_000  # Lines take more time to read than letters do. A usual design has 150.
_Read = Opened | DesignFileError | None  # None is a lesson.


def _open(opening: Callable[[], object], place: str) -> None:
    with session.trying(place):
        opening()
        st.switch_page(session.page("tweak"))
    session.explain(place)


def show_bundled() -> None:
    """One row to start from. Each family's other designs are folded away, under their titles."""
    allowed = session.shown().restrictions
    ready_made = {
        name: design
        for name, design in bundled_designs().items()
        if design.settings and allowed.permits(design.settings)
    }
    _bundled_cards([name for name in _FIRST_ROW if name in ready_made])
    for game in GAMES.values():
        if names := [name for name in ready_made if ready_made[name].game is game and name not in _FIRST_ROW]:
            family = (
                f"More ways to play {game.name}"
                if game.settings.is_one_game
                else f"More {game.name.lower()}s"
            )
            titles = ", ".join(ready_made[name].title for name in names)
            with st.expander(f"{plain(family)}: :gray[:small[{plain(titles)}]]", key=f"family-{game.id}"):
                _bundled_cards(names)


def _bundled_cards(names: list[str]) -> None:
    grid = st.grid(4, min_column_width=_CARD_WIDTH)
    for name in names:
        with grid.container(key=f"card-bundled-{name}", gap="xsmall", height="stretch"):
            st.html(_description(name))
            st.space("stretch")
            if name == NEW_GAME:
                opens = st.button(
                    "New game", f"open-{name}", type="primary", icon=":material/add:", width="stretch"
                )
            else:
                opens = st.button("Open", key=f"open-{name}", width="stretch")
            if opens:
                _open(partial(designs.open_design, session.who(), bundled_designs()[name]), name)


@cache
def _description(name: str) -> Markup:
    design = bundled_designs()[name]
    title, blurb = _MAKE_YOUR_OWN if name == NEW_GAME else (design.title, design.blurb)
    return tag("div.wb-design", cover(design), tag("h3", title), tag("p", blurb))


def show_own() -> None:
    """One's own designs. A ready-made one counts once it has been changed, or has a version."""
    ready_made = bundled_designs().values()
    opened = designs.list_designs(session.who())
    latest = versions.latest_numbers(session.who())
    own = [saved for saved in opened if saved.design not in ready_made or saved.id in latest]
    if own:
        names = designs.design_names(opened)
        subheading("Your designs")
        _own_cards(own[:4], names, latest)
        if own[4:]:
            with st.expander(f"{len(own[4:])} more", key="more-designs", on_change="rerun") as fold:
                _own_cards(own[4:] if fold.open else [], names, latest)
        subheading("Ready-made games")


def _own_cards(own: list[SavedDesign], names: dict[int, str], latest: dict[int, int]) -> None:
    grid = st.grid(4, min_column_width=_CARD_WIDTH)
    for saved in own:
        with grid.container(key=f"card-own-{saved.id}", gap="xsmall", height="stretch"):
            used = f"Version {latest[saved.id]} · " if saved.id in latest else ""
            note = tag("div.wb-note", f"{used}Last used {when(saved.used_at)}")
            words = tag("h3", names[saved.id]), tag("p", _summary(saved)), note
            st.html(tag("div.wb-design", cover(saved.design), *words))
            st.space("stretch")
            with st.container(horizontal=True, gap="xsmall", wrap=False):
                label, kind = ("Carry on", "primary") if saved.is_open else ("Open", "secondary")
                opens = st.button(label, key=f"own-{saved.id}", type=kind, width="stretch")  # type: ignore[arg-type]
                if st.button("Delete", key=f"delete-{saved.id}"):
                    _confirm_delete(saved.id, names[saved.id])
            if opens:
                _open(partial(designs.switch_to, session.who(), saved.id), f"own-{saved.id}")


def _summary(saved: SavedDesign) -> str:
    settings = saved.design.settings
    unusual = (
        [*map(str, settings.changes_from(settings.parse({})))] if settings and settings.is_one_game else []
    )
    changes = retold_lines(saved.design, differences(saved.original, saved.design) or unusual)
    first, *others = changes or [saved.design.blurb or "As you opened it."]
    return f"{first}, and {counted(len(others), 'more change')}" if others else first


@st.dialog("Delete this design?")
def _confirm_delete(design_id: int, name: str) -> None:
    say(f"{quoted(name)} and its versions will be gone for good.")
    if session.who().role == "student":
        say("Versions that are shared, have feedback or were handed in stay, on the Save page.", "note")
    if st.button("Delete it", type="primary"):
        with session.trying():
            designs.delete_design(session.who(), design_id)
        in_hand.forget_name()
        st.rerun()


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
        _open(partial(_open_read, answer), f"answer-{place}")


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
        _open(partial(alone.open_file, content), place)
    elif read.is_guess:
        return read
    else:
        _open(partial(_open_read, read), place)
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
