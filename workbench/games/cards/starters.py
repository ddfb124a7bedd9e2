"""What the ready-made cards of all families share."""

from workbench.games.cards.card import Card
from workbench.games.cards.field import CardSettings
from workbench.games.cards.reading import read_card


def written_for(
    settings: CardSettings, icon: str, name: str, when: str, ifs: list[str], then: list[str], **more: object
) -> Card:
    """A card for this design's family, from its parts as a file would give them."""
    table = {"icon": icon, "name": name, "when": when, "if": ifs, "then": then, **more}
    return read_card(dict(table.items()), settings.vocabulary)
