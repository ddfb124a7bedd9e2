"""Rule cards on any table: what each player holds, which card acts, and the choice at a `may`."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from workbench.games.cards.beats import Acted, answers, waiting_card
from workbench.games.cards.field import CardSettings
from workbench.games.cards.narration import called, event_die_shown, name_of
from workbench.games.cards.sentences import sentence
from workbench.games.codes import ROLL
from workbench.games.state import times_used
from workbench.ui.boards.markup import joined, tag, when
from workbench.ui.boards.scene import Position, Scene, button
from workbench.words import counted

_TIME_TO_READ = 1400  # Milliseconds.
_FEW_CARDS = 4  # With more, only those that act or wait are spelled out.


def with_cards(scene: Scene, settings: CardSettings, position: Position) -> Scene:
    """A family's scene, with time to read what cards did, and the question of a card that waits."""
    state, card = position.state, waiting_card(position.state)
    if state.acted or state.missed or event_die_shown(state):
        scene = scene._replace(pause=scene.pause + _TIME_TO_READ)
    if card is None or not position.can_act:
        return scene
    if state.side_roll:
        roll = button("Roll", ROLL, main=True, aria_keyshortcuts="R")
        return scene._replace(prompt="roll the event die.", buttons=[roll])
    use, decline = answers(card)
    buttons = [
        button("Use it", use, main=True, aria_keyshortcuts="Y"),
        button("Not now", decline, aria_keyshortcuts="N"),
    ]
    return scene._replace(prompt=f"use {called(settings, card)}?", buttons=buttons)


def card_on_offer(settings: CardSettings, position: Position) -> str:
    """The rule that the seat to act may use now, if there is one."""
    card = waiting_card(position.state)
    if card is None or not (position.playing and position.state.option_count):
        return ""
    return sentence(settings.all_cards[card], settings.vocabulary)


def hands(settings: CardSettings, position: Position, colours: Sequence[str]) -> Markup:
    """What stands beside the table: the players' counters, the event die and the cards in play."""
    rows = [
        tag("li", tag("span.name", name), *chips, style=f"--seat:{colours[seat]}")
        for seat, name in enumerate(position.names)
        if (chips := list(_counters(settings, position, seat)))
    ]
    shown = event_die_shown(position.state)
    die = tag("p.event-die", "Event die ", tag("b", shown), data_fresh=position.moment) if shown else ""
    cards = [
        _card(settings, position, place) for place, card in enumerate(settings.all_cards) if not card.off
    ]
    return joined(
        [
            tag("div.title", tag("h2", "Rule cards"), die),
            tag("ul.counters", *rows, aria_label="What each player has"),
            tag("ul.in-play", *cards),
        ]
    )


def _counters(settings: CardSettings, position: Position, seat: int) -> Iterator[Markup]:
    state = position.state
    if state.coins[seat] or not settings.card_numbers().isdisjoint({"coins", "rival_coins"}):
        yield tag("span.chip.coins", counted(int(state.coins[seat]), "coin"))
    if state.misses[seat]:
        yield tag("span.chip.misses", f"{counted(int(state.misses[seat]), 'turn')} to miss")
    if state.again and position.playing and seat == state.seat and "again" in settings.card_actions():
        yield tag("span.chip", "extra turn next")
    for place, card in enumerate(settings.all_cards):
        if card.uses and not card.off:
            left = card.uses - times_used(state, seat, place)
            words = f"{called(settings, place)}: {counted(left, 'use')} left"
            yield tag(f"span.chip{when(not left, 'spent')}", words)


def _card(settings: CardSettings, position: Position, place: int) -> Markup:
    card, rule = settings.all_cards[place], sentence(settings.all_cards[place], settings.vocabulary)
    acted = any(isinstance(beat, Acted) and beat.card == place for beat in position.beats)
    waits = position.playing and waiting_card(position.state) == place
    is_spelled_out = acted or waits or len(settings.cards_in_play) <= _FEW_CARDS
    return tag(
        f"li{when(acted, 'acted')}{when(waits, 'waits')}",
        tag("b", f"{card.icon} {name_of(card, settings.vocabulary)}".strip()),
        " ",
        tag("span", rule if is_spelled_out else ""),
        title=rule,
        data_fresh=position.moment if acted else None,
    )
