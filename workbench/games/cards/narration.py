"""What cards did in an action, in plain sentences. They are text, and hold the designer's names for cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from workbench.games.cards.beats import Acted, Beat, answers, waiting_card
from workbench.games.cards.card import Card
from workbench.games.cards.codes import MISSED
from workbench.games.cards.field import CardSettings
from workbench.games.cards.labels import number_label
from workbench.games.cards.sentences import report, title
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.state import State
from workbench.words import counted, listed

Narrator = Callable[[Any, Any, Sequence[str]], str]  # A family's words for the states round one beat.


def name_of(card: Card, vocabulary: Vocabulary) -> str:
    return card.name or title(card, vocabulary)


def called(settings: CardSettings, place: int) -> str:
    """A card, as a sentence names it."""
    return f"“{name_of(settings.all_cards[place], settings.vocabulary)}”"


def event_die_shown(state: State) -> int:
    """0 unless it was rolled for the moment in hand, or for one that the last action ended."""
    return int(state.event_die or state.last_event_die)


def choice_in_words(settings: Any, state: State, option: int) -> str:
    """One of the two options at a `may`."""
    card = waiting_card(state)
    assert card is not None
    return f"{'using' if option == answers(card)[0] else 'not using'} {called(settings, card)}"


def answer(
    settings: CardSettings, before: State, after: State, beats: Sequence[Beat], names: Sequence[str]
) -> str:
    """What a card that waited was given. Using it needs no words but the card's own."""
    card, name = waiting_card(before), names[before.seat]
    if card is None:
        return ""
    acted = any(isinstance(beat, Acted) and beat.card == card for beat in beats[:1])
    if not before.side_roll:
        return "" if acted else f"{name} did not use {called(settings, card)}."
    goes_on = acted or (not beats and waiting_card(after) == card)
    upshot = f" for {called(settings, card)}" if goes_on else f", so {called(settings, card)} did nothing"
    return f"{name} rolled {event_die_shown(after)} on the event die{upshot}."


def narrate(settings: CardSettings, beats: Sequence[Beat], names: Sequence[str], own: Narrator) -> str:
    return " ".join(filter(None, _sentences(settings, beats, names, own)))


def _sentences(
    settings: CardSettings, beats: Sequence[Beat], names: Sequence[str], own: Narrator
) -> Iterator[str]:
    for are_missed, run in groupby(beats, lambda beat: beat.before.moment == MISSED):
        if are_missed:
            for seat, turns in Counter(beat.before.seat for beat in run).items():
                yield f"{names[seat]} missed {counted(turns, 'turn') if turns > 1 else 'a turn'}."
            continue
        for beat in run:
            if isinstance(beat, Acted):
                yield _acted(settings, beat, names)
            else:
                yield own(beat.before, beat.after, names)


def how_won(settings: CardSettings, beats: Sequence[Beat], names: Sequence[str]) -> str:
    """Of a game that a card ended."""
    assert isinstance(beats[-1], Acted)
    return _acted(settings, beats[-1], names)


def _acted(settings: CardSettings, beat: Acted, names: Sequence[str]) -> str:
    card, known = settings.all_cards[beat.card], settings.vocabulary
    label = f"{card.icon} {f'“{card.name}”' if card.name else 'Rule card'}".strip()
    here = replace(card, squares=(beat.square,)) if beat.square else card
    told = report(here, known, names[beat.before.seat], names[beat.rival])
    return f"{label}: {told}{_changes(card, known, beat, told)}."


def _changes(card: Card, known: Vocabulary, beat: Acted, told: str) -> str:
    """What really changed, since a range or a blocked square can stop an effect."""
    changed = {name: (old, new) for name, (old, new) in beat.numbers.items() if old != new}
    if any(known.numbers[name].moves for name in card.changed) and not any(
        known.numbers[name].moves for name in changed
    ):
        return " (but the token had to stay where it was)"
    if len(changed) == 1:
        [(old, new)] = changed.values()
        is_told = old == beat.square and told.endswith(f" to square {new}")
        return "" if is_told else f" (from {old} to {new})"
    parts = [
        f"{number_label(name, known).removeprefix('my ')} from {old} to {new}"
        for name, (old, new) in changed.items()
    ]
    return f" ({listed(parts)})" if parts else " (no change)" * bool(card.updates)
