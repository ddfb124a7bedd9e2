"""The teacher's class list: pasting it, checking what was read, and saying who is who."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from workbench.classroom import class_list, limits
from workbench.classroom.class_list import Seat
from workbench.classroom.classes import Class
from workbench.classroom.pasted_names import Entry, Sheet, entries_of, name_columns, read_sheet
from workbench.ui.designer.paper.printing import print_button
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import plain, say, subheading, table, tag
from workbench.ui.teaching import student_work
from workbench.ui.teaching.classes import change
from workbench.ui.teaching.matching import show_matching
from workbench.ui.teaching.seat_cards import seat_cards
from workbench.words import counted, quoted

_PLACE = "class-list"


def show_class_list(class_: Class) -> None:
    if sheet := st.session_state.get(_key("sheet", class_)):
        with st.container(key="card-preview", gap="xsmall"):
            _show_preview(class_, sheet)
        return
    seats = class_list.seats(session.who(), class_.id)
    if not seats:
        _show_paste_form(class_, is_first=True)
        return
    left, right = st.columns([3, 2])
    with left.container(key="card-seats", gap="xsmall"):
        _show_seats(class_, seats)
    with right:
        if any(seat.is_unused for seat in seats) and (unnamed := [seat for seat in seats if not seat.name]):
            with st.container(key="card-matching", gap="xsmall"):
                subheading("Who is who?")
                show_matching(unnamed, seats)
        _show_paste_form(class_, is_first=not any(seat.name for seat in seats))


def _key(what: str, class_: Class) -> str:
    """So that a list pasted for one class is never added to another."""
    return f"{_PLACE}-{what}-{class_.id}"


def _show_paste_form(class_: Class, is_first: bool) -> None:
    box, kept = _key("box", class_), _key("text", class_)

    def read() -> None:
        with session.trying(_PLACE):
            st.session_state[_key("sheet", class_)] = read_sheet(st.session_state[box])
            st.session_state[kept] = st.session_state[box]

    if box not in st.session_state:
        st.session_state[box] = st.session_state.get(kept, "")
    with st.container(key="card-paste", gap="xsmall"):
        subheading("Add your students’ names" if is_first else "Add more names")
        say(
            "This is optional. Only you see names: classmates and the projector see nicknames."
            if is_first
            else "You can paste the whole list again. Only new names are added.",
            "note",
        )
        with st.form("paste-names", border=False):
            label = "Paste from a spreadsheet, or type one name on each line"
            st.text_area(label, key=box, height=200, placeholder="Ann Lee\nBen Okafor")
            st.form_submit_button(
                "Check the list", type="primary" if is_first else "secondary", on_click=read
            )
        session.explain(_PLACE)


def _show_preview(class_: Class, sheet: Sheet) -> None:
    subheading("Is this right?")
    entries = entries_of(sheet, _ask_for_columns(sheet))
    names = [entry.name for entry in entries if entry.name]
    known = class_list.already_listed(session.who(), class_.id, names)
    listed_as = dict(zip((entry for entry in entries if entry.name), known, strict=True))
    new = known.count(None)
    counts = {
        "on the list already": len(names) - new,
        "to check": sum(bool(entry.remark) and not listed for entry, listed in listed_as.items()),
        "left out": len(entries) - len(names),
    }
    others = [f"{count} {words}" for words, count in counts.items() if count]
    say(f"{', '.join([counted(new, 'new name'), *others])}. Only the names are kept.")
    with st.container(horizontal=True):
        if new:
            st.button(f"Add {counted(new, 'name')}", type="primary", on_click=_add, args=[class_, names])
        st.button("Change the text", on_click=_close_preview, args=[class_])
    session.explain(_PLACE)
    rows = [_preview_row(entry, listed_as.get(entry)) for entry in entries]
    st.html(table(("Line", "Name", "You pasted"), rows, "What was read"))


def _ask_for_columns(sheet: Sheet) -> list[int]:
    def label(column: int) -> str:
        heading = sheet.headings and sheet.headings.cell(column)
        return f"{column + 1}: {quoted(heading or sheet.values(column)[0], 24)}"

    guess = name_columns(sheet)
    if len(sheet.columns) < 2:
        return guess
    question = "Columns that make the name, in order"
    return st.multiselect(question, sheet.columns, guess, format_func=label, width=600)


def _preview_row(entry: Entry, listed_as: str | None) -> tuple[object, ...]:
    pasted = tag("span.wb-note", quoted(" · ".join(entry.row.filled), 90)[1:-1], dir="auto")
    if not entry.name:
        return entry.row.line, tag("span.wb-note", f"Left out. {entry.remark}."), pasted
    if listed_as:
        name = tag("span.wb-note", "On the list already as ", tag("bdi", listed_as))
    else:
        remark = tag("span.wb-chip.changed", entry.remark) if entry.remark else ""
        name = tag("span", tag("strong", tag("bdi", entry.name)), " ", remark)
    return entry.row.line, name, pasted


def _close_preview(class_: Class) -> None:
    st.session_state.pop(_key("sheet", class_), None)


def _add(class_: Class, names: Sequence[str]) -> None:
    with session.trying(_PLACE):
        if added := class_list.add_names(session.who(), class_.id, names):
            session.tell(f"Added {counted(added, 'name')}. You can print their seat cards now.")
        for what in ("sheet", "text", "box"):
            st.session_state.pop(_key(what, class_), None)


def _show_seats(class_: Class, seats: Sequence[Seat]) -> None:
    who, address = session.who(), session.site().network.for_students
    subheading(counted(len(seats), "student"))
    print_button("seat cards", class_.name, lambda: seat_cards(who, class_.id, address))
    say(
        "A card signs its student in, so hand them out yourself. Pick a student to change their name.", "note"
    )
    rows = map(_seat_row, seats)
    show_choices(table(("Name", "Nickname", "Joined"), rows, "Class list"), "seats", student_work.choose)
    if any(seat.name for seat in seats) and st.button("Remove all names", type="tertiary"):
        _confirm_removal(class_)


def _seat_row(seat: Seat) -> tuple[Markup | str, ...]:
    name = choice(seat.name or "Add a name", seat.id, dir="auto")
    return name, seat.nickname, "Yes" if seat.has_joined else tag("span.wb-note", "Not yet")


@st.dialog("Remove all names?")
def _confirm_removal(class_: Class) -> None:
    say(
        "Students who have joined keep their work and marks, under their nicknames. "
        "Seat cards that nobody has used stop working."
    )
    if st.button(f"Remove the names of {plain(quoted(class_.name, limits.NAME))}", type="primary"):
        change(class_list.remove_names, class_.id)
        st.rerun()
