"""The match that this person is at."""

from contextlib import suppress
from functools import partial

import streamlit as st

from workbench.classroom import matches, people, playtests
from workbench.classroom.errors import ConflictError
from workbench.classroom.match_view import SavedMatch
from workbench.design.retold import retold
from workbench.games.bots import EXPERT, PERFECT
from workbench.ui.boards import table
from workbench.ui.designer.play import classmates, setup
from workbench.ui.designer.play.after import show_after_game
from workbench.ui.designer.play.rules import show_rules
from workbench.ui.evidence.summaries import changes_in_words
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say
from workbench.words import counted, listed

_PLACE, _END_SEEN = "table", "end-seen"
_STEPS = {table.NEXT_GAME: matches.next_game, table.BOTS_PLAY_ON: matches.let_bots_play}


def show_match(saved: SavedMatch) -> None:
    with st.container(key="optional-whose-rules"):
        _say_whose_rules(saved)
    _show_table(saved.id)
    with st.container(key="optional-expert"):
        if any(player.bot == EXPERT for player in saved.match.players):
            say(saved.match.game.engine.describe_expert(saved.match.settings), "note")
    show_rules(saved.match.settings, saved.match.look, saved.introduction, saved.house_rules)


def say_only_results_are_kept(saved: SavedMatch) -> None:
    wins = zip(saved.match.players, saved.match.tally, strict=True)
    results = listed(f"{player.name} won {counted(won, 'game')}" for player, won in wins)
    st.info(plain(f"An update corrected the rules, so your last match cannot go on. {results}."))


def _say_whose_rules(saved: SavedMatch) -> None:
    """Speaks up unless the match is on the open design as it is now."""
    settings, match = session.shown().design.settings, saved.match
    tested = playtests.current_playtest(session.who()) if saved.version_id else None
    if tested and tested.id == saved.version_id:
        changes = retold(tested.design)(changes_in_words(tested.changes))
        say(f"You are testing {tested.author}’s game. {changes}.")
    elif saved.version_id is not None:
        say(f"You are playing a saved version: {saved.title}.", "note")
    elif saved.host != session.who().nickname:
        say(f"You are playing {saved.host}’s design. Its rules are under the table.", "note")
    elif settings not in (None, match.settings):
        with st.container(horizontal=True, vertical_alignment="center"):
            say("Your design has changed since this match began. This match keeps the old rules.")
            st.button("Play with the new rules", type="primary", on_click=_start_again, args=[saved])


def _start_again(saved: SavedMatch) -> None:
    """With the same players, if they still fit."""
    settings, match = session.shown().design.settings, saved.match
    fits = settings and (settings.game_id, settings.seats) == (match.game.id, len(match.players))
    # The perfect bot would have to solve the new rules first.
    if fits and not saved.across_devices and all(player.bot != PERFECT for player in match.players):
        setup.start(match.players, match.length)
    else:
        classmates.leave()


@st.fragment
def _show_table(match_id: int) -> None:
    """A move reruns only this."""
    who = session.who()
    with who.store.one_view():  # So that no change falls between the two reads.
        saved = matches.current_match(who)
        pulse = people.pulse(who).match if saved and saved.across_devices else None
    if saved is None or saved.id != match_id:
        st.rerun()
    end_seen = st.session_state.get(_END_SEEN) == (saved.id, saved.match.step)
    with st.container(key="optional-table-messages"):
        session.explain(_PLACE)
        classmates.say_who_left(saved)
    if saved.open_seats:
        classmates.show_waiting_room(saved)
    else:
        table.show_table(saved.match, table.Seating(saved.id, saved.mine, end_seen), partial(_act, saved.id))
    if end_seen:
        show_after_game(saved)
    if saved.across_devices and not saved.my_turn and not saved.match.is_over:
        classmates.watch(pulse)


def _act(match_id: int, step: int, action: int | str) -> None:
    who = session.who()
    with session.trying(_PLACE):
        if action == table.END_SEEN:
            st.session_state[_END_SEEN] = (match_id, step)
        elif action == table.NEW_MATCH:
            matches.leave_match(who)
        elif action == table.GIVE_UP:
            matches.give_up(who, match_id, step)
        elif isinstance(action, int):
            matches.move(who, match_id, step, action)
        else:
            with suppress(ConflictError):  # Somebody else asked for the same thing first.
                _STEPS[action](who, match_id, step)
