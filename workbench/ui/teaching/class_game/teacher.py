"""Starting and running whole-class Pig, from the teacher's page or the projector."""

import re
import time
from collections.abc import Callable, Iterator

import streamlit as st
from markupsafe import Markup

from workbench.classroom import class_game, names
from workbench.classroom.class_game import LATE_RULE, ClassGame, Player
from workbench.classroom.classes import Class
from workbench.design import Design, bundled_designs
from workbench.errors import WorkbenchError
from workbench.games.cards.narration import called
from workbench.games.cards.sentences import sentence
from workbench.games.pig.settings import PigSettings
from workbench.games.whole_class_pig import WholeClassPig, why_left_out
from workbench.ui.kit import session
from workbench.ui.kit.boxes import whole_number
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import bullets, plain, say, subheading, table, tag
from workbench.ui.teaching.class_game import stage
from workbench.words import counted, listed, quoted

_PLACE = "class-game"
_SECONDS_BETWEEN_ROLLS = 1


def _do(act: Callable[..., object], *arguments: object) -> None:
    with session.trying(_PLACE):
        act(session.who(), *arguments)


def show_class_game(class_: Class) -> None:
    stage.style()
    if class_game.watch_game(session.who(), class_.id):
        _show_running(class_.id)
    else:
        _show_start(class_)


def _show_start(class_: Class) -> None:
    subheading("Play Pig with the whole class")
    design = _design_to_play(class_)
    say(
        "You roll once for everyone. After each roll, students bank on their own device or stay in. "
        f"The game uses the dice and bust rules of {quoted(design.title)}, and takes over every screen."
    )
    if isinstance(design.settings, PigSettings) and design.settings.cards_in_play:
        st.html(bullets(_fates_of_cards(design.settings)))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        rounds = whole_number("Rounds", 1, 20, 5, width=160)
        if st.button("Start the game", type="primary") and rounds is not None:
            _do(class_game.start_game, class_.id, design, rounds)
            if not session.was_refused(_PLACE):
                st.rerun()
    session.explain(_PLACE)


def _design_to_play(class_: Class) -> Design:
    """The set design, else the teacher's own, else plain Pig. The page says why one is passed over."""
    set_design, own = class_.restrictions.set_design, session.shown().design
    for design in (set_design, own) if own != set_design else (own,):
        if design and WholeClassPig.suits(design.settings):
            try:
                WholeClassPig.start(design.settings, rounds=1, seed=0)
            except WorkbenchError as error:
                st.info(plain(f"The class cannot play {quoted(design.title)} together. {error}"))
            else:
                return design
    return bundled_designs()["pig"]


def _fates_of_cards(settings: PigSettings) -> Iterator[str]:
    for place, card in enumerate(settings.cards):
        if not card.off:
            why = why_left_out(card)
            fate = f"Left out, because {why}" if why else "Played"
            yield f"{fate}: {called(settings, place)}. {sentence(card, settings.vocabulary)}"


@st.fragment(run_every=1)
def _show_running(class_id: int) -> None:
    """A click just before the timer fires arrives twice.

    So a button that must act only once has a count in its key, and the repeat finds that button gone.
    """
    playing = class_game.watch_game(session.who(), class_id)
    if playing is None:
        st.rerun()
    playing = _with_names(playing, class_id)
    if playing.game.is_over:
        _take_back_or_close(playing, class_id)  # Below the chart, they would be off the screen.
        _show_guests_scores(playing)
        stage.show_results(playing)
        _show_all_scores(playing)
    else:
        left, right = st.columns(2, gap="medium")
        with left:
            st.html(stage.stage(playing))
            _roll_buttons(playing)
        with right:
            _real_dice(playing)
            _bank_for_others(playing)
        _take_back_or_close(playing, class_id)


def _take_back_or_close(playing: ClassGame, class_id: int) -> None:
    rolls = len(playing.game.rolls)
    with st.container(horizontal=True):
        st.button(
            "Take back the last roll",
            f"take-back-{rolls}",
            on_click=_do,
            args=[class_game.take_back, playing.id, rolls],
            disabled=not rolls,
        )
        with st.popover("Close the game", type="primary" if playing.game.is_over else "secondary"):
            say("Students get their own screens back. The scores are not kept.")
            st.button("Close it", on_click=_do, args=[class_game.close_game, class_id])
    session.explain(_PLACE, keep=True)


def _with_names(playing: ClassGame, class_id: int) -> ClassGame:
    """For the teacher's own page, never the projector."""
    called = names.by_nickname(session.who(), class_id)
    named = (one._replace(name=called.get(one.name, one.name)) for one in playing.players)
    players = sorted(named, key=lambda one: (one.is_guest, "" if one.is_guest else one.name.casefold()))
    return playing._replace(players=tuple(players))


def _show_guests_scores(playing: ClassGame) -> None:
    """Guests have no screen of their own to read a score from."""
    scores = [
        f"{player.name} scored {counted(playing.game.score(player.banks), 'point')}."
        for player in playing.players
        if player.is_guest
    ]
    if scores:
        st.html(tag("p.wb-upshot.wb-guests", " ".join(scores)))


def _show_all_scores(playing: ClassGame) -> None:
    """For students whom the teacher banked for."""
    rows = [
        (player.name, playing.game.score(player.banks)) for player in playing.players if player.takes_part
    ]
    with st.expander("Scores by name", key="scores-by-name"):
        st.html(table(("Player", "Points"), rows, "Scores by name"))


def _roll_buttons(playing: ClassGame) -> None:
    game, at = playing.game, [playing.id, len(playing.game.rolls)]
    with st.container(horizontal=True, horizontal_alignment="center"):
        label = "Roll" if game.can_bank else f"Roll to start round {len(game.rounds) + 1}"
        st.button(label, "class-roll", on_click=_roll, args=at, type="primary", size="large")
        if game.can_bank and not playing.still_in:
            st.button(
                "All have banked: roll on to the bust",
                on_click=_do,
                args=[class_game.finish_round, *at],
                size="large",
            )


def _roll(game_id: int, rolls_seen: int) -> None:
    """The second half of a double click would be a roll that nobody had time to bank before."""
    if time.monotonic() > st.session_state.get("next-roll-at", 0):
        _do(class_game.roll, game_id, rolls_seen)
        st.session_state["next-roll-at"] = time.monotonic() + _SECONDS_BETWEEN_ROLLS


def _real_dice(playing: ClassGame) -> None:
    def enter() -> None:
        typed = re.split(r"[\s,+]+", st.session_state["real-dice"].strip())
        faces = [int(word) if re.fullmatch(r"\d{1,3}", word) else -1 for word in typed]
        _do(class_game.roll, playing.id, len(playing.game.rolls), faces)

    example = " ".join([str(playing.game.settings.faces[-1])] * playing.game.settings.dice)
    with st.form("real-dice-form", clear_on_submit=True, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        row.text_input("Or type what a real die shows", key="real-dice", placeholder=f"Such as {example}")
        row.form_submit_button("Enter", on_click=enter)


def _bank_for_others(playing: ClassGame) -> None:
    game = playing.game
    with st.expander("Bank for someone without a device", key="bank-for"):
        buttons = tag("div.wb-choices", *(_name_button(playing, player) for player in playing.players))
        show_choices(
            buttons,
            "bank-for-player",
            lambda player: _do(class_game.bank, playing.id, player, len(game.rounds)),
        )
        guests = [
            f"{player.name} has {game.score(player.banks)}" for player in playing.players if player.is_guest
        ]
        say(f"Click a name to bank for them.{f' {listed(guests)}.' * bool(guests)}", "note")
        st.button(
            "Add a guest",
            f"add-guest-{len(guests)}",
            icon=":material/person_add:",
            on_click=_do,
            args=[class_game.add_guest, playing.id, len(guests)],
        )
    say(LATE_RULE, "note")


def _name_button(playing: ClassGame, player: Player) -> Markup:
    """Names keep their places as people bank, so that a click cannot land on a neighbour."""
    still_in = playing.game.can_bank and not playing.game.has_banked(player.banks)
    return choice(player.name, player.id, **{} if still_in else {"disabled": ""})


def show_on_projector(class_id: int) -> bool:
    """Whether there is a game to show. Nothing here names a student."""
    playing = class_game.watch_game(session.who(), class_id)
    if playing and playing.game.is_over:
        _show_guests_scores(playing)
        stage.show_results(playing, dot_size=20)
    elif playing:
        stage.style()
        st.html(stage.stage(playing))
        _roll_buttons(playing)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            say(LATE_RULE, "note")
            with st.container(width=320):
                _real_dice(playing)
        session.explain(_PLACE, keep=True)
    return playing is not None
