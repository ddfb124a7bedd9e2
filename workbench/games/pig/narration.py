"""What happened in a game of Pig, in plain sentences."""

from collections.abc import Sequence

from workbench.games.cards import codes as moments
from workbench.games.pig.rules import BANKED, BUSTED, MUST_ROLL, SCORED, PigState, faces_shown
from workbench.games.pig.settings import PigSettings
from workbench.words import counted, listed


def narrate(settings: PigSettings, before: PigState, after: PigState, names: Sequence[str]) -> str:
    """One beat, or nothing for the choice to roll again, which the roll itself tells."""
    is_roll = not (before.moment or before.option_count)
    rolled = _roll(settings, after, names[before.seat]) if is_roll else ""
    return f"{rolled} {_upshot(before, after, names[before.seat])}".strip()


def _roll(settings: PigSettings, after: PigState, name: str) -> str:
    faces = faces_shown(settings, int(after.last_roll))
    is_bust = after.event == BUSTED or after.moment == moments.BUST
    is_saved = not is_bust and set(faces) & set(settings.bust_faces)
    return f"{name} rolled {listed(faces)}.{' A safe roll cannot bust.' if is_saved else ''}"


def _upshot(before: PigState, after: PigState, name: str) -> str:
    if after.event == BANKED:
        return f"{name} banked {after.last_turn_total}, for a score of {after.scores[before.seat]}."
    if after.event == BUSTED:
        return f"Bust! {_losses(before, after)}"
    saved = "No bust! " * bool(before.moment == moments.BUST)
    if after.event in (SCORED, MUST_ROLL):
        forced = f" {name} must roll again." * bool(after.event == MUST_ROLL)
        return f"{saved}Turn total: {after.turn_total}.{forced}"
    if before.moment:  # A card has led on to the bust or the bank, and has said so.
        return saved
    opened = {moments.BUST: "That would be a bust.", moments.BANK: f"{name} stopped at {after.turn_total}."}
    return opened.get(after.moment, "")


def _losses(before: PigState, after: PigState) -> str:
    from_bank = int(before.scores[before.seat] - after.scores[before.seat])
    amounts = {"point": int(after.last_turn_total), "banked point": from_bank}
    losses = [counted(amount, noun) for noun, amount in amounts.items() if amount]
    return f"That cost {listed(losses)}." if losses else "No points this turn."
