"""How to recognise Pig in prose, and its blocks."""

from workbench.games.prose import NUMBER, NUMBERS, Blocks, DecidedBlock, Prose

_ROLL_A = rf"\broll(?:s|ing)? (?:an? )?({NUMBERS})(?! di| times| rolls)"
_BUST = rf"{_ROLL_A}[^.\d]{{0,30}}\bbust"
_BUST_ON = rf"\bbusts? (?:on|if you roll) (?:an? )?({NUMBERS})"
_POINTS = rf"(?:at least |a (?=hundred))?({NUMBER})"

PROSE = Prose(
    signs=(r"\bbank", r"\bturn (?:score|total)", r"\b(?:die|dice)\b", f"{_BUST}|{_BUST_ON}"),
    unlike=r"\b(?:[4-9]|1\d|four|five|six|ten) dice\b|\b(?:draws?|deals?|flips?) (?:\w{1,9} ){0,3}cards?\b",
    numbers=(
        ("target", rf"\bfirst (?:\w{{1,9}} )?to (?:bank|reach|score|get to|get) {_POINTS}"),
        ("target", rf"\bhas banked {_POINTS} points?"),
        ("target", rf"\b(?:first|played|play|playing) to {_POINTS}"),
        ("bust_faces", _BUST),
        ("bust_faces", _BUST_ON),
        ("bust_faces", rf"\b(?:don't|do not) {_ROLL_A}"),
        ("dice", rf"\broll (?:the |all )?({NUMBER}) dice\b"),
        ("players", rf"^players: ({NUMBER})(?: players?)?$"),
    ),
    step_titles=(
        "Set up",
        "Roll",
        "Bank or push?",
        "Push",
        "Bust",
        "Goal",
        "Bank or roll again",
        "Safe rolls",
        "Win",
    ),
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
