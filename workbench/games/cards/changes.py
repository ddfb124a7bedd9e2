"""How two lists of cards differ. It is in our words alone, never a card's name, so anyone may see it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from workbench.games.cards.card import Card
from workbench.games.cards.sentences import sentence, title
from workbench.games.cards.vocabulary import Vocabulary
from workbench.games.fields import Change

LABEL = "Rule card"


class _Told(Change):
    """A change that is told by its `after` alone, such as "switched off"."""

    def __str__(self) -> str:
        return f"{self.label}: {self.after}"


class _Edited(Change):
    def __str__(self) -> str:
        return f"{self.label} is now: {self.after}"


def shown(card: Card, vocabulary: Vocabulary) -> str:
    return sentence(card, vocabulary).removesuffix(".") + " (switched off)" * card.off


def card_changes(
    setting: str, before: Sequence[Card], after: Sequence[Card], vocabulary: Vocabulary
) -> Iterator[Change]:
    was_at = _earlier_places(before, after)
    order = [was_at[place] for place in sorted(was_at)]
    runs = SequenceMatcher(None, sorted(order), order).get_matching_blocks()
    unmoved = {place for _, start, size in runs for place in order[start : start + size]}
    for place, card in enumerate(before):
        if place not in order:
            yield Change(setting, f"{LABEL} {place + 1}", shown(card, vocabulary), "")
    for place, card in enumerate(after):
        label = f"{LABEL} {place + 1}"
        if place not in was_at:
            yield Change(setting, label, "", shown(card, vocabulary))
            continue
        old, titled = before[was_at[place]], f"{label} ({title(card, vocabulary)})"
        if _rule(old) != _rule(card):
            yield _Edited(setting, label, shown(old, vocabulary), shown(card, vocabulary))
        elif old.off != card.off:
            yield _Told(setting, titled, *(f"switched {'off' if one.off else 'on'}" for one in (old, card)))
        if was_at[place] not in unmoved:
            was = f"place {was_at[place] + 1}"
            yield _Told(
                setting, titled, was, f"moved from {was}" if was_at[place] != place else "in a new order"
            )
        if (old.name, old.icon) != (card.name, card.icon) and _rule(old) == _rule(card):
            what = "name" if old.name != card.name else "icon"
            yield _Told(setting, titled, f"the old {what}", f"a new {what}")


def _rule(card: Card) -> Card:
    return replace(card, name="", icon="", off=False)


# From the surest sign that two cards are one and the same, to the weakest.
_SAME_CARD: tuple[Callable[[Card, Card], bool], ...] = (
    lambda old, new: old == new,
    lambda old, new: _rule(old) == _rule(new),
    lambda old, new: old.name == new.name != "",
    lambda old, new: old.name == new.name and old.effects == new.effects,
    lambda old, new: old.name == new.name and old.when == new.when,
)


def _earlier_places(before: Sequence[Card], after: Sequence[Card]) -> dict[int, int]:
    """A card's place now → its place before."""
    places: dict[int, int] = {}
    for is_same in _SAME_CARD:
        for now, new in enumerate(after):
            for was, old in enumerate(before):
                if now not in places and was not in places.values() and is_same(old, new):
                    places[now] = was
    return places
