"""The controls that choose who plays."""

from collections import Counter
from string import ascii_uppercase

import streamlit as st

from workbench.classroom import limits
from workbench.games import game_of
from workbench.games.bots import EXPERT, PERFECT, RANDOM
from workbench.games.look import Look
from workbench.games.match import Player
from workbench.games.settings import Settings
from workbench.ui.boards.table import YOU
from workbench.ui.designer.lab.options import numbered_bot
from workbench.ui.designer.lab.solving import at_their_best
from workbench.ui.kit.text import plain, say

_PERSON = "person"
_ROLLING_BOT = Player("Bot", RANDOM)  # Where there is nothing to decide.


def you_and_bots(settings: Settings, look: Look) -> list[Player]:
    """One person, and the same bot in every other seat."""
    game = game_of(settings)
    if settings.seats == 1:
        say("This design is for one player, so you play alone.")
        return [Player(YOU)]
    if look.has_sides(settings.seats):
        say(f"You start as {look.labels(settings.seat_names)[0]}.")
    if not _has_choices(settings):
        say("These rules leave nothing to decide, so every bot plays the same way: it just rolls.", "note")
        return told_apart([Player(YOU), *[_ROLLING_BOT] * (settings.seats - 1)])
    bots = [*game.simple_bots, EXPERT]
    bot = st.pills("Your opponent", bots, default=EXPERT, required=True, format_func=game.bot_label)
    [bot] = at_their_best([bot], settings)
    say(_about(settings, bot), "note")
    return told_apart([Player(YOU), *[bot_player(settings, bot)] * (settings.seats - 1)])


def people(settings: Settings, look: Look) -> list[Player]:
    sides = enumerate(look.labels(settings.seat_names))
    with st.container(horizontal=True):
        return told_apart([_person(seat, f"Starts as {side}") for seat, side in sides])


def seat_by_seat(settings: Settings, look: Look) -> list[Player]:
    """A person or any bot in each seat. A seat whose bot's number is refused stays empty."""
    sides = look.labels(settings.seat_names)
    players = [player for side in enumerate(sides) if (player := _seat(settings, *side))]
    for bot in dict.fromkeys(player.bot for player in players if player.bot and player != _ROLLING_BOT):
        say(f"{game_of(settings).bot_label(bot)}: {_about(settings, bot)}", "note")
    return told_apart(players)


def bot_player(settings: Settings, bot: str) -> Player:
    return Player(f"{game_of(settings).bot_label(bot)} bot", bot) if _has_choices(settings) else _ROLLING_BOT


def _has_choices(settings: Settings) -> bool:
    return game_of(settings).lab.offers_choices(settings)


def told_apart(players: list[Player]) -> list[Player]:
    """Numbers the players who share a name."""
    sharing, seen = Counter(player.name for player in players), Counter[str]()
    numbered = []
    for name, bot in players:
        seen[name] += 1
        numbered.append(Player(f"{name} {seen[name]}" if sharing[name] > 1 else name, bot))
    return numbered


def _person(seat: int, label: str) -> Player:
    usual = f"Player {ascii_uppercase[seat]}"  # Not a number: Player 1 is whoever goes first in each game.
    room = limits.NAME - len(" 8")  # For `told_apart`.
    typed = st.text_input(plain(label), placeholder=usual, max_chars=room, key=f"name-{seat}", width=240)
    return Player(typed.strip() or usual)


def _seat(settings: Settings, seat: int, label: str) -> Player | None:
    game = game_of(settings)
    kinds = {_PERSON: "A person"}
    kinds |= {name: f"Bot: {strategy.label.format('…')}" for name, strategy in game.strategies.items()}
    if not _has_choices(settings):
        kinds = {_PERSON: kinds[_PERSON], EXPERT: "A bot"}
    with st.container(horizontal=True):
        kind = st.selectbox(
            plain(label),
            kinds,
            index=list(kinds).index(EXPERT) if seat else 0,
            format_func=kinds.__getitem__,
            key=f"seat-{game.id}-{seat}",
            width=190,
        )
        if kind == _PERSON:
            return _person(seat, f"Name of Player {seat + 1}")
        bot = numbered_bot(game, kind, f"Number for bot {seat + 1}", f"number-{kind}-{seat}")
    return bot_player(settings, *at_their_best([bot], settings)) if bot else None


def _about(settings: Settings, name: str) -> str:
    game = game_of(settings)
    bot = game.bot(name)
    if bot.strategy == EXPERT:
        return game.engine.describe_expert(settings)
    if bot.strategy == PERFECT:
        return game.engine.expert_given(settings, game.engine.solver.on_request(settings))
    return game.strategies[bot.strategy].help.format(bot.number)
