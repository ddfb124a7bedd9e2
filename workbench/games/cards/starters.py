"""What the ready-made cards of all families share."""

import json
from functools import lru_cache

from workbench.games.cards.card import Card
from workbench.games.cards.field import CardSettings
from workbench.games.cards.reading import read_card
from workbench.games.cards.vocabulary import Vocabulary


def written_for(
    settings: CardSettings, icon: str, name: str, when: str, ifs: list[str], then: list[str], **more: object
) -> Card:
    """A card for this design's family, from its parts as a file would give them."""
    table = {"icon": icon, "name": name, "when": when, "if": ifs, "then": then, **more}
    return _read(json.dumps(table), settings.vocabulary)


@lru_cache(maxsize=512)  # The Tweak page asks for every starter at every change.
def _read(table: str, vocabulary: Vocabulary) -> Card:
    return read_card(json.loads(table), vocabulary)
