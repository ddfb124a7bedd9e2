"""What the teacher marks from: the game, to read or to play, its story, and the student's own words."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import hand_ins, matches
from workbench.classroom.gradebook import Gradebook
from workbench.classroom.hand_ins import Evidence, HandIn
from workbench.classroom.hidden_words import hidden_words
from workbench.classroom.marks import Go
from workbench.classroom.versions import Version
from workbench.design.page import write_prose
from workbench.design.retold import retold_lines
from workbench.games.bots import EXPERT
from workbench.games.match import Player
from workbench.ui.boards.table import YOU, animate_from_start
from workbench.ui.designer.lessons import predicting
from workbench.ui.designer.lessons.questions import as_written
from workbench.ui.designer.paper.markdown import formatted
from workbench.ui.designer.play.match import show_match
from workbench.ui.designer.play.players import bot_player, told_apart
from workbench.ui.designer.rules import rules_html
from workbench.ui.designer.story import show_story
from workbench.ui.evidence.summaries import changes_as_lines, drawing, marked, own_words
from workbench.ui.kit import session
from workbench.ui.kit.text import say, tag
from workbench.ui.teaching.marking.saving import after_saving


def show_their_work(book: Gradebook, go: Go) -> None:
    hand_in = hand_ins.read_hand_in(session.who(), go.id, go.partner_id)
    if (version := hand_in.version) is None:
        say("They have deleted this version since.")
        return
    at_table = matches.current_match(session.who())
    with st.container(key="their-game", gap="xsmall"):
        if at_table and at_table.version_id == version.id and at_table.match.can_replay:
            show_match(at_table)
            leave = (matches.leave_match, session.who())
            st.button("Stop playing", icon=":material/close:", on_click=after_saving, args=leave)
        else:
            _show_game(hand_in, version)
    names = book.names if go.partner_id else {}
    parts = (_evidence(one, names.get(one.student_id, "")) for one in hand_in.evidence)
    st.html(tag("div", *parts, tag("h2.wb-subheading.wb-part", "Its story")))
    show_story(version.id)


def _show_game(hand_in: HandIn, version: Version) -> None:
    design, hidden = version.design, hidden_words(session.who(), version.author_id)
    title = marked(design.title, hidden.are_in(design.title))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(tag("h2.wb-subheading", title, f", version {version.number}"))
        if design.settings:
            st.button("Play it", icon=":material/casino:", on_click=after_saving, args=[_play, version])
    if design.settings:
        rules = rules_html(design.settings, design.introduction, design.house_rules, look=design.look)
        whole = tag("details.wb-numbers", tag("summary", "All its rules"), rules)
    else:
        summary = tag("summary", "The workbench cannot play it. Read it here.")
        whole = tag("details.wb-numbers", summary, formatted(write_prose(design)))
    parts = (
        drawing(design),
        changes_as_lines(retold_lines(design, version.changes), most=100),
        own_words(design, hidden, hand_in.set_design),
    )
    st.html(tag("div", *parts, *(tag("p.wb-refusal", one) for one in version.objections), whole))


def _play(version: Version) -> None:
    settings = version.design.settings
    assert settings
    players = told_apart([Player(YOU), *[bot_player(settings, EXPERT)] * (settings.seats - 1)])
    matches.start_match(session.who(), players, version_id=version.id, length=1)
    animate_from_start()


def _evidence(evidence: Evidence, name: str) -> Markup:
    """`name` tells a pair's work apart."""
    answers = [as_written(evidence.answers)] if evidence.answers else []
    parts = {"Answers": answers, "Predictions": [predicting.for_teacher(one) for one in evidence.predictions]}
    tuner = tag(
        "p.wb-part", tag("span.wb-chip.changed", f"{name} used Tune for me" if name else "Used Tune for me")
    )
    return Markup().join(
        [
            tuner if evidence.used_tuner else "",
            *(
                tag("div", tag("h2.wb-subheading.wb-part", f"{title}: {name}" if name else title), *items)
                for title, items in parts.items()
                if items
            ),
        ]
    )
