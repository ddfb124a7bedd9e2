"""Who a student is, for the teacher: their name, a private note, their partner and their seat code."""

from collections.abc import Mapping

import streamlit as st

from workbench.classroom import class_list, limits, names, pairing, people, roster, versions
from workbench.classroom.classes import Class
from workbench.classroom.pairing import Pair
from workbench.classroom.roster import Student
from workbench.classroom.versions import Receipt
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.evidence.summaries import when
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.ui.teaching.classes import change
from workbench.ui.teaching.matching import show_matching
from workbench.ui.teaching.seat_cards import seat_cards
from workbench.words import quoted


def show_seat(class_: Class, student: Student) -> None:
    with st.container(key="card-their-name", gap="xsmall"):
        _show_name(class_, student)
    _show_hand_ins(class_, student)
    with st.container(key="card-their-seat", gap="xsmall"):
        _show_code(class_, student)


def _show_name(class_: Class, student: Student) -> None:
    seats = class_list.seats(session.who(), class_.id)
    seat = next(seat for seat in seats if seat.id == student.id)
    if not seat.name and any(one.is_unused for one in seats):
        show_matching([seat], seats, asks_who=False)
    name, note = session.hold(f"name-{seat.id}", seat.name), session.hold(f"note-{seat.id}", student.note)
    st.text_input(
        "Name",
        key=name,
        max_chars=limits.NAME,
        placeholder="Only you see it",
        autocomplete="off",
        on_change=lambda: change(class_list.set_name, seat.id, st.session_state[name]),
    )
    if seat.name:
        st.button("Remove the name", type="tertiary", on_click=change, args=[class_list.remove_name, seat.id])
    st.text_input(
        "Private note",
        key=note,
        max_chars=limits.LINE,
        placeholder="Only you see it",
        on_change=lambda: change(roster.set_note, seat.id, st.session_state[note]),
    )


def _show_hand_ins(class_: Class, student: Student) -> None:
    who = session.who()
    receipts, called = versions.list_receipts(who, student.id), names.student_names(who, class_.id)
    found = [pair for pair in pairing.list_pairs(who, student.id) if pair.state != "declined"]
    as_partner = [pair for pair in found if pair.partner_id == student.id]
    if not (receipts or as_partner):
        return
    with st.container(key="card-their-hand-ins", gap="xsmall"):
        subheading("Handed in")
        for pair in as_partner:
            title, author = quoted(pair.design.title), called[pair.author_id]
            if pair.state == "counts":
                say(f"{title}, with {author}, who has the versions.")
            else:
                say(f"{author} is waiting for them to agree to {title}.", "note")
        for receipt in receipts:
            version = receipt.version
            say(
                f"{quoted(version.design.title)}, version {version.number}, at {when(receipt.handed_at)}"
                f"{', for earlier work' * version.is_earlier}. Receipt {receipt.code}."
            )
            _show_partner(receipt, next((one for one in found if one.version_id == version.id), None), called)


def _show_partner(receipt: Receipt, pair: Pair | None, called: Mapping[int, str]) -> None:
    version = receipt.version
    counts_for = pair.partner_id if pair and pair.state == "counts" else 0
    others = {0: "Nobody else"} | {id: name for id, name in called.items() if id != version.author_id}
    key = session.hold(f"partner-{version.id}", counts_for)
    st.selectbox(
        "It also counts for",
        others,
        key=key,
        format_func=others.__getitem__,
        help="It takes the place of that student’s own hand-in, unless you have marked theirs.",
        on_change=lambda: change(pairing.set_partner, version.id, st.session_state[key] or None),
    )
    if pair and not counts_for:
        say(f"{called[pair.partner_id]} was asked, and has not yet agreed to this version.", "note")


def _show_code(class_: Class, student: Student) -> None:
    who, address = session.who(), session.site().network.for_students
    st.html(tag("div", tag("strong", "Seat code"), tag("p.wb-code", people.seat_code(who, student.id))))
    print_button("seat card", student.nickname, lambda: seat_cards(who, class_.id, address, student.id))
    say("If someone else knows it, make a new one. That signs the student out, and their work stays.", "note")
    with st.container(horizontal=True):
        st.button("New seat code", on_click=change, args=[roster.reset_seat_code, student.id])
        if st.button("Remove student", icon=":material/delete:"):
            _confirm_removal(student)


@st.dialog("Remove this student?")
def _confirm_removal(student: Student) -> None:
    say(
        f"This deletes {student.name}, their work and marks, and the feedback they gave. It cannot be undone."
    )
    if any(
        one.author_id == student.id and one.state == "counts"
        for one in pairing.list_pairs(session.who(), student.id)
    ):
        say("They handed in for a pair. Their partner keeps that hand-in and its mark.")
    say("Lock the class too, or they can join again under a new nickname.", "note")
    if st.button("Remove them and delete their work", type="primary"):
        change(roster.remove_student, student.id)
        st.rerun()
