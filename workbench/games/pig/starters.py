"""Ready-made rule cards for Pig, fitted to the design's dice and target."""

from functools import partial

from workbench.games.cards.card import Card
from workbench.games.cards.starters import written_for
from workbench.games.pig.settings import PigSettings


def starters(settings: PigSettings) -> list[Card]:
    """The best first. Those that these dice or this ending could never set off are left out."""
    good = sorted(set(settings.faces) - set(settings.bust_faces))
    lowest, highest, dice = good[0], good[-1], settings.dice
    has_target = settings.matters("target")
    can_bust = bool(settings.bust_faces) or "bust" in settings.card_actions()
    far = min(20, max(2, settings.target // 2)) if has_target else 20
    top_roll = f"{'roll' if dice == 1 else 'highest'} = {highest}"
    card = partial(written_for, settings)
    ideas = [
        (True, card("🎲", f"Lucky {highest}", "roll", [top_roll], ["turn_total *= 2"])),
        (can_bust, card("🛡️", "Shield", "bust", [], ["save"], may=True, uses=1)),
        (dice > 1, card("👯", "Doubles", "roll", ["matching >= 2"], ["turn_total += roll"])),
        (
            dice > 1 and bool(settings.bust_faces),
            card("🐍", "Bad luck, good luck", "bust", [f"bust_dice = {dice}"], ["turn_total += 25", "save"]),
        ),
        (True, card("🐢", "Catch-up", "bank", [f"lead <= -{far}"], ["turn_total += 5"])),
        (can_bust, card("🎁", "Finders keepers", "bust", [], ["rival_score += turn_total"])),
        (can_bust, card("💰", "Pay to stay", "bust", ["coins >= 1"], ["coins -= 1", "roll-on"], may=True)),
        (True, card("🔥", "Hotter and hotter", "roll", ["roll <= rolls"], ["bust"])),
        (True, card("🦁", "Brave bonus", "bank", ["rolls >= 4"], ["turn_total += 5"])),
        (True, card("🍀", "Lucky bank", "bank", ["event = 6"], ["again"])),
        (
            True,
            card(
                "🦊",
                "Pickpocket",
                "roll",
                [f"roll = {lowest * dice}", "rival_score >= 2"],
                ["rival_score -= 2", "score += 2"],
            ),
        ),
        (has_target, card("🎯", "Bullseye", "roll", ["total > target"], ["bust"])),
        (True, card("⚡", "Three alike", "roll", ["streak >= 3"], ["bust"])),
        (True, card("🚂", "No stopping", "roll", [top_roll], ["roll-on"])),
        (can_bust, card("🧸", "Cheer up", "bust", [], ["score += 1"])),
        (True, card("🚀", "Flying start", "turn", [], ["turn_total += 5"], may=True, uses=2)),
    ]
    return [idea for suits, idea in ideas if suits]
