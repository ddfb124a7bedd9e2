"""The top bar's words for the game that a page is about."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import designs, matches, playtests
from workbench.design import differences
from workbench.ui.kit import session
from workbench.ui.kit.text import tag
from workbench.words import counted

WHICH_GAME, MY_OWN = "which-game", "My own design"  # The key of a playtester's choice, and one answer.
_NAME = "name-of-open-design"


def label(page: str) -> Markup:
    if page == "play" and (other := _other_game()):
        return _label(*other)
    changes = len(differences(session.shown().original, session.shown().design))
    return _label(_name(), counted(changes, "change"), ".changed") if changes else _label(_name(), "Original")


def forget_name() -> None:
    """After a design is deleted, its later copies move up."""
    st.session_state.pop(_NAME, None)


def _label(name: str, chip: str, style: str = "") -> Markup:
    return tag("div.wb-open", tag("strong", name), tag(f"span.wb-chip{style}", chip))


def _name() -> str:
    """As the Designs page has it. It is kept, since finding it reads all of a person's designs."""
    saved = session.shown()
    about = saved.id, saved.design.title
    if about not in st.session_state.get(_NAME, {}):
        names = designs.design_names(designs.list_designs(session.who()))
        st.session_state[_NAME] = {about: names.get(saved.id, saved.design.title)}
    return str(st.session_state[_NAME][about])


def _other_game() -> tuple[str, str] | None:
    """The title of the game on the table and whose it is, unless that is one's own design."""
    who = session.who()
    tested = playtests.current_playtest(who) if who.role == "student" else None
    saved = matches.current_match(who)
    if not (saved and saved.match.can_replay):
        is_testing = st.session_state.get(WHICH_GAME) != MY_OWN
        return (tested.design.title, "Playtest") if tested and is_testing else None
    if saved.version_id is not None:
        return saved.title, "Playtest" if tested and tested.id == saved.version_id else "Saved version"
    return (saved.title, "A classmate’s") if saved.host != who.nickname else None
