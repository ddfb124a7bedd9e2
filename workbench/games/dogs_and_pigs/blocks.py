"""The blocks of Dogs & Pigs."""

from functools import partial

from workbench.games.blocks import Blocks, DecidedBlock, PlayableBlock
from workbench.games.cards.blocks import has_card_for, played_by_card, with_card
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings

_EXAMPLES: dict[str, dict[str, object]] = {
    "one-use-powers": {"name": "Second chance", "when": "roll", "then": "reroll", "may": True, "uses": 1},
    "catch-up-help": {
        "name": "Catch up",
        "when": "roll",
        "if": ["lead <= -10", "steps > 0"],
        "then": "steps += 1",
    },
    "spend-to-use": {
        "name": "Buy a reroll",
        "when": "roll",
        "if": "coins >= 1",
        "then": ["coins -= 1", "reroll"],
        "may": True,
    },
    "different-powers": {
        "name": "Faster side",
        "when": "roll",
        "if": ["seat = 2", "steps > 0"],
        "then": "steps += 1",
    },
}


def _has_special_squares(settings: DogsAndPigsSettings) -> bool:
    is_marked = settings.boulders or settings.safe_squares or settings.random_boulders
    return bool(is_marked) or has_card_for("special-squares", settings)


def _with_mud(settings: DogsAndPigsSettings) -> dict[str, object]:
    squares = [settings.columns + 2, 2 * settings.columns - 1]
    return with_card(
        settings, {"name": "Mud", "icon": "🟤", "when": "land", "squares": squares, "then": "misses += 1"}
    )


BLOCKS = Blocks(
    usual={
        "core-mechanic": ("roll-and-move", "landing-sends-back", "special-squares"),
        "kind-of-fun": ("fun-competition", "fun-chance"),
        "victory-condition": ("race-to-finish",),
        "player-interaction": ("direct-confrontation",),
        "chance-skill": ("chance-with-mitigation",),
        "theme": ("abstract",),
        "information": ("full-information",),
        "timing": ("take-turns", "extra-turn"),
    },
    decided=(
        DecidedBlock(
            "core-mechanic", "shared-pot", "stakes", True, "Stakes are on, so the players share a bowl."
        ),
    ),
    playable=(
        *(played_by_card(block, card) for block, card in _EXAMPLES.items()),
        PlayableBlock(
            "core-mechanic",
            "special-squares",
            _has_special_squares,
            _with_mud,
            partial(has_card_for, "special-squares"),
        ),
        PlayableBlock(
            "timing",
            "extra-turn",
            lambda settings: settings.extra_roll or has_card_for("extra-turn", settings),
            lambda _: {"extra_roll": True},
            partial(has_card_for, "extra-turn"),
        ),
        PlayableBlock(
            "core-mechanic", "shared-pot", lambda settings: settings.stakes, lambda _: {"stakes": True}
        ),
        PlayableBlock(
            "core-mechanic",
            "doubling-the-stakes",
            lambda settings: settings.stakes and settings.doubling_cube,
            lambda _: {"stakes": True, "doubling_cube": True},
        ),
    ),
)
