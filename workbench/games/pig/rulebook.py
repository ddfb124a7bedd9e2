"""The rules of Pig in words."""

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
    return Rulebook(counted(settings.players, "player"), equipment, steps(texts), CREDIT)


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
    faces = listed(map(_with_article, settings.bust_faces), "or")
    where = " on any die" if settings.dice > 1 else ""
    return sentences(
        f"If you roll {faces}{where}, you bust: you lose your turn total and your turn ends.",
        settings.bust_penalty
        and f"You also lose {counted(settings.bust_penalty, 'point')} from your score, but never go below 0.",
        settings.wipe_out
        and f"If every die shows {faces}, you are wiped out: your score goes back to 0 too.",
        not (settings.bust_penalty or settings.wipe_out) and "Points you have banked are safe.",
    )


def _with_article(face: int) -> str:
    return f"an {face}" if face in (11, 18) or str(face).startswith("8") else f"a {face}"


def _safe_rolls(settings: PigSettings) -> str:
    rolls = "roll" if settings.safe_rolls == 1 else f"{settings.safe_rolls} rolls"
    return sentences(
        settings.safe_rolls and f"The first {rolls} of each turn cannot bust: every face scores its number."
    )


def _win(settings: PigSettings) -> str:
    target = counted(settings.target, "point")
    if settings.ending == "race":
        return f"The first player to bank {target} or more in total wins at once."
    if settings.ending == "rounds":
        end = f"The game lasts {counted(settings.rounds, 'round')}. In a round, every player has one turn."
    else:
        end = f"Once anyone has banked {target} or more, finish the round, so that all have had equal turns."
    if settings.players == 1:
        return f"{end} Try to finish with the highest score you can."
    return f"{end} Then the highest score wins. If the highest score is shared, the game is a draw."
