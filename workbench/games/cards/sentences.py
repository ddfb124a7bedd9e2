"""A card in English."""

from workbench.games.cards.card import Card
from workbench.games.cards.vocabulary import Vocabulary


def sentence(card: Card, vocabulary: Vocabulary) -> str:
    """Without its name or icon, so it holds none of the designer's own text."""
    return str({**card.plain(), "name": "", "icon": ""})
