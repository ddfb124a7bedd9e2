"""Matches across devices: offering a seat, taking one, and waiting for the other side."""

import streamlit as st

from workbench.classroom import matches, people
from workbench.classroom.match_view import SavedMatch
from workbench.games.bots import EXPERT
from workbench.games.match import Player
from workbench.games.settings import Settings
from workbench.ui.boards.table import YOU, animate_from_start
from workbench.ui.designer.play.players import bot_player
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say, subheading
from workbench.words import counted, listed


def choose_seats(settings: Settings) -> tuple[list[Player], range]:
    """Shows others' invitations. Gives the players for one's own, and which of them classmates would be."""
    _show_offers()
    guests = most = settings.seats - 1
    if most > 1:
        guests = st.pills(
            "How many classmates? Bots play the rest.", range(1, most + 1), default=1, required=True
        )
    players = [Player(YOU)] * (1 + guests) + [bot_player(settings, EXPERT)] * (most - guests)
    return players, range(1, 1 + guests)


@st.fragment(run_every=2)
def _show_offers() -> None:
    offers = matches.open_offers(session.who())
    if not offers:
        say("Nobody is waiting for a player yet. Invite the class, and they will see your game here.", "note")
    for offer in offers:
        if st.button(
            plain(f"Join {offer.host}: {offer.title}"), key=f"join-{offer.id}", icon=":material/group:"
        ):
            with session.trying():
                matches.take_seat(session.who(), offer.id)
                animate_from_start()
            st.rerun()


def show_waiting_room(saved: SavedMatch) -> None:
    with st.container(key="card-waiting"):
        if saved.vacated:
            _show_empty_seat(saved)
            return
        subheading(f"Waiting for {counted(len(saved.open_seats), 'classmate')}")
        say(f"Ask them to open Play, choose “A classmate”, and join {saved.host}.")
        st.button("Stop waiting", on_click=leave)


def _show_empty_seat(saved: SavedMatch) -> None:
    def offer() -> None:
        with session.trying():
            matches.offer_again(session.who(), saved.id)

    subheading("A player has left")
    say("Your teacher has taken the player who sat there out of the class, so this match has stopped.")
    with st.container(horizontal=True):
        st.button("Start a new match", type="primary", on_click=leave)
        st.button("Invite the class", on_click=offer)


def say_who_left(saved: SavedMatch) -> None:
    if saved.gone and not saved.match.is_over:
        names = listed(saved.match.players[player].name for player in sorted(saved.gone))
        st.info(plain(f"{names} left the table. Wait for them to come back, or start a new match."))


def leave() -> None:
    with session.trying():
        matches.leave_match(session.who())


@st.fragment(run_every=1)
def watch(seen: object) -> None:
    """Redraws the page once the match's pulse is no longer `seen`. Until then it costs one small query."""
    if people.pulse(session.who()).match != seen:
        st.rerun()
