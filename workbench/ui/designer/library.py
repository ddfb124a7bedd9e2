"""The cards on the Designs page: ready-made designs, and one's own."""

from functools import cache, partial

import streamlit as st
from markupsafe import Markup

from workbench.classroom import designs, versions
from workbench.classroom.designs import SavedDesign
from workbench.design import bundled_designs, differences
from workbench.design.library import NEW_GAME
from workbench.design.retold import retold_lines
from workbench.games import GAMES
from workbench.ui.designer import in_hand
from workbench.ui.designer.opening import open_in_tweak
from workbench.ui.evidence.summaries import cover, when
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say, subheading, tag
from workbench.words import counted, quoted

_CARD_WIDTH = 250
_FIRST_ROW = (NEW_GAME, "pig", "dogs-and-pigs", "snakes-and-ladders")
_MAKE_YOUR_OWN = "Make your own", "Start with a plain track, then add ladders, traps and rules of your own."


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
                open_in_tweak(partial(designs.open_design, session.who(), bundled_designs()[name]), name)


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
                open_in_tweak(partial(designs.switch_to, session.who(), saved.id), f"own-{saved.id}")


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
