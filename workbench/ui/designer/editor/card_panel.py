"""The design's own rules on the Tweak page. Every edit is saved at once, as one step for Undo."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from workbench.classroom import designs
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.cards.card import Card
from workbench.games.cards.field import CardSettings
from workbench.ui.boards import board_of
from workbench.ui.boards.board import SHARED_FILES
from workbench.ui.designer.editor import controls
from workbench.ui.designer.editor.cards import deck, markup
from workbench.ui.designer.editor.cards.parts import Parts
from workbench.ui.designer.own_look import retelling
from workbench.ui.kit import session
from workbench.ui.kit.outbox import Sent, show_editor
from workbench.ui.kit.text import say, subheading
from workbench.words import counted

_FILES = (*SHARED_FILES, "designer/editor/cards/maker.js", "designer/editor/cards/maker.css")
_OPEN = "rule"  # In the address, so that a reload keeps it: the open card's number, or _NEW for the starters.
_NEW = "new"
_PLACE = "rule-cards"  # For refusals.
_ARRANGEMENT = (
    "rule-arrangement"  # Counts the edits that move cards or rows, and so outdate clicks on their way.
)
_NEWS = "rule-news"


def show_cards(settings: CardSettings) -> list[DeltaGenerator]:
    """Gives a place under each card, for a line from the lab."""
    cards, restrictions = settings.all_cards, session.shown().restrictions
    frozen, why_not = restrictions.frozen_in(settings), restrictions.room_for_cards(settings).why_not
    if st.query_params.get(_OPEN, _NEW) not in (_NEW, *map(str, range(1, len(cards) + 1))):
        _open(None)  # Undo has taken that card away, and the next one must not open by itself.
    is_adding = st.query_params.get(_OPEN) == _NEW and not why_not
    has_board = bool(board_of(game_of(settings)).layout_settings)
    if why_not and not (cards or has_board):
        return []
    with st.container(key="card-own-rules", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            title = "Board and rule cards" if has_board else "Rule cards"
            subheading("Pick a rule" if is_adding else title)
            if is_adding:
                st.button("Cancel", icon=":material/close:", on_click=_open, args=[None])
            elif not why_not:
                st.button("Add a rule", icon=":material/add:", key="add-a-rule", on_click=_open, args=[_NEW])
        with st.container(key="optional-starters", gap="xsmall"):
            if is_adding:
                starters = markup.starter_list(controls.starters_for(settings), settings.vocabulary)
                show_editor(_FILES, "rule-starters", _data(starters, _NEW, is_open=False), _add)
            elif why_not:
                say(why_not, "note")
        if has_board:
            # Cards go under the board, or each stroke would move the board from under the finger.
            controls.show_layout(settings)
        with st.container(key="optional-rule-news"):
            _show_news()
        places = [_show_card(settings, place, "cards" in frozen) for place in range(len(cards))]
        if deck.uses_coins(cards):
            controls.show_control(settings, "start_coins", "start_coins" in frozen)
    return places


def _show_card(settings: CardSettings, place: int, is_locked: bool) -> DeltaGenerator:
    card, vocabulary = settings.all_cards[place], settings.vocabulary
    is_open = st.query_params.get(_OPEN) == str(place + 1) and not is_locked
    if is_open:
        is_last, can_undo = place == len(settings.all_cards) - 1, session.shown().can_undo
        parts = _parts(card, settings)
        html = markup.open_card(card, place, vocabulary, parts, is_last=is_last, can_undo=can_undo)
    else:
        html = markup.closed_card(card, place, vocabulary, is_locked=is_locked)
    with st.container(key=f"own-rule-{place}", gap="xxsmall"):
        show_editor(_FILES, f"rule-{place}", _data(html, place, is_open), partial(_edit, place))
        return st.empty()


def _data(html: Markup, about: object, is_open: bool) -> dict[str, object]:
    return {
        "html": retelling(_settings()).html(html),
        "about": f"{session.who().id} {session.shown().id} {about}",
        "isOpen": is_open,
        "arrangement": st.session_state.get(_ARRANGEMENT, 0),
    }


def _show_news() -> None:
    """What the last edit took away, for as long as Undo would bring it back."""
    saved = session.shown()
    about, news = st.session_state.get(_NEWS, (None, ""))
    if about == (saved.id, saved.revision):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            say(news, "note")
            st.button("Bring it back", icon=":material/undo:", on_click=session.go_back, args=[designs.undo])


def _tell(news: str) -> None:
    st.session_state[_NEWS] = (session.shown().id, session.shown().revision), news


def _settings() -> CardSettings:
    """As they are now: several edits can arrive before the page is drawn again."""
    settings = session.shown().design.settings
    assert isinstance(settings, CardSettings)
    return settings


@lru_cache(maxsize=128)  # They are slow to make, and needed twice: to draw the card, then to read its edit.
def _parts(card: Card, settings: CardSettings) -> Parts:
    return Parts(card, settings, board_of(game_of(settings)).free_squares(settings))


def _open(which: int | str | None) -> None:
    """Takes a card's place, _NEW, or None to close them all."""
    if which is None:
        st.query_params.pop(_OPEN, None)
    else:
        st.query_params[_OPEN] = str(which + 1) if isinstance(which, int) else which


def _save(changes: Mapping[str, object], *, rearranges: bool = False) -> None:
    controls.change(changes, _PLACE)
    session.raise_refusal(_PLACE)
    st.session_state[_ARRANGEMENT] = st.session_state.get(_ARRANGEMENT, 0) + rearranges


def _is_outdated(sent: Sent) -> bool:
    return bool(sent["arrangement"] != st.session_state.get(_ARRANGEMENT, 0))


def _add(sent: Sent) -> None:
    if _is_outdated(sent):
        return
    settings = _settings()
    starters = controls.starters_for(settings)
    offered = {card.name: card for card in starters} | {markup.OWN: deck.blank_card(settings)}
    if sent["value"] not in offered:
        raise WorkbenchError("That rule no longer suits your game. Pick another.")
    _save(deck.adding(offered[sent["value"]], settings), rearranges=True)
    _open(len(settings.all_cards))


def _edit(place: int, sent: Sent) -> None:
    cards, slot = list(_settings().all_cards), sent["slot"]
    if _is_outdated(sent) or place >= len(cards):
        return
    if slot in ("edit", "done"):
        _open(place if slot == "edit" else None)
    elif slot == "undo":
        session.go_back(designs.undo)
    elif slot == "delete":
        deleted = cards.pop(place)
        _save({"cards": cards}, rearranges=True)
        _tell(f"You deleted {deck.title(deleted, place)}.")
        _open(None)
    elif slot in ("up", "down"):
        to = max(0, place - 1) if slot == "up" else min(place + 1, len(cards) - 1)
        cards.insert(to, cards.pop(place))
        _save({"cards": cards}, rearranges=True)
        _open(to)
    else:
        old = cards[place]
        cards[place] = new = _edited(old, slot, sent["value"])
        _save({"cards": cards}, rearranges=slot.endswith("-remove"))
        if old.squares and not new.squares:
            _tell(f"{deck.title(new, place)} is no longer painted on {counted(len(old.squares), 'square')}.")


def _edited(card: Card, slot: str, value: str) -> Card:
    if slot == "name":
        return replace(card, name=value)
    if slot == "switch":
        return replace(card, off=value == "off")
    return _parts(card, _settings()).after(slot, value)
