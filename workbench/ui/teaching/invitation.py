"""How students get in: the address, the code and the QR code, and what to try when they cannot."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import classes, codes
from workbench.classroom.links import Link
from workbench.ui.kit import session
from workbench.ui.kit.network import EVERYWHERE, is_loopback
from workbench.ui.kit.qr import qr_code
from workbench.ui.kit.text import bullets, say, subheading, tag
from workbench.ui.teaching import public_address
from workbench.ui.teaching.classes import change
from workbench.ui.teaching.joining import CODE, KEY
from workbench.words import counted

_ADVICE = {
    "Same network": "This laptop and the students must be on the same Wi-Fi, "
    "not a guest network or mobile data. Turn off any VPN.",
    "The whole address": "Students type it into the address bar, with http:// (not https://) and the "
    "number after the colon.",
    "Firewall": "If this laptop asks whether Python may accept connections, allow it. On Windows, "
    "look under “Allow an app through firewall”. On a Mac, look under Network, Firewall, Options.",
    "Client isolation": "Many school networks stop devices from reaching each other. "
    "Ask IT to let students reach this laptop, or put everyone on a travel router or a hotspot. "
    "It needs no internet.",
}


def invitation(link: Link | None, students: int, name: str = "div.wb-invitation") -> Markup:
    """Without a link, the class is locked."""
    address = session.site().network.for_students
    joined = tag("p.wb-arrivals", f"{counted(students, 'student has', 'students have')} joined")
    go = [tag("p.wb-question", "Go to"), tag("p.wb-address", address, style=f"--letters: {len(address)}")]
    if link is None:
        return tag(
            name, tag("div", *go, tag("p.wb-text", "The class is locked. Seat codes still work."), joined)
        )
    steps = tag(
        "div", *go, tag("p.wb-question", "Class code"), tag("p.wb-code", codes.in_halves(link.code)), joined
    )
    return tag(name, steps, qr_code(_in_full(link), f"QR code for {_in_full(link)}"))


def _in_full(link: Link) -> str:
    return f"{session.site().network.for_students}/?{CODE}={link.code}&{KEY}={link.key}"


@st.fragment(run_every=3)
def show_invitation(class_id: int) -> None:
    class_ = classes.get_class(session.who(), class_id)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        subheading("Students join")
        # Not a toggle: a poll that carried its old value would count as a click.
        st.button(
            "Unlock" if class_.locked else "Lock",
            icon=":material/lock:",
            size="small",
            on_click=change,
            args=[classes.lock_class, class_id, not class_.locked],
        )
    session.explain()
    door = classes.door(session.who(), class_id)
    st.html(invitation(None if class_.locked else door.link, class_.joined))
    if session.site().network.public_url and not class_.locked:
        public_address.show_link_to_post(_in_full(door.link))
    if door.too_many_newcomers and not class_.locked:
        st.warning("A lot of students joined from one address, so the next must wait. Are they all real?")
        st.button("Let more join", on_click=change, args=[classes.let_more_join, class_id])
    if door.too_many_wrong_codes:
        st.warning(
            "Someone is trying a lot of wrong codes, so typed codes may have to wait. "
            "The QR code, the QR codes on seat cards and this link still work."
        )
        st.html(tag("p.wb-note", tag("code", _in_full(door.link), style="overflow-wrap: anywhere")))


def show_connection_check() -> None:
    network = session.site().network
    if network.public_url:
        public_address.show_connection_check()
        return
    _show_verdict()
    if len(addresses := network.addresses()) > 1:
        label = "This laptop is on several networks. If students cannot reach one address, try another."
        st.radio(
            label, sorted(addresses), key=session.hold("address", addresses[0]), on_change=_choose_address
        )
    st.html(
        bullets(
            (tag("span", tag("strong", f"{title}. "), text) for title, text in _ADVICE.items()), "ol.wb-list"
        )
    )
    say(f"For IT: students’ devices need to reach TCP port {network.port} on this laptop.", "note")


def _choose_address() -> None:
    session.site().network.chosen = st.session_state["address"]


@st.fragment(run_every=3)
def _show_verdict() -> None:
    network = session.site().network
    if network.host != EVERYWHERE and is_loopback(network.host):
        st.warning("Only this computer can reach the workbench. Start it again without `--host`.")
    elif is_loopback(network.addresses()[0]):
        st.warning("This laptop is not on a network. Connect it to the Wi-Fi that students use.")
    elif network.arrivals:
        st.success(
            f"{counted(len(network.arrivals), 'other device has', 'other devices have')} reached this "
            "laptop, so the network works. For a device that cannot, check 1 and 2 below."
        )
    else:
        st.info(
            "No other device has reached this laptop yet. Scan the QR code with a phone on the students’ "
            "Wi-Fi. If this message does not change, work down the list."
        )
