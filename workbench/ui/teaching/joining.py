"""Getting in and out: the join page, and a student's nickname and seat code."""

import streamlit as st

from workbench.classroom import Who, codes, people
from workbench.classroom.links import Link
from workbench.ui.kit import session
from workbench.ui.kit.text import heading, plain, say, subheading, tag

TEACHER_LINK = "/teacher-link/"  # The secret follows.
SEAT_LINK = "/seat-link/"  # A `Link` follows.
CODE, KEY, OLD_LINK, OLD_CARD = "code", "key", "old-link", "old-card"  # In the address.
LINK_COOKIE = "workbench_link"  # The last class link that this browser followed.
_PLACE, _IS_NEW = "join", "is-new"


def who_is_here(site: session.Site) -> Who | None:
    """A student who follows another class's link is a stranger to that class."""
    who = people.signed_in(site.store, session.token())
    if who and CODE in st.query_params:
        if who.role == "student" and not people.is_in_class(who, st.query_params[CODE]):
            return None
        del st.query_params[CODE]
        st.query_params.pop(KEY, None)
    return who


def show_join() -> None:
    with st.container(key="card-join"):
        heading("Join your class", "Change a game’s rules, play it, and see what happens.")
        if OLD_LINK in st.query_params:
            st.warning("That teacher’s link does not work. Use the one printed when the workbench started.")
        if OLD_CARD in st.query_params:
            st.warning("That seat card no longer works. Ask your teacher for your seat code.")
        with st.form("join", border=False):
            given = st.query_params.get(CODE, "")[: codes.CLASS_CODE_LENGTH]
            typed = st.text_input("Class code or seat code", given, autocomplete="off", key="typed-code")
            if st.form_submit_button("Join", type="primary", width="stretch"):
                _enter(typed)
        session.explain(_PLACE)
        say("New here? Type the class code that your teacher shows. You get a nickname.", "note")
        say("Got a seat card, or been here before? Type your own seat code instead.", "note")


def _enter(typed: str) -> None:
    is_seat_code = len(codes.as_stored(typed)) > codes.CLASS_CODE_LENGTH
    enter = people.resume if is_seat_code else people.join
    address = st.context.ip_address or "127.0.0.1"  # Streamlit gives none for this computer.
    link = Link.parse(st.context.cookies.get(LINK_COOKIE, ""))
    with session.trying(_PLACE):
        who = enter(session.site().store, session.token(), typed, address, link)
        session.begin(session.site(), who)
        st.session_state[_IS_NEW] = not is_seat_code
        st.query_params.clear()
        st.rerun()


def is_new() -> bool:
    """Whether the student joined in this tab, and has yet to write down their seat code."""
    return bool(st.session_state.get(_IS_NEW))


def show_nickname() -> None:
    if st.button(f"**{plain(session.who().nickname)}** Not you?", key="not-you", type="tertiary"):
        _confirm_sign_out()


def show_seat() -> None:
    """The seat code is in sight for a newcomer. After that it is folded away from the neighbours."""
    who = session.who()
    with st.container(key="card-seat", gap="xsmall", height="stretch"):
        subheading(f"You are {who.nickname}")
        say("Write down your seat code and keep it to yourself. It brings back your work on any device.")
        code = tag("p.wb-code", people.seat_code(who))
        if is_new():
            with st.container(horizontal=True, vertical_alignment="center"):
                st.html(code, width="content")
                st.button("I have written it down", on_click=st.session_state.pop, args=[_IS_NEW, None])
        else:
            st.html(tag("details.wb-numbers", tag("summary", "Show my seat code"), code))


@st.dialog("Sign out of this device?")
def _confirm_sign_out() -> None:
    who = session.who()
    say(f"{who.nickname}’s work is kept. Their seat code brings it back, and the teacher can look that up.")
    if st.button("Sign out", type="primary"):
        people.sign_out(who)
        st.rerun()
