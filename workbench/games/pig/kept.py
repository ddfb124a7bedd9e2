"""How much of a state a position of Pig must keep, which depends on what its cards can tell apart."""

from collections.abc import Callable, Hashable
from typing import Annotated

from workbench.games.cards.card import Card, Swap, Update
from workbench.games.cards.kept import count_worth_keeping, told_apart_below
from workbench.games.compiled import Ints
from workbench.games.number_dice import Roll
from workbench.games.pig import codes
from workbench.games.pig.settings import PigSettings
from workbench.games.pig.vocabulary import DICE_FACTS

_ALL = 2**14  # More than any fact of the dice can be.
_NEVER_NEGATIVE = {*DICE_FACTS, "rolls", "turn_total", "score", "rival_score", "coins", "event", "round"}


class Kept:
    # If `is_capped`, a turn total is cut to `turn_total`, or to `total` less the score if that is more.
    is_capped: bool
    turn_total: int
    total: int
    cuts_rivals: bool  # A cut turn total can be given away, so a rival's score is cut to the target.
    # The most that is kept of each of `dice_facts`, by the stage of the turn.
    facts: Annotated[Ints, 3, 8]


def as_read(settings: PigSettings) -> Callable[[Roll], Hashable]:
    """All that the rules and these cards can see of a roll."""
    named = settings.card_numbers()
    sees_busts = settings.safe_rolls or any(card.when == "bust" for card in settings.cards_in_play)
    return lambda roll: roll.as_read(named) if sees_busts or not roll.bust_dice else roll.bust_dice


def note_what_is_kept(kept: Kept, settings: PigSettings) -> None:
    cards, top_face = settings.cards_in_play, max(settings.faces)
    highest_of = {"roll": top_face * settings.dice, "highest": top_face, "lowest": top_face, "event": 6}
    highest_of |= {"matching": settings.dice, "bust_dice": settings.dice, "target": settings.target}
    if caps := turn_total_caps(settings, highest_of):
        kept.is_capped, (kept.turn_total, kept.total) = True, caps
        kept.cuts_rivals = any(map(_gives_points_away, cards))
    named = settings.card_numbers()
    at_bank = {number for card in cards if card.when == "bank" for number in card.named}
    needs = {codes.BEFORE_A_ROLL: set(), codes.BANKING: at_bank, codes.JUST_ROLLED: named | {"bust_dice"}}
    for stage, needed in needs.items():
        for name in DICE_FACTS.keys() & needed | ({"roll"} if "streak" in named else set()):
            kept.facts[stage, DICE_FACTS[name] - codes.ROLL] = _ALL
    kept.facts[:, codes.STREAK - codes.ROLL] = count_worth_keeping(cards, "streak", highest_of)
    kept.facts[:, codes.ROLLS - codes.ROLL] = count_worth_keeping(cards, "rolls", highest_of)


def turn_total_caps(settings: PigSettings, highest_of: dict[str, int]) -> tuple[int, int] | None:
    """The turn total, and the total, from which more points change nothing. None if there are none."""
    cards = settings.cards_in_play
    if not (settings.ending == "race" or (settings.ends_at_target and not cards)):
        return None
    turn_total, total = (told_apart_below(cards, name, highest_of) for name in ("turn_total", "total"))
    if turn_total is None or total is None or not all(map(_keeps_large_totals_large, cards)):
        return None
    if any(map(_gives_points_away, cards)) and not _only_gives(cards):
        return None
    total = max(total, settings.target)
    # If the score can change in the turn, or the rival can get the points, they alone must reach the total.
    stands_alone = any("score" in card.changed or _gives_points_away(card) for card in cards)
    return max(turn_total, total * stands_alone), total


def _keeps_large_totals_large(card: Card) -> bool:
    for effect in card.updates:
        if isinstance(effect, Swap):
            if "turn_total" in effect:
                return False
        elif effect.number == "turn_total":
            if not _is_no_loss(effect):
                return False
        elif effect.value in ("turn_total", "total") and not _is_given_to_rival(effect):
            return False
    return True


def _is_no_loss(effect: Update) -> bool:
    """Whether it never lowers the number, or else sets it to a constant, whatever it was."""
    value = effect.value
    is_positive = value >= 0 if isinstance(value, int) else value in _NEVER_NEGATIVE
    return (effect.change in ("+=", "*=") and is_positive) or (
        effect.change == "=" and isinstance(value, int)
    )


def _is_given_to_rival(effect: object) -> bool:
    return effect == ("rival_score", "+=", "turn_total")


def _only_gives(cards: list[Card]) -> bool:
    """Whether nothing else looks at the rival's score, which a cut turn total would leave too low."""
    parts = [
        part for card in cards for part in (*card.conditions, *card.updates) if not _is_given_to_rival(part)
    ]
    return not any(name in part for part in parts for name in ("rival_score", "lead"))


def _gives_points_away(card: Card) -> bool:
    return any(map(_is_given_to_rival, card.updates))
