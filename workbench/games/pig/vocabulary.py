"""What cards can name in Pig."""

from workbench.games.cards import codes as shared
from workbench.games.cards.vocabulary import IN_EVERY_GAME, Action, Quantity
from workbench.games.pig import codes
from workbench.games.pig.card_words import WORDS

_MOST_POINTS = 9999
DICE_FACTS = {
    "roll": codes.ROLL,
    "highest": codes.HIGHEST,
    "lowest": codes.LOWEST,
    "matching": codes.MATCHING,
    "bust_dice": codes.BUST_DICE,
    "streak": codes.STREAK,
}

VOCABULARY = IN_EVERY_GAME.with_own(
    {"roll": shared.ROLL, "bust": shared.BUST, "bank": shared.BANK},
    {
        **{name: Quantity(code, not_at=("turn",)) for name, code in DICE_FACTS.items()},
        "rolls": Quantity(codes.ROLLS),
        "turn_total": Quantity(codes.TURN_TOTAL, _MOST_POINTS),
        "score": Quantity(codes.SCORE, _MOST_POINTS),
        "rival_score": Quantity(codes.RIVAL_SCORE, _MOST_POINTS, needs_rival=True),
        "total": Quantity(codes.TOTAL),
        "target": Quantity(codes.TARGET_SCORE),
    },
    {
        "bust": Action(codes.DO_BUST, ("roll",)),
        "save": Action(codes.SAVE, ("bust",)),
        "bank": Action(codes.DO_BANK, ("roll", "bust")),
        "roll-on": Action(codes.ROLL_ON, ("roll", "bust")),
    },
    WORDS,
)
