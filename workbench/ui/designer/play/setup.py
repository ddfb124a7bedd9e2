"""Starting a match."""

from collections.abc import Collection, Sequence

import streamlit as st

from workbench.classroom import matches, playtests
from workbench.classroom.match_view import SavedMatch
from workbench.classroom.versions import Version
from workbench.games import game_of
from workbench.games.look import Look
from workbench.games.match import Player
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.boards.table import animate_from_start
from workbench.ui.designer.editor.notices import playable_settings
from workbench.ui.designer.in_hand import MY_OWN, WHICH_GAME
from workbench.ui.designer.play import classmates, players
from workbench.ui.designer.play.rules import show_rules
from workbench.ui.evidence.summaries import changes_in_words, when
from workbench.ui.kit import session
from workbench.ui.kit.boxes import whole_number
from workbench.ui.kit.text import heading, picture, plain, say
from workbench.words import counted, quoted

_BOT, _HERE, _CLASSMATE, _MIX = "Me and a bot", "People here", "A classmate", "Choose each player"
_CHOOSERS = {_BOT: players.you_and_bots, _HERE: players.people, _MIX: players.seat_by_seat}
_USUAL_GAMES, _MOST_GAMES = 3, 15


def show_setup() -> None:
    heading("Play it", "Try your rules, and notice how they feel.")
    version = _chosen_playtest()
    settings = (version and version.design.settings) or playable_settings()
    design = version.design if version else session.shown().design
    left, right = st.columns(2)
    with left, st.container(key="card-setup"):
        _choose_and_start(settings, design.look, version.id if version else None)
    with right:
        with st.container(key="card-picture"):
            board = board_of(game_of(settings), design.look)
            st.html(picture(board.picture(settings), "The game before it starts"))
        show_rules(settings, design.look, design.introduction, design.house_rules, expanded=True)


def start(
    chosen: Sequence[Player], length: int, version_id: int | None = None, offer: Collection[int] = ()
) -> None:
    """Starts a match on the open design, or on a version."""
    with session.trying():
        design_id = session.shown().id
        matches.start_match(
            session.who(), chosen, design_id=design_id, version_id=version_id, offer=offer, length=length
        )
        animate_from_start()


def _chosen_playtest() -> Version | None:
    """The version that this student was dealt, unless they would rather play their own design."""
    version = playtests.current_playtest(session.who()) if session.who().role == "student" else None
    if version is None:
        return None
    games = [f"Playtest: {version.design.title}", MY_OWN]
    chosen = st.pills(
        "Which game?", games, default=games[0], required=True, format_func=plain, key=WHICH_GAME
    )
    return None if chosen == MY_OWN else version


def _choose_and_start(settings: Settings, look: Look, version_id: int | None) -> None:
    ways = [_BOT, _HERE, *[_CLASSMATE] * (session.who().role == "student"), _MIX]
    way = _BOT
    if settings.seats > 1:
        way = st.pills("Who is playing?", ways, default=_BOT, required=True)
    if way == _CLASSMATE:
        chosen, offer = classmates.choose_seats(settings)
    else:
        chosen, offer = _CHOOSERS[way](settings, look), range(0)
    place_for_button = st.container()
    with st.expander("Match length"):
        label = "Games in the match. Players take turns to go first."
        length = whole_number(label, 1, _MOST_GAMES, _USUAL_GAMES, width=420)
    label = "Invite the class" if offer else "Start the match"
    # Not a callback: that would miss a name typed just before the click.
    if place_for_button.button(label, type="primary", icon=":material/casino:", width="stretch"):
        if length is None or len(chosen) < settings.seats:
            place_for_button.error("First correct the number that is marked in red.")
        else:
            start(chosen, length, version_id, offer)
            st.rerun()
    _offer_to_go_back()


def _offer_to_go_back() -> None:
    unfinished = [
        saved
        for saved in matches.list_matches(session.who(), most=10)
        if not (saved.match.is_over or saved.open_seats)
    ][:3]
    for saved in unfinished:
        label = plain(f"Back to your unfinished match of {quoted(saved.title)}")
        with st.container(gap=None):
            st.button(
                label,
                f"back-{saved.id}",
                on_click=_go_back,
                args=[saved.id],
                type="tertiary",
                icon=":material/undo:",
            )
            say(_progress(saved) + _unlike_its_namesake(saved, unfinished), "note")


def _progress(saved: SavedMatch) -> str:
    match = saved.match
    score = ", ".join(f"{player.name} {won}" for player, won in zip(match.players, match.tally, strict=True))
    return (
        f"Started {when(saved.started_at)}. Game {match.number + 1} of {match.length}, "
        f"after {counted(len(match.games[-1]), 'move')}. Games won: {score}."
    )


def _unlike_its_namesake(saved: SavedMatch, offered: Sequence[SavedMatch]) -> str:
    """How its rules differ from those of another match on offer with the same title, if there is one."""
    settings = saved.match.settings
    for other in offered:
        is_namesake = (other.title, other.match.game) == (saved.title, saved.match.game)
        if is_namesake and (changes := settings.changes_from(other.match.settings)):
            return f" {changes_in_words([*map(str, changes)], most=2)}."
    return ""


def _go_back(match_id: int) -> None:
    with session.trying():
        matches.return_to(session.who(), match_id)
