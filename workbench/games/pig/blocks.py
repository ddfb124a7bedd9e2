"""The blocks of Pig."""

from workbench.games.blocks import Blocks, DecidedBlock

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
)
