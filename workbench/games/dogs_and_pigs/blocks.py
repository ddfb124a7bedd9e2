"""The blocks of Dogs & Pigs."""

from workbench.games.blocks import Blocks, DecidedBlock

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
)
