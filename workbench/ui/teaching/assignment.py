"""The design that the teacher sets, with what is frozen in it."""

import streamlit as st

from workbench.classroom import assignments, classes, designs, lessons
from workbench.classroom.classes import Class
from workbench.classroom.permissions import PERMISSIONS
from workbench.classroom.restrictions import CARDS, Restrictions
from workbench.design import bundled_designs
from workbench.ui.designer.lessons.overview import card_limit_note
from workbench.ui.evidence.summaries import drawing
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say, subheading, tag
from workbench.ui.teaching.card_limit import ask_about_cards
from workbench.ui.teaching.lesson_choice import pick_lesson
from workbench.words import listed

_PLACE = "set-design"


def show_set_design(class_: Class, current: lessons.SetLesson | None) -> None:
    design, frozen = class_.restrictions.set_design, class_.restrictions.frozen
    subheading("Their lesson" if current else "Their game")
    if current:
        st.html(tag("p.wb-lead", tag("strong", current.lesson.title)))
    elif design and design.settings:
        labels = [field.label for name, field in design.settings.fields().items() if name in frozen]
        st.html(tag("p.wb-lead", tag("strong", design.title)))
        forbidden = class_.restrictions.forbidden
        states = (
            words.forbidden if name in forbidden else words.allowed for name, words in PERMISSIONS.items()
        )
        limit = card_limit_note(class_.restrictions.extra_cards)
        say(f"Frozen: {listed(labels) if labels else 'nothing'}.{limit} {' '.join(states)}", "note")
    else:
        say(
            "Students start with Pig and can change anything, until you pick a lesson or set a design.",
            "note",
        )
    with st.container(horizontal=True, gap="xsmall"):
        if st.button("Pick a lesson", type="secondary" if design else "primary", width="stretch"):
            pick_lesson(class_.id)
        if st.button("Set a design", width="stretch"):
            _choose(class_)


@st.dialog("Set a design", width="medium")
def _choose(class_: Class) -> None:
    now = class_.restrictions
    offered = _on_offer(class_)
    name = st.selectbox("Students start from", offered)
    chosen = offered[name]
    design = chosen.start
    assert design.settings
    st.html(drawing(design))
    say("To set a file or a game of your own, first open it on the Designs page.", "note")
    fields = {name: field for name, field in design.settings.fields().items() if name != CARDS}
    frozen = st.pills(
        "Freeze settings. Students see these, but cannot change them.",
        fields,
        default=[name for name in fields if name in chosen.frozen],
        key=f"frozen-{class_.id}-{name}",
        format_func=lambda name: plain(fields[name].label),
        selection_mode="multi",
        wrap=True,
    )
    has_cards, extra_cards = ask_about_cards(
        design.settings, CARDS not in chosen.frozen, chosen.extra_cards, f"cards-{class_.id}-{name}"
    )
    if not has_cards and CARDS in design.settings.fields():
        frozen = [*frozen, CARDS]
    allowed = []
    for setting, words in PERMISSIONS.items():
        if st.checkbox(words.ask, setting not in now.forbidden):
            allowed.append(setting)
        elif design.settings.uses(setting):
            say(words.warning, "note")
    if chosen is not now:
        say(
            "It opens on every screen. Each game has its own gallery and hand-ins, and earlier work is kept.",
            "note",
        )
        if lessons.class_lesson(session.who(), class_.id):
            say("This ends the lesson.", "note")
    if st.button("Set it for the class", type="primary"):
        with session.trying(_PLACE):
            classes.allow(session.who(), class_.id, allowed)
            if chosen is now:
                lessons.freeze(session.who(), class_.id, frozen, extra_cards)
            else:
                classes.set_design(session.who(), class_.id, design, frozen, extra_cards)
            st.rerun()
    session.explain(_PLACE)


def _on_offer(class_: Class) -> dict[str, Restrictions]:
    """By a name that tells them apart: the current design, those set before, and then fresh ones."""
    now, ready_made = class_.restrictions, list(bundled_designs().values())
    listing = [(now, "")] if now.set_design else []
    listing += [(before, " (set before)") for before in assignments.set_before(session.who(), class_.id)]
    taken = [one.start for one, _ in listing]
    for design in dict.fromkeys([*ready_made, *(one.design for one in designs.list_designs(session.who()))]):
        if design not in taken:
            listing.append((Restrictions(design), "" if design in ready_made else " (yours)"))
    offered: dict[str, Restrictions] = {}
    for one, remark in listing:
        if one.start.settings:
            name = one.start.title + remark
            offered[f"{name}, {len(offered) + 1}" if name in offered else name] = one
    return offered
