"""How to recognise Dogs & Pigs in prose, and its blocks."""

from workbench.games.prose import NUMBER, Blocks, DecidedBlock, Prose

_GREY = r"gr[ea]y stones?"
_AMOUNT = rf"{NUMBER}|an?|no"

PROSE = Prose(
    signs=(
        r"\bdogs?\b",
        r"\bpigs?\b",
        r"\bboulders?\b",
        r"\bcaptur",
        r"\bhome (?:row|square|space)",
        r"\bstones?\b",
    ),
    unlike=r"\bdeck of cards\b",
    numbers=(
        ("stones_needed", rf"\b(?:acquir|collect|earn|gett?|hav|need)(?:e|es|s|ing)? ({NUMBER}) white"),
        ("stones_needed", r"\bby (?:acquiring|collecting) (a) white stone"),
        (
            "capture_value",
            rf"\bcaptur(?:ing|e)\b[^.(]{{0,40}} (?:is worth|earns you) ({_AMOUNT}) (?:gr[ea]y|stone)",
        ),
        ("capture_value", r"\bcaptures earn (no) stones"),
        ("grey_per_white", rf"({NUMBER}) {_GREY} (?:(?:is|are) equal to|equals?|for) (?:1|one|a) white"),
    ),
    step_titles=(
        *("Draw the board", "Mark the squares", "Place the boulders", "Set up", "Roll", "Move", "Capture"),
        *("Collect stones", "The bowl", "Double", "Win"),
    ),
    made_by="Bombard Games",
    notice=(
        "Stakes are off unless you turn them on in the settings. "
        "The board is our reconstruction, because Bombard Games’ text shows it only as a picture. "
        "We read the numbers of stones from the text. If you changed another rule there, set it here too."
    ),
)

BLOCKS = Blocks(
    usual={
        "core-mechanic": ("roll-and-move", "landing-sends-back", "special-squares"),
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
