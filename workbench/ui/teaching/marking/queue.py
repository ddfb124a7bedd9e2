"""The hand-ins of one assignment, one at a time."""

from functools import partial

import streamlit as st

from workbench.classroom.class_work import Assignment
from workbench.classroom.gradebook import Gradebook
from workbench.classroom.marks import Go, Standing
from workbench.ui.evidence.summaries import when
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, subheading, tag
from workbench.ui.teaching.marking import place
from workbench.ui.teaching.marking.answering import show_answer_form, show_other_goes
from workbench.ui.teaching.marking.saving import after_saving
from workbench.ui.teaching.marking.their_work import show_their_work
from workbench.words import counted, listed


def show_queue(book: Gradebook, assignment: Assignment) -> None:
    queue = list(book.queue(assignment.id).values())
    if not queue:
        with st.container(key="card-no-hand-ins", gap="xsmall"):
            subheading("Nothing to mark yet")
            say("Students hand in from their Save page. Their work then waits for you here.")
            _show_what_is_left(book, assignment)
        return
    at, go = _on_screen(queue)
    standing = queue[at]
    left, right = st.columns([3, 2])
    with left, st.container(key="card-hand-in", gap="xsmall"):
        _show_heading(book, standing, go)
        show_their_work(book, go)
    with right, st.container(key="card-marking", gap="xsmall"):
        st.html(tag("p.wb-note", f"{at + 1} of {len(queue)}: ", tag("strong", _authors(book, go))))
        show_answer_form(assignment, standing, go)
        _show_previous_and_next(queue, at)
        show_other_goes(standing, go)
        _show_what_is_left(book, assignment, at)


def _on_screen(queue: list[Standing]) -> tuple[int, Go]:
    """The teacher stays on the very hand-in that they were reading, whatever is handed in meanwhile."""
    wanted = place.remembered(place.HAND_IN)
    for at, standing in enumerate(queue):
        for go in standing.goes:
            if str(go.id) == wanted and go.author_id == standing.goes[-1].author_id:
                place.remember(place.HAND_IN, go.id)
                return at, go
    at = next((at for at, standing in enumerate(queue) if standing.needs_marking), 0)
    place.remember(place.HAND_IN, queue[at].goes[-1].id)
    return at, queue[at].goes[-1]


def _authors(book: Gradebook, go: Go) -> str:
    return listed(book.names[student] for student in (go.author_id, go.partner_id) if student)


def _show_heading(book: Gradebook, standing: Standing, go: Go) -> None:
    is_latest = go is standing.goes[-1]
    status = standing.status if is_latest else "Replaced"
    chip = tag("span.wb-chip.changed" if standing.needs_marking else "span.wb-chip", status)
    is_revised = any(earlier.id < go.id for earlier in standing.answered)
    handed = f"Handed in{' again' * is_revised} {when(go.handed_at)}"
    st.html(tag("div.wb-heading", tag("h1", _authors(book, go)), chip, tag("p", handed)))


def _show_previous_and_next(queue: list[Standing], at: int) -> None:
    """After the last hand-in comes the gradebook."""
    stops = [(place.HAND_IN, standing.goes[-1].id) for standing in queue] + [(place.VIEW, place.GRADEBOOK)]
    button = partial(st.button, on_click=partial(after_saving, place.remember), width="stretch")
    with st.container(key="marking-way-on", horizontal=True, wrap=False):
        button("Previous", args=stops[at - 1], icon=":material/arrow_back:", disabled=at == 0)
        label = "Finish" if at == len(queue) - 1 else "Next"
        button(label, args=stops[at + 1], icon=":material/arrow_forward:", type="primary")


def _show_what_is_left(book: Gradebook, assignment: Assignment, at: int = 0) -> None:
    """Links to the next unmarked hand-in of every assignment, since revised work can arrive in any."""
    links = []
    for one in sorted(book.assignments, key=lambda one: one is not assignment):
        queue, start = list(book.queue(one.id).values()), at + 1 if one is assignment else 0
        if waiting := [standing for standing in queue[start:] + queue[:start] if standing.needs_marking]:
            label = f"{len(waiting)} to mark {'here' if one is assignment else f'in {one.name}'}"
            links.append(choice(label, waiting[0].goes[-1].id))
    if book.queue(assignment.id) and not book.to_mark(assignment.id):
        links.insert(0, tag("span.wb-chip", "✓ All marked here"))
    missing = [name for id, name in book.names.items() if not book.standings[assignment.id][id].goes]
    summary = tag("summary", f"Nothing yet from {counted(len(missing), 'student')}")
    absent = tag("details.wb-numbers", summary, tag("p.wb-note", ", ".join(missing))) if missing else ""
    markup = tag("div", tag("div.wb-left", *links), absent)
    show_choices(markup, "marking-left", partial(after_saving, place.open_hand_in, book))
