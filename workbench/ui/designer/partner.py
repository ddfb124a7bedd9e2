"""A student's side of handing in as a pair: asking a partner, and answering one."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import pairing, versions
from workbench.classroom.pairing import Pair
from workbench.classroom.versions import Version
from workbench.ui.evidence.summaries import changes_as_lines, drawing
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.words import quoted


def show_partner() -> None:
    """Requests to answer, and whom the latest hand-in counts for."""
    who = session.who()
    if who.role != "student":
        return
    found = pairing.list_pairs(who)
    _show_requests(found)
    shared = next((pair for pair in found if pair.partner_id == who.id and pair.state == "counts"), None)
    if shared:
        _show_shared(shared)
    if (receipt := versions.get_receipt(who)) and not (shared and receipt.version.is_earlier):
        _show_own(receipt.version, [pair for pair in found if pair.version_id == receipt.version.id])


def show_requests() -> None:
    _show_requests(pairing.list_pairs(session.who()))


def _do(act: Callable[..., None], *arguments: int) -> None:
    with session.trying():
        act(session.who(), *arguments)


def _agree(pair: Pair) -> None:
    with session.trying():
        pairing.agree(session.who(), pair.id, pair.version_id)
        session.tell(f"It now counts for you and {pair.author}.")


def _show_requests(found: list[Pair]) -> None:
    for pair in found:
        if pair.partner_id == session.who().id and pair.state in ("asked", "changed"):
            _show_request(pair)


def _show_request(pair: Pair) -> None:
    with st.container(key=f"card-request-{pair.id}", gap="xsmall"):
        if pair.state == "asked":
            subheading(f"Did you make this with {pair.author}?")
        else:
            subheading(f"{pair.author} handed in a new version. Is it yours too?")
        _show_game(pair)
        replaces = " It takes the place of your own hand-in." * pair.replaces_own
        say(f"If you say yes, it counts for you both, and you get the same mark.{replaces}", "note")
        with st.container(horizontal=True):
            # With the version in its key, a tap meant for one version cannot land on the next.
            st.button(
                "Yes, it is ours",
                key=f"agree-{pair.id}-{pair.version_id}",
                type="primary",
                on_click=_agree,
                args=[pair],
            )
            st.button(
                "No, it is not", key=f"decline-{pair.id}", on_click=_do, args=[pairing.decline, pair.id]
            )


def _show_game(pair: Pair) -> None:
    words = tag(
        "div",
        tag("h3", pair.design.title),
        tag("p.wb-text", tag("q", pair.why)) if pair.why else "",
        changes_as_lines(pair.changes, most=100),
    )
    st.html(tag("div.wb-version.wb-paired", words, drawing(pair.design)))


def _show_shared(pair: Pair) -> None:
    with st.container(key="card-pair", gap="xsmall"):
        subheading(f"Handed in with {pair.author}")
        say(
            f"{quoted(pair.design.title)} counts for you both. "
            "If you hand in a game yourself, you leave the pair."
        )
        if not pair.is_marked:
            st.button("Leave the pair", type="tertiary", on_click=_do, args=[pairing.decline, pair.id])


def _show_own(version: Version, asked: list[Pair]) -> None:
    pair = next((pair for pair in asked if pair.state != "declined"), None)
    if pair is None:
        if asked:
            say(f"This hand-in counts only for you, not for {asked[0].partner}.", "note")
        if (known := pairing.possible_partners(session.who(), version.id)) and st.button(
            "I worked with a partner", icon=":material/group:"
        ):
            _ask(version, known)
    elif pair.state == "counts":
        say(f"This hand-in counts for you and {pair.partner}.")
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            say(f"Waiting for {pair.partner} to say yes to this version, on their Class or Save page.")
            if pair.state == "asked":
                st.button(
                    "Stop asking", type="tertiary", on_click=_do, args=[pairing.take_back_request, pair.id]
                )


@st.dialog("Who is your partner?")
def _ask(version: Version, known: dict[int, str]) -> None:
    chosen = st.selectbox("Their nickname", known, index=None, format_func=known.__getitem__)
    say("They see this game and say yes or no. Then you both get the same mark and comment.", "note")
    if st.button("Ask them", type="primary", disabled=chosen is None) and chosen:
        _do(pairing.ask_partner, version.id, chosen)
        st.rerun()
