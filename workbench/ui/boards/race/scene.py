"""One moment of a race on the table."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from workbench.games.codes import ROLL
from workbench.games.look import Look
from workbench.games.race.journeys import held_steps, steps_of
from workbench.games.race.narration import landing, place_name, throws_coins
from workbench.games.race.rules import NO_MOVE, faces_shown
from workbench.games.race.settings import RaceSettings
from workbench.ui.boards.markup import icon, joined, lettering, tag, when
from workbench.ui.boards.pips import pips
from workbench.ui.boards.race import art, pictures
from workbench.ui.boards.race.ground import CELL, ground, view_box
from workbench.ui.boards.race.tokens import Tokens
from workbench.ui.boards.scene import Position, Scene, button
from workbench.words import counted, listed

_WIDE = 1.6  # A board this many times as wide as high has the table's whole width.


@lru_cache(maxsize=64)
def artwork(settings: RaceSettings, look: Look) -> Markup:
    """The ground is sent once, however many frames show it."""
    defined = tag("defs", tag("g", ground(settings, look), id="race-ground"))
    return tag("svg", defined, width=0, height=0, aria_hidden="true", style="position:absolute")


def scene(settings: RaceSettings, look: Look, position: Position) -> Scene:
    tokens, state = Tokens(settings, look, position), position.state
    sides = tag("ul.sides", *(_side(tokens, seat) for seat in range(settings.players)))
    felt = joined([sides, _field(tokens), _dice(settings, position), _key(settings)])
    pause = tokens.travel_time + 450 if tokens.journeys else 1500 if state.event == NO_MOVE else 700
    if tokens.options:
        prompt = f"pick a token to move {counted(int(state.steps), 'square')}."
        return Scene(felt, prompt, list(_moves(tokens)), pause)
    verb, thing = ("Throw", "coin") if throws_coins(settings) else ("Roll", "die")
    things = thing if settings.dice == 1 else {"coin": "coins", "die": "dice"}[thing]
    roll = button(verb, ROLL, main=True, enabled=position.can_act, aria_keyshortcuts="R")
    return Scene(felt, f"{verb.lower()} the {things}.", [roll], pause)


def _moves(tokens: Tokens) -> Iterator[Markup]:
    settings, state = tokens.settings, tokens.state
    for number, step in enumerate(tokens.options):
        start, end = (place_name(settings, state.seat, at) for at in (step, landing(settings, state, step)))
        label = " → ".join(name.removeprefix("the ").capitalize() for name in (start, end))
        yield button(label, step, aria_label=f"Move from {start} to {end}", data_option=number)


def _field(tokens: Tokens) -> Markup:
    box = view_box(tokens.settings, tokens.look)
    drawing = tag(
        "svg.ground",
        tag("use", href="#race-ground"),
        viewBox=str(box),
        role="img",
        aria_label=_described(tokens.settings),
    )
    return tag(
        f"div.field{when(box.width > _WIDE * box.height, 'wide')}{when(box.is_lanes, 'lanes')}",
        drawing,
        tag("div", *tokens.standing()),
        tag("div", *tokens.choices()),
        style=f"--across:{box.width / CELL:g};--down:{box.height / CELL:g};--travel:{tokens.travel_time}ms",
    )


_described = lru_cache(maxsize=64)(pictures.described)


def _side(tokens: Tokens, seat: int) -> Markup:
    settings, look, state = tokens.settings, tokens.look, tokens.state
    is_up = tokens.position.playing and state.seat == seat
    name, side = tokens.position.names[seat], look.side(seat).name
    theme = [tag("span.between", " · "), side] if side and side != name else []
    notes = [_whereabouts(tokens, seat)] if settings.tokens == 1 else _off_the_board(tokens, seat)
    if settings.ending == "coins":
        notes.append(tag("span.chip.coins", counted(int(state.coins[seat]), "coin")))
    return tag(
        f"li.side{when(is_up, 'active')}",
        icon(art.token(look, seat)),
        tag("span.name", tag("b", name), tag("span.note", *theme)),
        tag("span.where", *notes),
        style=f"--seat:{art.seat_colour(look, seat)}",
    )


def _whereabouts(tokens: Tokens, seat: int) -> Markup:
    """Of a seat's only token."""
    settings, state = tokens.settings, tokens.state
    [step] = steps_of(settings, state, seat)
    how = "held on" if held_steps(settings, state, seat) else "on" if 0 < step < settings.length else "at"
    return tag("span", f"{how} {place_name(settings, seat, step)}")


def _off_the_board(tokens: Tokens, seat: int) -> list[Markup]:
    """The tokens that wait at the start, which can be picked here, and those at the goal."""
    settings, steps = tokens.settings, steps_of(tokens.settings, tokens.state, seat)
    waiting, home = (
        [f"{name} ", tag("b", steps[step]), tag("span.pile", *[tag("i")] * steps[step])]
        for name, step in (("Start", 0), ("Goal", settings.length))
    )
    start = tag("span.yard", *waiting)
    if seat == tokens.state.seat and 0 in tokens.options:
        start = tag("span.yard.ready", *waiting, data_action=0, data_option=tokens.options.index(0))
    elif seat == tokens.state.seat and 0 in tokens.blocked:
        start = tag("button.yard", *waiting, aria_disabled="true", data_why=tokens.why_not(0))
    out = [place_name(settings, seat, step) for step in steps if 0 < step < settings.length]
    return [start, tag("span.yard", *home), tag("span.unseen", f"On {listed(out)}." if out else "")]


def _dice(settings: RaceSettings, position: Position) -> Markup:
    state = position.state
    faces = faces_shown(settings, int(state.last_roll)) if state.rolls else []
    draw = _coin if throws_coins(settings) else _die
    shown = [icon(draw(face)) for face in faces] or [icon(draw(None))] * settings.dice
    return tag(
        f"div.dice{when(state.rolls > position.before.rolls, 'thrown')}",
        *shown,
        tag("b.steps", sum(faces) if len(faces) > 1 else ""),
        role="img",
        aria_label=f"The last roll was {sum(faces)}" if faces else "Nobody has rolled yet",
        data_fresh=state.rolls,
    )


@lru_cache(maxsize=32)
def _die(face: int | None) -> Markup:
    body = tag(
        "rect", x=-46, y=-46, width=92, height=92, rx=18, fill="#fff", stroke="#8d8470", stroke_width=3
    )
    return body + pips(face, "#23283A")


def _coin(face: int | None) -> Markup:
    """Heads is gold and has a head."""
    fill, ink = ("#FFD84D", "#7A5A00") if face else ("#ECEAE4", "#77746B")
    disc = tag("circle", r=45, fill=fill, stroke=ink, stroke_width=4)
    head = tag("circle", cy=-12, r=14, fill=ink) + tag("path", d="M-23 27a23 21 0 0 1 46 0z", fill=ink)
    return disc + (head if face else lettering("?" if face is None else 0, 48, ink))


@lru_cache(maxsize=64)
def _key(settings: RaceSettings) -> Markup:
    return tag(
        "p.key.note", *(tag("span", icon(sign), words) for sign, words in pictures.key(settings, art.COLOUR))
    )
