"""What cards can name in the track race."""

from workbench.games.cards import codes as shared
from workbench.games.cards.vocabulary import IN_EVERY_GAME, TOKEN_NUMBERS, Action, Quantity
from workbench.games.race import codes
from workbench.games.race.card_words import WORDS

DICE_FACTS = {
    "roll": codes.ROLL,
    "highest": codes.HIGHEST,
    "lowest": codes.LOWEST,
    "matching": codes.MATCHING,
}

VOCABULARY = IN_EVERY_GAME.with_own(
    {"roll": shared.ROLL, "land": shared.LAND, "capture": shared.CAPTURE, "finish": shared.FINISH},
    {
        **{name: Quantity(code, not_at=("turn",)) for name, code in DICE_FACTS.items()},
        "steps": Quantity(codes.STEPS, 60, not_at=("turn",), changes_at=("roll",)),
        **TOKEN_NUMBERS,
        "finished": Quantity(codes.FINISHED),
        "rival_step": Quantity(codes.RIVAL_STEP, moves=True, needs_rival=True),
    },
    {
        "reroll": Action(codes.REROLL, ("roll",)),
        "hold": Action(codes.HOLD, ("land",)),
        "swap-places": Action(codes.SWAP_PLACES, ("land",), needs_rival=True),
    },
    WORDS,
)
