"""The blocks of Pig."""

from workbench.games.blocks import Blocks, DecidedBlock, PlayableBlock
from workbench.games.cards.blocks import played_by_card, with_card
from workbench.games.cards.card import Condition
from workbench.games.pig.settings import PigSettings

_EXACT = {"name": "Exact finish", "icon": "🎯", "when": "roll", "if": "total > target", "then": "bust"}
_EXAMPLES: dict[str, dict[str, object]] = {
    "one-use-powers": {"name": "Shield", "icon": "🛡️", "when": "bust", "then": "save", "may": True, "uses": 1},
    "catch-up-help": {"name": "Catch up", "when": "bank", "if": "lead <= -10", "then": "turn_total += 5"},
    "spend-to-use": {
        "name": "Buy your way out",
        "when": "bust",
        "if": "coins >= 2",
        "then": ["coins -= 2", "save"],
        "may": True,
    },
    "different-powers": {
        "name": "Late bonus",
        "when": "bank",
        "if": "seat = 2",
        "then": "turn_total += 2",
    },
    "direct-confrontation": {"name": "Raid", "when": "roll", "if": "roll = 2", "then": "rival_score -= 2"},
    "extra-turn": {"name": "On a roll", "when": "bank", "if": "rolls >= 4", "then": "again"},
}


def _needs_exact_finish(settings: PigSettings) -> bool:
    return settings.ending != "rounds" and any(
        card.conditions == (Condition("total", ">", "target"),)
        and "bust" in card.actions
        and not (card.may or card.uses)
        for card in settings.cards_in_play
    )


BLOCKS = Blocks(
    usual={
        "core-mechanic": ("push-your-luck",),
        "kind-of-fun": ("fun-chance", "fun-tension"),
        "victory-condition": ("race-to-finish",),
        "player-interaction": ("solo-in-parallel",),
        "chance-skill": ("chance-with-mitigation",),
        "theme": ("abstract",),
        "information": ("full-information",),
        "timing": ("take-turns",),
    },
    decided=(
        DecidedBlock(
            "victory-condition",
            "most-points",
            "ending",
            "rounds",
            "The game lasts a fixed number of rounds, so the most points win.",
        ),
    ),
    playable=(
        *(played_by_card(block, card) for block, card in _EXAMPLES.items()),
        PlayableBlock(
            "victory-condition",
            "finish-on-exact-number",
            _needs_exact_finish,
            lambda settings: with_card(settings, _EXACT),
            _needs_exact_finish,
        ),
        PlayableBlock(
            "victory-condition",
            "most-points",
            lambda settings: settings.ending != "race",
            lambda _: {"ending": "rounds"},
        ),
        PlayableBlock(
            "player-interaction",
            "playing-alone",
            lambda settings: settings.players == 1,
            lambda _: {"players": 1},
        ),
        PlayableBlock(
            "core-mechanic", "handicap", lambda settings: settings.head_start > 0, lambda _: {"head_start": 2}
        ),
    ),
)
