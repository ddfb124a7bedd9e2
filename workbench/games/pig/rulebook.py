"""The rules of Pig in words."""

from workbench.games.cards.phrases import with_article
from workbench.games.cards.rulebook import with_cards
from workbench.games.pig.settings import PigSettings
from workbench.games.rulebook import Rulebook, sentences, steps
from workbench.words import counted, listed

CREDIT = "Pig is a folk dice game."


def write_rules(settings: PigSettings) -> Rulebook:
    texts = {
        "Set up": _set_up(settings),
        "Roll": _roll(settings),
        "Bank or roll again": (
            "After each good roll, choose. Bank: add your turn total to your score and end your turn. "
            "Or roll again, and risk your turn total."
        ),
        "Bust": _bust(settings),
        "Safe rolls": _safe_rolls(settings),
        "Win": _win(settings),
    }
    equipment = (_dice(settings), "paper and a pencil for the scores")
    rulebook = Rulebook(counted(settings.players, "player"), equipment, steps(texts), CREDIT)
    return with_cards(rulebook, settings, "score", _card_notes(settings))


def _card_notes(settings: PigSettings) -> list[str]:
    moments, actions = {card.when for card in settings.cards_in_play}, settings.card_actions()
    at_bust = {action for card in settings.cards_in_play if card.when == "bust" for action in card.actions}
    notes = {
        "A card for a roll comes after you add the roll, and never when the dice bust you.": "roll"
        in moments,
        "A card for a bust comes before you lose anything.": "bust" in moments,
        "When the dice bust you they add no points, even if a card cancels the bust.": (
            at_bust & {"save", "bank", "roll-on"} and settings.bust_faces
        ),
        "After you ignore a bust, keep your turn total, and bank or roll again.": "save" in actions,
        "A card that banks or rolls again for you cancels the bust.": at_bust & {"bank", "roll-on"},
        "A card for banking comes just before your turn total is added to your score.": "bank" in moments,
        "Rolls are counted within one turn, busts included.": settings.card_numbers() & {"rolls", "streak"},
    }
    return [note for note, applies in notes.items() if applies]


def _dice(settings: PigSettings) -> str:
    dice, sides = counted(settings.dice, "die", "dice"), len(settings.faces)
    if sorted(settings.faces) == list(range(1, sides + 1)):
        faces = f"numbered 1 to {sides}"
    else:
        faces = f"with the faces {listed(settings.faces)}"
    return f"{dice} {faces}" + ("" if sides == 6 else " (or a slip of paper for each face, drawn from a cup)")


def _set_up(settings: PigSettings) -> str:
    if settings.players == 1:
        return "You play alone, one turn after another. Your score starts at 0."
    starts = listed(seat * settings.head_start for seat in range(settings.players))
    return sentences(
        "Choose who goes first, then take turns in the same order.",
        f"Later players get a head start: in playing order, the scores start at {starts}."
        if settings.head_start
        else "Every score starts at 0.",
    )


def _roll(settings: PigSettings) -> str:
    dice, number = ("the die", "the number") if settings.dice == 1 else (f"{settings.dice} dice", "their sum")
    return (
        f"Start your turn: roll {dice}. Unless you bust, add {number} to your turn total, which starts at 0."
    )


def _bust(settings: PigSettings) -> str:
    faces = listed(map(with_article, settings.bust_faces), "or")
    wipes_out = settings.wipe_out and bool(settings.bust_faces)
    where = " on any die" if settings.dice > 1 else ""
    return sentences(
        f"If you roll {faces}{where}, you bust: you lose your turn total and your turn ends."
        if settings.bust_faces
        else "No face busts you, but a rule card can: then you lose your turn total and your turn ends.",
        settings.bust_penalty
        and f"You also lose {counted(settings.bust_penalty, 'point')} from your score, but never go below 0.",
        wipes_out and f"If every die shows {faces}, you are wiped out: your score goes back to 0 too.",
        not (settings.bust_penalty or wipes_out or settings.cards_change("score", "rival_score"))
        and "Points you have banked are safe.",
    )


def _safe_rolls(settings: PigSettings) -> str:
    rolls = "roll" if settings.safe_rolls == 1 else f"{settings.safe_rolls} rolls"
    return sentences(
        settings.safe_rolls and f"The first {rolls} of each turn cannot bust: every face scores its number.",
        settings.safe_rolls and "bust" in settings.card_actions() and "A rule card can still bust you.",
    )


def _win(settings: PigSettings) -> str:
    target = counted(settings.target, "point")
    if settings.ending == "race" and settings.cards_change("score", "rival_score"):
        return (
            f"Check the scores as each turn ends. If you have {target} or more after your turn, you win. "
            "If not, the next player in order who has that many wins."
        )
    if settings.ending == "race":
        return f"The first player to bank {target} or more in total wins at once."
    if settings.ending == "rounds":
        end = f"The game lasts {counted(settings.rounds, 'round')}. In a round, every player has one turn."
    else:
        end = f"Once anyone has banked {target} or more, finish the round, so that all have had equal turns."
    if settings.players == 1:
        return f"{end} Try to finish with the highest score you can."
    return f"{end} Then the highest score wins. If the highest score is shared, the game is a draw."
