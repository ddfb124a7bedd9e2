"""The track as its own editor: its shape, length and routes, and what is on its squares."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import streamlit as st
from markupsafe import Markup

from workbench.classroom import designs
from workbench.games.cards.card import Card
from workbench.games.look import LARGEST_GRID, Look
from workbench.games.race import editing
from workbench.games.race.editing import Edited
from workbench.games.race.layout import is_drawn
from workbench.games.race.routes import COURSES, course_of
from workbench.games.race.settings import RaceSettings
from workbench.games.retelling import Retelling
from workbench.ui.boards import brushes
from workbench.ui.boards.board import LOOK, SHARED_FILES, OnChange
from workbench.ui.boards.markup import icon, tag, when
from workbench.ui.boards.race import art
from workbench.ui.boards.race.ground import CELL, centres, ground, view_box
from workbench.ui.kit import session
from workbench.ui.kit.outbox import Sent, show_editor

LAYOUT_SETTINGS = ("length", "routes", "start_steps", "safe_squares", "jumps")
_FILES = [f"boards/race/editor{name}" for name in ("_sketch.js", ".js", ".css")]
_SHAPES = {"snake": "Snake", "spiral": "Spiral", "ring": "Ring"}
_OWN = "own"  # In a list: what the design has now, which is none of the usual choices.


class _Question(NamedTuple):
    """An edit that would take other things with it waits for a yes."""

    about: tuple[int, int]  # The design and its revision.
    edit: Sent
    losses: Sequence[str]


def edit_layout(
    settings: RaceSettings,
    look: Look,
    on_change: OnChange,
    locked: Collection[str],
    key: str,
    starters: Sequence[Card],
) -> None:
    question_key = f"{key}-question"

    def waiting() -> _Question | None:
        question: _Question | None = st.session_state.get(question_key)
        return question if question and question.about == _revision() else None

    def receive(sent: Sent) -> None:
        # Several edits can arrive before the board is drawn again.
        design, question = session.shown().design, waiting()
        st.session_state.pop(question_key, None)
        assert isinstance(design.settings, RaceSettings)
        if "undo" in sent:
            session.go_back(designs.undo)
            session.raise_refusal(session.TOP)
            return
        if "answer" in sent and not (sent["answer"] and question):
            return
        edit = question.edit if question and "answer" in sent else sent
        edited = after_edit(design.settings, design.look, edit, locked, starters)
        changes = editing.changes_to(design.settings, edited.settings, locked)
        if edited.losses and edit is sent:
            st.session_state[question_key] = _Question(_revision(), sent, edited.losses)
        else:
            on_change({**changes, LOOK: edited.look})
            session.raise_refusal(key)

    offered, question = brushes.brushes(settings.cards, starters), waiting()
    data = {
        "html": _editor(settings, look, locked, offered, question),
        "about": f"{session.who().id} {session.shown().id}",
        "isAsking": bool(question),
        "brushes": [brush._asdict() for brush in offered],
        "fields": {
            "shape": _shape(settings, look),
            "length": settings.length,
            "course": course_of(settings.routes) or _OWN,
        },
        "safe": settings.safe_squares,
        "path": _path(settings, look),
        "largestGrid": LARGEST_GRID,
    }
    show_editor([*SHARED_FILES, *brushes.FILES, *_FILES], key, data, receive)


def _revision() -> tuple[int, int]:
    return session.shown().id, session.shown().revision


def after_edit(
    settings: RaceSettings, look: Look, edit: Sent, locked: Collection[str], starters: Sequence[Card]
) -> Edited:
    """For an edit as editor.js sends it."""
    match edit:
        case {"brush": brush, "square": square, "paint": paint}:
            cards = brushes.after_stroke(settings.cards, starters, brush, square, paint=paint)
            return Edited(settings.changed({"cards": cards}), look)
        case {"jump": [start, end]}:
            return Edited(editing.with_jump(settings, start, end), look)
        case {"safe": is_safe, "square": square}:
            return Edited(editing.with_safe_square(settings, square, is_safe=is_safe), look)
        case {"seat": seat, "square": square}:
            return Edited(editing.with_head_start(settings, seat, square), look)
        case {"ending": ending}:
            return Edited(settings.changed({"ending": ending}), look)
        case {"erase": square}:
            return editing.erased(settings, look, square, locked)
        case {"shape": shape} if shape in _SHAPES:
            return editing.with_shape(settings, look, shape)
        case {"length": typed}:
            return editing.with_length(settings, look, typed)
        case {"course": course} if course in COURSES:
            return editing.with_course(settings, look, course)
        case {"path": cells}:
            return editing.with_path(settings, look, [(column, row) for column, row in cells])
    return Edited(settings, look)


def _shape(settings: RaceSettings, look: Look) -> str:
    if is_drawn(settings, look) or course_of(settings.routes) == "mirrored":
        return _OWN
    return look.shape if look.shape in _SHAPES else "snake"


def _path(settings: RaceSettings, look: Look) -> Sequence[tuple[int, int]]:
    """What Draw begins with. Routes that branch are no path."""
    is_path = is_drawn(settings, look) and course_of(settings.routes) not in (None, "mirrored")
    return look.cells[: settings.squares[-1]] if is_path else ()


def _editor(
    settings: RaceSettings,
    look: Look,
    locked: Collection[str],
    offered: Sequence[brushes.Brush],
    question: _Question | None,
) -> Markup:
    seats = [
        tag(
            "button.button",
            icon(art.token(look, seat)),
            tag("span.name", _name(settings, look, seat)),
            data_seat=seat,
        )
        for seat in range(settings.players)
    ]
    cannot_undo = None if session.shown().can_undo else "true"
    undo = tag("button.button.undo", "Undo", data_do="undo", aria_disabled=cannot_undo)
    return tag(
        "div.editor",
        tag("div.fields", *_fields(settings, look, locked)),
        tag("div.question", *(_asking(question) if question else ()), role="alert"),
        brushes.brush_bar(offered, *_tools(settings, locked), is_locked="cards" in locked),
        tag("div.tools.seats", *seats, role="group", aria_label="Who gets a head start"),
        tag("div.words", tag("p.hint", role="status"), undo),
        tag("div.room", _board(settings, look)),
        tag("div.sketch"),
        tag("div.advice", *_about_idle_coins(settings, look, locked)),
    )


def _name(settings: RaceSettings, look: Look, seat: int) -> str:
    return look.names(settings.seat_names)[seat]


def _fields(settings: RaceSettings, look: Look, locked: Collection[str]) -> list[Markup]:
    def labelled(label: str, control: Markup, setting: str = "") -> Markup:
        return tag("label", tag("span", label, " (fixed)" * (setting in locked)), control)

    def choice(name: str, options: Mapping[str, str], is_fixed: bool) -> Markup:
        listed = (tag("option", label, value=value) for value, label in options.items())
        return tag("select", *listed, data_field=name, disabled="" if is_fixed else None)

    course = course_of(settings.routes)
    own_shape = {_OWN: "Drawn" if is_drawn(settings, look) else "Lanes"}
    shapes = _SHAPES | (own_shape if _shape(settings, look) == _OWN else {})
    courses = COURSES | ({} if course else {_OWN: "Their own routes"})
    length = tag(
        "input", data_field="length", inputmode="numeric", disabled="" if "length" in locked else None
    )
    fields = [
        labelled("Shape", choice("shape", shapes, course == "mirrored" and not is_drawn(settings, look))),
        tag("button.button", tag("span", "✏️ ", aria_hidden="true"), "Draw", data_do="draw"),
        labelled("Length", length, "length"),
    ]
    if settings.players > 1 or course != "shared":
        fields.append(labelled("Players run", choice("course", courses, "routes" in locked), "routes"))
    return fields


def _asking(question: _Question) -> list[Markup]:
    return [
        tag("strong", "That would take away:"),
        tag("ul", *(tag("li", loss) for loss in question.losses)),
        tag("button.button.main", "Do it anyway", data_do="yes"),
        tag("button.button", "Keep things as they are", data_do="no"),
    ]


def _tools(settings: RaceSettings, locked: Collection[str]) -> list[Markup]:
    def tool(name: str, picture: Markup, label: str, is_fixed: bool, why_not: str | None = None) -> Markup:
        off = "true" if is_fixed or why_not else None
        name_tag = tag("span.name", label)
        return tag("button.button", picture, name_tag, data_tool=name, aria_disabled=off, data_why=why_not)

    def emoji(picture: str) -> Markup:
        return tag("span.emoji", picture, aria_hidden="true")

    no_captures = "Nobody is captured in this game. First set Meeting to “send it back” or “swap places”."
    is_all_fixed = all(name in locked for name in ("jumps", "safe_squares", "start_steps", "cards"))
    return [
        tool("jump", icon(art.ladder(-22 + 36j, 22 - 36j, art.COLOUR)), "Ladder or snake", "jumps" in locked),
        tool("erase", emoji("🧽"), "Eraser", is_all_fixed),
        tool("start", emoji("👟"), "Head start", "start_steps" in locked),
        tool(
            "safe",
            icon(art.shield(art.COLOUR)),
            "Safe square",
            "safe_squares" in locked,
            None if settings.captures or "safe_squares" in locked else no_captures,
        ),
    ]


def _board(settings: RaceSettings, look: Look) -> Markup:
    box, seats = view_box(settings, look), editing.starting_seats(settings)
    squares = [
        tag(
            "button.spot",
            icon(art.token(look, seats[square])) if square in seats else "",
            style=f"--x:{(at.real - box.x) / CELL:g};--y:{(at.imag - box.y) / CELL:g}",
            data_square=square,
            data_holds=", ".join(_on(settings, look, square, seats.get(square))),
            data_objection=editing.why_nobody_stops(settings, square) or None,
        )
        for square, at in centres(settings, look).items()
    ]
    return tag(
        f"div.board{when(box.is_lanes, 'lanes')}",
        tag("svg.ground", ground(settings, look), viewBox=str(box), aria_hidden="true"),
        tag("svg.band", tag("line"), aria_hidden="true"),
        *squares,
        style=f"--columns:{box.width / CELL:g};--rows:{box.height / CELL:g}",
    )


def _on(settings: RaceSettings, look: Look, square: int, seat: int | None) -> list[str]:
    """For those who cannot see the board. The brushes add the cards."""
    return [
        *["the goal"] * (square in settings.goals),
        *(settings.jump_name(*jump) for jump in settings.jumps if square in jump),
        *["safe"] * (settings.captures and square in settings.safe_squares),
        *([] if seat is None else [f"start of {_name(settings, look, seat)}"]),
    ]


def _about_idle_coins(settings: RaceSettings, look: Look, locked: Collection[str]) -> list[Markup]:
    """A treasure square gives coins, which by themselves change nothing."""
    cards = settings.cards_in_play
    read = {condition.number for card in cards for condition in card.conditions}
    read |= {str(part.value) for card in cards for part in (*card.conditions, *card.updates)}
    coins = {"coins", "rival_coins"}
    if settings.ending == "coins" or coins & read or not coins & settings.card_numbers():
        return []
    retold = Retelling(settings, look)
    idle = tag("strong", retold("Nobody can use their coins yet. "))
    if "ending" in locked or settings.players == 1:
        return [tag("p", idle, retold("To make them count, add a rule that spends coins."))]
    return [
        tag("p", idle, "To make them count, add a rule that spends them, or:"),
        tag("button.button", retold("Let the most coins win"), data_do="coins"),
    ]
