"""Pig on the table: the dice, the points at risk and a score track for each seat."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from workbench.games.cards.codes import BUST, WON_BY_CARD
from workbench.games.codes import DRAWN, ROLL
from workbench.games.look import Side
from workbench.games.pig.narration import narrate
from workbench.games.pig.rules import AGAIN, BANK, BANKED, BUSTED, PigState, faces_shown
from workbench.games.pig.settings import PigSettings
from workbench.ui.boards.board import Board
from workbench.ui.boards.cover import cover
from workbench.ui.boards.markup import icon, joined, tag, when
from workbench.ui.boards.pig import paper
from workbench.ui.boards.pig.dice import all_faces, die, sketch
from workbench.ui.boards.scene import Position, Scene, button
from workbench.ui.boards.sides import disc
from workbench.words import counted, listed

_TRACK_STEP = 50  # Without a target, tracks grow by this many points at a time.


class PigBoard(Board[PigSettings, PigState]):
    styles = ("boards/pig/scene.css",)
    narrate = staticmethod(narrate)
    score_sheet = staticmethod(paper.score_sheet)
    stand_ins = staticmethod(paper.stand_ins)

    def picture(self, settings: PigSettings, *, for_print: bool = False) -> str:
        colours = ["#000"] * settings.seats if for_print else self.seat_colours(settings)
        names = self.look.names(settings.seat_names) if self.look.has_sides(settings.seats) else ()
        sides = [(disc(self.look.side(seat).token, colours[seat]), name) for seat, name in enumerate(names)]
        return all_faces(settings, sides, for_print=for_print)

    def cover(self, settings: PigSettings) -> str:
        return cover(settings, self.look, sketch(settings))

    def scene(self, settings: PigSettings, position: Position) -> Scene:
        state, can_act = position.state, position.can_act
        may_bank = can_act and bool(state.option_count)
        buttons = [
            button(
                "Roll",
                AGAIN if state.option_count else ROLL,
                main=True,
                enabled=can_act,
                aria_keyshortcuts="R",
            ),
            button(
                f"Bank {state.turn_total}" if may_bank else "Bank",
                BANK,
                enabled=may_bank,
                aria_keyshortcuts="B",
            ),
        ]
        colours = self.seat_colours(settings)
        sides = [replace(self.look.side(seat), colour=colour) for seat, colour in enumerate(colours)]
        return Scene(
            joined([_tray(settings, position), _tracks(settings, position, sides)]),
            "roll again, or bank?"
            if state.option_count
            else f"roll the {'die' if settings.dice == 1 else 'dice'}.",
            buttons,
            pause=1300 if state.event == BUSTED else 850,
        )

    def how_won(self, settings: PigSettings, state: PigState) -> str:
        if state.ending == DRAWN:
            return f"The top score, {counted(int(state.scores.max()), 'point')}, is shared."
        return f"The winning score is {counted(int(state.scores[state.winner]), 'point')}."


def _tray(settings: PigSettings, position: Position) -> Markup:
    state = position.state
    faces = faces_shown(settings, int(state.last_roll)) if state.rolls else [None] * settings.dice
    dice = tag(
        f"div.dice{when(state.rolls > position.before.rolls, 'thrown')}",
        *(icon(die(settings, face)) for face in faces),
        role="img",
        aria_label=f"Rolled {listed(faces)}" if state.rolls else "Not rolled yet",
        style=f"--dice:{settings.dice}",
        data_fresh=state.rolls,
    )
    return tag(
        f"div.tray{when(state.event == BUSTED, 'bust')}",
        dice,
        _turn_total(position),
        tag("p.danger", _danger(settings, state)),
    )


def _turn_total(position: Position) -> Markup:
    state, name = position.state, position.names[position.before.seat]
    if state.moment == BUST:
        figure, words = "Bust?", f"{state.turn_total} at risk"
    elif state.event == BUSTED:
        figure, words = "Bust!", f"{name} scored nothing"
    elif state.event == BANKED:
        figure, words = f"+{state.last_turn_total}", f"{name} banked"
    else:
        figure, words = str(state.turn_total), "at risk this turn"
    return tag("p.total", tag("b", figure), " ", tag("span", words))


def _danger(settings: PigSettings, state: PigState) -> str:
    if not settings.bust_faces:
        return "Only a rule card can bust you"
    safe_left = settings.safe_rolls - int(state.good_rolls)
    bust = f"bust on {listed(settings.bust_faces, 'or')}"
    return f"{counted(safe_left, 'safe roll')} left, then {bust}" if safe_left > 0 else bust.capitalize()


def _tracks(settings: PigSettings, position: Position, sides: Sequence[Side]) -> Markup:
    state = position.state
    is_mid_round = position.playing or settings.ending == "race" or state.ending == WON_BY_CARD
    round_now = state.rounds_played + is_mid_round
    if settings.ending == "rounds":
        furthest = max(state.scores.max(), state.scores[state.seat] + state.turn_total)
        length = (furthest // _TRACK_STEP + 1) * _TRACK_STEP
        goal, progress = "Most points wins", f"Round {max(1, round_now)} of {settings.rounds}"
    else:
        length, progress = settings.target, f"Round {max(1, round_now)}"
        goal = (
            f"First to bank {length}"
            if settings.ending == "race"
            else f"Reach {length}, then finish the round"
        )
    room = when(settings.players <= 2, "roomy") + when(settings.players > 4, "crowded")
    return tag(
        f"div.tracks{room}{when(settings.ending != 'rounds', 'race')}",
        tag("p.goal", tag("b", goal), tag("span.note", progress)),
        *(_track(position, seat, side, length) for seat, side in enumerate(sides)),
    )


def _track(position: Position, seat: int, side: Side, length: int) -> Markup:
    state = position.state
    active = position.playing and state.seat == seat
    score, at_risk = state.scores[seat], state.turn_total * active
    own_name = tag("span.note", f" {side.name}") if side.name else ""
    bars = [
        tag(f"i.{name}", style=f"translate:{min(1, points / length) - 1:.1%}")
        for name, points in (("risked", score + at_risk), ("banked", score))
    ]
    return tag(
        f"div.track{when(active, 'active')}",
        tag("b.name", f"{side.token} {position.names[seat]}".strip(), own_name),
        tag("span.score", tag("b", score), tag("span", f" +{at_risk}" if at_risk else "")),
        tag("div.lane", tag("div.rail", *bars)),
        style=f"--seat:{side.colour}",
    )
