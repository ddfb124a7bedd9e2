"""Everything that students have typed for each other, for the teacher to read and hide."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st
from markupsafe import Markup

from workbench.classroom import Who, classes, names, playtests
from workbench.classroom.hidden_words import HiddenWords
from workbench.classroom.versions import Version
from workbench.design import Design
from workbench.ui.evidence.summaries import own_words
from workbench.ui.kit import session
from workbench.ui.kit.markup_buttons import choice, show_choices
from workbench.ui.kit.text import say, table, tag
from workbench.ui.teaching.classes import change


class _Text(NamedTuple):
    id: int
    writer: str
    words: Markup
    hidden: bool


@st.fragment(run_every=5)
def show_shared_text(class_id: int) -> None:
    who = session.who()
    session.explain()
    set_design = classes.get_class(who, class_id).restrictions.set_design
    called = names.by_nickname(who, class_id)
    shared = [
        _Text(
            version.id,
            called.get(version.author, version.author),
            _seen_by_classmates(version, set_design),
            version.hidden,
        )
        for version in playtests.class_gallery(who, class_id)
    ]
    said = [
        _Text(
            answer.id,
            called.get(answer.tester, answer.tester),
            tag("div", answer.rule_to_change, tag("small", f"To {called.get(answer.author, answer.author)}")),
            answer.hidden,
        )
        for answer in playtests.class_feedback(who, class_id)
        if answer.rule_to_change
    ]
    say(
        "The newest is first. Hiding takes the words off classmates’ screens, the projector, reports and "
        "the ZIP, even if the student saves them again."
        if shared or said
        else "Nothing is shared yet.",
        "note",
    )
    _show("Shared versions", shared, playtests.hide_version)
    _show("Feedback", said, playtests.hide_feedback)


def _seen_by_classmates(version: Version, set_design: Design | None) -> Markup:
    words = own_words(version.design, HiddenWords(), set_design)
    return tag("div", version.design.title, tag("small", version.why), words)


def _show(title: str, texts: Sequence[_Text], hide: Callable[[Who, int, bool], None]) -> None:
    """A button's value is the id to hide, or minus the id to unhide, so a repeated click undoes nothing."""
    rows = [
        (
            text.writer,
            tag("div", tag("span.wb-chip.changed", "Hidden"), tag("del", text.words)),
            choice("Unhide", -text.id),
        )
        if text.hidden
        else (text.writer, text.words, choice("Hide", text.id))
        for text in texts
    ]
    markup = table(("From", title, "Action"), rows, title) if rows else Markup()
    show_choices(markup, f"moderate-{title}", lambda value: change(hide, abs(value), value > 0))
