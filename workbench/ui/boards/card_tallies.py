"""What rule cards add to a printed score sheet."""

from workbench.games.cards.field import CardSettings
from workbench.games.cards.rulebook import uses_coins


def card_tallies(settings: CardSettings) -> dict[str, str]:
    """What each player must keep count of → what its box starts with."""
    tallies = {"Coins": f"{dict(settings)['start_coins']},"} if uses_coins(settings) else {}
    if settings.card_numbers() & {"misses", "rival_misses"}:
        tallies["Turns to miss"] = ""
    for number, card in enumerate(settings.all_cards, 1):
        if card.uses and not card.off:
            tallies[f"Card {number} uses"] = " ".join("○" * card.uses)
    return tallies
