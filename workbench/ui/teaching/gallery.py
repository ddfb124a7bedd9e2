"""A student's way into the lesson's game and into classmates' games."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st
from markupsafe import Markup

from workbench.classroom import assignments, matches, playtests
from workbench.classroom.hidden_words import HiddenWords
from workbench.classroom.versions import Version
from workbench.design.retold import retold_lines
from workbench.ui.evidence.summaries import card_names, changes_as_lines, changes_in_words, cover
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, subheading, tag
from workbench.words import counted, quoted

_PLACE, _CHOSEN = "playtest", "chosen-from-gallery"
_MOST_IN_GALLERY = 90
_MOST_ON_CARD = 300  # Letters: more than its three lines can show.


def show_own_game(with_button: bool) -> None:
    saved = session.shown()
    is_on_another = saved.restrictions.set_design and not assignments.is_on_set_design(saved)
    with st.container(key="card-own-game", gap="xsmall", height="stretch"):
        subheading(f"Your game: {saved.design.title}")
        if saved.is_untouched:
            say("Change a rule and see what it does. Then save a version and share it.")
        else:
            changes = saved.restrictions.changes(saved.design, saved.original)
            say(changes_in_words(retold_lines(saved.design, changes)))
        st.space("stretch")
        with st.container(horizontal=True, vertical_alignment="center"):
            if with_button and st.button(
                "Change a rule", type="primary" if saved.is_untouched else "secondary", icon=":material/tune:"
            ):
                st.switch_page(session.page("tweak"))
            if is_on_another:
                st.button("Back to the game your teacher set", type="tertiary", on_click=_back_to_set_design)


def _back_to_set_design() -> None:
    with session.trying():
        assignments.back_to_set_design(session.who())


def show_playtest(shared: Sequence[Version], is_main: bool) -> None:
    who = session.who()
    if chosen := st.session_state.pop(_CHOSEN, None):
        _play(partial(playtests.choose_playtest, who, chosen))
    with st.container(key="card-playtest", gap="xsmall", height="stretch"):
        subheading("Playtest")
        if version := playtests.current_playtest(who):
            _show_under_way(version, is_main)
        elif any(version.author_id != who.id for version in shared):
            say("Play a classmate’s game once, then tell them how it felt.")
            st.space("stretch")
            if st.button(
                "Playtest someone’s game",
                type="primary" if is_main else "secondary",
                icon=":material/casino:",
            ):
                _play(partial(playtests.deal, who))
        else:
            say("No classmate has shared a game yet. When one does, you can test it here.", "note")
        session.explain(_PLACE)


def _show_under_way(version: Version, is_main: bool) -> None:
    say(f"You are testing {quoted(version.design.title)} by {version.author}.")
    say(changes_in_words(retold_lines(version.design, version.changes)), "note")
    st.space("stretch")
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("Play it", type="primary" if is_main else "secondary", icon=":material/casino:"):
            _play(lambda: version)
        if st.button("Give me another", type="tertiary"):
            _play(partial(_another, version))


def _another(current: Version) -> Version | None:
    dealt = playtests.deal(session.who(), another=True)
    return None if dealt and dealt.id == current.id else dealt


def _play(choose: Callable[[], Version | None]) -> None:
    with session.trying(_PLACE):
        version = choose()
        if version is None:
            st.info("There is no other game for you to test yet. Try again when more are shared.")
            return
        at_table = matches.current_match(session.who())
        if at_table and (at_table.version_id != version.id or at_table.match.is_over):
            matches.leave_match(session.who())
        st.switch_page(session.page("play"))


def show_gallery(shared: Sequence[Version]) -> None:
    if shown := shared[:_MOST_IN_GALLERY]:
        subheading("The class gallery")
        tested = {given.version_id for given in playtests.feedback_given(session.who())}
        cards = tag("div.wb-gallery", *(_card(version, version.id in tested) for version in shown))
        show_choices(cards, "gallery", partial(st.session_state.__setitem__, _CHOSEN))


def _card(version: Version, tested: bool) -> Markup:
    action = tag("span.wb-chip", "Yours")
    if version.author_id != session.who().id:
        label = "Play again" if tested else "Playtest"
        action = choice(
            label, version.id, aria_label=f"{label}: version {version.number} by {version.author}"
        )
    house_rules = version.design.house_rules[:_MOST_ON_CARD]
    return tag(
        "article",
        cover(version.design),
        tag("h3", version.design.title),
        tag("p.wb-note", f"{version.author}, version {version.number}"),
        changes_as_lines(retold_lines(version.design, version.changes)),
        card_names(version.design, HiddenWords(), "p.wb-text.wb-brief"),
        tag("p.wb-text.wb-brief", tag("strong", "House rules: "), house_rules) if house_rules else "",
        tag("p.wb-note", tag("q", version.why)) if version.why else "",
        tag("footer", action, tag("span.wb-note", counted(version.playtests, "playtest"))),
    )
