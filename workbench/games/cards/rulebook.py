"""The part of a rulebook that states its cards, and whatever a table needs to know to play them."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from workbench.games.cards.card import Card
from workbench.games.cards.codes import MOST_LANDINGS
from workbench.games.cards.field import CardSettings
from workbench.games.cards.sentences import sentence
from workbench.games.cards.voice import of_you
from workbench.games.rulebook import Rulebook, Step, sentences, steps
from workbench.words import counted, listed

_HIGHEST_WORTH_SAYING = 99


def with_cards(rulebook: Rulebook, settings: CardSettings, standing: str, notes: Iterable[str]) -> Rulebook:
    """`standing` is what makes a player the leader, such as "score". `notes` go in the fine print."""
    cards, named = settings.cards_in_play, settings.card_numbers()
    has_coins = uses_coins(settings)
    things = {
        "an ordinary six-sided die, as the event die": "event" in named,
        "counters to use as coins for the rule cards, or a tally on paper": has_coins,
    }
    texts = {
        "Coins": _coins(settings) if has_coins else "",
        "Your rival": _rival(settings, standing),
        "The event die": _EVENT_DIE if "event" in named else "",
        "Missing a turn": _MISSING if named & {"misses", "rival_misses"} else "",
        "Fine print": sentences(*notes, _notes(settings), _ranges(settings)),
    }
    own = (Step("Rule cards", _how_to_use(cards)), *_cards(settings)) if cards else ()
    return rulebook._replace(
        equipment=(*rulebook.equipment, *(thing for thing, needed in things.items() if needed)),
        steps=(*rulebook.steps, *own, *steps(texts)),
    )


def uses_coins(settings: CardSettings) -> bool:
    return settings.uses("start_coins") or bool(settings.card_numbers() & {"coins", "rival_coins"})


def _cards(settings: CardSettings) -> Iterator[Step]:
    """Numbered as the editor and the lab number them, so one that is switched off leaves a gap."""
    for number, card in enumerate(settings.all_cards, 1):
        if not card.off:
            name = " ".join(filter(None, [card.icon, card.name and f"“{card.name}”"]))
            yield Step(f"Card {number}" + f": {name}" * bool(name), sentence(card, settings.vocabulary))


def _can_meet(one: Card, other: Card) -> bool:
    are_apart = one.squares and other.squares and set(one.squares).isdisjoint(other.squares)
    return one.when == other.when and not are_apart


def _how_to_use(cards: list[Card]) -> str:
    return sentences(
        "The card below beats the rules above."
        if len(cards) == 1
        else "The cards below beat the rules above.",
        "A card is for whoever is taking their turn.",
        any(_can_meet(*pair) for pair in combinations(cards, 2))
        and "When several could apply at once, take them in order, and finish one before the next.",
        any(card.may for card in cards) and "Where it says you may, choose all of it or none of it.",
        any(card.uses for card in cards)
        and "Each player counts their own uses, and a use counts only when the card takes effect.",
    )


def _coins(settings: CardSettings) -> str:
    coins = dict(settings)["start_coins"]
    return (
        f"{'You start' if settings.seats == 1 else 'Each player starts'} with "
        f"{counted(coins, 'coin') if coins else 'no coins'}. Spare coins go in a shared pile."
    )


def _rival(settings: CardSettings, standing: str) -> str:
    if not any(map(settings.vocabulary.about_rivals, settings.cards_in_play)):
        return ""
    return sentences(
        "Your rival is the other player."
        if settings.seats == 2
        else f"Your rival is the other player with the highest {standing} as you start to read the card. "
        "In a tie, it is the one whose turn comes soonest.",
        "lead" in settings.card_numbers()
        and f"To see how far ahead or behind you are, compare your {standing} with theirs. "
        "That is your lead, and it is below 0 when you are behind.",
        "lose" in settings.card_actions() and "If a card makes you lose, your rival wins.",
    )


_EVENT_DIE = "Roll it only when a card says so. Cards that ask for it at the same moment share one roll."
_MOVED_BY_A_CARD = (
    "If a card would move a token where it cannot land, the token stays put. Otherwise it leaves the other "
    f"cards behind and lands afresh on the new square, up to {MOST_LANDINGS} landings in one move."
)
_MISSING = (
    "Keep count of your turns to miss. When your turn comes, even an extra one, and you have any, "
    "cross one off instead of playing. No card applies in that turn."
)


def _notes(settings: CardSettings) -> str:
    cards, named = settings.cards_in_play, settings.card_numbers()
    moves = any(settings.vocabulary.numbers[name].moves for card in cards for name in card.changed)
    is_cut_short = any(
        settings.vocabulary.actions[action].ends_moment and action not in ("win", "lose")
        for place, card in enumerate(cards)
        for action in card.actions
        if any(later.when == card.when for later in cards[place + 1 :])
    )
    return sentences(
        is_cut_short
        and f"After a card tells you to {_endings(settings)}, skip the other cards for that moment.",
        "seat" in named and "Player 1 is whoever goes first, and Player 2 goes next.",
        "round" in named
        and "Count rounds from 1. A new one starts when play comes back to the first player.",
        "again" in settings.card_actions()
        and "If you get another turn, take it straight after this one. One turn can earn only one.",
        "step" in named and "A token's step number counts the squares along its own path, from 1.",
        moves and _MOVED_BY_A_CARD,
        any(card.when == "land" and not card.squares for card in cards)
        and "A card for any square works only once in a move.",
    )


def _endings(settings: CardSettings) -> str:
    vocabulary = settings.vocabulary
    names = sorted(settings.card_actions() - {"again", "win", "lose"})
    return listed((of_you(vocabulary.words.actions[name].phrase) for name in names), "or")


def _ranges(settings: CardSettings) -> str:
    vocabulary, cards = settings.vocabulary, settings.cards_in_play
    changed = {name.removeprefix("rival_") for card in cards for name in card.changed}
    ranged = {name: number.highest for name, number in vocabulary.numbers.items() if name in changed}
    tops = [
        f"{vocabulary.words.numbers[name].noun} above {highest}"
        for name, highest in ranged.items()
        if 0 < highest <= _HIGHEST_WORTH_SAYING
    ]
    return sentences(
        any(ranged.values()) and "A card never takes a number below 0.",
        bool(tops) and f"Nor does it take {listed(tops, 'or')}.",
        any(
            part[1] == "/=" and (part.value == 0 or isinstance(part.value, str))
            for card in cards
            for part in card.updates
        )
        and "Dividing by 0 does nothing.",
    )
