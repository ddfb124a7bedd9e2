"""The parts of the form in which a lesson is written."""

from contextlib import suppress
from functools import partial
from operator import methodcaller

import streamlit as st

from workbench.analysis.goals import BothEndings, Fair
from workbench.classroom import designs, library
from workbench.classroom.restrictions import CARDS
from workbench.design import Design, bundled_designs, differences
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.bots import EXPERT
from workbench.games.cards.codes import MOST_CARDS
from workbench.lessons import AIDS, DESTINATIONS, MOST_QUESTIONS, MOST_STEPS, Draft
from workbench.ui.designer.lessons.overview import aids_for, card_limit_in_words
from workbench.ui.evidence.summaries import changes_in_words, drawing
from workbench.ui.kit import session
from workbench.ui.kit.text import plain, say, subheading, tag
from workbench.ui.teaching.card_limit import card_limits
from workbench.ui.teaching.planning import uploads
from workbench.ui.teaching.planning.fields import Fields
from workbench.words import listed

_line = partial(st.text_input, autocomplete="off")
_number = partial(_line, type="phone", icon="", placeholder="")
_lines = partial(st.text_area, height="content")
_several = partial(st.pills, selection_mode="multi", wrap=True)


def show_game(fields: Fields) -> None:
    draft = fields.draft
    with st.container(key="card-about"):
        with st.container(key="wide-first-about", horizontal=True):
            fields.box(_line, "Title", ("title",))
            fields.box(_line, "Ages (optional)", ("ages",), placeholder="12–14", width=150)
        fields.box(_line, "In one sentence (optional)", ("summary",))
    with st.container(key="card-start"):
        with st.container(horizontal=True, vertical_alignment="center"):
            name = tag("div", tag("span.wb-question", "Students start from"), tag("b", draft.design.title))
            st.html(tag("div.wb-start", drawing(draft.design), name))
            if st.button("Choose another game"):
                _choose_game(fields)
        known = draft.start.fields()
        fields.choice(
            _several,
            "What may students change?",
            ("open",),
            draft.open,
            options=list(known),
            format_func=lambda name: plain(known[name].label),
        )
        if CARDS in draft.open:
            extra = draft.get(("extra_cards",), MOST_CARDS)
            fields.choice(
                st.selectbox,
                "How many rule cards?",
                ("extra_cards",),
                extra,
                options=card_limits(draft.start, extra),
                format_func=card_limit_in_words,
            )


@st.dialog("Choose the game", width="medium", on_dismiss="rerun")
def _choose_game(fields: Fields) -> None:
    def use(design: Design) -> None:
        library.edit_entry(session.who(), fields.entry.id, lambda draft: draft.with_design(design))

    offered = _designs_on_offer()
    name = st.selectbox("Students start from", offered, None, placeholder="One of yours, or a ready-made one")
    say("For other starting rules, change a game on the Tweak page. It is then in this list.", "note")
    if name:
        st.html(drawing(offered[name]))
    if st.button("Use this game", type="primary", disabled=not name) and name:
        with session.trying():
            use(offered[name])
        st.rerun()
    uploads.ask_for_file("Or a design file", lambda draft: use(draft.design))


def _designs_on_offer() -> dict[str, Design]:
    """By a name that tells them apart."""
    ready_made = list(bundled_designs().values())
    offered: dict[str, Design] = {}
    for saved in designs.list_designs(session.who()):
        if saved.design.settings and saved.design not in ready_made:
            changes = differences(saved.original, saved.design)
            name = f"Yours: {saved.design.title}" + f" ({changes_in_words(changes, 2)})" * bool(changes)
            offered[f"{name}, {len(offered) + 1}" if name in offered else name] = saved.design
    return offered | {design.title: design for design in ready_made}


def show_goal(fields: Fields) -> None:
    draft = fields.draft
    with st.container(key="card-aim"):
        example = "Make a game that testers call tense."
        fields.box(_line, "The goal, as students read it", ("goal", "text"), placeholder=example)
        fields.switch("I judge who has reached it, when I mark", ("goal", "judged"))
    with st.container(key="card-checks"):
        subheading("What the workbench checks")
        if draft.get(("goal", "judged"), False):
            say("These are optional. Students see how they do on them, and the last word is yours.", "note")
        else:
            say("A game that passes all that you fill in has reached the goal.", "note")
        for key, label, goal in (
            ("fair", "The game is fair", Fair()),
            ("both_endings", "Both ways to win matter", BothEndings()),
        ):
            if goal.applies(draft.start) or draft.get(("goal", key), False):
                fields.switch(label, ("goal", key))
        with st.grid(2, min_column_width=280):
            with st.container():
                fields.box(_line, "It takes about this many minutes", ("goal", "minutes"))
            with st.container():
                fields.box(
                    _line, "At least this many turns in 100 have a real choice", ("goal", "real_choices")
                )
            _show_bots(fields)


def _show_bots(fields: Fields) -> None:
    game = game_of(fields.draft.start)
    champion, rivals = fields.draft.get(("goal", "champion"), ""), fields.draft.get(("goal", "rivals"), [])

    def label(name: str) -> str:
        with suppress(WorkbenchError):
            return game.bot_label(name)
        return name

    bots = [name for name in dict.fromkeys([*game.simple_bots, EXPERT, champion, *rivals]) if name]
    shared = {"options": bots, "format_func": label, "accept_new_options": True}
    fields.choice(
        partial(st.selectbox, index=None, placeholder="No bot", **shared),
        "This bot must win",
        ("goal", "champion"),
        champion or None,
        lambda name: name or "",
        help="In Pig you can type others, such as hold:10 or rolls:2.",
    )
    fields.choice(
        partial(st.multiselect, placeholder="No bots", **shared),
        "Against each of",
        ("goal", "rivals"),
        rivals,
    )


def show_steps(fields: Fields) -> None:
    step_ids = fields.draft.step_ids
    fields.switch("Hold the class at each step, until I open the next", ("held",))
    for position, step_id in enumerate(step_ids):
        with st.container(key=f"card-step-{step_id}", gap="xsmall"):
            _show_step(fields, step_id, position)
    if len(step_ids) < MOST_STEPS:
        st.button("Add a step", icon=":material/add:", on_click=fields.edit, args=[Draft.with_new_step])


def _show_step(fields: Fields, step_id: str, position: int) -> None:
    step = ("steps", step_id)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        subheading(f"Step {position + 1}")
        for label, to in (("Move up", position - 1), ("Move down", position + 1)):
            if to in range(len(fields.draft.step_ids)):
                move = methodcaller("with_step_at", step_id, to)
                st.button(label, f"{label}-{step_id}", type="tertiary", on_click=fields.edit, args=[move])
        if st.button("Remove", f"remove-{step_id}", type="tertiary"):
            _confirm_removal(fields, step_id, position)
    with st.container(key=f"wide-first-{step_id}", horizontal=True):
        fields.box(_line, "Title", (*step, "title"))
        fields.box(_number, "Minutes", (*step, "minutes"), width=90)
        fields.choice(
            st.selectbox,
            "Main button",
            (*step, "leads_to"),
            fields.draft.get((*step, "leads_to"), ""),
            options=["", *DESTINATIONS],
            format_func=lambda name: DESTINATIONS.get(name, "Each page’s own"),
            width=230,
        )
    fields.box(_lines, "What students do", (*step, "text"))
    with st.grid(2, min_column_width=280):
        with st.container():
            hint = f"One on each line, up to {MOST_QUESTIONS}"
            fields.box(_lines, "Questions to answer (optional)", (*step, "questions"), placeholder=hint)
        with st.container():
            fields.box(_lines, "What you do (optional)", (*step, "teacher"), placeholder="Only you read this")


@st.dialog("Remove this step?")
def _confirm_removal(fields: Fields, step_id: str, position: int) -> None:
    say(f"Step {position + 1} and what you wrote in it will be gone.")
    if st.button("Remove it", type="primary"):
        fields.edit(lambda draft: draft.without_step(step_id))
        st.rerun()


def show_tools(fields: Fields) -> None:
    with st.container(key="card-aids"):
        fields.switch("Students predict before they see figures", ("predict",))
        aids, off = aids_for(fields.draft.start), fields.draft.get(("off",), [])
        fields.choice(
            _several,
            "Which tools and hints may students use?",
            ("off",),
            [name for name in aids if name not in off],
            lambda on: [name for name in AIDS if (name not in on if name in aids else name in off)],
            options=list(aids),
            format_func=AIDS.__getitem__,
        )
        labels = [label for name, label in aids.items() if name in off]
        say(f"Switched off: {listed(labels) if labels else 'nothing'}.")
        say("Tune for me and the hints can give the answer away.", "note")


def show_notes(fields: Fields) -> None:
    with st.container(key="card-own-notes"):
        say("Only you read these. Give each point its own line. Nothing checks the figures in them.", "note")
        fields.box(_lines, "Answers (optional)", ("answers",))
        fields.box(_lines, "What students may think (optional)", ("misconceptions",))
