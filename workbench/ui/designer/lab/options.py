"""What the lab's tools let one choose: bots, the number of games, the dice and settings to turn."""

from typing import Any, NamedTuple

import streamlit as st

from workbench.analysis.dials import dials
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.bots import EXPERT, Bot
from workbench.games.game import Game
from workbench.games.lab import Dial
from workbench.games.settings import Settings
from workbench.ui.evidence import gate
from workbench.ui.kit import session
from workbench.ui.kit.boxes import whole_number
from workbench.ui.kit.text import plain, say
from workbench.words import listed

_SIZES = (100, 1000, USUAL_GAMES, 100_000, 1_000_000)


class Run(NamedTuple):
    bots: tuple[str, ...]  # One for each seat, or one for them all.
    games: int
    seed: int


class Asked(NamedTuple):
    """What a tool was last asked to work out."""

    request: tuple[Any, ...]
    controls: object  # What its controls showed then.
    still_for: tuple[Settings | None, ...]  # The design then, and the variants that can be adopted.

    def still_holds(self, settings: Settings, controls: object) -> bool:
        """An answer is shown only under the controls that asked for it."""
        return controls == self.controls and settings in self.still_for


def remembered(key: str) -> dict[str, Any]:
    """Arguments for a control that keeps its value while another tool or page is open."""
    return {"key": key, "persist_state": "session"}


def choose_run(settings: Settings) -> Run:
    """The choices hold for every tool of the lab, until the page is reloaded."""
    with st.popover("Bots and games", icon=":material/smart_toy:"):
        chosen = choose_bots(settings)
        games = st.selectbox(
            "How many games",
            _SIZES,
            _SIZES.index(USUAL_GAMES),
            "{:,}".format,
            **remembered("games"),
        )
        bots, seed = checked(chosen, choose_seed(SEED, "seed"), "Bots and games")
    return Run(bots if len(set(bots)) > 1 else bots[:1], games, seed)


def choose_bots(settings: Settings) -> tuple[str, ...] | None:
    """One for each seat. None while a number is refused."""
    game, names = game_of(settings), session.shown().design.look.names(settings.seat_names)
    bots = tuple(filter(None, (_bot(game, seat, name) for seat, name in enumerate(names))))
    if EXPERT in bots:
        say("The expert is perfect where a game is small enough to solve, and strong elsewhere.", "note")
    return bots if len(bots) == settings.seats else None


def choose_seed(usual: int, key: str) -> int | None:
    seed = whole_number("Dice number", 0, 10**9, usual, **remembered(key))
    say("The same number always gives the same dice. Change it to see how much is luck.", "note")
    return seed


def checked(bots: tuple[str, ...] | None, seed: int | None, under: str) -> tuple[tuple[str, ...], int]:
    if bots is None or seed is None:
        raise WorkbenchError(f"Correct the number under “{under}”, and the bots will play.")
    return bots, seed


def _bot(game: Game, seat: int, seat_name: str) -> str | None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kind = st.selectbox(
            plain(seat_name),
            game.strategies,
            list(game.strategies).index(EXPERT),
            lambda name: game.strategies[name].label.format("…"),
            **remembered(f"bot-{game.id}-{seat}"),
        )
        return numbered_bot(game, kind, f"Number for Player {seat + 1}", f"bot-{kind}-{seat}")


def numbered_bot(game: Game, kind: str, label: str, key: str) -> str | None:
    """A bot's name, with a box for the number in `hold:20` if it takes one. None if that is refused."""
    numbers = game.strategies[kind].numbers
    if not numbers:
        return kind
    usual = next((bot.number for bot in map(game.bot, game.simple_bots) if bot.strategy == kind), numbers[0])
    number = whole_number(label, numbers[0], numbers[-1], usual, width=170, **remembered(key))
    return None if number is None else str(Bot(kind, number))


def open_dials(settings: Settings) -> dict[str, Dial]:
    """What this person may turn, the basic settings first. If that is nothing, it says so."""
    restrictions = session.shown().restrictions
    fixed = restrictions.frozen_in(settings) | restrictions.forbidden
    found = [dial for dial in dials(settings).values() if fixed.isdisjoint(gate.moved_by(dial, settings))]
    revealed = gate.revealed_dials(settings, found)
    if not found:
        st.info("Every setting that this tool could change is fixed.")
    elif len(revealed) < len(found):
        waiting = listed((dial.label.lower() for dial in found if dial not in revealed), "or")
        st.info(f"To use the {plain(waiting)} here, first change it on the Tweak page and make a prediction.")
    return {dial.name: dial for dial in sorted(revealed, key=lambda dial: not dial.field.basic)}
