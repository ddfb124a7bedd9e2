"""How to recognise Pig in prose, and its blocks."""

from workbench.games.prose import NUMBER, NUMBERS, Blocks, DecidedBlock, Prose

_ROLL_A = rf"\broll(?:s|ing)? (?:an? )({NUMBERS})"
_BUST = rf"{_ROLL_A}[^.\d]{{0,30}}\bbust"

PROSE = Prose(
    signs=(r"\bbank", r"\bturn (?:score|total)", r"\b(?:die|dice)\b", r"\broll[^.]{0,150}\bbust"),
    unlike=r"\b(?:[4-9]|1\d|four|five|six|ten) dice\b|\b(?:draws?|deals?|flips?) (?:\w{1,9} ){0,3}cards?\b",
    numbers=(
        (
            "target",
            rf"\bfirst (?:\w{{1,9}} )?to (?:bank|reach|score|get to|get) (?:at least |an? )?({NUMBER})",
        ),
        ("target", rf"\bhas banked ({NUMBER}) points?"),
        ("target", rf"\b(?:first|played|play|playing) to (?:an? )?({NUMBER})"),
        ("bust_faces", _BUST),
        ("bust_faces", rf"\b(?:don't|do not) {_ROLL_A}"),
        ("bust_faces", rf"\bbusts? (?:on|if you roll) (?:an? )?({NUMBERS})"),
        ("dice", rf"\broll (?:the |all )?({NUMBER}) dice\b"),
        ("players", rf"^players: ({NUMBER})(?: players?)?$"),
    ),
    step_titles=("Set up", "Roll", "Bank or push?", "Push", "Bust", "Goal"),
)

BLOCKS = Blocks(
    usual={
        "core-mechanic": ("push-your-luck",),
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
