"""How students get in: the address, the code and the QR code, and what to try when they cannot."""

from functools import lru_cache
from io import BytesIO

import segno
import streamlit as st

from workbench.classroom import classes, codes
from workbench.ui import session
from workbench.ui.classroom.classes import change
from workbench.ui.classroom.joining import CODE
from workbench.ui.classroom.network import EVERYWHERE, is_loopback
from workbench.ui.text import Html, bullets, picture, say, subheading, tag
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


def invitation(code: str | None, students: int, name: str = "div.wb-invitation") -> Html:
    """Without a code, the class is locked."""
    address = session.site().network.for_students
    joined = tag("p.wb-arrivals", f"{counted(students, 'student has', 'students have')} joined")
    go = [tag("p.wb-question", "Go to"), tag("p.wb-address", address)]
    if code is None:
        return tag(
            name, tag("div", *go, tag("p.wb-text", "The class is locked. Seat codes still work."), joined)
        )
    steps = tag(
        "div", *go, tag("p.wb-question", "Class code"), tag("p.wb-code", codes.in_halves(code)), joined
    )
    return tag(name, steps, _qr_code(f"{address}/?{CODE}={code}"))


@lru_cache(maxsize=16)
def _qr_code(link: str) -> Html:
    svg = BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="#fff", omitsize=True)
    return picture(svg.getvalue().decode(), f"QR code for {link}")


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
    st.html(invitation(None if class_.locked else class_.code, class_.students))


def show_connection_check() -> None:
    network = session.site().network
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
