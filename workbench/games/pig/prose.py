"""How to recognise Pig in prose, and its blocks."""

from workbench.games.prose import NUMBER, NUMBERS, OVER, Blocks, DecidedBlock, Prose

# Without "a", what follows shows whether a number is a face: "roll 3 skulls" and "roll 22 or more" name none.
_BARE = rf"(?={NUMBERS}(?:$|[,.:;!]| -| \(| (?:you|your|on|and|then|is|means|busts?)\b))"
# "A 5 or higher" names more faces than it lists.
_FACES = rf"((?>{NUMBERS}))(?! (?:or|and) (?:high|low|more|less|above|below|over|under|up|great|big|small))"
_ROLL_A = rf"""\b(?:roll|throw|get)(?:s|t?ing)? (?:an? ["'(]?|{_BARE}){_FACES}(?! di|[ -]sided)"""
_BUST = rf"{_ROLL_A}(?:(?!not |n't |never )[^.\d]){{0,30}}\bbust"
_BUST_ON = rf"\bbusts? (?:on|if you roll) (?:an? )?{_FACES}"
_POINTS = rf"(?:at least |exactly |a (?:total|score) of |a (?=hundred))?((?:{OVER})?{NUMBER})"
_OTHER_GAMES = (
    r"\b(?:[4-9]|1\d|four|five|six|ten|many) dice\b",
    r"\b(?:draws?|deals?|flips?|turns? over) (?:\w{1,9} ){0,3}cards?\b",
    r"\bmoves? (?:\w{1,9} ){0,2}(?:pawn|token|piece|counter)s?\b",
    r"\b(?:closest|nearest) to\b",
)
# The page that boardgameBuilder publishes: Players, This version, three things needed and six steps.
_PUBLISHED = frozenset({
    0x1966BD2F, 0x497DD533, 0x44AFF497, 0x5C9C2EC5, 0x7A254579, 0xD809AA5E,
    0x974E8563, 0x4E68F29C, 0xD6E25536, 0x0690BC1E, 0xA9BFD629,
})  # fmt: skip

PROSE = Prose(
    signs=(r"\bbank", r"\bturn (?:score|total)", r"\b(?:die|dice)\b", f"{_BUST}|{_BUST_ON}"),
    unlike="|".join(_OTHER_GAMES),
    numbers=(
        ("target", rf"\bfirst (?:\w{{1,9}} )?to (?:bank|reach|score|get to|get) {_POINTS}"),
        ("target", rf"\bhas banked {_POINTS} points?"),
        ("target", rf"\b(?:banks|reaches|needs?) {_POINTS} points (?:first|wins|to win)"),
        ("target", rf"\b(?:first|played|play|playing) to {_POINTS}"),
        ("bust_faces", _BUST),
        ("bust_faces", _BUST_ON),
        ("bust_faces", rf"\b(?:don't|do not) {_ROLL_A}"),
        ("dice", rf"\broll (?:the |all )?({NUMBER}) dice\b"),
        ("players", rf"^players: (?!9|\d\d)({NUMBER})(?: players?)?(?:$| \()"),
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
    published=_PUBLISHED,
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
