"""What happened in a game of Pig, in plain sentences."""

from collections.abc import Sequence

from workbench.games.pig.rules import BANKED, BUSTED, SCORED, PigState, faces_shown
from workbench.games.pig.settings import PigSettings
from workbench.words import counted, listed


def narrate(settings: PigSettings, before: PigState, after: PigState, names: Sequence[str]) -> str:
    """One action, or nothing for the choice to roll again, which the roll itself tells."""
    name, score = names[before.seat], after.scores[before.seat]
    if after.event == BANKED:
        return f"{name} banked {after.last_turn_total}, for a score of {score}."
    faces = faces_shown(settings, int(after.last_roll))
    if after.event == BUSTED:
        return f"{name} rolled {listed(faces)}. Bust! {_losses(before, after)}"
    if after.event == SCORED:
        saved = " A safe roll cannot bust." if set(faces) & set(settings.bust_faces) else ""
        return f"{name} rolled {listed(faces)}.{saved} Turn total: {after.turn_total}."
    return ""


def _losses(before: PigState, after: PigState) -> str:
    from_bank = int(before.scores[before.seat] - after.scores[before.seat])
    amounts = {"point": int(after.last_turn_total), "banked point": from_bank}
    losses = [counted(amount, noun) for noun, amount in amounts.items() if amount]
    return f"That cost {listed(losses)}." if losses else "No points this turn."
